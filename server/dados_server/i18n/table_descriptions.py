"""What goes on at a table, and its record sheet, put into words."""

from itertools import accumulate
from typing import NamedTuple

from dados_server.i18n.descriptions import describe_ending, player_name
from dados_server.i18n.notation import compact, spaced, unbroken
from dados_server.i18n.translator import Translator
from dados_server.sessions.pupil.views import BuilderView, DraftView, Place, PlayView
from dados_server.sessions.table_view import SheetView, TableView

SHEET_COLUMNS = ("round", "dice", "calculation", "figures", "euros", "total")
_MOST_TRIES = 4
BUILDER_PARTS = ("dice", "sign", "ending")
_FIRST_STEP = "■"  # In the builder it stands for the first two dice.


class SheetLine(NamedTuple):
    round: str
    dice: str
    calculation: str
    figures: str
    euros: str
    total: str
    wrong_tries: list[str]


def describe_status(translator: Translator, table: TableView) -> str:
    """What the player on turn is doing, for everyone else."""
    if table.on_turn is None:
        return describe_ending(translator, table)
    player = table.players[table.on_turn]
    if table.paused or player.away:
        doing = "paused" if table.paused else "away"
    else:
        doing = "calculating" if table.dice else "to_roll"
    return translator(f"table.{doing}", name=player_name(translator, player))


def describe_prompt(translator: Translator, table: TableView, draft: DraftView) -> str:
    """What stands before the answer, for the player on turn."""
    if table.dice is None:
        return translator("play.press_to_roll")
    if draft.asked and draft.asked.options:
        return translator("coach.ask.which")
    if not draft.question:
        return translator("play.write_here")
    given = "" if draft.given is None else f" {draft.given}"
    return f"{spaced(draft.question, translator)} ={given}"


def describe_working(translator: Translator, table: TableView) -> str:
    return "  ".join(unbroken(line, translator) for line in table.working)


def describe_figure(translator: Translator, table: TableView, number: int) -> str:
    figure, seat = table.board.by_number[number], table.owners.get(number)
    return translator(
        "play.figure_free" if seat is None else "play.figure_owned",
        number=number,
        shape=translator(f"coach.a_shape.{figure.shape}"),
        euros=figure.euros,
        name=seat is not None and player_name(translator, table.players[seat]),
    )


def turn_reminder(translator: Translator, place: Place) -> str:
    """For whatever covers a game when the pupil's turn has come."""
    if isinstance(place, PlayView) and place.draft and not place.table.dice:
        return translator("play.reminder", name=place.table.players[place.own_seat].name)
    return ""


def builder_option(translator: Translator, part: int, option: str) -> str:
    label = compact(option, translator)
    if BUILDER_PARTS[part] != "ending":
        return label
    return f"{label}{_FIRST_STEP}" if label[0].isdigit() else f"{_FIRST_STEP}{label}"


def builder_legend(translator: Translator, builder: BuilderView) -> str:
    pair, sign = (builder.options[part][builder.chosen[part]] for part in (0, 1))
    return f"{_FIRST_STEP} = {compact(pair.replace(' ', sign), translator)}"


def sheet_lines(translator: Translator, sheet: SheetView, seat: int) -> list[SheetLine]:
    pairs = zip(sheet.moves, sheet.wrong_tries, strict=True)
    moves = [(move, tries) for move, tries in pairs if move.seat == seat]
    totals = accumulate(move.capture.euros for move, _ in moves)
    return [
        SheetLine(
            str(move.round),
            " ".join(map(str, move.dice or ())),
            spaced(f"{expression}={expression.value}", translator)
            if (expression := move.capture.expression)
            else translator(f"sheet.{move.outcome}"),
            " + ".join(map(str, move.capture.numbers)),
            f"{move.capture.euros} €",
            f"{total} €",
            _wrong_tries(translator, tries),
        )
        for (move, tries), total in zip(moves, totals, strict=True)
    ]


def _wrong_tries(translator: Translator, tries: tuple[str, ...]) -> list[str]:
    shown, more = tries[:_MOST_TRIES], len(tries) - _MOST_TRIES
    texts = [translator("coach.sheet.wrong", sum=compact(each, translator)) for each in shown]
    return [*texts, translator("coach.sheet.more", count=more)] if more > 0 else texts
