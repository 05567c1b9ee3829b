"""A real game: taking turns, and also leaving, and waiting for someone who is not there."""

from functools import partial

from dados_server.bots import Skill
from dados_server.i18n.translator import phrase
from dados_server.play.lobby import Lobby
from dados_server.play.players import Person
from dados_server.play.seat_recovery import Claim
from dados_server.play.table import IDLE_SECONDS
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import FAINT, TROUBLE
from dados_tui.canvas.screens.dialogs import Choice, ChoiceDialog
from dados_tui.canvas.screens.table.sheet import SheetScreen
from dados_tui.canvas.screens.table.turn import Saying, TurnScreen
from dados_tui.canvas.screens.table.vouch import VouchDialog
from dados_tui.canvas.screens.table.watch import Note
from dados_tui.canvas.widgets.key_bar import Command


class PlayScreen(TurnScreen):
    @property
    def lobby(self) -> Lobby:
        return self.visit.school.lobby_of(self.visit.client)

    @property
    def mover(self) -> Person | None:
        player = self.table.on_turn
        here = isinstance(player, Person) and player.client is self.visit.client
        return player if isinstance(player, Person) and here and self.table.running else None

    @property
    def absent(self) -> list[Person]:
        return [person for person in self.table.people if person.away]

    @property
    def claim(self) -> Claim | None:
        """One that waits for this keyboard's yes or no."""
        return next(iter(self.visit.school.recovery.questions_for(self.visit.client)), None)

    @property
    def held_up(self) -> bool:
        return self.mover is None and self.table.stalled

    def redraw_in(self) -> float | None:
        wait = IDLE_SECONDS - self.table.idle_seconds
        until_stalled = wait if self.mover is None and wait > 0 else None
        return super().redraw_in() or until_stalled

    async def press(self, key: str) -> None:
        if self.mover:
            self.table.note_key()
        await super().press(key)

    def commands(self) -> list[Command]:
        commands = super().commands()
        if claim := self.claim:
            commands.append(
                Command("o", "", lambda: self.visit.open(VouchDialog(self.visit, claim)))
            )
        elif self.held_up or (self.table.seat_for_a_bot is not None and not self.calculating):
            commands.insert(0, Command("o", self.translator("key.options"), self.offer_ways_on))
        return commands

    def leave(self) -> Command:
        return Command("escape", self.translator("key.leave"), self.ask_to_leave)

    def interrupt(self) -> None:
        self.ask_to_leave()

    def open_sheet(self) -> None:
        person = self.mover or self.visit.client.people[0]
        self.visit.open(SheetScreen(self.visit, self.table, self.table.seat_of(person)))

    def note(self) -> Note:
        if (claim := self.claim) and (not self.calculating or self.saying is Saying.NEXT_STEP):
            return Note(self.translator("play.claim", name=claim.person.name), TROUBLE)
        if self.calculating:
            return super().note()
        if self.table.trouble:
            return Note(self.translator.explain(self.table.trouble), TROUBLE)
        if self.absent:
            names = self.translator.listing(person.name for person in self.absent)
            return Note(self.translator("play.away", names=names, count=len(self.absent)), TROUBLE)
        if self.held_up:
            return Note(self.translator("play.idle", name=self.names[self.turn.seat]), TROUBLE)
        if self.table.working:
            return super().note()
        news = self._departures()
        if not self.visit.school.services.local:
            news.append(
                self.translator("play.seat_code", code=self.visit.client.people[0].ticket.code)
            )
        return Note(" ".join(news), FAINT)

    def _departures(self) -> list[str]:
        game, players = self.table.game, self.table.players
        gone = {"left": game.left, "replaced": game.substituted}
        return [
            self.translator(f"play.{how}", name=players[seat].name)
            for how, seats in gone.items()
            for seat in sorted(seats)
        ]

    def paint_prompt(self, row: Canvas) -> None:
        super().paint_prompt(row)
        if self.mover is None and self.turn.dice and not self.held_up:
            row.right(0, self.translator("play.calculate_along"), FAINT)

    def offer_ways_on(self) -> None:
        table, me = self.table, self.visit.client.people[0]
        choices = [Choice(phrase("ways_on.wait"))]
        if self.held_up:
            skip = partial(table.skip_stalled, me, table.version)
            choices.append(Choice(phrase("ways_on.skip", name=self.names[self.turn.seat]), skip))
        if (seat := table.seat_for_a_bot) is not None:
            take_over = partial(self.lobby.play_on_with_bot, table, Skill.MEDIUM)
            choices.append(Choice(phrase("ways_on.bot", name=self.names[seat]), take_over))
        if self.absent:
            stop = partial(table.stop_without_absentees, me, table.version)
            choices.append(Choice(phrase("ways_on.stop"), stop))
        self.visit.open(ChoiceDialog(self.visit, phrase("ways_on.question"), choices))

    def ask_to_leave(self) -> None:
        lobby, party = self.lobby, list(self.visit.client.people)
        choices = [Choice(phrase("leave.stay"))]
        if len(party) < len(self.table.people):
            choices += [
                Choice(phrase("leave.leave"), partial(lobby.leave, party)),
                Choice(phrase("leave.to_bot"), partial(lobby.leave, party, Skill.MEDIUM)),
            ]
        else:
            choices.append(Choice(phrase("leave.stop"), partial(lobby.leave, party)))
        if len(party) > 1 and self.mover:
            only = partial(lobby.go_home, [self.mover])
            choices.append(Choice(phrase("leave.only", name=self.mover.name), only))
        if self.visit.school.services.local:
            choices.append(Choice(phrase("leave.for_now"), self.visit.quit))
        self.visit.open(ChoiceDialog(self.visit, phrase("leave.question"), choices))
