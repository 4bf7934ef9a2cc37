"""Naming a member of a list by a selector that holds it alone at both ends."""
