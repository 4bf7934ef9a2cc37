"""Pairing the members of two views, and the places at which they differ."""
