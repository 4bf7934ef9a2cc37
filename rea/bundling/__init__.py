"""From a capture and a task to a bundle."""
