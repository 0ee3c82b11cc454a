"""Plays a real archive on a private display, as a player who had downloaded it would."""
