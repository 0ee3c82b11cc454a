"""The coach explains moves, reviews rounds and teaches the guided rounds."""
