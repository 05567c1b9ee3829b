"""A game table as everyone sees it. The screens of players, teacher and projector build on it."""
