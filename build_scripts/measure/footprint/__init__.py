"""Start-up, frames, idle load and memory: `python -m build_scripts.measure.footprint`. Linux only."""
