"""Packs on disk: importing scans of a real one, and printing ours. Only a task at work loads Pillow."""
