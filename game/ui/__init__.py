"""The parts that are made of pygame: input, painting and widgets."""
