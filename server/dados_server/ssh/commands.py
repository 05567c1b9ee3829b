"""The teacher's commands over SSH. They are a fixed set: never a shell, and never a path."""

import asyncio
import shlex
from dataclasses import dataclass
from sqlite3 import Connection

from dados_server.boards import DEFAULT_BOARD, Shelf
from dados_server.exports import documents, texts
from dados_server.exports.documents import Format
from dados_server.i18n.translator import Language, Translator
from dados_server.names import folded, plain
from dados_server.problem import Problem
from dados_server.roster import MOST_BYTES, read_roster
from dados_server.rules.board import Board
from dados_server.school import School
from dados_server.ssh.login import CommandResult, ReadStdin
from dados_server.store import classes, history
from dados_server.store.privacy import OnePupil, Scope, WholeClass
from dados_server.store.threaded import Store
from dados_server.workers import Workers

_LONGEST_LINE = 200
_GAMES_LISTED = 50


async def run_command(
    school: School, translator: Translator, command_line: str, read_stdin: ReadStdin
) -> CommandResult:
    """Messages go to standard error, so that none ends up inside the teacher's file."""
    try:
        command, language = _without_language(_split(command_line))
        translator = Translator(language) if language else translator
        services = school.services
        commands = _Commands(services.store, services.workers, school.shelf, translator, read_stdin)
        return CommandResult(await commands.run(command))
    except Problem as problem:
        message = f"dados: {translator.explain(problem)}\n"
        if problem.code == "remote_unknown":
            return CommandResult(stderr=f"{message}\n{translator('remote.help')}", status=2)
        return CommandResult(stderr=message, status=1)


@dataclass(frozen=True)
class _Commands:
    store: Store
    workers: Workers
    shelf: Shelf
    translator: Translator
    read_stdin: ReadStdin

    async def run(self, command: list[str]) -> bytes:
        # ssh drops the quotes around "4.º B", so a name may come as several words.
        store, translator = self.store, self.translator
        match [*map(str.lower, command[:1]), *command[1:]]:
            case ["help" | "ajuda" | "--help"]:
                return translator("remote.help").encode()
            case ["import", *name] if name:
                return await self._import_class(" ".join(name))
            case ["board", *name] if name:
                return await self._add_board(" ".join(name))
            case ["report", *name, last] if name and last.lower() in list(Format):
                format_ = Format(last.lower())
                return await self.workers.read(
                    store, documents.report, " ".join(name), format_, translator
                )
            case ["report", *name] if name:
                await store.read(_refuse_other_format, name)
                return await self.workers.read(
                    store, documents.report, " ".join(name), Format.CSV, translator
                )
            case ["games", *name]:
                games = await store.read(_latest_games, " ".join(name))
                return f"{texts.game_list(games, translator)}\n".encode()
            case ["print", "game" | "jogo", game]:
                return await self.workers.read(store, documents.game_sheets, game, translator)
            case ["print", *name]:
                board = await self._board(" ".join(name) or DEFAULT_BOARD)
                return await self.workers.run(documents.blank_sheets, board, translator)
            case ["export", *who] if who:
                return await self.workers.read(
                    store, documents.stored_data, await store.read(_scope, who)
                )
        raise Problem("remote_unknown")

    async def _import_class(self, name: str) -> bytes:
        data = await self.read_stdin(MOST_BYTES)
        entries = await self.workers.run(read_roster, data, self.translator("remote.input"))
        summary = await self.store.write(classes.import_class, name, entries)
        return f"{texts.import_summary(summary, self.translator)}\n".encode()

    async def _add_board(self, name: str) -> bytes:
        data = await self.read_stdin(MOST_BYTES)  # the shelf has its own, lower, limit
        board = await asyncio.to_thread(self.shelf.add, name, data)
        size = self.translator(
            "board_facts.size", count=len(board.figures), euros=board.total_euros
        )
        return f"{self.translator('remote.board_added', name=board.name, size=size)}\n".encode()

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


def _refuse_other_format(db: Connection, parts: list[str]) -> None:
    *name, last = parts
    if classes.find_class(db, " ".join(name)) and not classes.find_class(db, " ".join(parts)):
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
