"""How a draft looks to the player who is writing it."""

from dados_server.rules.calculations import Expression
from dados_server.rules.game import Game
from dados_server.sessions.capture_menu import menu_calculations
from dados_server.sessions.pupil.builder import builder_view
from dados_server.sessions.pupil.draft import Draft
from dados_server.sessions.pupil.letter_keys import TurnKeys
from dados_server.sessions.pupil.views import Aim, DraftView


def draft_view(draft: Draft, game: Game, keys: TurnKeys) -> DraftView:
    turn, position, level = game.turn, game.position, game.levels[game.turn.seat]
    question = draft.question(turn, level)
    picking = turn.target if draft.aim is Aim.ADDENDS else None
    chosen, menu = picking or question, menu_calculations(position, turn, level)
    built = draft.built(position, turn, level)
    has_letters = draft.request or draft.has_words  # The n in "vinte" is not a key.
    return DraftView(
        turn_number=len(game.history),
        aim=draft.aim,
        text=draft.typed + (draft.request or ""),
        row=menu.index(chosen) if isinstance(chosen, Expression) and chosen in menu else None,
        builder=builder_view(turn.dice, game.options.ops, built) if turn.dice and built else None,
        question=str(picking.value if picking else question or ""),
        given=draft.given_result(turn, level),
        picks=frozenset(filter(position.is_free, draft.picks)),
        may_undo=bool(draft.text or draft.request) or draft.aim is not Aim.FIGURE,
        offered=keys.offered,
        shortcuts=frozenset() if has_letters else keys.shortcuts,
    )
