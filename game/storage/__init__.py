"""The data folder: saved games and settings."""
