"""The scenes that choose a deck, import scans and print the built-in deck."""
