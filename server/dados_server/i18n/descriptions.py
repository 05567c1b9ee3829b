"""Players, moves and settings, put into words."""

from collections.abc import Iterable

from dados_server.i18n.notation import NO_BREAK, unbroken
from dados_server.i18n.translator import Translator
from dados_server.rules.board import Shape
from dados_server.rules.captures import Capture, Kind
from dados_server.sessions.notes import Calculation, Guidance, Note
from dados_server.sessions.table_view import MoveView, PlayerView, TableView

_MOST_SPACED_FIGURES = 5


def describe_notes(translator: Translator, notes: Iterable[Note]) -> str:
    return " ".join(describe_note(translator, each) for each in notes)


def describe_note(translator: Translator, note: Note) -> str:
    def in_words(value: object) -> object:
        match value:
            case Calculation():
                return unbroken(value, translator)
            case Capture():
                return written_out(translator, value)
            case Shape():
                return translator(f"coach.a_shape.{value}")
            case Note():
                return describe_note(translator, value)
            case Guidance():
                return describe_notes(translator, value.notes)
            case tuple():
                return translator.listing(map(in_words, value))
        return value

    return translator(note.code, **{name: in_words(each) for name, each in note.values.items()})


def player_name(translator: Translator, player: PlayerView) -> str:
    if player.bot:
        return translator(f"bot.{player.bot}")
    return player.name or translator("projector.player", letter=player.letter)


def written_out(translator: Translator, capture: Capture) -> str:
    """`(2 + 5) × 3 = 21`, and for a sum `5 × 6 × 6 = 180 = 90 + 89 + 1`."""
    if capture.expression is None:
        return ""
    text = f"{capture.expression}={capture.expression.value}"
    figures = "+".join(map(str, capture.numbers))
    if len(capture.numbers) > _MOST_SPACED_FIGURES:
        return f"{unbroken(f'{text}=', translator)}{NO_BREAK}{figures}"
    return unbroken(f"{text}={figures}" if capture.kind is Kind.SUM else text, translator)


def describe_move(translator: Translator, move: MoveView, name: str) -> str:
    if move.capture.numbers:
        key, capture = "move.captured", move.capture
    elif move.revealed:
        key, capture = "move.gave_up_on", move.revealed
    else:
        return translator(f"move.{move.outcome}", name=name)
    return translator(key, name=name, sum=written_out(translator, capture), euros=capture.euros)


def describe_last_move(translator: Translator, table: TableView) -> str:
    if (move := table.last_move) is None:
        return ""
    return describe_move(translator, move, player_name(translator, table.players[move.seat]))


def describe_best(translator: Translator, best: Capture) -> str:
    if not best.numbers:
        return translator("move.best_is_pass")
    return translator("move.best", sum=written_out(translator, best), euros=best.euros)


def describe_round(translator: Translator, round_: int, last_round: int | None) -> str:
    if last_round is None:
        return translator("table.round", round=round_)
    return translator("table.round_of", round=round_, last=last_round)


def describe_ending(translator: Translator, table: TableView) -> str:
    return translator(f"end.{table.ending}", count=table.round, dry=table.options.dry_rounds)


def describe_winners(translator: Translator, table: TableView) -> str:
    winners = [table.players[seat] for seat in table.winners]
    if not winners:
        return translator("end.no_winner")
    names = translator.listing(player_name(translator, each) for each in winners)
    euros = min(each.euros for each in winners)  # A match does not count the starter's extra turn.
    return translator("end.winners", names=names, count=len(winners), euros=euros)
