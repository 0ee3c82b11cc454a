"""A game at the table, and the overlays that can be opened over it."""
