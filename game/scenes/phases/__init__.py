"""One scene for each phase of a round. They share one table, and add only their own controls."""
