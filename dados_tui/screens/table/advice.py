"""What the screen tells the player whose turn it is."""

from dados_server.rules.attempts import third_die
from dados_server.rules.captures import Kind, Position
from dados_server.rules.options import Level
from dados_server.rules.turn import Turn
from dados_tui.coaching import explain_mistake
from dados_tui.drawing.ink import GOOD, TROUBLE
from dados_tui.notation import spaced
from dados_tui.screens.table.draft import Aim, Draft
from dados_tui.screens.table.watch import Note
from dados_tui.words import Words


def next_step(words: Words, position: Position, turn: Turn, level: Level, draft: Draft) -> Note:
    if draft.aim is Aim.ADDENDS and turn.target:
        return Note(_about_picks(words, position, turn.target.value, level, draft.picks))
    if draft.aim is Aim.TARGET:
        return Note(words(f"play.target.{level}"))
    if level is Level.GUIDED and turn.best.kind is not Kind.SINGLE:
        return Note(words(f"play.due.{turn.best.kind}"))
    return Note(words(f"play.how.{level}"))


def verdict(words: Words, position: Position, turn: Turn, level: Level) -> Note:
    """On the last attempt, which did not end the turn."""
    attempt = turn.attempts[-1]
    if not attempt.right:
        return Note(explain_mistake(words, turn), TROUBLE)
    values = {"sum": spaced(str(attempt)), "number": attempt.claimed}
    if turn.first_step and turn.dice:
        die = third_die(turn.dice, turn.first_step)
        return Note(words("play.first_step", die=die, **values), GOOD)
    where = "taken" if attempt.claimed in position.board.by_number else "missing"
    only_a_pass = level is Level.GUIDED and turn.best.kind is Kind.PASS
    way_out = words("play.due.pass" if only_a_pass else f"play.way_out.{position.options.rule}")
    return Note(f"{words(f'play.right_but_{where}', **values)} {way_out}", GOOD)


def _about_picks(
    words: Words, position: Position, target: int, level: Level, picks: list[int]
) -> str:
    sentences = [words("play.pick", target=target)]
    if cap := position.options.sum_cap:
        sentences.append(words("play.cap", cap=cap))
    if level is Level.GUIDED and picks:
        euros = position.board.euros(filter(position.is_free, set(picks)))
        sentences.append(words("play.running_total", total=sum(picks), euros=euros))
    return " ".join(sentences)
