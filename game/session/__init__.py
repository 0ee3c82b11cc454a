"""A session takes the person's moves, asks the opponents for theirs, and saves after every entry."""
