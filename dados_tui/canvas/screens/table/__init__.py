"""The screens of a game: watching it, playing it, its record sheet and its end."""
