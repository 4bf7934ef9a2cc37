"""Grades a home's files against a task. Uses the standard library only, so a bundle can carry it."""
