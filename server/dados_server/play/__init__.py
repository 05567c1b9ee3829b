"""Live play: who is here, the tables that referee their games, and the lobby around them."""
