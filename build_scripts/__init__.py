"""Scripts that set up, check, measure and package the game. Nothing here ships in a wheel."""
