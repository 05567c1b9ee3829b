from dados_server.coach import Tally
from dados_server.learning.work import Cause, Mistake, Work
from dados_server.practice.question import Question
from dados_server.reports import class_report
from dados_server.rules.calculations import Step
from dados_server.rules.moves import AskHint, GiveUp
from dados_server.rules.operators import Operator
from dados_server.sessions.teacher.people import Need, RecentAnswer
from dados_server.store.practice import Source
from tests.sessions.teaching import FOUR, Classroom, answer, log_in
from tests.world import play_turn

MISSED = Work(mistakes=(Mistake("7×8", 54, 56, Cause.FACT),), right_first_time=False)


async def play(room, name, turns):
    """For each letter the pupil is right, is wrong first, takes a hint first, or gives up."""
    person = room.lesson.named(name)
    table = room.lesson.game_of(person)
    for letter in turns:
        while table.on_turn is not person:
            await play_turn(table)
        await answer(table, (2, 3, 5), *(["(2+5)x3=1"] if letter == "w" else []))
        if letter == "h":
            await table.submit(person, table.version, AskHint())
        if letter == "g":
            await table.submit(person, table.version, GiveUp())
        else:
            await play_turn(table)


def names(teacher):
    return [each.name for each in teacher.people.everyone()]


async def test_a_row_has_the_marks_the_counts_and_the_last_mistake(world):
    room = await Classroom.open(world)
    await play(room, "Carla Dias", "rwgh")
    row = room.person("Carla Dias")
    assert row.marks == (
        RecentAnswer.RIGHT,
        RecentAnswer.WRONG,
        RecentAnswer.GAVE_UP,
        RecentAnswer.RIGHT,
    )
    totals = row.totals
    assert (totals.right_first_time.share, totals.gave_up, totals.hints) == (2 / 3, 1, 1)
    assert (totals.last_mistake.calculation, totals.last_mistake.claimed) == ("(2+5)×3", 1)
    assert names(room.teacher) == FOUR


async def test_not_knowing_in_practice_is_marked_even_if_the_drawing_then_helps(world):
    room = await Classroom.open(world)
    question = Question(Step(7, Operator.TIMES, 8)).after(None).after(56)
    assert question.solved
    await room.lesson.learners.record(room.lesson.named(FOUR[0]), Source.PRACTICE, question.work)
    assert room.person(FOUR[0]).marks == (RecentAnswer.GAVE_UP,)


async def test_a_row_counts_as_the_lessons_report_does(world):
    room = await Classroom.open(world)
    await play(room, "Carla Dias", "rwgh")
    person = room.lesson.named("Carla Dias")
    for work in (MISSED, Work(right_first_time=True), Work(gave_up=True, hints=1)):
        await room.lesson.learners.record(person, Source.PRACTICE, work)
    totals = room.person("Carla Dias").totals
    report = world.disk.look(class_report, room.lesson.record.school_class.id)
    results = report.pupil(person.pupil_id).results
    assert totals.practice == results.practice == Tally(1, 3)
    assert totals.right_first_time == results.counts.right_first_time
    assert (totals.gave_up, totals.hints) == (results.counts.gave_up, results.counts.hints)


async def test_steady_mistakes_come_first_after_a_raised_hand(world):
    room = await Classroom.open(world)
    await play(room, "Duarte Sá", "wrwrrwrw")  # There are never three close together.
    assert room.person("Duarte Sá").needs == (Need.MISTAKES,)
    assert names(room.teacher)[0] == "Duarte Sá"
    room.lesson.raise_hand(room.lesson.named("Carla Dias"))
    assert names(room.teacher) == ["Carla Dias", "Duarte Sá", "Ana Lopes", "Bruno Reis"]


async def test_a_short_run_of_misses_among_right_answers_raises_no_flag(world):
    room = await Classroom.open(world)
    await play(room, "Duarte Sá", "rrwrrrwwrw")
    assert room.person("Duarte Sá").needs == ()


async def test_giving_up_has_its_own_flag_and_outlives_a_restart(world):
    room = await Classroom.open(world)
    await play(room, "Duarte Sá", "grgg")
    assert room.person("Duarte Sá").needs == (Need.GIVES_UP,)
    marks = room.person("Duarte Sá").marks
    await world.restart()
    (lesson,) = world.school.lessons.values()
    await lesson.learners.wait_for(lesson.named("Duarte Sá"))
    teacher = await log_in(world)
    await teacher.lesson.enter(lesson.record.id)
    assert next(row for row in teacher.people.everyone() if row.name == "Duarte Sá").marks == marks


async def test_right_work_alongside_does_not_hide_giving_up(world):
    room = await Classroom.open(world)
    await play(room, "Duarte Sá", "grgrg")
    for _ in range(10):
        person = room.lesson.named("Duarte Sá")
        await room.lesson.learners.record(person, Source.ALONGSIDE, Work(right_first_time=True))
    assert room.person("Duarte Sá").needs == (Need.GIVES_UP,)
    assert names(room.teacher)[0] == "Duarte Sá"


async def test_practice_must_go_worse_than_it_is_meant_to_before_it_raises_a_flag(world):
    room = await Classroom.open(world, seated=False)
    person, flagged = room.lesson.named("Ana Lopes"), []
    for work in [*[Work(right_first_time=True)] * 10, *[MISSED] * 8]:
        await room.lesson.learners.record(person, Source.PRACTICE, work)
        flagged.append(bool(room.person("Ana Lopes").needs))
    assert flagged.index(True) == 17
