"""The opponents, which get one seat's view and nothing else."""
