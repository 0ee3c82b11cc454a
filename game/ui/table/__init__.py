"""Paints the card table and what lies on it."""
