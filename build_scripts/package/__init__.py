"""Builds the archives that players download."""
