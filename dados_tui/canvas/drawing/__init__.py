"""A grid of coloured characters, and how it reaches a terminal. Nothing here knows the game."""
