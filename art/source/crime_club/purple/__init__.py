"""The dark purple story: a doctor and a secretary cross the moor between dusk and midnight."""
