"""The teacher's commands over SSH. They are a fixed set: never a shell, and never a path."""

import asyncio
import shlex
from dataclasses import dataclass
from sqlite3 import Connection

from dados_server.boards import DEFAULT_BOARD, Shelf
from dados_server.names import folded, plain
from dados_server.problem import Problem
from dados_server.roster import MOST_BYTES, read_roster
from dados_server.rules.board import Board
from dados_server.ssh.login import CommandResult, ReadStdin
from dados_server.store import classes, history
from dados_server.store.privacy import OnePupil, Scope, WholeClass
from dados_server.store.threaded import Store
from dados_tui.exports import documents, texts
from dados_tui.exports.documents import Format
from dados_tui.exports.worker import read_apart, run_apart
from dados_tui.words import Language, Words

_LONGEST_LINE = 200
_GAMES_LISTED = 50


async def run_command(
    store: Store, shelf: Shelf, words: Words, command_line: str, read_stdin: ReadStdin
) -> CommandResult:
    """Messages go to standard error, so that none ends up inside the teacher's file."""
    try:
        command, language = _without_language(_split(command_line))
        words = Words(language) if language else words
        return CommandResult(await _Desk(store, shelf, words, read_stdin).run(command))
    except Problem as problem:
        message = f"dados: {words.explain(problem)}\n"
        if problem.code == "remote_unknown":
            return CommandResult(stderr=f"{message}\n{words('remote.help')}", status=2)
        return CommandResult(stderr=message, status=1)


@dataclass(frozen=True)
class _Desk:
    store: Store
    shelf: Shelf
    words: Words
    read_stdin: ReadStdin

    async def run(self, command: list[str]) -> bytes:
        # ssh drops the quotes around "4.º B", so a name may come as several words.
        store, words = self.store, self.words
        match [*map(str.lower, command[:1]), *command[1:]]:
            case ["help" | "ajuda" | "--help"]:
                return words("remote.help").encode()
            case ["import", *name] if name:
                return await self._import_class(" ".join(name))
            case ["board", *name] if name:
                return await self._add_board(" ".join(name))
            case ["report", *name, last] if name and last.lower() in list(Format):
                format_ = Format(last.lower())
                return await read_apart(store, documents.report, " ".join(name), format_, words)
            case ["report", *name] if name:
                await store.read(_refuse_other_format, name)
                return await read_apart(store, documents.report, " ".join(name), Format.CSV, words)
            case ["games", *name]:
                games = await store.read(_latest_games, " ".join(name))
                return f"{texts.game_list(games, words)}\n".encode()
            case ["print", "game" | "jogo", game]:
                return await read_apart(store, documents.game_sheets, game, words)
            case ["print", *name]:
                board = await self._board(" ".join(name) or DEFAULT_BOARD)
                return await run_apart(documents.blank_sheets, board, words)
            case ["export", *who] if who:
                return await read_apart(store, documents.stored_data, await store.read(_scope, who))
        raise Problem("remote_unknown")

    async def _import_class(self, name: str) -> bytes:
        data = await self.read_stdin(MOST_BYTES)
        entries = await run_apart(read_roster, data, self.words("remote.input"))
        summary = await self.store.write(classes.import_class, name, entries)
        return f"{texts.import_summary(summary, self.words)}\n".encode()

    async def _add_board(self, name: str) -> bytes:
        data = await self.read_stdin(MOST_BYTES)  # the shelf has its own, lower, limit
        board = await asyncio.to_thread(self.shelf.add, name, data)
        size = self.words("board_facts.size", count=len(board.figures), euros=board.total_euros)
        return f"{self.words('remote.board_added', name=board.name, size=size)}\n".encode()

    async def _board(self, name: str) -> Board:
        boards = (await asyncio.to_thread(self.shelf.scan)).boards
        by_name = {folded(board.name): board for board in boards.values()}
        by_name |= {folded(key): board for key, board in boards.items()}
        if folded(name) not in by_name:
            raise Problem("remote_no_board", name=plain(name), known=", ".join(boards))
        return by_name[folded(name)]


def _split(command_line: str) -> list[str]:
    if len(command_line) > _LONGEST_LINE or {"<", ">", "|"} & set(command_line):
        raise Problem("remote_unknown")
    try:
        return shlex.split(command_line.replace("--lang=", "--lang "))
    except ValueError:  # an open quote
        raise Problem("remote_unknown") from None


def _without_language(command: list[str]) -> tuple[list[str], Language | None]:
    if "--lang" not in command:
        return command, None
    at = command.index("--lang")
    try:
        return command[:at] + command[at + 2 :], Language(command[at + 1].lower())
    except (IndexError, ValueError):
        raise Problem("remote_no_language") from None


def _refuse_other_format(db: Connection, words: list[str]) -> None:
    *name, last = words
    if classes.find_class(db, " ".join(name)) and not classes.find_class(db, " ".join(words)):
        raise Problem("remote_no_format", name=plain(last), known=", ".join(Format))


def _latest_games(db: Connection, class_name: str) -> list[history.FinishedGame]:
    class_id = classes.require_class(db, class_name).id if class_name else None
    return history.finished_games(db, class_id, _GAMES_LISTED)


def _scope(db: Connection, who: list[str]) -> Scope:
    *name, last = who
    if name and last.isdecimal() and not classes.find_class(db, " ".join(who)):
        school_class = classes.require_class(db, " ".join(name))
        return OnePupil(classes.require_pupil(db, school_class, last).id)
    return WholeClass(classes.require_class(db, " ".join(who)).id)
