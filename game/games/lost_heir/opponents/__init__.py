"""Rules of thumb for The Lost Heir."""
