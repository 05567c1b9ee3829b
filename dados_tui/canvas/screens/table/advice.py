"""What the screen tells the player whose turn it is."""

from dados_server.i18n.coaching import explain_mistake
from dados_server.i18n.translator import Translator
from dados_server.rules.attempts import third_die
from dados_server.rules.captures import Kind, Position
from dados_server.rules.options import Level
from dados_server.rules.turn import Turn
from dados_tui.canvas.drawing.ink import GOOD, TROUBLE
from dados_tui.canvas.notation import spaced
from dados_tui.canvas.screens.table.draft import Aim, Draft
from dados_tui.canvas.screens.table.watch import Note


def next_step(
    translator: Translator, position: Position, turn: Turn, level: Level, draft: Draft
) -> Note:
    if draft.aim is Aim.ADDENDS and turn.target:
        return Note(_about_picks(translator, position, turn.target.value, level, draft.picks))
    if draft.aim is Aim.TARGET:
        return Note(translator(f"play.target.{level}"))
    if level is Level.GUIDED and turn.best.kind is not Kind.SINGLE:
        return Note(translator(f"play.due.{turn.best.kind}"))
    return Note(translator(f"play.how.{level}"))


def verdict(translator: Translator, position: Position, turn: Turn, level: Level) -> Note:
    """On the last attempt, which did not end the turn."""
    attempt = turn.attempts[-1]
    if not attempt.right:
        return Note(explain_mistake(translator, turn), TROUBLE)
    values = {"sum": spaced(str(attempt)), "number": attempt.claimed}
    if turn.first_step and turn.dice:
        die = third_die(turn.dice, turn.first_step)
        return Note(translator("play.first_step", die=die, **values), GOOD)
    where = "taken" if attempt.claimed in position.board.by_number else "missing"
    only_a_pass = level is Level.GUIDED and turn.best.kind is Kind.PASS
    way_out = translator(
        "play.due.pass" if only_a_pass else f"play.way_out.{position.options.rule}"
    )
    return Note(f"{translator(f'play.right_but_{where}', **values)} {way_out}", GOOD)


def _about_picks(
    translator: Translator, position: Position, target: int, level: Level, picks: list[int]
) -> str:
    sentences = [translator("play.pick", target=target)]
    if cap := position.options.sum_cap:
        sentences.append(translator("play.cap", cap=cap))
    if level is Level.GUIDED and picks:
        euros = position.board.euros(filter(position.is_free, set(picks)))
        sentences.append(translator("play.running_total", total=sum(picks), euros=euros))
    return " ".join(sentences)
