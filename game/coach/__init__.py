"""Why a move is good, and how well a round was played."""
