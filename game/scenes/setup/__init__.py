"""Choosing the table for a new game."""
