"""The window's loop, and the wiring of its scenes."""
