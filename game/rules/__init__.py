"""The rules of both games, as frozen values: no clock, no files, no randomness and no words."""
