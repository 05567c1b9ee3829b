"""The teacher's commands over SSH. They are a fixed set: never a shell, and never a path."""

import asyncio
from dataclasses import dataclass

from dados_server.boards import DEFAULT_BOARD
from dados_server.exports import documents, texts
from dados_server.exports.downloads import Downloads
from dados_server.i18n.files import describe_added_board
from dados_server.i18n.translator import Translator
from dados_server.names import folded, plain
from dados_server.presets import Preset
from dados_server.problem import Problem
from dados_server.roster import MOST_BYTES
from dados_server.sessions.teacher.access import TeacherAccess
from dados_server.sessions.teacher.board_files import add_board_file, remove_board_file
from dados_server.ssh import class_documents
from dados_server.ssh import command_arguments as arguments
from dados_server.ssh.class_import import import_class
from dados_server.ssh.key_commands import run_keys
from dados_server.ssh.login import CommandResult, ReadStdin
from dados_server.store import classes

_GAMES_LISTED = 50


async def run_command(
    access: TeacherAccess, translator: Translator, command_line: str, read_stdin: ReadStdin
) -> CommandResult:
    """Messages go to standard error, so that none ends up inside the teacher's file."""
    try:
        command, language = arguments.without_language(arguments.split(command_line))
        translator = Translator(language) if language else translator
        await access.accounts.try_to_refresh()
        running = _Commands(access, translator, read_stdin).run(command)
        return CommandResult(await access.while_logged_in(running))
    except Problem as problem:
        message = f"dados: {translator.explain(problem)}\n"
        if problem.code == "remote_unknown":
            return CommandResult(stderr=f"{message}\n{translator('remote.help')}", status=2)
        return CommandResult(stderr=message, status=1)


@dataclass(frozen=True)
class _Commands:
    access: TeacherAccess
    translator: Translator
    read_stdin: ReadStdin

    @property
    def _downloads(self) -> Downloads:
        return Downloads(self.access, self.translator)

    async def run(self, command: list[str]) -> bytes:
        access, translator = self.access, self.translator
        match [*map(str.lower, command[:1]), *command[1:]]:
            case ["help" | "ajuda" | "--help"]:
                keys = "" if access.teacher.is_school else f"\n{translator('account.keys_help')}"
                return f"{translator('remote.help')}{keys}".encode()
            case ["keys", *words]:
                return await run_keys(words, access, translator, self.read_stdin)
            case ["import", *words] if words:
                return await import_class(words, access, translator, self.read_stdin)
            case ["board", "--remove", *name] if name:
                return await self._remove_board(" ".join(name))
            case ["board", *name] if name:
                return await self._add_board(" ".join(name))
            case [name, *words] if words and name in class_documents.COMMANDS:
                return await self._document(name, words)
            case ["games", *words]:
                return await self._list_games(words)
            case ["print", "game" | "jogo", game]:
                return await self._downloads.game_sheets(documents.game_number(game))
            case ["print", *words]:
                return await self._blank_sheets(words or [DEFAULT_BOARD])
            case ["export", *words] if words:
                return await self._export(words)
        raise Problem("remote_unknown")

    async def _document(self, command: str, words: list[str]) -> bytes:
        known = await self.access.stored_classes()
        school_class, request = class_documents.read_request(known, command, words)
        return await self._downloads.document(school_class.id, request)

    async def _list_games(self, words: list[str]) -> bytes:
        known = await self.access.stored_classes()
        class_id = arguments.for_games(known, words).id if words else None
        games = await self.access.finished_games(class_id, _GAMES_LISTED)
        return f"{texts.game_list(games, self.translator)}\n".encode()

    async def _export(self, words: list[str]) -> bytes:
        known = await self.access.stored_classes()
        school_class, number = arguments.for_pupil(known, words, "export")
        return await self._downloads.stored_data(school_class.id, number)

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
        board = await add_board_file(self.access, name, data)
        return f"{describe_added_board(self.translator, board)}\n".encode()

    async def _remove_board(self, name: str) -> bytes:
        removed = await remove_board_file(self.access, name)
        return f"{self.translator('remote.board_removed', name=removed)}\n".encode()

    async def _blank_sheets(self, words: list[str]) -> bytes:
        boards = (await asyncio.to_thread(self.access.shelf.scan)).boards
        ready = {preset.setup.board for preset in Preset}
        # A board of the school's keeps its name, so it comes later and overrides.
        presets_first = sorted(boards.values(), key=lambda board: board not in ready)
        by_name = {folded(board.name): board for board in presets_first}
        by_name |= {folded(key): board for key, board in boards.items()}
        name = " ".join(words)
        if folded(name) in by_name:
            return await self._downloads.board_sheets(by_name[folded(name)])
        if folded(words[0]) in ("class", "turma") and words[1:]:
            known = await self.access.stored_classes()
            class_id = classes.require_among(known, " ".join(words[1:])).id
            return await self._downloads.class_sheets(class_id)
        if folded(words[0]) in ("game", "jogo"):
            raise Problem("remote_print_game")
        if folded(" ".join(words[:-1])) in by_name:
            raise Problem("remote_print_words", words=plain(words[-1]))
        raise Problem("remote_no_board", name=plain(name), known=", ".join(boards))
