"""Players, moves and settings, put into words."""

from collections.abc import Sequence

from dados_server.play.players import Person, Player
from dados_server.rules.captures import Capture, Kind
from dados_server.rules.game import Game
from dados_server.rules.turn import Outcome, Turn
from dados_server.store.records import Setup
from dados_tui.notation import spaced
from dados_tui.words import Words


def name_of(words: Words, player: Player) -> str:
    return player.name if isinstance(player, Person) else words(f"bot.{player.skill}")


def written_out(capture: Capture) -> str:
    """`(2 + 5) × 3 = 21`, and for a sum `5 × 6 × 6 = 180 = 90 + 89 + 1`."""
    if capture.expression is None:
        return ""
    text = f"{capture.expression}={capture.expression.value}"
    if capture.kind is Kind.SUM:
        figures = "+".join(map(str, capture.numbers))
        return f"{spaced(text)} = {spaced(figures) if len(capture.numbers) < 6 else figures}"
    return spaced(text)


def tell_turn(words: Words, turn: Turn, name: str) -> str:
    """A finished turn, in a sentence."""
    if turn.outcome is Outcome.CAPTURED:
        capture = turn.capture
        return words("move.captured", name=name, sum=written_out(capture), euros=capture.euros)
    if turn.outcome is Outcome.GAVE_UP and turn.best.numbers:
        return words(
            "move.gave_up_on", name=name, sum=written_out(turn.best), euros=turn.best.euros
        )
    return words(f"move.{turn.outcome}", name=name)


def tell_best(words: Words, turn: Turn) -> str:
    if not turn.best.numbers:
        return words("move.best_is_pass")
    return words("move.best", sum=written_out(turn.best), euros=turn.best.euros)


def tell_round(words: Words, game: Game) -> str:
    if game.last_round is None:
        return words("table.round", round=game.round)
    return words("table.round_of", round=game.round, last=game.last_round)


def tell_ending(words: Words, game: Game) -> str:
    return words(f"end.{game.ending}", count=game.round, dry=game.options.dry_rounds)


def tell_winners(words: Words, game: Game, names: Sequence[str]) -> str:
    winners = [names[seat] for seat in game.winners]
    euros = game.score(game.winners[0])
    return words("end.winners", names=words.listing(winners), count=len(winners), euros=euros)


def tell_scores(game: Game, names: Sequence[str]) -> str:
    return "  ".join(f"{name} {game.score(seat)} €" for seat, name in enumerate(names))


def tell_setup(words: Words, setup: Setup) -> str:
    options = setup.options
    rounds = (
        words("setup.rounds.off")
        if options.rounds is None
        else words("setup.round_count", count=options.rounds)
    )
    parts = (
        setup.board.name,
        rounds,
        words(f"rule.{options.rule}"),
        words(f"level.{options.level}"),
    )
    return ", ".join(parts)
