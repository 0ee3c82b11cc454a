"""The casebook: saved games, statistics, and deals to share."""
