"""The seven officials of Halifax."""
