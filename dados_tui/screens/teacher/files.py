"""The commands that move files in and out: reports, class lists, finished games and boards."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from dados_server.i18n.files import game_cells
from dados_server.i18n.translator import Translator
from dados_server.reports.documents import Document, Request
from dados_server.sessions.teacher.classes import ListedPupil
from dados_server.sessions.teacher.files import FilesView, FinishedGameView
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.commands import Command, CommandList
from dados_tui.screens.teacher.files_code import offer_files
from dados_tui.screens.teacher.report_files import document_columns, document_command
from dados_tui.widgets.row_table import Column

_EXAMPLE_CLASS = "4B"


async def open_files(screen: DadosScreen[Any], class_id: int | None = None) -> None:
    view = await session_of(screen).files.view(class_id)
    await offer_files(screen, class_id, partial(_files, view=view))


async def open_export(
    screen: DadosScreen[Any], class_id: int, pupil: ListedPupil | None = None
) -> None:
    view = await session_of(screen).files.view(class_id)
    await offer_files(screen, class_id, partial(_export, view=view, pupil=pupil))


async def open_finished_games(screen: DadosScreen[Any], class_id: int | None = None) -> None:
    games = await session_of(screen).files.finished_games(class_id)
    await offer_files(screen, class_id, partial(_games, games=games))


def _files(translator: Translator, view: FilesView) -> CommandList:
    """Each file that is written has a name of its own, so that none overwrites her class list."""
    name = view.class_word or _EXAMPLE_CLASS

    def file(kind: str, **values: object) -> str:
        return translator(f"teacher.redirect.{kind}", name=name, **values)

    def command(topic: str, key: str, words: str, redirect: str = "") -> Command:
        cells = translator(f"teacher.files.topic.{topic}"), translator(f"teacher.files.{key}.label")
        return Command(cells, words, redirect, translator(f"teacher.files.{key}.note"))

    game = view.latest_game
    last_game = command("print", "game", f"print game {game}", file("game", number=game))
    no_game = Command(last_game.cells, "", note=translator("problem.no_finished_games"))
    commands = [
        *(document_command(translator, Request(each), name) for each in Document),
        command(
            "print", "blank", f"print class {name}" if view.class_name else "print", file("blank")
        ),
        last_game if game else no_game,
        command("list", "dry_run", f"import {name} --dry-run", file("list")),
        command("list", "import", f"import {name}", file("list")),
        command("list", "column", f"import {name} --column B", file("list")),
        command("list", "sheet", f"import {name} --sheet 1", file("list")),
        command("boards", "board", "board extra", file("board")),
        command("boards", "remove_board", "board --remove extra"),
        command("privacy", "export", f"export {name}", file("export")),
    ]
    columns = document_columns(translator)
    if view.class_name is None:
        example = translator("teacher.files.example", name=name)
        return CommandList(translator("teacher.files.title"), columns, commands, example)
    return CommandList(translator("teacher.files.of", name=view.class_name), columns, commands)


def _export(translator: Translator, view: FilesView, pupil: ListedPupil | None) -> CommandList:
    who = f"{view.class_word} {pupil.number}" if pupil else f"{view.class_word}"
    name = pupil.name if pupil else translator("privacy.class", school_class=view.class_name)
    command = Command(
        (translator("teacher.files.export_of", name=name),),
        f"export {who}",
        translator("teacher.redirect.export", name=who.replace(" ", "-")),
        translator("teacher.files.export.note"),
    )
    columns = [Column(translator("teacher.files.heading.task"))]
    return CommandList(translator("teacher.files.export_title"), columns, [command])


def _games(translator: Translator, games: Sequence[FinishedGameView]) -> CommandList:
    note = translator("teacher.files.game.note")

    def command(game: FinishedGameView) -> Command:
        file = translator("teacher.redirect.game", number=game.id)
        return Command(game_cells(translator, game), f"print game {game.id}", file, note)

    headings = ("report.column.date", "report.column.class", "teacher.column.players")
    columns = [Column(translator(heading)) for heading in headings]
    return CommandList(translator("teacher.menu.games"), columns, list(map(command, games)))
