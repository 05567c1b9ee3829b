"""Players, moves and settings, put into words."""

from collections.abc import Sequence

from dados_server.i18n.translator import Translator
from dados_server.play.players import Person, Player
from dados_server.rules.captures import Capture, Kind
from dados_server.rules.game import Game
from dados_server.rules.setup import Setup
from dados_server.rules.turn import Outcome, Turn
from dados_tui.canvas.notation import spaced


def name_of(translator: Translator, player: Player) -> str:
    return player.name if isinstance(player, Person) else translator(f"bot.{player.skill}")


def written_out(capture: Capture) -> str:
    """`(2 + 5) × 3 = 21`, and for a sum `5 × 6 × 6 = 180 = 90 + 89 + 1`."""
    if capture.expression is None:
        return ""
    text = f"{capture.expression}={capture.expression.value}"
    if capture.kind is Kind.SUM:
        figures = "+".join(map(str, capture.numbers))
        return f"{spaced(text)} = {spaced(figures) if len(capture.numbers) < 6 else figures}"
    return spaced(text)


def tell_turn(translator: Translator, turn: Turn, name: str) -> str:
    """A finished turn, in a sentence."""
    if turn.outcome is Outcome.CAPTURED:
        capture = turn.capture
        return translator("move.captured", name=name, sum=written_out(capture), euros=capture.euros)
    if turn.outcome is Outcome.GAVE_UP and turn.best.numbers:
        return translator(
            "move.gave_up_on", name=name, sum=written_out(turn.best), euros=turn.best.euros
        )
    return translator(f"move.{turn.outcome}", name=name)


def tell_best(translator: Translator, turn: Turn) -> str:
    if not turn.best.numbers:
        return translator("move.best_is_pass")
    return translator("move.best", sum=written_out(turn.best), euros=turn.best.euros)


def tell_round(translator: Translator, game: Game) -> str:
    if game.last_round is None:
        return translator("table.round", round=game.round)
    return translator("table.round_of", round=game.round, last=game.last_round)


def tell_ending(translator: Translator, game: Game) -> str:
    return translator(f"end.{game.ending}", count=game.round, dry=game.options.dry_rounds)


def tell_winners(translator: Translator, game: Game, names: Sequence[str]) -> str:
    winners = [names[seat] for seat in game.winners]
    euros = game.score(game.winners[0])
    return translator(
        "end.winners", names=translator.listing(winners), count=len(winners), euros=euros
    )


def tell_scores(game: Game, names: Sequence[str]) -> str:
    return "  ".join(f"{name} {game.score(seat)} €" for seat, name in enumerate(names))


def tell_setup(translator: Translator, setup: Setup) -> str:
    options = setup.options
    rounds = (
        translator("setup.rounds.off")
        if options.rounds is None
        else translator("setup.round_count", count=options.rounds)
    )
    parts = (
        setup.board.name,
        rounds,
        translator(f"rule.{options.rule}"),
        translator(f"level.{options.level}"),
    )
    return ", ".join(parts)
