"""A quick question in practice, and the end of a round."""

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.widgets import Input

from dados_server.i18n.descriptions import describe_note, describe_notes
from dados_server.sessions.notes import Tone
from dados_server.sessions.pupil.letter_keys import Key
from dados_server.sessions.pupil.practice_views import QuestionView, SummaryView
from dados_server.sessions.pupil.session import PupilSession
from dados_tui.screens.base import ViewScreen
from dados_tui.widgets.blackboard import Blackboard
from dados_tui.widgets.field import Field
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.stars import RoundTrack, StarsWon
from dados_tui.widgets.text import Paragraph, ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar


class QuestionScreen(ViewScreen[PupilSession, QuestionView]):
    BINDINGS = [
        Binding("enter", "answer", "key.confirm", priority=True),
        Binding("enter", "go_on", "key.next", priority=True),
        Binding("space", "go_on", show=False, priority=True),
        Binding("n,N", "dont_know", "key.give_up", priority=True),
        Binding("escape", "back", "key.leave", priority=True),
    ]

    field = getters.query_one(Field)

    _text_shown: str | None = None

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield RoundTrack(classes="centred")
        yield Blackboard()
        yield Text(id="guidance", classes="centred")
        with Center():
            yield Field()
        yield KeyBar()

    def show(self) -> None:
        translator, view = self.translator, self.view
        _show_round(self, view)
        self.query_one(Blackboard).show(view.calculation, drawing=view.drawing, result=view.result)
        guidance = Paragraph(describe_notes(translator, view.guidance.notes), view.guidance.tone)
        refusal = Paragraph(self.problem_text, Tone.TROUBLE)
        self.query_one("#guidance", Text).show(refusal if self.problem else guidance)
        self.field.is_idle = view.result is not None
        # Only a change of the session's text is taken, since the field may be a key ahead of it.
        if view.text != self._text_shown:
            self._text_shown = view.text
            self.field.show(view.text)

    def key_state(self) -> object:
        return self.view.result is None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_open = self.view.result is None
        match action:
            case "answer" | "dont_know":
                return is_open
            case "go_on":
                return not is_open
        return True

    async def action_answer(self) -> None:
        await self.attempt(self.session.practice.confirm_answer())

    def action_dont_know(self) -> None:
        """The session tells a lone N from the start of a word."""
        self.field.type_at_end(Key.DONT_KNOW)

    async def on_input_changed(self, event: Input.Changed) -> None:
        self._text_shown = None
        await self.attempt(self.session.practice.write_answer(event.value))

    async def action_go_on(self) -> None:
        await self.attempt(self.session.practice.next_exercise())

    async def action_back(self) -> None:
        await self.session.lobby.end_pastime()


class SummaryScreen(ViewScreen[PupilSession, SummaryView]):
    BINDINGS = [
        Binding("enter", "another_round", "key.another_round"),
        Binding("t,T,space", "another_round", show=False),
        Binding("d,D", "puzzles", "key.puzzles"),
        Binding("a,A", "my_tables", "key.my_tables"),
        Binding("escape", "back", "key.leave"),
    ]

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield RoundTrack(classes="centred")
        yield StarsWon(self.view.won)
        yield Text(id="headline", classes="heading centred")
        yield Text(id="remarks", classes="centred")
        yield ProblemLine(classes="centred")
        yield KeyBar()

    def show(self) -> None:
        translator, view = self.translator, self.view
        _show_round(self, view)
        self.query_one("#headline", Text).show(describe_note(translator, view.headline))
        self.query_one("#remarks", Text).show(*(describe_note(translator, n) for n in view.remarks))

    async def action_another_round(self) -> None:
        await self.attempt(self.session.practice.start_practice())

    async def action_puzzles(self) -> None:
        await self.attempt(self.session.practice.start_puzzles())

    async def action_my_tables(self) -> None:
        await self.attempt(self.session.practice.show_progress())

    async def action_back(self) -> None:
        await self.session.lobby.end_pastime()


def _show_round(screen: QuestionScreen | SummaryScreen, view: QuestionView | SummaryView) -> None:
    stars = screen.translator("practice.stars", count=view.stars)
    screen.query_one(TitleBar).show(describe_note(screen.translator, view.title), stars)
    screen.query_one(RoundTrack).show(view.marks)
