"""A real game: taking turns, and also leaving, and going on without someone."""

from dataclasses import replace

from textual.binding import Binding

from dados_server.i18n.translator import phrase
from dados_server.sessions.pupil.views import DraftView, PlayView, WayOut
from dados_server.sessions.table_view import MoveView, TableView
from dados_tui.screens.dialogs import Choice, ChoiceDialog
from dados_tui.screens.pupil.answering import Answering, ForRoll
from dados_tui.screens.pupil.reminder import PupilSheetScreen
from dados_tui.screens.pupil.turn import TurnScreen


class PlayScreen(TurnScreen[PlayView]):
    BINDINGS = [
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
        table, work = self.view.table, self.view.alongside
        return replace(table, dice=work.dice, menu=work.menu) if work else table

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
        """An opponent's prize would hide the colour that says that the turn has come."""
        return self.view.draft is None or move.seat in self.view.seats_here

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        draft = self.calculating
        if action in ("options", "sheet") and draft and draft.has_words:
            return False
        if action == "options":
            return self.view.has_question or bool(
                self.view.ways_on and not (draft and self.view.draft)
            )
        return super().check_action(action, parameters)

    def action_sheet(self) -> None:
        self.app.push_screen(PupilSheetScreen(self.session, self.view.own_seat))

    async def action_options(self) -> None:
        if self.view.has_question:
            await self.session.entry.open_seat_question()
            return
        ways = [Choice(way, phrase(f"ways_on.{way}", name=name)) for way, name in self.view.ways_on]
        choices = [Choice(None, phrase("ways_on.wait")), *ways]
        self.ask(ChoiceDialog(phrase("ways_on.question"), choices), self.session.game.go_on)

    async def action_back(self) -> None:
        """The choices have no keys, so that a digit typed just after Esc cannot end the game."""
        name = self.view.table.players[self.view.own_seat].name
        choices: list[Choice[WayOut | str]] = [Choice(None, phrase("leave.stay"))]
        choices += [Choice(way, phrase(f"leave.{way}", name=name)) for way in self.view.ways_out]
        if self.view.local:
            choices.append(Choice("for_now", phrase("leave.for_now")))
        self.ask(ChoiceDialog(phrase("leave.question"), choices), self._leave)

    async def _leave(self, way: WayOut | str) -> None:
        if isinstance(way, WayOut):
            await self.session.game.leave(way)
        else:
            await self.run_action("app.leave")
