"""A table at which the people at this keyboard take turns. It turns keys into intents."""

from functools import cache, partial

from textual import events
from textual.binding import Binding
from textual.widgets import Input

from dados_server.i18n.questions import no_or_yes
from dados_server.sessions.pupil.letter_keys import Key
from dados_tui.screens.dialogs import QuestionDialog
from dados_tui.screens.pupil.answering import Answering
from dados_tui.screens.pupil.turn_display import TurnDisplay, V
from dados_tui.widgets.blackboard import Blackboard
from dados_tui.widgets.builder import Builder
from dados_tui.widgets.capture_menu import CaptureMenu


class TurnQuestion(QuestionDialog[bool | str]):
    """Asks before a turn is lost. A child who types on meant no such thing: it gives the key."""

    def __init__(self, topic: str) -> None:
        super().__init__(no_or_yes(topic))

    def on_key(self, event: events.Key) -> None:
        if event.is_printable:
            event.stop()
            self.close(event.character)


class TurnScreen(TurnDisplay[V]):
    # The answer field always has the focus, so these have to come before it.
    BINDINGS = [
        Binding("space", "roll", "key.roll", priority=True),
        Binding("enter", "roll(True)", show=False, priority=True),
        Binding("enter", "confirm", show=False, priority=True),
        Binding("s,S", "start_sum", "key.sum", priority=True),
        Binding("s,S", "try_sum", show=False, priority=True),
        Binding("p,P", "pass", "key.pass", priority=True),
        Binding("n,N", "give_up", "key.give_up", priority=True),
        Binding("n,N", "dont_know", "key.give_up", priority=True),
        Binding("d,D", "hint", "key.hint", priority=True),
        Binding("plus", "pick", show=False, priority=True),
        Binding("up", "move_down(-1)", show=False, priority=True),
        Binding("down", "move_down(1)", show=False, priority=True),
        Binding("left", "move_across(-1)", show=False, priority=True),
        Binding("right", "move_across(1)", show=False, priority=True),
        Binding("escape", "skip", "coach.ask.skip", priority=True),
        Binding("escape", "undo", "key.back", priority=True),
    ]

    @property
    def answering(self) -> Answering:
        return self.session.turn

    def key_state(self) -> object:
        return [self.check_action(action, ()) for action in _shown_actions(type(self))]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        draft = self.calculating
        match action:
            case "roll":
                return self.view.draft is not None and draft is None
            case "confirm" | "move_down":
                return draft is not None
            case "start_sum":
                return self._is_shortcut(Key.SUM) and self._is_offered(Key.SUM)
            case "try_sum":
                return self._is_shortcut(Key.SUM)
            case "pass":
                return self._is_shortcut(Key.PASS)
            case "give_up":
                return self._is_shortcut(Key.DONT_KNOW)
            case "hint":
                return self._is_offered(Key.HINT)
            case "dont_know":
                return self._is_offered(Key.DONT_KNOW)
            case "pick":
                return self._pointing
            case "move_across" if self.asked:
                return bool(self.asked.options)
            case "move_across" if self.building:
                return not self.field.value or self.field.value.isdigit()
            case "move_across":
                return self.picking and (self._cursor is not None or not self.field.value)
            case "skip":
                return self.asked is not None
            case "undo":
                return draft is not None and draft.may_undo
        return True

    async def action_roll(self, by_enter: bool = False) -> None:
        await self.attempt(self.session.turn.roll(by_enter))

    async def action_confirm(self) -> None:
        await (self.action_pick() if self._pointing else self.attempt(self.answering.confirm()))

    async def action_start_sum(self) -> None:
        await self.attempt(self.session.turn.start_sum())

    async def action_try_sum(self) -> None:
        """No sum is on offer, and the session says why."""
        await self.action_start_sum()

    async def action_undo(self) -> None:
        await self.attempt(self.answering.undo())

    async def action_pass(self) -> None:
        async def offer() -> None:
            if await self.session.turn.offer_pass():
                self._ask_before_losing_turn(Key.PASS)

        await self.attempt(offer())

    def action_give_up(self) -> None:
        self._ask_before_losing_turn(Key.DONT_KNOW)

    async def action_skip(self) -> None:
        await self.action_undo()

    def action_hint(self) -> None:
        """The session looks for a request's letter at the end of the text."""
        self.field.type_at_end(Key.HINT)

    def action_dont_know(self) -> None:
        self.field.type_at_end(Key.DONT_KNOW)

    async def action_move_down(self, step: int) -> None:
        row = self.calculating.row if self.calculating else None
        if self.asked and self.asked.options:
            await self.action_move_across(step)
        elif self.picking:
            await self.action_move_across(step * self.board.columns)
        elif self.building:
            self.builder.move(step)
        else:
            first = 0 if step > 0 else -1
            await self.attempt(self.answering.choose_row(first if row is None else row + step))

    async def action_move_across(self, step: int) -> None:
        if self.asked:
            await self.attempt(self.answering.write("A" if step < 0 else "B"))
            return
        if building := self.building:
            part = self.builder.part
            await self.attempt(self.answering.build(part, building.chosen[part] + step))
            return
        if self._cursor is None:
            self._cursor = 0
        elif 0 <= self._cursor + step < len(self.view.table.board.figures):
            self._cursor += step
        self._pointing = True
        await self.attempt(self.session.turn.keep_thinking())

    async def action_pick(self) -> None:
        await self.click_figure(self.view.table.board.figures[self._cursor or 0].number)

    async def click_figure(self, number: int) -> None:
        if self.picking:
            self._pointing = False
            await self.attempt(self.session.turn.pick(number))
        else:
            await super().click_figure(number)

    async def on_capture_menu_row_clicked(self, event: CaptureMenu.RowClicked) -> None:
        await self.attempt(self.answering.choose_row(event.row))

    async def on_builder_option_clicked(self, event: Builder.OptionClicked) -> None:
        await self.attempt(self.answering.build(event.part, event.option))

    async def on_blackboard_option_clicked(self, event: Blackboard.OptionClicked) -> None:
        await self.attempt(self.answering.choose_option(event.option))

    async def on_click(self, event: events.Click) -> None:
        if event.chain > 1 or event.widget is None:
            return
        if event.widget.id == "confirm" and self.calculating:
            self._pointing = False
            await self.action_confirm()
        elif event.widget in (self.dice, self.menu, self.status) and self.check_action("roll", ()):
            await self.action_roll()

    async def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self._cursor, self._pointing, self._text_shown = None, False, None
        await self.attempt(self.answering.write(event.value))

    def _is_shortcut(self, key: Key) -> bool:
        return self.calculating is not None and key in self.calculating.shortcuts

    def _is_offered(self, key: Key) -> bool:
        """Once a word has been begun, the view has no shortcuts and every letter is text."""
        draft = self.calculating
        return draft is not None and key in draft.offered and bool(draft.shortcuts)

    def _ask_before_losing_turn(self, key: Key) -> None:
        turn, draft = self.session.turn, self.view.draft
        assert draft, "the keys work only in one's own turn"
        lose = partial(turn.pass_turn if key is Key.PASS else turn.give_up, draft.turn_number)

        async def answered(answer: bool | str) -> None:
            if answer is True:
                await lose()
            elif isinstance(answer, str):
                # Another letter shows that the key began a word, such as "nove".
                self.field.insert_text_at_cursor(key + answer if answer.isalpha() else answer)

        self.ask(TurnQuestion("pass" if key is Key.PASS else "give_up"), answered)


@cache
def _shown_actions(screen: type) -> list[str]:
    bindings = (each for base in screen.__mro__ for each in vars(base).get("BINDINGS", ()))
    return [each.action for each in bindings if isinstance(each, Binding) and each.show]
