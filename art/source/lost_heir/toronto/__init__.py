"""The seven officials of Toronto."""
