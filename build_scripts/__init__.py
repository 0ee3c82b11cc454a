"""Setting up, checking and packaging the game. Nothing here ships in a wheel."""
