"""Your own packs: choosing one, importing scans, and printing ours."""
