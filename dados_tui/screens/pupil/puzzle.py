"""A puzzle, in practice or in the guided first game: one turn, and a word on how it went."""

from textual import events
from textual.binding import Binding

from dados_server.i18n.descriptions import describe_note
from dados_server.sessions.pupil.views import PuzzleView
from dados_tui.screens.pupil.turn import TurnScreen


class PuzzleScreen(TurnScreen[PuzzleView]):
    BINDINGS = [
        Binding("space", "go_on", "key.next", priority=True),
        Binding("enter", "go_on", show=False, priority=True),
        *TurnScreen.BINDINGS,
        Binding("escape", "back", "key.leave"),
    ]

    def show(self) -> None:
        title = describe_note(self.translator, self.view.title)
        self.show_turn(title=title, status=self.translator("practice.next"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "go_on":
            return self.view.draft is None
        return super().check_action(action, parameters)

    async def action_go_on(self) -> None:
        await self.attempt(self.session.practice.next_exercise())

    async def action_back(self) -> None:
        await self.session.lobby.end_pastime()

    async def on_click(self, event: events.Click) -> None:
        if event.widget is self.status and self.view.draft is None:
            event.prevent_default()
            await self.action_go_on()
