"""From two versions of an app's files to a description of the change and suggested checks.

`diff` pairs the members of two views, `names` gives each a selector, `noise` sets aside the app's own
changes, and `suggest` turns the rest into checks. `describe` puts the draft together.
"""

PLACEHOLDER_PROMPT = "TODO: say what the user asks for, naming the application."
"""A draft's prompt. Export refuses a task that still has it."""
