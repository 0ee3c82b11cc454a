"""The operating system, through SDL: the window, input, sound, speech and the clipboard."""
