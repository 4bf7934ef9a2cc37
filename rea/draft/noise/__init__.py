"""Telling what the user did from what the app wrote as it saved."""
