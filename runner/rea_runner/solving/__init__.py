"""Running agents on bundles, keeping every attempt, and counting them."""
