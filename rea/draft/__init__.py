"""From two versions of an app's files to a description of the change and suggested checks."""
