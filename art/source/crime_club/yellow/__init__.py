"""The yellow story: a man in a boater runs off with a rope of pearls on a blazing noon at the seaside."""
