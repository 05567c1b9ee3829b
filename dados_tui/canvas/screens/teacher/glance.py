"""One table at a glance: a line of a list, or a card with a small board."""

import re
from collections.abc import Sequence
from functools import lru_cache

from dados_server.classroom.attention import Flag, Need, flags_at
from dados_server.i18n.translator import Translator
from dados_server.names import LONGEST_NAME
from dados_server.play.table import Table
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ALERT, BAR, CHOSEN, FAINT, STRONG, TEXT, Ink, seat_ink
from dados_tui.canvas.drawing.text import cut, cut_name, pad, width
from dados_tui.canvas.telling import name_of
from dados_tui.canvas.widgets.mini_board import paint_mini_board

CARD_COLUMNS, CARD_ROWS = 32, 14
_ROUND, _MOVE, _FLAG = 6, 16, 13  # columns
_SHORTEST_NAME = 5

Classmates = tuple[str, ...]
"""The names that a shortened one must not be taken for."""


def paint_headings(row: Canvas, translator: Translator, label_width: int) -> None:
    label, round_, players, move, flag = _columns(row, label_width)
    label.right(0, translator("teacher.column.table"), FAINT, margin=1)
    for cell, heading in ((players, "players"), (move, "move"), (flag, "flag")):
        cell.write(cell is players, 0, translator(f"teacher.column.{heading}"), FAINT)
    round_.write(0, 0, translator("teacher.column.round"), FAINT)


def paint_line(
    row: Canvas, translator: Translator, table: Table, label: str, ink: Ink, classmates: Classmates
) -> None:
    """Labels are all padded to one width."""
    name, round_, players, move, flag = _columns(row, width(label))
    name.write(0, 0, label, ink)
    round_.right(0, _round(translator, table), ink, margin=1)
    room = players.width // len(table.players)
    for seat in table.game.seats:
        players.write(seat * room, 0, _standing(translator, table, seat, room - 1, classmates), ink)
    move.write(0, 0, _last_move(translator, table), ink)
    paint_flags(flag, translator, flags_at(table), classmates)


def paint_card(
    card: Canvas,
    translator: Translator,
    table: Table,
    label: str,
    chosen: bool,
    classmates: Classmates,
) -> None:
    title = card.area(0, 0, rows=1)
    title.fill(CHOSEN if chosen else BAR)
    *class_name, number = label.split()
    name = " ".join([*class_name, translator("table.title", number=number)])
    title.write(0, 0, f"{'>' if chosen else ' '}{name}", CHOSEN if chosen else STRONG)
    title.right(0, _round(translator, table), CHOSEN if chosen else TEXT, margin=1)
    letters, half = table.letters, card.width // 2
    paint_mini_board(card.area(0, 1, rows=CARD_ROWS - 5), table.game, letters)
    foot = card.area(0, CARD_ROWS - 4)
    room = card.width if len(letters) == 2 else half
    for seat, letter in enumerate(letters):
        x = foot.write(seat // 2 * half, seat % 2, letter, seat_ink(seat))
        foot.write(x, seat % 2, _standing(translator, table, seat, room - 2, classmates))
    foot.write(0, 2, _last_move(translator, table), FAINT)
    paint_flags(foot.area(_MOVE, 2), translator, flags_at(table), classmates)


def paint_flags(
    cell: Canvas, translator: Translator, flags: Sequence[Flag], classmates: Classmates
) -> None:
    """As many as fit, the most pressing first. A + stands for the rest."""
    x = 0
    for index, (need, person) in enumerate(flags):
        word, more = translator(f"teacher.flag.{need}"), len(flags) - index - 1
        room = cell.width - x - len(word) - 1 - bool(more)
        if index and room < width(person.name.split()[0]):
            cell.write(x - 1, 0, "+", ALERT)
            return
        x = cell.write(x, 0, f"{word} {told_apart(person.name, room, classmates)}", ALERT) + 1


def tell_flags(
    translator: Translator, flags: Sequence[Flag], room: int, classmates: Classmates
) -> str:
    """In sentences if they fit, and else in a list, whose names shrink before any is left out."""
    text = " ".join(translator(f"teacher.need.{need}", name=person.name) for need, person in flags)
    for longest in range(LONGEST_NAME, _SHORTEST_NAME - 1, -1):
        if width(text) <= room:
            break
        names: dict[Need, list[str]] = {}
        for need, person in flags:
            names.setdefault(need, []).append(told_apart(person.name, longest, classmates))
        lists = (
            f"{translator(f'teacher.flag.{n}')} {', '.join(each)}" for n, each in names.items()
        )
        text = "; ".join(lists)
    return abridged(text, room)


@lru_cache(maxsize=1024)
def told_apart(name: str, room: int, classmates: Classmates) -> str:
    """Shortened. Where two would both be Mariana, they are M.Silva and M.Sousa."""
    short = cut_name(name, room)
    alike = [each for each in classmates if each != name and cut_name(each, room) == short]
    shared = {word for each in alike for word in each.split()}
    own = [word for word in name.split()[1:] if word not in shared and not word.islower()]
    return cut(f"{name[0]}.{own[0]}", room) if alike and own else short


def abridged(text: str, room: int) -> str:
    """A list or some sentences, without the items that do not fit."""
    if width(text) <= room:
        return text
    kept = re.match(r".*(?=, )|.*\w\w\.(?= )", cut(text, room - len(" ...")))
    return f"{kept[0]} ..." if kept else cut(text, room)


def _columns(row: Canvas, label_width: int) -> list[Canvas]:
    label = label_width + 1
    flag = _FLAG + max(0, row.width - 80) // 3
    widths = (label, _ROUND, row.width - label - _ROUND - _MOVE - flag, _MOVE, flag)
    return [row.area(sum(widths[:index]), 0, each) for index, each in enumerate(widths)]


def _round(translator: Translator, table: Table) -> str:
    game = table.game
    if not table.running:
        return translator("teacher.glance.over")
    return f"{game.round}/{game.last_round}" if game.last_round else str(game.round)


def _standing(
    translator: Translator, table: Table, seat: int, room: int, classmates: Classmates
) -> str:
    """`>` marks whose turn it is."""
    mark = ">" if table.running and table.game.turn.seat == seat else " "
    game = table.game
    standing = translator("teacher.glance.left") if seat in game.left else f"{game.score(seat)} €"
    name = told_apart(
        name_of(translator, table.players[seat]), room - 2 - len(standing), classmates
    )
    return pad(f"{mark}{name} {standing}", room)


def _last_move(translator: Translator, table: Table) -> str:
    if not table.game.history:
        return ""
    turn = table.game.history[-1]
    if expression := turn.capture.expression:
        return f"{expression}={expression.value} +{turn.capture.euros} €"
    return translator(f"sheet.{turn.outcome}")
