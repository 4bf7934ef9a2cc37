"""From two versions of an app's files to a description of the change and suggested checks."""

PLACEHOLDER_PROMPT = "TODO: say what the user asks for, naming the application."
"""A draft's prompt. Export refuses a task that still has it."""
