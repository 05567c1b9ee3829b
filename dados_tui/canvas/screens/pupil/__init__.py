"""A pupil's way to a game: the first screen, the lobby and the waiting room."""
