"""Who may use each method of a teacher's session, and each SSH command.

`test_who_may.py` runs every line as the class's owner, a colleague, a stranger and the school's
login. It fails for a method or command that has no line here.

Arguments are filled in by their names, from `Scene.arguments`. They are about Ana's class 4B,
which is in a lesson. A line may give others, and may name the methods that the caller uses
`first`, and those that Ana has used before that (`given`).
"""

from dataclasses import dataclass, field

from dados_server.classroom.projection import TournamentPage
from dados_server.store.new_year import Fate
from tests.accounts.staffroom import ANA, BOARD, CLASS_3C, CLASS_4B, EVA, RUI, SCHOOL


@dataclass(frozen=True)
class Rule:
    allowed: tuple[int, ...]
    arguments: dict = field(default_factory=dict)
    first: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    gets: str | None = None  # The refusal that those who may get, as things stand in the scene.

    def __call__(self, first="", given="", gets=None, **arguments):
        return Rule(self.allowed, arguments, tuple(first.split()), tuple(given.split()), gets)


ANYONE = Rule((ANA, RUI, EVA, SCHOOL))  # It still must not show or change a colleague's class.
SHARED = Rule((ANA, RUI, SCHOOL))
OWNER = Rule((ANA, SCHOOL))
COLLEAGUE = Rule((RUI,))
SCHOOL_ONLY = Rule((SCHOOL,))
OWN_ACCOUNT = Rule((ANA, RUI, EVA))
OWN_CLASSES = Rule((ANA, EVA, SCHOOL))  # It acts on the classes that the caller owns.

NO_LESSON = {"class_id": CLASS_3C, "pupil_id": 6}
YEAR_PLANNED = "lesson.end new_year.begin new_year.set_fate"
KEY = b"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI" + b"A" * 43

