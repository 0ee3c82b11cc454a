"""The red story: a ruby stolen on the night express is traced across the Weald of Kent on an autumn dawn."""
