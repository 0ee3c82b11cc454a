"""A game as a record: its text, its replay, undo, and the only source of real shuffles."""
