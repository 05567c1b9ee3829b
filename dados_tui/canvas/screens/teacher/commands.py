"""Files go in and out through SSH commands, which she copies from here into another window."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from dados_server.boards import DEFAULT_BOARD
from dados_server.i18n.translator import Phrase, Translator, phrase
from dados_server.names import folded
from dados_server.problem import Problem
from dados_server.roster.class_names import class_key
from dados_server.school import School
from dados_server.ssh.login import ssh_command
from dados_server.store import history, lessons
from dados_server.store.history import FinishedGame
from dados_server.store.records import Pupil, SchoolClass
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, FAINT, STRONG, TEXT, TROUBLE, Ink
from dados_tui.canvas.drawing.text import cut, pad, width
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.screens.teacher.reading import Line, ReadingScreen
from dados_tui.canvas.widgets.key_bar import Command
from dados_tui.canvas.widgets.picker import Picker

if TYPE_CHECKING:
    from dados_tui.canvas.screens.teacher.visit import TeacherVisit

_GAMES_LISTED = 200
_COMMAND_ROWS = 11


class Errand(NamedTuple):
    label: Phrase
    command: str  # what follows `ssh professor@host`
    redirect: Phrase  # < or >, and a file


class CommandsScreen(Screen["TeacherVisit"]):
    def __init__(self, visit: "TeacherVisit", title: Phrase, errands: Sequence[Errand]) -> None:
        super().__init__(visit)
        self.title, self.errands = title, errands
        self.picker = Picker()

    def commands(self) -> list[Command]:
        return self.picker.commands(self.translator, len(self.errands))

    def paint(self, canvas: Canvas) -> None:
        translator, school = self.translator, self.visit.school
        self.paint_page(canvas, self.title(translator), wide=True)
        page = canvas.area(0, 2, rows=canvas.height - 3)
        rows = min(len(self.errands), page.height - _COMMAND_ROWS - 1)

        def paint_row(row: Canvas, index: int, ink: Ink) -> None:
            row.write(0, 0, cut(self.errands[index].label(translator), row.width), ink)

        self.picker.paint(page.area(1, 0, page.width - 2, rows), len(self.errands), paint_row)
        login = ssh_command(school.address, school.port, translator("teacher.commands.user"))
        errand = self.errands[self.picker.index]
        language = (
            ""
            if translator.language is self.visit.school_language
            else f" --lang {translator.language}"
        )
        line = f"{login} {errand.command}{language} {errand.redirect(translator)}"
        foot = page.area(1, rows + 1)
        foot.write(0, 0, translator("teacher.commands.plain"))
        y = 2 + paint_command(foot.area(0, 1), line)
        foot.write(0, y, translator("teacher.commands.powershell"))
        y += 2 + paint_command(foot.area(0, y + 1), f'cmd /c "{line}"')
        foot.paragraph(y, translator("teacher.commands.folder"), FAINT)


def paint_command(area: Canvas, command: str) -> int:
    """Cut at the edge and not between words, so that no space is lost. Gives the rows used."""
    starts = range(0, len(command), area.width)
    for y, start in enumerate(starts):
        area.write(0, y, command[start : start + area.width], ACCENT)
    return len(starts)


async def open_commands(visit: "TeacherVisit", school_class: SchoolClass | None) -> None:
    """Whatever she is told to write has a name of its own, which is never her list's."""
    name = _in_a_shell(school_class) if school_class else "4B"
    store, class_id = visit.school.services.store, school_class.id if school_class else None
    board = await _board_of(visit.school, school_class)
    latest = await store.read(history.finished_games, class_id, 1)
    commands = {
        "xlsx": (f"report {name} xlsx", _redirect("report", name=name, ending="xlsx")),
        "pdf": (f"report {name} pdf", _redirect("report", name=name, ending="pdf")),
        "csv": (f"report {name}", _redirect("report", name=name, ending="csv")),
        "import": (f"import {name}", _redirect("list")),
        "blank": (f"print {board}", _redirect("blank")),
        **({"game": _print_game(latest[0])} if latest else {}),
        "board": ("board extra", _redirect("board")),
        "export": (f"export {name}", _redirect("export", name=name)),
    }
    errands = [
        Errand(phrase(f"teacher.commands.{key}", name=name), *command)
        for key, command in commands.items()
    ]
    visit.open(CommandsScreen(visit, phrase("teacher.menu.commands"), errands))


