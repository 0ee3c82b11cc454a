"""The teaching in the guided rounds. Each note is worked out from the person's view, so it is true."""
