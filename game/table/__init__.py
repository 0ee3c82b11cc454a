"""The table's presentation, without pygame: where cards lie, how they move, and the narration."""
