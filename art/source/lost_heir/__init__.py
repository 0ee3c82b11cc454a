"""The Lost Heir: its frame, faces, back and box lid."""
