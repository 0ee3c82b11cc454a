"""The rule book and the history, which are paged through alike."""
