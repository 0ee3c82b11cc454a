"""The seven officials of Winnipeg, in winter."""
