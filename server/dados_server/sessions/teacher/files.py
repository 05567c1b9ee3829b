"""What can go in and out as a file: a class's reports and lists, finished games, and boards."""

from dataclasses import dataclass
from datetime import datetime

from dados_server.bots import Skill
from dados_server.problem import Problem
from dados_server.roster.class_names import class_key
from dados_server.sessions.table_view import PlayerView
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.store.history import FinishedGame

_GAMES_LISTED = 200


@dataclass(frozen=True, slots=True)
class FilesView:
    class_name: str | None
    class_word: str | None  # A spelling of the name that needs no quotes: 4B for "4.º B".
    latest_game: int | None


@dataclass(frozen=True, slots=True)
class FinishedGameView:
    id: int
    started_at: datetime
    class_name: str | None
    players: tuple[PlayerView, ...]  # Someone who was erased has no name.


class FilesPart(TeacherPart):
    """These views are read from the disk. With no class, they are about all of hers."""

    async def view(self, class_id: int | None = None) -> FilesView:
        name = None if class_id is None else (await self._access.stored_class(class_id)).name
        latest = await self._access.finished_games(class_id, limit=1)
        return FilesView(
            class_name=name,
            class_word=name and _one_word(name),
            latest_game=latest[0].id if latest else None,
        )

    async def finished_games(self, class_id: int | None = None) -> tuple[FinishedGameView, ...]:
        """The newest comes first."""
        games = await self._access.finished_games(class_id, _GAMES_LISTED)
        if not games:
            raise Problem("no_finished_games")
        return tuple(map(_game_view, games))


def _one_word(name: str) -> str:
    return name if name.isascii() and name.isalnum() else class_key(name).upper()


def _game_view(game: FinishedGame) -> FinishedGameView:
    players = (PlayerView(seat.name, Skill(seat.bot) if seat.bot else None) for seat in game.seats)
    return FinishedGameView(game.id, game.started_at, game.class_name, tuple(players))
