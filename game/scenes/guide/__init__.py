"""The guided first round of each game."""
