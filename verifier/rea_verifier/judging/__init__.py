"""Screen judges: a model answers a yes-or-no question about a screenshot, three times."""
