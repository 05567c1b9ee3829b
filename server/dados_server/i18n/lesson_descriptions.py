"""A lesson, its people and the projector's slides, put into words."""

from dados_server.i18n.descriptions import player_name
from dados_server.i18n.mistakes import describe_mistake
from dados_server.i18n.notation import unbroken
from dados_server.i18n.translator import Translator
from dados_server.sessions.slides import Explanation
from dados_server.sessions.table_view import TableView
from dados_server.sessions.teacher.lesson import LessonView
from dados_server.sessions.teacher.people import PersonView


def describe_lesson_state(translator: Translator, lesson: LessonView) -> list[str]:
    """A line for each thing that is out of the ordinary, and what she can do about it."""
    lines = []
    if lesson.paused:
        waiting = lesson.waiting_for_play
        key = "teacher.state.paused_with_latecomers" if waiting else "teacher.state.paused"
        lines.append(translator(key, count=waiting))
    if lesson.closing:
        lines.append(translator("teacher.state.closing" if lesson.games else "teacher.state.over"))
    if lesson.locked:
        lines.append(translator("teacher.state.locked"))
    if lesson.awaited:
        lines.append(translator("teacher.state.awaited", count=lesson.awaited))
    return lines


def describe_roll_call(translator: Translator, lesson: LessonView) -> list[str]:
    missing = len(lesson.expected)
    all_here = "prepare.all_expected_here" if lesson.missing else "teacher.lesson.all_here"
    key = "teacher.lesson.roll_call" if missing else all_here
    lines = [translator(key, count=missing)]
    if lesson.playing:
        lines.append(translator("teacher.lesson.warming_up", count=lesson.playing))
    return lines


def describe_table(translator: Translator, table: TableView) -> str:
    names = ", ".join(player_name(translator, player) for player in table.players)
    return f"{translator('table.title', number=table.number)}: {names}"


def describe_whereabouts(translator: Translator, person: PersonView, *, with_class: bool) -> str:
    if person.table_number is not None:
        where = translator("table.title", number=person.table_number)
    else:
        where = translator("teacher.people.unseated" if person.here else "teacher.people.missing")
    return f"{where}, {person.class_name}" if with_class and person.class_name else where


def describe_progress(translator: Translator, person: PersonView) -> str:
    """How one pupil has done in this lesson, in full sentences."""
    totals = person.totals
    tallies = {"live.in_games": totals.right_first_time, "live.in_practice": totals.practice}
    figures = ", ".join(
        translator(key, right=tally.got, out_of=tally.out_of)
        for key, tally in tallies.items()
        if tally.out_of
    )
    key = "live.so_far" if figures else "live.nothing_yet"
    sentences = [translator(key, name=person.name, figures=figures)]
    if totals.last_mistake:
        mistake = describe_mistake(translator, totals.last_mistake)
        sentences.append(translator("live.last_mistake", mistake=mistake))
    if person.level:
        sentences.append(translator("live.level", level=translator(f"level.{person.level}")))
    return " ".join(sentences)


def describe_explanation(translator: Translator, explanation: Explanation) -> str:
    """The right way through the calculation."""
    match [unbroken(step, translator) for step in explanation.steps]:
        case [first, second]:
            return translator("projector.steps", first=first, second=second)
        case [only]:
            return only
        case _:
            return translator("projector.numbers", numbers=translator.listing(explanation.numbers))
