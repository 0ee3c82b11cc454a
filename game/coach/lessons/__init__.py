"""What the guided rounds teach. Each note is worked out from the person's view, and so is true of it."""
