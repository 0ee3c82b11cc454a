"""Makes the game's sounds. Nothing here ships."""
