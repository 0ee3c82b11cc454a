"""The screens. One is on top at a time, and it alone gets the input."""
