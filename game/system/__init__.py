"""Where the program's own files are, its version, and its worker processes."""