METHODS = {
    "view": SHARED(first="lesson.enter"),
    "open": ANYONE,
    "close": ANYONE,
    "accounts.own": ANYONE,
    "accounts.change_password": ANYONE(new="outra palavra", again="outra palavra"),
    "accounts.everyone": SCHOOL_ONLY,
    "accounts.add": SCHOOL_ONLY(name="zita"),
    "accounts.reset_password": SCHOOL_ONLY,
    "accounts.remove": SCHOOL_ONLY,
    "archive.bring_back": OWNER(given=f"{YEAR_PLANNED} new_year.confirm", **NO_LESSON),
    "archive.classes": SHARED(given=f"{YEAR_PLANNED} new_year.confirm"),
    "board_checks.assume": ANYONE,
    "board_checks.assume_class": SHARED,
    "board_checks.cancel": ANYONE,
    "board_checks.grant": ANYONE,
    "board_checks.rules": SHARED(first="board_checks.assume_class"),
    "board_checks.simulate": ANYONE,
    "board_checks.sketch": ANYONE,
    "boards.add_file": OWNER(name="meu", data=BOARD.replace(b"6]", b"8]")),
    "boards.last_saved": ANYONE,
    "boards.refresh": ANYONE,
    "boards.remove": OWNER(first="boards.refresh"),
    "boards.rename": OWNER(first="boards.refresh"),
    "boards.rows": ANYONE(first="boards.refresh"),
    "claims.admit_uncontested": SHARED,
    "claims.answer": SHARED,
    "claims.waiting": SHARED,
    "classes.add_pupil": SHARED,
    "classes.former_pupils": SHARED,
    "classes.rename": SHARED(**NO_LESSON),
    "classes.rename_pupil": SHARED,
    "classes.set_level": SHARED,
    "classes.unlist_pupil": SHARED,
    "classes.view": SHARED,
    "editor.check": ANYONE(first="editor.start_from"),
    "editor.discard": ANYONE(first="editor.start_from"),
    "editor.edit": OWNER,
    "editor.keep_both": OWNER(first="editor.edit"),
    "editor.pick": ANYONE(first="editor.start_from", number=9),
    "editor.resume": ANYONE(gets="editor_changed_meanwhile", work_id="gone"),
    "editor.save": OWNER(first="editor.edit editor.type"),
    "editor.start_blank": ANYONE,
    "editor.start_from": ANYONE,
    "editor.type": ANYONE(first="editor.start_from", field="name", text="Outro"),
    "editor.unsaved": OWNER(first="editor.edit editor.type"),
    "editor.view": OWNER(first="editor.edit"),
    "erasing.confirm": OWNER(first="erasing.propose_class", typed="3C"),
    "erasing.propose_before": SCHOOL_ONLY(day="2020-01-01"),
    "erasing.propose_class": OWNER(**NO_LESSON),
    "erasing.propose_pupil": OWNER(**NO_LESSON),
    "files.finished_games": SHARED,
    "files.view": SHARED,
    "files_code.offer": SHARED,
    "files_code.renew": ANYONE,
    "files_code.view": ANYONE(first="files_code.renew"),
    "guests.set_welcome": ANYONE(welcome=False),
    "guests.view": ANYONE,
    "imports.choose_columns": SHARED(first="imports.read", letters=("A",)),
    "imports.choose_group": SHARED(first="imports.read", group=""),
    "imports.choose_name": SHARED(first="imports.read", name="4.º B"),
    "imports.choose_sheet": SHARED(first="imports.read", name=""),
    "imports.class_called": SHARED(name="4.º B"),
    "imports.discard": ANYONE(first="imports.read"),
    "imports.existing_class": SHARED,
    "imports.read": SHARED,
    "imports.save": SHARED(first="imports.read", confirmed=True),
    "imports.set_row": SHARED(first="imports.read", index=0, taken=False),
    "imports.rename_row": SHARED(first="imports.read", index=0, name="Eva"),
    "imports.view": SHARED(first="imports.read"),
    "lesson.allow_alongside": SHARED(allowed=False),
    "lesson.boards": ANYONE,
    "lesson.call_last_round": SHARED,
    "lesson.change_rules": SHARED,
    "lesson.classes": SHARED,
    "lesson.end": SHARED,
    "lesson.enter": SHARED,
    "lesson.leave": ANYONE,
    "lesson.make_new_pairs": SHARED,
    "lesson.seat_those_not_playing": SHARED(gets="everyone_playing"),
    "lesson.set_locked": SHARED(locked=True),
    "lesson.set_paused": SHARED(paused=True),
    "lesson.start": SHARED(**NO_LESSON),
    "new_year.begin": OWNER,
    "new_year.confirm": OWN_CLASSES(first=YEAR_PLANNED),
    "new_year.destinations": OWNER(first="new_year.begin"),
    "new_year.move_pupil": OWNER(first="new_year.begin", class_id=CLASS_3C),
    "new_year.review": OWNER(first=YEAR_PLANNED),
    "new_year.set_fate": OWNER(
        first="new_year.begin", class_id=CLASS_3C, fate=Fate.ARCHIVE, name=None
    ),
    "people.classmates_of": SHARED,
    "people.everyone": SHARED,
    "people.give_seat_to": SHARED(pupil_id=5),
    "people.lower_hand": SHARED,
    "people.move": SHARED(game_id=None),
    "people.remove": SHARED,
    "people.rename": SHARED,
    "people.skip_turn": SHARED,
    "people.tables_with_room_for": SHARED,
    "people.unseated": ANYONE,
    "preparing.change_rules": SHARED,
    "preparing.clear": SHARED,
    "preparing.join": SHARED,
    "preparing.pair": SHARED,
    "preparing.set_absent": SHARED(absent=True),
    "preparing.set_apart": SHARED(apart=True),
    "preparing.suggest": SHARED,
    "preparing.unpair": SHARED,
    "preparing.view": SHARED,
    "projector.mistakes": SHARED,
    "projector.reveal": SHARED(step=1),
    "projector.set_names_hidden": SHARED(hidden=True),
    "projector.show_dice": SHARED(text="2 3 5"),
    "projector.show_how_to_join": SHARED,
    "projector.show_mistake": SHARED(gets="lesson_moved_on", written="2+2+2=5"),
    "projector.show_table": SHARED,
    "projector.show_tournament": SHARED(
        given="tournament.start_swiss", page=TournamentPage.CURRENT
    ),
    "projector.tables": SHARED,
    "projector.view": SHARED(first="lesson.enter"),
    "reports.cancel": ANYONE,
    "reports.cancel_practice": SHARED(given="reports.set_practice", practice_id=1),
    "reports.practice_set": SHARED(given="reports.set_practice"),
    "reports.set_practice": SHARED,
    "reports.make": SHARED,
    "sharing.hand_over": OWNER,
    "sharing.leave": COLLEAGUE,
    "sharing.owners": SHARED,
    "sharing.set_shared": OWNER(shared=True),
    "sharing.view": SHARED,
    "tables.sheet": SHARED(first="tables.watch"),
    "tables.stop_game": SHARED,
    "tables.stop_watching": ANYONE,
    "tables.summaries": SHARED,
    "tables.watch": SHARED,
    "tables.watched": SHARED(first="tables.watch"),
    "tournament.correct": SHARED(first="tournament.start_swiss tournament.end_round", match_id=1),
    "tournament.end_round": SHARED(first="tournament.start_swiss"),
    "tournament.entrants": SHARED(first="lesson.enter"),
    "tournament.finish": SHARED(first="tournament.start_swiss tournament.end_round"),
    "tournament.next_round": SHARED(first="tournament.start_swiss tournament.end_round"),
    "tournament.set_taking_part": SHARED(first="tournament.start_swiss", taking_part=False),
    "tournament.start_all_against_all": SHARED,
    "tournament.start_swiss": SHARED,
    "tournament.view": SHARED(given="tournament.start_swiss", first="lesson.enter"),
    "transfers.destinations": SHARED,
    "transfers.move": OWNER(given="lesson.end", pupil_id=6, class_id=CLASS_4B),
}

COMMANDS = {
    "board novo": ANYONE(stdin=BOARD),
    "board meu": OWNER(stdin=BOARD.replace(b"6]", b"8]")),
    "board --remove MEU.toml": OWNER,
    "export 4B": SHARED,
    "export 4B 1": SHARED,
    "games": SHARED,
    "games 4B": SHARED,
    "help": ANYONE,
    "import 4.º B": SHARED(stdin=b"Rui Lopes\n"),
    "import 4B --dry-run": SHARED(stdin=b"Rui Lopes\n"),
    "import 6Z": ANYONE(stdin=b"Rui Lopes\n"),
    "keys --add": OWN_ACCOUNT(stdin=KEY),
    "parents 4B": SHARED,
    "print meu": ANYONE,
    "print class 4B": SHARED,
    "print game 2": SHARED,
    "print game 3": SCHOOL_ONLY,  # Guests played it.
    "report 4B": SHARED,
    "worksheet 4B": SHARED,
    "tournament 4B": SHARED(given="tournament.start_swiss tournament.end_round"),
}
