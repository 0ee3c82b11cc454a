"""Trains the opponents and plays them against each other."""
