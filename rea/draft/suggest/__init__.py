"""Turning changes into checks, and their neighbours into guards."""
