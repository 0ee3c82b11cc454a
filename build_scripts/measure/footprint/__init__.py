"""Measures start-up, frames, idle load and memory on Linux: `python -m build_scripts.measure.footprint`."""
