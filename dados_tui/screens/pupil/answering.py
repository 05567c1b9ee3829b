"""Where the answer field's keys go: to the pupil's own turn, or to an opponent's roll."""

from functools import partial

from dados_server.sessions.pupil.alongside_part import AlongsidePart
from dados_server.sessions.pupil.turn import TurnPart


class ForRoll:
    """The intents that `TurnPart` has too, for the roll that is on the screen."""

    def __init__(self, alongside: AlongsidePart, roll: int) -> None:
        self.write = partial(alongside.write, roll)
        self.choose_row = partial(alongside.choose_row, roll)
        self.build = partial(alongside.build, roll)
        self.choose_option = partial(alongside.choose_option, roll)
        self.undo = partial(alongside.undo, roll)
        self.confirm = partial(alongside.confirm, roll)


Answering = TurnPart | ForRoll
