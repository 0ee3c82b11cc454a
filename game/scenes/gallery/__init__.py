"""The cards as a museum would show them."""
