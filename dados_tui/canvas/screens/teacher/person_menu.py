"""What the teacher can do about one person who is in a lobby."""

from collections.abc import Awaitable, Callable
from functools import partial

from dados_server.bots import Skill
from dados_server.classroom.lesson import Lesson
from dados_server.i18n.translator import Translator, phrase
from dados_server.play.lobby import Lobby
from dados_server.play.players import Person
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules.moves import Skip
from dados_server.rules.options import PLAYER_COUNTS, Level
from dados_server.store.records import Pupil
from dados_tui.canvas.drawing.canvas import Action
from dados_tui.canvas.drawing.text import cut_name
from dados_tui.canvas.screens.dialogs import Choice, Menu, TextDialog
from dados_tui.canvas.screens.teacher.asking import ask_first, offer, verbatim
from dados_tui.canvas.telling import name_of
from dados_tui.canvas.visit import Visit


class PersonMenu:
    def __init__(self, visit: Visit, lobby: Lobby, person: Person) -> None:
        self.visit, self.lobby, self.person = visit, lobby, person

    def urgent_choices(self) -> list[Choice]:
        lobby, person, choices = self.lobby, self.person, []
        if isinstance(lobby, Lesson) and person.wants_help:
            helped = partial(lobby.raise_hand, person, False)
            choices.append(Choice(phrase("teacher.person.helped", name=person.name), helped))
        if (table := lobby.game_of(person)) and table.on_turn is person:
            skip = partial(ask_first, self.visit, "teacher.skip", self._skip, name=person.name)
            choices.append(Choice(phrase("ways_on.skip", name=person.name), skip))
        return choices

    def open(self) -> None:
        visit, lobby, person = self.visit, self.lobby, self.person
        choices = []
        if isinstance(lobby, Lesson):
            pupil = Pupil(person.pupil_id or 0, 0, person.name, person.level)
            level = partial(ask_level, visit, pupil, partial(lobby.set_level, pupil))
            choices += [
                Choice(phrase("teacher.person.level"), level),
                Choice(phrase("teacher.person.move"), partial(self._ask_where, lobby)),
                Choice(phrase("teacher.person.wrong_name"), partial(self._ask_who, lobby)),
            ]
        choices += [
            Choice(phrase("teacher.person.rename"), self._ask_name),
            Choice(
                phrase("teacher.person.remove"),
                partial(ask_first, visit, "teacher.remove", self._remove, name=person.name),
            ),
        ]
        # The urgent ones come and go, so they stand last, and the other numbers stay the same.
        offer(visit, verbatim(person.name), choices + self.urgent_choices())

    async def _skip(self) -> None:
        table = self.lobby.game_of(self.person)
        if table is None or table.on_turn is not self.person:
            raise Problem("turn_moved_on", name=self.person.name)
        await table.impose(Skip(), self.person)

    async def _remove(self) -> None:
        await self.lobby.leave([self.person], substitute=Skill.MEDIUM)
        await self.lobby.go_home([self.person], Problem("removed"))

    def _ask_name(self) -> None:
        async def rename(text: str) -> None:
            try:
                await self.lobby.rename(self.person, text)
            except Problem as problem:  # its usual words are for a pupil
                if problem.code == "name_taken":
                    raise Problem("name_in_use", **problem.values) from problem
                raise

        question = phrase("teacher.person.new_name", name=self.person.name)
        self.visit.open(TextDialog(self.visit, question, rename))

    def _ask_where(self, lesson: Lesson) -> None:
        person = self.person
        room = max(PLAYER_COUNTS) - (len(person.client.people) if person.client else 1)

        def move(table: Table | None) -> Action:
            key = "teacher.move" if table else "teacher.move_to_bot"
            values = {"name": person.name, "number": table and table.number}
            return partial(
                ask_first, self.visit, key, partial(lesson.move_to, person, table), **values
            )

        choices = [
            Choice(partial(tell_table, table=table), move(table))
            for table in lesson.tables
            if table is not lesson.place_of(person) and len(lesson.still_at(table)) <= room
        ]
        choices.append(Choice(phrase("teacher.person.bot"), move(None)))
        question = phrase("teacher.person.where", name=person.name)
        offer(self.visit, question, choices, numbered=False)

    def _ask_who(self, lesson: Lesson) -> None:
        """Those who are missing come first: it is most likely one of them."""
        person, missing = self.person, lesson.missing
        others = [pupil for pupil in lesson.roll_call if pupil.id != person.pupil_id]

        def choice(pupil: Pupil) -> Choice:
            key = "teacher.hand_over" if pupil in missing else "teacher.swap"
            give = partial(lesson.give_seat_to, person, pupil)
            ask = partial(ask_first, self.visit, key, give, wrong=person.name, right=pupil.name)
            return Choice(phrase(f"{key}.choice", name=pupil.name), ask)

        choices = [choice(pupil) for pupil in sorted(others, key=lambda each: each not in missing)]
        question = phrase("teacher.person.who", name=person.name)
        choices = choices or [Choice(phrase("teacher.cancel"))]
        offer(self.visit, question, choices, numbered=False)


def ask_level(
    visit: Visit, pupil: Pupil, accept: Callable[[Level | None], Awaitable[object]]
) -> None:
    levels = [None, *Level]
    choices = [
        Choice(phrase(f"teacher.level.{level or 'table'}"), partial(accept, level))
        for level in levels
    ]
    question = phrase("teacher.level.question", name=pupil.name)
    visit.open(Menu(visit, question, choices, chosen=levels.index(pupil.level)))


def tell_table(translator: Translator, table: Table) -> str:
    names = (cut_name(name_of(translator, player), 13) for player in table.players)
    return f"{translator('table.title', number=table.number)}: {', '.join(names)}"
