"""The scenes. Only the one on top of the stack gets the input."""
