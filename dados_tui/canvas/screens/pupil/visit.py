"""Which screen a pupil is on."""

from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

from dados_server.play.lobby_state import WaitingRoom
from dados_server.play.seat_recovery import Claim
from dados_server.play.signal import Signal
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import seat_ink
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.screens.pupil.come_back import ComeBackScreen
from dados_tui.canvas.screens.pupil.how_to_play import HowToPlayScreen
from dados_tui.canvas.screens.pupil.lobby import LobbyScreen
from dados_tui.canvas.screens.pupil.pick_name import PickNameScreen
from dados_tui.canvas.screens.pupil.waiting import PausedScreen, WaitingScreen
from dados_tui.canvas.screens.pupil.welcome import WelcomeScreen
from dados_tui.canvas.screens.table.end import EndScreen
from dados_tui.canvas.screens.table.play import PlayScreen
from dados_tui.canvas.screens.table.sheet import SheetScreen
from dados_tui.canvas.screens.table.vouch import VouchDialog
from dados_tui.canvas.visit import Route, Visit


class PupilVisit(Visit):
    @cached_property
    def _put_off(self) -> WeakKeyDictionary[Claim, Screen[Any]]:
        return WeakKeyDictionary()

    def where(self) -> Route:
        school, client = self.school, self.client
        if claim := school.recovery.claim_of(client):
            return ComeBackScreen, claim
        if not client.people:
            lesson = school.lesson_of(client)
            return (PickNameScreen, lesson) if lesson else (WelcomeScreen,)
        lobby = school.lobby_of(client)
        place = lobby.place_of(client.people[0])
        if place is None:
            return LobbyScreen, lobby
        if isinstance(place, WaitingRoom):
            return WaitingScreen, place
        return PlayScreen if place.running else EndScreen, place

    def interruption(self, below: Screen[Any]) -> Route | None:
        if self.client.people and self.school.lobby_of(self.client).paused:
            return (PausedScreen,)
        if _is_typing(below) or isinstance(below, VouchDialog):
            return None
        questions = self.school.recovery.questions_for(self.client)
        claim = next((each for each in questions if self._put_off.get(each) is not below), None)
        return (VouchDialog, claim, self._ask_later) if claim else None

    def _ask_later(self, claim: Claim) -> None:
        """Not again over this screen. At a table, O brings the question back."""
        self._put_off[claim] = self._stack[-1]

    def signals(self) -> list[Signal]:
        """The table stays watched under a record sheet, for the reminder in `paint`."""
        bottom = self.screens[0]
        return super().signals() + (bottom.signals() if isinstance(bottom, PlayScreen) else [])

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        bottom, top = self.screens[0], self.screen
        hidden = isinstance(top, SheetScreen | HowToPlayScreen)
        if hidden and isinstance(bottom, PlayScreen) and bottom.mover and not bottom.calculating:
            reminder = f" {self.translator('play.reminder', name=bottom.mover.name)} "
            canvas.centre(canvas.height - 2, reminder, seat_ink(bottom.turn.seat))

    def help_screen(self) -> Screen[Any]:
        """In a lesson, the help key also puts a hand up."""
        if lesson := self.school.lesson_of(self.client):
            for person in self.client.people:
                lesson.raise_hand(person)
        return HowToPlayScreen(self)

    @property
    def farewell(self) -> str:
        lobby = self.school.lobby_of(self.client)
        playing = any(lobby.game_of(person) for person in self.client.people)
        return self.translator("app.game_kept" if playing else "app.goodbye")


def _is_typing(screen: Screen[Any]) -> bool:
    """Then a question must not open, since a digit would answer it."""
    if isinstance(screen, ComeBackScreen):
        return bool(screen.entry.text)
    return isinstance(screen, PlayScreen) and screen.mover is not None
