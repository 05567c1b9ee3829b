"""What a pupil sees, from the first screen to the end of a game."""
