"""What the table says. Every text is a whole sentence, in one form for the person and one for anyone else."""