def open_export(
    visit: "TeacherVisit", school_class: SchoolClass, pupil: Pupil | None = None
) -> None:
    name = _in_a_shell(school_class)
    who, file = (f"{name} {pupil.number}", f"{name}-{pupil.number}") if pupil else (name, name)
    label = phrase("teacher.files.export_of", name=(pupil or school_class).name)
    errand = Errand(label, f"export {who}", _redirect("export", name=file))
    visit.open(CommandsScreen(visit, phrase("teacher.menu.privacy"), [errand]))


async def open_finished_games(visit: "TeacherVisit", school_class: SchoolClass | None) -> None:
    class_id = school_class.id if school_class else None
    games = await visit.school.services.store.read(history.finished_games, class_id, _GAMES_LISTED)
    if not games:
        raise Problem("no_finished_games")
    errands = [Errand(partial(_tell_game, game=game), *_print_game(game)) for game in games]
    visit.open(CommandsScreen(visit, phrase("teacher.menu.games"), errands))


async def open_boards(visit: "TeacherVisit") -> None:
    listing = await asyncio.to_thread(visit.school.shelf.scan)

    def lines(translator: Translator) -> list[Line]:
        found = []
        if listing.broken:
            found += [Line(translator("setup.broken", count=len(listing.broken)), STRONG)]
            found += [*(Line(translator.explain(each), TROUBLE) for each in listing.broken), Line()]
        names = [translator("teacher.boards.name"), *listing.boards]
        room = max(map(width, names)) + 2
        found.append(Line(pad(names[0], room) + translator("setup.board.label"), FAINT))
        for name, board in listing.boards.items():
            size = translator("board_facts.size", count=len(board.figures), euros=board.total_euros)
            found.append(Line(f"{pad(name, room)}{board.name}: {size}", TEXT))
        return [*found, Line(), Line(translator("teacher.boards.note"), FAINT)]

    visit.open(ReadingScreen(visit, phrase("teacher.menu.boards"), lines))


async def _board_of(school: School, school_class: SchoolClass | None) -> str:
    """What `print` calls the board that the class plays on. Its file may have been edited since."""
    store = school.services.store
    setup = await store.read(lessons.remembered_setup, school_class.id) if school_class else None
    if setup is None:
        return DEFAULT_BOARD
    boards = (await asyncio.to_thread(school.shelf.scan)).boards.items()
    same = [name for name, board in boards if board == setup.board]
    namesakes = [name for name, board in boards if board.name == setup.board.name]
    return folded([*same, *namesakes, DEFAULT_BOARD][0])


def _redirect(kind: str, **values: object) -> Phrase:
    return phrase(f"teacher.redirect.{kind}", **values)


def _print_game(game: FinishedGame) -> tuple[str, Phrase]:
    return f"print game {game.id}", _redirect("game", number=game.id)


def _in_a_shell(school_class: SchoolClass) -> str:
    """A spelling of the class's name that needs no quotes: 4B for "4.º B"."""
    name = school_class.name
    return name if name.isascii() and name.isalnum() else class_key(name).upper()


def _tell_game(translator: Translator, game: FinishedGame) -> str:
    names = (
        seat.name or (translator(f"bot.{seat.bot}") if seat.bot else "-") for seat in game.seats
    )
    when = f"{game.started_at.astimezone():%Y-%m-%d %H:%M}"
    return "  ".join(filter(None, (when, game.class_name, translator.listing(names))))
