"""The parts that screens are made of. Each paints on the area that it is given."""
