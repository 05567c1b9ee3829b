"""The boards that a game may be played on."""

import asyncio
from dataclasses import dataclass

from dados_server.boards import Shelf
from dados_server.rules.board import Board


@dataclass(frozen=True, slots=True)
class BoardChoices:
    boards: tuple[Board, ...]
    broken: int  # How many of the teachers' files could not be read.


async def board_choices(shelf: Shelf) -> BoardChoices:
    """The folder is read afresh, so that a new board needs no restart."""
    listing = await asyncio.to_thread(shelf.scan)
    return BoardChoices(tuple(listing.boards.values()), len(listing.broken))
