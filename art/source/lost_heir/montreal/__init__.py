"""The seven officials of Montreal."""
