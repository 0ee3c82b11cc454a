"""Buttons, fields and lists, and the focus that moves among them."""
