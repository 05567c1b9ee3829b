"""The teacher's commands over SSH. They are a fixed set: never a shell, and never a path."""

import asyncio
from dataclasses import dataclass

from dados_server.boards import DEFAULT_BOARD, Shelf
from dados_server.exports import documents, texts
from dados_server.i18n.translator import Translator
from dados_server.names import folded, plain
from dados_server.problem import Problem
from dados_server.roster import MOST_BYTES
from dados_server.rules.board import Board
from dados_server.school import School
from dados_server.ssh import command_arguments as arguments
from dados_server.ssh.class_import import import_class
from dados_server.ssh.login import CommandResult, ReadStdin
from dados_server.store import history
from dados_server.store.threaded import Store
from dados_server.workers import Workers

_GAMES_LISTED = 50


async def run_command(
    school: School, translator: Translator, command_line: str, read_stdin: ReadStdin
) -> CommandResult:
    """Messages go to standard error, so that none ends up inside the teacher's file."""
    try:
        command, language = arguments.without_language(arguments.split(command_line))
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
        store, translator = self.store, self.translator
        match [*map(str.lower, command[:1]), *command[1:]]:
            case ["help" | "ajuda" | "--help"]:
                return translator("remote.help").encode()
            case ["import", *words] if words:
                return await import_class(words, store, self.workers, translator, self.read_stdin)
            case ["board", "--remove", *name] if name:
                return await self._remove_board(" ".join(name))
            case ["board", *name] if name:
                return await self._add_board(" ".join(name))
            case ["report", *words] if words:
                school_class, format_ = await store.read(arguments.for_report, words)
                return await self.workers.read(
                    store, documents.report, school_class.name, format_, translator
                )
            case ["games", *words]:
                class_id = (await store.read(arguments.for_games, words)).id if words else None
                games = await store.read(history.finished_games, class_id, _GAMES_LISTED)
                return f"{texts.game_list(games, translator)}\n".encode()
            case ["print", "game" | "jogo", game]:
                return await self.workers.read(store, documents.game_sheets, game, translator)
            case ["print", *words]:
                board = await self._board_to_print(words or [DEFAULT_BOARD])
                return await self.workers.run(documents.blank_sheets, board, translator)
            case ["export", *words] if words:
                scope = await store.read(arguments.for_export, words)
                return await self.workers.read(store, documents.stored_data, scope)
        raise Problem("remote_unknown")

    async def _add_board(self, name: str) -> bytes:
        """Any words can name a board, so `board remove pares` comes here too, with no file."""
        try:
            data = await self.read_stdin(MOST_BYTES)  # The shelf has its own, lower, limit.
        except Problem as problem:
            if problem.code != "input_never_ended":
                raise
            data = b""
        if not data:
            raise Problem("remote_board_without_file")
        board = await asyncio.to_thread(self.shelf.add, name, data)
        size = self.translator(
            "board_facts.size", count=len(board.figures), euros=board.total_euros
        )
        return f"{self.translator('remote.board_added', name=board.name, size=size)}\n".encode()

    async def _remove_board(self, name: str) -> bytes:
        removed = await asyncio.to_thread(self.shelf.remove, name)
        return f"{self.translator('remote.board_removed', name=removed)}\n".encode()

    async def _board_to_print(self, words: list[str]) -> Board:
        boards = (await asyncio.to_thread(self.shelf.scan)).boards
        by_name = {folded(board.name): board for board in boards.values()}
        by_name |= {folded(key): board for key, board in boards.items()}
        name = " ".join(words)
        if folded(name) in by_name:
            return by_name[folded(name)]
        if folded(words[0]) in ("game", "jogo"):
            raise Problem("remote_print_game")
        if folded(" ".join(words[:-1])) in by_name:
            raise Problem("remote_print_words", words=plain(words[-1]))
        raise Problem("remote_no_board", name=plain(name), known=", ".join(boards))
