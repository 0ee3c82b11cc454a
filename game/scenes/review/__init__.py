"""The case review: a finished round with every card face up, and what might have been done better."""
