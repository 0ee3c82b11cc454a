"""The Lost Heir: an auction for the choice of Police, then tricks with trumps."""
