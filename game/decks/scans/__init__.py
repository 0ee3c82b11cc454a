"""Importing a player's scans as a deck."""
