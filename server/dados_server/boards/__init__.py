"""Board files: reading them, and finding them by name."""

from dados_server.boards.reader import read_board
from dados_server.boards.shelf import DEFAULT_BOARD, Listing, Shelf

__all__ = ["DEFAULT_BOARD", "Listing", "Shelf", "read_board"]
