"""The scenes that set up a new game."""
