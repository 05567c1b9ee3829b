"""The rules and the keys, on one screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from dados_server.i18n.descriptions import describe_note
from dados_server.rules.operators import Operator, operators
from dados_server.sessions.notes import Calculation, Tone, note, signs_of
from dados_server.sessions.pupil.session import PupilSession
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.pupil.reminder import turn_reminder
from dados_tui.widgets.dice import DiceWidget
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.prices import PriceList
from dados_tui.widgets.text import Paragraph, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar

_SUM = Calculation("30=21+9")  # The dice on show make 30, and every cap allows two figures.


class HowToPlayScreen(DadosScreen[None]):
    BINDINGS = [Binding("f3", "app.switch_look", "key.look", priority=True)]

    def __init__(self, session: PupilSession) -> None:
        super().__init__()
        self._session = session

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Horizontal(classes="step"):
            yield Text(id="roll")
            yield DiceWidget()
        with Horizontal(classes="step"):
            yield Text(id="capture")
            yield PriceList()
        yield Text(id="win")
        yield Sentence("how.keys", classes="heading")
        yield Text(id="footnote")
        yield KeyBar()

    def show(self) -> None:
        translator, view = self.translator, self._session.help_view()
        code = translator("how.seat_code", code=view.seat_code) if view.seat_code else ""
        self.query_one(TitleBar).show(translator("how.title"), code)
        self.query_one(DiceWidget).show((2, 3, 5), sides=view.setup.options.sides)
        self.query_one(PriceList).show(view.setup.board)
        ops = view.setup.options.ops
        steps = {
            "#roll": ("1", "2"),
            "#capture": ("3",),
            "#win": (f"4.{view.setup.options.rule}", "5"),
        }
        for place, keys in steps.items():
            notes = (note(f"how.step_{key}", signs=signs_of(ops), sum=_SUM) for key in keys)
            texts = (
                f"{key[0]}. {describe_note(translator, n)}"
                for key, n in zip(keys, notes, strict=True)
            )
            self.query_one(place, Text).show("\n\n".join(texts))
        reminder = turn_reminder(translator, self._session)
        called = translator("how.teacher_called") if view.teacher_called else ""
        self.query_one("#footnote", Text).show(
            Paragraph(translator(_typing_advice(ops)), Tone.QUIET),
            Paragraph(reminder or called, Tone.GOOD),
        )


def _typing_advice(ops: str) -> str:
    if Operator.DIVIDE in operators(ops):
        return "how.typing_division"
    return "how.typing" if Operator.TIMES in operators(ops) else "how.typing_sums"
