"""The cards of no city: the Heir, the Wrong Boy and the two blanks."""
