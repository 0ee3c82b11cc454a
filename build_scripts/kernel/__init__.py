"""Compiling `game.bots.kernel`."""
