"""The report on a teacher's screen: waiting for it, and reading it."""

import asyncio
from dataclasses import replace

import pytest

from dados_server.learning.advice import Habit
from dados_server.learning.work import Observation, Work
from dados_server.problem import Problem
from dados_server.progress import Progress
from dados_server.reports import class_report
from dados_server.store import assignments, classes, erasing, practice
from dados_server.store.privacy import OnePupil
from dados_server.store.work_codec import read_fact
from dados_tui.screens.teacher import report_practice
from tests.reports.made_up import Child, class_of
from tests.screens.stage import until
from tests.screens.teaching import choose, chosen_line, teacher_at
from tests.stored_school import OPENING, enrol, teach

pytestmark = pytest.mark.slow


class HeldWorkers:
    """It stands in for the queue, so that the test decides when a report moves on."""

    def __init__(self):
        self.answer = self.tell = None

    async def read(self, store, query, class_id, period, send_progress, on_progress):
        self.answer, self.tell = asyncio.Future(), on_progress
        return await self.answer


def fill(db):
    school_class, pupils = enrol(db)
    teach(db, school_class, (pupils[1::-1], OPENING))


@pytest.fixture
async def teacher(stage):
    await stage.store.write(fill)
    return await teacher_at(stage)


@pytest.fixture
async def workers(stage, teacher):
    """The teacher has just asked for the report."""
    workers = HeldWorkers()
    stage.school.services = replace(stage.school.services, workers=workers)
    await teacher.type("\n2")
    await until(lambda: workers.answer)
    return workers


@pytest.fixture
async def reader(stage, teacher, workers):
    workers.answer.set_result(await stage.store.read(class_report, 1))
    await teacher.sees("Toda a turma")
    return teacher


async def test_the_report_says_who_needs_help_with_what(teacher):
    await teacher.type("\n2")
    await teacher.sees("Tomé Valadão 0% 0 0 100% -")
    assert "Beatriz Quaresma 100% 0 0 67% -" in teacher.prose
    await choose(teacher, "Tomé Valadão")
    assert "causa por apurar (1)" in teacher.text


async def test_the_place_in_the_queue_and_then_the_games_read_are_shown(teacher, workers):
    workers.tell(Progress(place_in_queue=2))
    await teacher.sees("2.º na fila", "Esc cancelar")
    await teacher.press("enter", "s", "o", "down")
    workers.tell(Progress(done=100, total=400))
    await teacher.sees("A ler os jogos: 100 de 400", f" {'■' * 10}{'.' * 30}")


@pytest.mark.parametrize("how", ["escape", "hang up"])
async def test_the_work_stops_when_she_leaves(teacher, workers, how):
    await (teacher.press("escape") if how == "escape" else teacher.drop())
    await until(workers.answer.cancelled)


async def test_a_full_queue_is_explained_and_enter_tries_again(teacher, workers):
    workers.answer.set_exception(Problem("workers_busy"))
    await teacher.sees(teacher.app.translator("problem.workers_busy"), "tentar outra vez")
    await teacher.press("enter")
    await until(lambda: not workers.answer.done())
    await teacher.sees("A preparar")


async def test_a_report_that_arrives_under_the_help_is_there_afterwards(stage, teacher, workers):
    await teacher.press("f1")
    workers.answer.set_result(await stage.store.read(class_report, 1))
    await teacher.settle()
    await teacher.press("escape", "down")
    assert chosen_line(teacher).startswith("Beatriz Quaresma")


@pytest.mark.parametrize("keys", ["", "\n"])
async def test_a_pupil_who_is_erased_meanwhile_leaves_the_report(stage, reader, workers, keys):
    first = workers.answer
    await choose(reader, "Tomé Valadão")
    await reader.type(keys)
    await reader.sees("Tomé")
    await stage.store.write(erasing.delete_records, OnePupil(2))
    await reader.app.session.classes._access.directory.refresh()  # It is polled for.
    await until(lambda: workers.answer is not first)
    await reader.sees("A preparar")
    assert "Tomé" not in reader.text
    workers.answer.set_result(await stage.store.read(class_report, 1))
    await reader.sees("Beatriz Quaresma")
    assert "Tomé" not in reader.text


async def test_s_puts_those_with_most_mistakes_first(reader):
    def order():
        return sorted(["Beatriz", "Tomé", "Luísa"], key=reader.text.index)

    await reader.type("s3")
    assert order() == ["Tomé", "Beatriz", "Luísa"]
    await reader.type("s1")
    assert order() == ["Beatriz", "Tomé", "Luísa"]


async def test_the_report_leads_to_its_file(reader):
    await reader.type("o1")
    assert "report 4B xlsx > dados-4B.xlsx" in reader.text


