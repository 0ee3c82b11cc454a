"""The words that the command line and the table share, and the translation of all others."""
