"""The green story: an old master and the silver are carried off through forest and fen, under a green moon."""
