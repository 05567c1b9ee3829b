"""Getting back into a seat, and the question that an opponent gets about it."""

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center

from dados_server.i18n.descriptions import describe_notes
from dados_server.i18n.entry_descriptions import if_it_is_not_your_seat
from dados_server.i18n.questions import is_it_really_them
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.pupil.views import ComeBackView, SeatQuestion
from dados_tui.screens.base import ViewScreen
from dados_tui.screens.dialogs import QuestionDialog
from dados_tui.widgets.field import Field
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.text import Paragraph, ProblemLine, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar


class ComeBackScreen(ViewScreen[PupilSession, ComeBackView]):
    BINDINGS = [
        Binding("enter", "give_code", "key.confirm", priority=True),
        Binding("o,O", "open_question", "key.answer", priority=True),
    ]

    field = getters.query_one(Field)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Text(id="seat", classes="heading centred")
        yield Text(id="guidance", classes="centred")
        yield Sentence("come_back.code", id="question", classes="centred")
        yield Center(Field(limit=self.view.code_digits))
        yield Text(id="way-out", classes="quiet centred")
        yield ProblemLine(classes="centred")
        yield KeyBar()

    def on_mount(self) -> None:
        self.field.restrict = "[0-9]*"

    def show(self) -> None:
        translator, view = self.translator, self.view
        self.query_one(TitleBar).show(translator("come_back.title"))
        self.query_one("#seat", Text).show(translator("come_back.seat_kept", name=view.name))
        guidance = Paragraph(describe_notes(translator, view.guidance.notes), view.guidance.tone)
        self.query_one("#guidance", Text).show(guidance)
        self.query_one("#way-out", Text).show(if_it_is_not_your_seat(translator, view))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self.session.view().question is not None if action == "open_question" else True

    async def action_give_code(self) -> None:
        if code := self.field.value:
            self.field.clear()
            await self.attempt(self.session.entry.give_seat_code(code))

    async def action_open_question(self) -> None:
        await self.session.entry.open_seat_question()

    async def action_back(self) -> None:
        await self.session.entry.withdraw_claim()


class SeatQuestionDialog(QuestionDialog[bool]):
    def __init__(self, session: PupilSession, question: SeatQuestion) -> None:
        super().__init__(is_it_really_them(question))
        self._session = session
        self._claimant = question.claimant

    async def answer(self, value: bool | None) -> None:
        if value is None:
            await self._session.entry.put_off_seat_question()
        else:
            await self.attempt(self._session.entry.answer_seat_question(self._claimant, value))
