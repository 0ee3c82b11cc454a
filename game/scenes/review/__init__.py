"""The review of finished rounds, with every card face up and the player's decisions judged."""
