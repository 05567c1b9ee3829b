"""The parts that screens are made of. They show values, and know no session."""
