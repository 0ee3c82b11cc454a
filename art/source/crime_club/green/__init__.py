"""The green story: an old master and the silver are carried through forest and fen, under a green moon."""
