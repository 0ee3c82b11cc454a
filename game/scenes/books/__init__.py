"""The rule book and the history, which share one paged layout."""
