"""Compiles `game.bots.kernel` to a C extension."""
