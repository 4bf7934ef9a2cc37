"""`rea record`: a page on which a person demonstrates a task."""
