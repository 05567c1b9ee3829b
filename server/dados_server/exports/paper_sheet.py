"""The record sheet on paper: empty for one pupil to fill in, or with a game's turns."""

from collections import Counter
from collections.abc import Sequence

from dados_server.exports.pages import BOTTOM, GREY, LEFT, RIGHT, RULE, TINT, WIDTH, Box, Pages
from dados_server.exports.paper_board import Player, draw_badge
from dados_server.i18n.notation import for_paper
from dados_server.i18n.translator import Translator
from dados_server.rules.game import Game
from dados_server.rules.options import PAPER_SIDES
from dados_server.rules.turn import Turn

_BLANK_COLUMNS = {
    "round": 15,
    "dice": 39,
    "calculation": 62,
    "figures": 32,
    "euros": 17,
    "total": 17,
}
_FILLED_COLUMNS = {
    "round": 14,
    "player": 42,
    "dice": 24,
    "calculation": 34,
    "figures": 38,
    "euros": 15,
    "total": 15,
}
_HEADER_HEIGHT = 8.0
_FILLED_ROW, _WRONG_ROW = 8.0, 4.0
_MOST_WRONG_TRIES = 4
_MOST_BLANK_ROWS, _TALLEST_BLANK_ROW = 20, 24.0


def draw_blank(pages: Pages, rounds: int | None, translator: Translator) -> None:
    top = pages.start(translator("paper.sheet")) + 6
    for field, start, end in (("name", 0, 105), ("class", 109, 139), ("date", 143, WIDTH)):
        label_end = pages.text(LEFT + start, top, translator(f"paper.{field}"), 10, colour=GREY)
        pages.line(label_end + 2, top + 1.8, LEFT + end, top + 1.8, GREY)
    y = _draw_header(pages, top + 7, _BLANK_COLUMNS, translator)
    rounds = min(rounds or _MOST_BLANK_ROWS, _MOST_BLANK_ROWS)
    height = min((BOTTOM - y) / rounds, _TALLEST_BLANK_ROW)
    for round_ in range(1, rounds + 1):
        cells = _cells(_BLANK_COLUMNS, y, height)
        for cell in cells.values():
            pages.box(cell, line=RULE)
        pages.text(*cells["round"].centre, str(round_), 12, bold=True, anchor="centre")
        _draw_dice(pages, cells["dice"], (0, 0, 0), 10)
        for column in ("euros", "total"):
            cell = cells[column]
            pages.text(cell.x + cell.width - 4, cell.centre[1], "€", 10, colour=GREY)
        y += height


def draw_filled(
    pages: Pages,
    game: Game,
    players: Sequence[Player],
    note: str,
    translator: Translator,
    *,
    with_wrong_tries: bool = False,
) -> None:
    def new_page() -> float:
        title = translator("paper.sheet_with_tries" if with_wrong_tries else "paper.sheet")
        return _draw_header(pages, pages.start(title, note), _FILLED_COLUMNS, translator)

    y, turns = new_page(), game.history
    totals: Counter[int] = Counter()
    for turn, following in zip(turns, [*turns[1:], None], strict=False):
        has_tries = with_wrong_tries and bool(turn.wrong_tries)
        height = _FILLED_ROW + _WRONG_ROW * has_tries
        if y + height > BOTTOM:
            y = new_page()
        totals[turn.seat] += turn.capture.euros
        cells = _cells(_FILLED_COLUMNS, y, _FILLED_ROW)
        _draw_turn(pages, cells, turn, players[turn.seat], translator)
        _draw_dice(pages, cells["dice"], turn.dice or (), 5.6, game.options.sides > PAPER_SIDES)
        total = f"{totals[turn.seat]} €"
        pages.text(*cells["total"].centre, total, 10, bold=True, anchor="centre", room=13)
        if has_tries:
            _draw_wrong_tries(pages, cells["dice"].x, y + _FILLED_ROW + 1, turn, translator)
        y += height
        same_round = following is not None and following.round == turn.round
        pages.line(LEFT, y, RIGHT, y, TINT if same_round else RULE)


def _draw_turn(
    pages: Pages, cells: dict[str, Box], turn: Turn, player: Player, translator: Translator
) -> None:
    def write(column: str, text: str) -> None:
        cell = cells[column]
        pages.text(*cell.centre, text, 10, anchor="centre", room=cell.width - 2)

    x, y = cells["player"].x, cells["player"].centre[1]
    draw_badge(pages, Box.around(x + 3, y, 5, 5), player)
    name = translator("paper.substitute", name=player.name) if turn.by_substitute else player.name
    pages.text(x + 7.5, y, name, 10, room=cells["player"].width - 8)
    write("round", str(turn.round))
    if expression := turn.capture.expression:
        write("calculation", f"{for_paper(expression, translator)} = {expression.value}")
        write("figures", "+".join(map(str, turn.capture.numbers)))
        write("euros", f"{turn.capture.euros} €")
    else:
        outcome = translator(f"paper.outcome.{turn.outcome}")
        pages.text(*cells["calculation"].centre, outcome, 9, colour=GREY, anchor="centre")


def _draw_wrong_tries(pages: Pages, x: float, y: float, turn: Turn, translator: Translator) -> None:
    tries = [for_paper(each, translator) for each in turn.wrong_tries]
    if (more := len(tries) - _MOST_WRONG_TRIES) > 0:
        tries[_MOST_WRONG_TRIES:] = [translator("coach.sheet.more", count=more)]
    text = translator("coach.sheet.wrong", sum=";  ".join(tries))
    pages.text(x + 2, y, text, 8, colour=GREY, room=RIGHT - x - 2)


def _draw_header(pages: Pages, y: float, columns: dict[str, int], translator: Translator) -> float:
    pages.box(Box(LEFT, y, WIDTH, _HEADER_HEIGHT), fill=TINT)
    for column, cell in _cells(columns, y, _HEADER_HEIGHT).items():
        pages.text(
            *cell.centre, translator(f"paper.column.{column}"), 9.5, bold=True, anchor="centre"
        )
    return y + _HEADER_HEIGHT


def _draw_dice(
    pages: Pages, cell: Box, dice: Sequence[int], size: float, numerals: bool = False
) -> None:
    x, y = cell.centre
    draw = pages.numbered_die if numerals else pages.die
    for index, face in enumerate(dice):
        draw(Box.around(x + (index - 1) * size * 1.18, y, size, size), face)


def _cells(columns: dict[str, int], y: float, height: float) -> dict[str, Box]:
    cells, x = {}, LEFT
    for column, width in columns.items():
        cells[column] = Box(x, y, width, height)
        x += width
    return cells
