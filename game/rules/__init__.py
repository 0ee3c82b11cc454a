"""The rules that all games share, as frozen values: no clock, files, randomness or words."""
