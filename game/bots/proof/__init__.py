"""Proofs that a move wins the game. They need no kernel, so the window may call them."""
