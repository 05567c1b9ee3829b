"""The rules and the keys, on one screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from dados_server.i18n.how_to_play import EXAMPLE_DICE, describe_steps, describe_typing
from dados_server.i18n.table_descriptions import turn_reminder
from dados_server.sessions.notes import Tone
from dados_server.sessions.pupil.session import PupilSession
from dados_tui.screens.base import DadosScreen
from dados_tui.widgets.dice import DiceWidget
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.prices import PriceList
from dados_tui.widgets.text import Paragraph, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar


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
        self.query_one(DiceWidget).show(EXAMPLE_DICE, sides=view.setup.options.sides)
        self.query_one(PriceList).show(view.setup.board)
        steps = describe_steps(translator, view.setup.options)
        numbered = [f"{number}. {step}" for number, step in enumerate(steps, 1)]
        self.query_one("#roll", Text).show("\n\n".join(numbered[:2]))
        self.query_one("#capture", Text).show(numbered[2])
        self.query_one("#win", Text).show("\n\n".join(numbered[3:]))
        reminder = turn_reminder(translator, self._session.view().place)
        called = translator("how.teacher_called") if view.teacher_called else ""
        self.query_one("#footnote", Text).show(
            Paragraph(describe_typing(translator, view.setup.options), Tone.QUIET),
            Paragraph(reminder or called, Tone.GOOD),
        )
