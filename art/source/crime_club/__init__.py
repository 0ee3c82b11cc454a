"""Crime Club: its frame, faces, back and box lid."""
