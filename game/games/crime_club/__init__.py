"""Crime Club: exchanges to collect a harmless hand, then tricks to be avoided."""
