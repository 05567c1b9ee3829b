"""Files go in and out through SSH commands, which she copies from here into another window."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from dados_server.problem import Problem
from dados_server.roster.wording import class_key
from dados_server.ssh.login import ssh_command
from dados_server.store import history
from dados_server.store.history import FinishedGame
from dados_server.store.records import Pupil, SchoolClass
from dados_tui.drawing.canvas import Canvas
from dados_tui.drawing.ink import ACCENT, FAINT, STRONG, TEXT, TROUBLE, Ink
from dados_tui.drawing.text import cut
from dados_tui.screens.base import Screen
from dados_tui.screens.teacher.reading import Line, ReadingScreen
from dados_tui.visit import Visit
from dados_tui.widgets.key_bar import Command
from dados_tui.widgets.picker import Picker
from dados_tui.words import Phrase, Words, phrase

_GAMES_LISTED = 200
_COMMAND_ROWS = 9


class Errand(NamedTuple):
    label: Phrase
    command: str  # what follows `ssh professor@host`


class CommandsScreen(Screen[Visit]):
    def __init__(self, visit: Visit, title: Phrase, errands: Sequence[Errand]) -> None:
        super().__init__(visit)
        self.title, self.errands = title, errands
        self.picker = Picker()

    def commands(self) -> list[Command]:
        return self.picker.commands(self.words, len(self.errands))

    def paint(self, canvas: Canvas) -> None:
        words, school = self.words, self.visit.school
        self.paint_page(canvas, self.title(words), wide=True)
        page = canvas.area(0, 2, rows=canvas.height - 3)
        rows = min(len(self.errands), page.height - _COMMAND_ROWS - 1)

        def paint_row(row: Canvas, index: int, ink: Ink) -> None:
            row.write(0, 0, cut(self.errands[index].label(words), row.width), ink)

        self.picker.paint(page.area(1, 0, page.width - 2, rows), len(self.errands), paint_row)
        login = ssh_command(school.address, school.port, words("teacher.commands.user"))
        line = f"{login} {self.errands[self.picker.index].command}"
        foot = page.area(1, rows + 1)
        foot.write(0, 0, words("teacher.commands.plain"))
        y = 2 + paint_command(foot.area(0, 1), line)
        foot.write(0, y, words("teacher.commands.powershell"))
        y += 2 + paint_command(foot.area(0, y + 1), f'cmd /c "{line}"')
        foot.write(0, y, words("teacher.commands.copying"), FAINT)


def paint_command(area: Canvas, command: str) -> int:
    """Cut at the edge and not between words, so that no space is lost. Gives the rows used."""
    starts = range(0, len(command), area.width)
    for y, start in enumerate(starts):
        area.write(0, y, command[start : start + area.width], ACCENT)
    return len(starts)


def open_commands(visit: Visit, school_class: SchoolClass | None) -> None:
    name = _in_a_shell(school_class) if school_class else "4B"
    commands = {
        "xlsx": f"report {name} xlsx > {name}.xlsx",
        "pdf": f"report {name} pdf > {name}.pdf",
        "csv": f"report {name} > {name}.csv",
        "import": f"import {name} < {name}.xlsx",
        "blank": "print > dados.pdf",
        "game": "print game last > dados.pdf",
        "board": "board extra < extra.toml",
        "export": f"export {name} > {name}.json",
    }
    errands = [
        Errand(phrase(f"teacher.commands.{key}", name=name), command)
        for key, command in commands.items()
    ]
    visit.open(CommandsScreen(visit, phrase("teacher.menu.commands"), errands))


def open_export(visit: Visit, school_class: SchoolClass, pupil: Pupil | None = None) -> None:
    name = _in_a_shell(school_class)
    who, file = (f"{name} {pupil.number}", f"{name}-{pupil.number}") if pupil else (name, name)
    label = phrase("teacher.commands.export_of", name=(pupil or school_class).name)
    errand = Errand(label, f"export {who} > {file}.json")
    visit.open(CommandsScreen(visit, phrase("teacher.menu.privacy"), [errand]))


async def open_finished_games(visit: Visit, school_class: SchoolClass | None) -> None:
    class_id = school_class.id if school_class else None
    games = await visit.school.services.store.read(history.finished_games, class_id, _GAMES_LISTED)
    if not games:
        raise Problem("no_finished_games")
    errands = [
        Errand(partial(_tell_game, game=game), f"print game {game.id} > dados-{game.id}.pdf")
        for game in games
    ]
    visit.open(CommandsScreen(visit, phrase("teacher.menu.games"), errands))


async def open_boards(visit: Visit) -> None:
    listing = await asyncio.to_thread(visit.school.shelf.scan)

    def lines(words: Words) -> list[Line]:
        found = []
        if listing.broken:
            found += [Line(words("setup.broken", count=len(listing.broken)), STRONG)]
            found += [*(Line(words.explain(each), TROUBLE) for each in listing.broken), Line()]
        for board in listing.boards.values():
            size = words("board_facts.size", count=len(board.figures), euros=board.total_euros)
            found.append(Line(f"{board.name}: {size}", TEXT))
        return [*found, Line(), Line(words("teacher.commands.add_board"), FAINT)]

    visit.open(ReadingScreen(visit, phrase("teacher.menu.boards"), lines))


def _in_a_shell(school_class: SchoolClass) -> str:
    """A spelling of the class's name that needs no quotes: 4B for "4.º B"."""
    name = school_class.name
    return name if name.isascii() and name.isalnum() else class_key(name).upper()


def _tell_game(words: Words, game: FinishedGame) -> str:
    names = (seat.name or (words(f"bot.{seat.bot}") if seat.bot else "-") for seat in game.seats)
    when = f"{game.started_at.astimezone():%Y-%m-%d %H:%M}"
    return "  ".join(filter(None, (when, game.class_name, words.listing(names))))
