"""How a game is presented, without pygame: where things lie, how they move, and what is said of them."""
