"""A real game: taking turns, and also leaving, and going on without someone."""

from textual.binding import Binding

from dados_server.i18n.questions import how_to_go_on, how_to_leave
from dados_server.sessions.pupil import navigation
from dados_server.sessions.pupil.letter_keys import Key
from dados_server.sessions.pupil.views import DraftView, PlayView, WayOn, WayOut
from dados_server.sessions.table_view import MoveView, TableView
from dados_tui.screens.dialogs import QuestionDialog
from dados_tui.screens.pupil.answering import Answering, ForRoll
from dados_tui.screens.pupil.reminder import PupilSheetScreen
from dados_tui.screens.pupil.turn import TurnScreen


class PlayScreen(TurnScreen[PlayView]):
    BINDINGS = [
        Binding("space", "roll", "key.roll", priority=True),
        Binding("space", "hurry", "alongside.hurry", priority=True),
        Binding("o,O", "options", "key.options", priority=True),
        Binding("f,F", "sheet", "key.sheet", priority=True),
        Binding("escape", "skip", "coach.ask.skip", priority=True),
        Binding("escape", "undo", "key.back", priority=True),
        Binding("escape", "back", "key.leave"),
    ]

    @property
    def answering(self) -> Answering:
        work = self.view.alongside
        return ForRoll(self.session.alongside, work.roll) if work else self.session.turn

    @property
    def calculating(self) -> DraftView | None:
        return self.view.alongside.draft if self.view.alongside else super().calculating

    @property
    def table_to_show(self) -> TableView:
        return navigation.table_to_show(self.view)

    def show(self) -> None:
        self.show_turn()

    def prompt(self, draft: DraftView) -> str:
        asked = super().prompt(draft)
        return (
            f"{self.translator('alongside.for_stars')}  {asked}" if self.view.alongside else asked
        )

    def shows_tumble(self) -> bool:
        """Only for the player who rolls, since it costs three more frames."""
        return self.view.draft is not None

    def shows_prize(self, move: MoveView) -> bool:
        return navigation.shows_prize(self.view, move)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        key = {"options": Key.OPTIONS, "sheet": Key.SHEET}.get(action)
        if key and self.calculating and not self._is_shortcut(key):
            return False
        if action == "hurry":
            return self.view.alongside is not None and self.view.alongside.may_hurry
        if action == "options":
            return self.view.has_question or navigation.has_ways_on(self.view)
        return super().check_action(action, parameters)

    async def action_hurry(self) -> None:
        if work := self.view.alongside:
            await self.attempt(self.session.alongside.hurry(work.roll))

    def action_sheet(self) -> None:
        self.app.push_screen(PupilSheetScreen(self.session, self.view.own_seat))

    async def action_options(self) -> None:
        if self.view.has_question:
            await self.session.entry.open_seat_question()
        else:
            self.ask(QuestionDialog(how_to_go_on(self.view)), self._go_on)

    async def action_back(self) -> None:
        self.ask(QuestionDialog(how_to_leave(self.view)), self._leave)

    async def _go_on(self, answer: tuple[WayOn, str]) -> None:
        await self.session.game.go_on(*answer)

    async def _leave(self, answer: tuple[WayOut | str, str]) -> None:
        way, name = answer
        if isinstance(way, WayOut):
            await self.session.game.leave(way, name)
        else:
            await self.run_action("app.leave")
