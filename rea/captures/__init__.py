"""Captures: a home's files at several checkpoints, and what each file is to the app."""
