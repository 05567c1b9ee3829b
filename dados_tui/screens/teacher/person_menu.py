"""What the teacher can do about one person."""

from functools import partial
from typing import Any

from dados_server.i18n.lesson_descriptions import describe_table
from dados_server.i18n.translator import phrase
from dados_server.rules.options import Level
from dados_server.sessions.teacher.people import Classmate, PersonView
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.menus import (
    Action,
    ActionMenu,
    ask_first,
    ask_for_text,
    numbered,
    open_list,
    open_menu,
    verbatim,
)

_LEVELS = (None, *Level)


class LevelMenu(ActionMenu):
    """It opens on the level that the pupil has now."""

    def __init__(self, screen: DadosScreen[Any], pupil_id: int, name: str, level: Level | None):
        set_level = partial(session_of(screen).classes.set_level, pupil_id)
        choices: list[Choice[Action]] = [
            Choice(partial(set_level, each), phrase(f"teacher.level.{each or 'table'}"))
            for each in _LEVELS
        ]
        question = phrase("teacher.level.question", name=name)
        super().__init__(question, numbered(choices), highlight_first=False)
        self._level = level

    def on_mount(self) -> None:
        self.show()
        self.menu.highlight(_LEVELS.index(self._level))


class PersonActions:
    """Every person has the same menu, with the lines that do not apply disabled."""

    def __init__(self, screen: DadosScreen[Any], person: PersonView) -> None:
        self._screen, self._person, self._id = screen, person, person.person_id or 0
        self._people = session_of(screen).people

    def open_menu(self) -> None:
        person, came = self._person, self._person.person_id is not None
        in_lesson = came and person.lesson_id is not None
        remove = partial(self._people.remove, self._id)
        lines: list[tuple[str, Action, bool]] = [
            ("level", self._ask_level, person.pupil_id is not None),
            ("move", self._ask_where, in_lesson),
            ("wrong_name", self._ask_who, in_lesson),
            ("rename", self._ask_name, came),
            ("remove", self._asking_first("teacher.remove", remove), came),
            ("helped", partial(self._people.lower_hand, self._id), person.wants_help),
            ("skip", self.ask_to_skip, person.on_turn),
        ]
        choices = [
            Choice(action, phrase(f"teacher.person.{name}"), enabled=enabled)
            for name, action, enabled in lines
        ]
        open_menu(self._screen, verbatim(person.name), choices)

    def ask_to_skip(self) -> None:
        skip = partial(self._people.skip_turn, self._id)
        ask_first(self._screen, "teacher.skip", skip, name=self._person.name)

    def _ask_level(self) -> None:
        screen, person = self._screen, self._person
        screen.app.push_screen(LevelMenu(screen, person.pupil_id or 0, person.name, person.level))

    def _ask_name(self) -> None:
        question = phrase("teacher.person.new_name", name=self._person.name)
        ask_for_text(self._screen, question, partial(self._people.rename, self._id))

    def _ask_where(self) -> None:
        move = partial(self._people.move, self._id)
        choices = [
            Choice(
                self._asking_first(
                    "teacher.move", partial(move, table.game_id), number=table.number
                ),
                partial(describe_table, table=table),
            )
            for table in self._people.tables_with_room_for(self._id)
        ]
        to_robot = self._asking_first("teacher.move_to_bot", partial(move, None))
        choices.append(Choice(to_robot, phrase("teacher.person.bot")))
        open_list(self._screen, phrase("teacher.person.where", name=self._person.name), choices)

    def _ask_who(self) -> None:
        def choice(pupil: Classmate) -> Choice[Action]:
            topic = "teacher.swap" if pupil.here else "teacher.hand_over"
            give = partial(self._people.give_seat_to, self._id, pupil.pupil_id)
            ask = self._asking_first(topic, give, wrong=self._person.name, right=pupil.name)
            return Choice(ask, phrase(f"{topic}.choice", name=pupil.name))

        choices = [choice(pupil) for pupil in self._people.classmates_of(self._id)]
        open_list(self._screen, phrase("teacher.person.who", name=self._person.name), choices)

    def _asking_first(self, topic: str, action: Action, **values: object) -> Action:
        return partial(ask_first, self._screen, topic, action, name=self._person.name, **values)
