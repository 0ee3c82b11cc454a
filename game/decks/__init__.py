"""Importing scans of a real pack as a deck, and printing our own. Pillow is loaded only when a task runs."""