async def test_a_period_is_chosen_and_goes_into_the_command(teacher):
    await teacher.type("\n2")
    await teacher.sees("Todas as aulas")
    await teacher.type("p531/02/2026\n")
    await teacher.sees("Escreva o dia como")
    await teacher.press("escape")
    await teacher.type("1")
    await teacher.sees("Aula 1, 01/10/2026", "Toda a turma")
    await teacher.type("o1")
    await teacher.sees("report 4B xlsx --lesson 1 >")


async def test_t_and_enter_set_practice_and_show_who_has_done_it(teacher):
    await teacher.type("\n2")
    await teacher.sees("Toda a turma")
    await teacher.press("down", "t", "enter")
    await teacher.sees("Treinos marcados", "Acertou", "Beatriz Quaresma 0 em 16 -")
    assert "Tomé" not in teacher.text
    pupils = teacher.app.screen.query_one("#pupils")
    assert pupils.virtual_size.width <= 80 - pupils.styles.scrollbar_size_vertical
    await teacher.press("d", "down", "enter")
    await teacher.sees("(desmarcado)")


async def test_the_facts_that_most_pupils_miss_can_be_set_for_the_class(stage, teacher):
    facts = (*map(read_fact, ("56÷7", "13-5", *(f"{n}×9" for n in range(2, 10)))),)
    work = Work(tuple(Observation(fact, False) for fact in facts))
    for pupil_id in (1, 2):
        await stage.store.write(practice.add, pupil_id, None, practice.Source.PRACTICE, work)
    await teacher.type("\n2")
    await teacher.sees("Toda a turma")
    await teacher.type("t")
    await choose(teacher, "erros comuns")
    await teacher.sees("Treinos marcados", "Erros comuns", "56:7")
    (assignment,) = await stage.store.read(assignments.of_class, 1)
    assert {*assignment.facts} == {*facts} and len(assignment.answered) == 3
    await teacher.press("d", "down", "enter")
    await teacher.sees("(desmarcado)")  # The name is too long for its column.


async def test_the_lines_after_the_offers_have_keys_that_never_move(teacher):
    await teacher.type("\n2")
    await teacher.sees("Toda a turma")
    await teacher.type("to")
    await teacher.sees("Que tema")
    await teacher.press("escape", "m")
    await teacher.sees("Ainda não marcou nenhum treino")


async def test_who_has_done_the_practice_keeps_up_during_a_lesson(stage, teacher, monkeypatch):
    monkeypatch.setattr(report_practice, "REFRESH_SECONDS", 0.05)
    await teacher.type("\n2")
    await teacher.sees("Toda a turma")
    await teacher.press("down", "t", "enter")
    await teacher.sees("Beatriz Quaresma 0 em 16")
    await stage.school.start_lesson(await stage.store.read(classes.class_with_id, 1))
    await stage.store.write(practice.add, 1, None, practice.Source.PRACTICE, Work(), 1)
    await teacher.sees("Beatriz Quaresma 1 em 16")


async def test_those_with_advice_come_first_on_the_screen_and_not_in_a_file(stage):
    children = {"Ana Lopes": Child(slips=0), "Rui Melo": Child(Habit.GIVING_UP, slips=0)}
    await stage.store.write(class_of, children)
    teacher = await teacher_at(stage)
    await teacher.type("\n2")
    await teacher.sees("Toda a turma")
    assert teacher.text.index("Rui Melo") < teacher.text.index("Ana Lopes")
    await teacher.type("o1")
    await teacher.sees("report 4B xlsx > dados-4B.xlsx")


async def test_a_pupils_page_for_parents_and_worksheet_lead_to_their_commands(reader):
    await reader.press("down", "down", "o", "4")
    await reader.sees("Tomé Valadão", "Como ajudar em casa")
    assert "Beatriz" not in reader.text
    await reader.press("i")
    await reader.sees("parents 4B 2 > pais-4B-2.pdf")
    await reader.press("escape", "escape", "3")
    await reader.sees("worksheet 4B 2 > fichas-4B-2.pdf")


async def test_m_shows_the_map_of_the_class_or_of_a_pupil(stage, teacher):
    for _ in range(3):
        await stage.store.write(fill)
    await teacher.type("\n2")
    await teacher.sees("Toda a turma")
    await teacher.press("m")
    await teacher.sees("Multiplicações", "5 . . . . 100 .")
    await teacher.press("escape", "down", "down", "down", "m")
    await teacher.sees("Luísa Xavier", "Ainda nenhuma conta")


@pytest.mark.parametrize(
    ("size", "keys"),
    [((80, 24), []), ((80, 29), ["enter"]), ((120, 30), ["down", "down"])],
    ids=["table", "page", "large"],
)
async def test_picture(reader, size, keys, snapshot):
    await reader.resize(*size)
    await reader.press(*keys)
    assert await reader.in_both_languages() == snapshot
