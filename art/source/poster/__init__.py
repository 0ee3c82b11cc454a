"""The poster kit."""
