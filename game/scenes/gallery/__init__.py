"""The scenes that show a pack's pictures with their labels."""
