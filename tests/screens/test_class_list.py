"""A class's menu, its list of pupils, and erasing, by the keys."""

import asyncio
from datetime import date, timedelta

import pytest

from dados_server.store import classes, erasing
from dados_tui.screens.teacher import class_list
from tests.screens.stage import until
from tests.screens.teaching import (
    Room,
    choose,
    chosen_line,
    enrol,
    say_yes,
    teacher_at,
    teacher_with_a_class,
)
from tests.sessions.teaching import FOUR, MANY

pytestmark = pytest.mark.slow

TOMORROW = date.today() + timedelta(days=1)


async def saved(stage):
    return {
        each.name: [pupil.name for pupil in await stage.store.read(classes.pupils, each.id)]
        for each in await stage.store.read(classes.all_classes)
    }


async def test_the_items_keep_their_numbers_in_a_lesson(stage):
    teacher = (await Room.open(stage, seated=False)).teacher
    await teacher.type("o8")
    before = teacher.text
    assert "1  Começar a aula" in before and "2  Relatório" in before
    assert "8  Gerir a turma" in before
    await teacher.type("1")
    assert teacher.text == before
    await teacher.type("8345")
    assert "termine primeiro a aula" in teacher.prose


async def test_pupils_are_added_renamed_given_a_level_and_taken_off(stage):
    teacher = await teacher_with_a_class(stage)
    await teacher.type("\n3\n1Ana Lima\n\n24")
    assert chosen_line(teacher).startswith("1 Ana Lima escrever a conta")
    await teacher.type("+Eva Melo\n")
    assert chosen_line(teacher).startswith("5 Eva Melo")
    await teacher.press("up", "enter", "3", "enter")
    assert len((await saved(stage))["4B"]) == 5, "Enter alone is no"
    await teacher.press("3")
    await say_yes(teacher)
    assert await saved(stage) == {"4B": ["Ana Lima", "Bruno Reis", "Carla Dias", "Eva Melo"]}


async def test_the_cursor_keeps_to_its_pupil_and_reaches_both_ends(stage):
    teacher = await teacher_with_a_class(stage, MANY)
    await teacher.press("enter", "3", "end")
    await teacher.sees(f"40  {MANY[-1]}")
    await teacher.press("home", "down", "down")
    await teacher.session.classes.unlist_pupil(1)
    await teacher.sees("39 alunos")
    assert chosen_line(teacher).startswith(f"3 {MANY[2]}")


async def test_a_name_is_never_read_as_markup(stage):
    teacher = await teacher_with_a_class(stage, ["[b]Ana[/b] [red"])
    await teacher.type("\n3")
    assert "[b]Ana[/b] [red" in teacher.text


async def test_a_stray_letter_on_the_class_list_does_nothing(stage):
    teacher = await teacher_with_a_class(stage)
    await teacher.type("\n3")
    before = teacher.text
    for key in "xy":
        await teacher.press(key)
        await teacher.sees("Enter opções")
    assert teacher.text == before


@pytest.mark.parametrize("marked", [True, False])
async def test_a_list_pasted_over_the_class_changes_nothing_unasked(stage, marked, monkeypatch):
    monkeypatch.setattr(class_list, "_BURST_SECONDS", 60)
    room = await Room.open(stage, seated=False)
    await room.teacher.type("o83")
    pasted = "Izilda Paz\nBruno Reis\nEva Melo\n"
    await (room.teacher.paste if marked else room.teacher.type)(pasted)
    await room.teacher.sees("Izilda Paz", "Eva Melo")
    assert await saved(stage) == {"4B": FOUR}
    assert not room.lesson.paused


async def test_a_class_is_renamed_for_a_new_year_but_never_merged(stage):
    await enrol(stage, name="3B")
    await enrol(stage, ["Eva Luz"], name="4B")
    teacher = await teacher_at(stage)
    await teacher.type("\n854.º b\n")
    assert "Já há uma turma 4B" in teacher.prose
    await teacher.press("ctrl+u")
    await teacher.type("4C\n")
    assert await saved(stage) == {"4B": ["Eva Luz"], "4C": FOUR}
    assert "Turma 4C" in teacher.text


@pytest.mark.parametrize(
    ("keys", "phrase", "left"),
    [
        ("\n83", "Bruno Reis", {"4B": ["Ana Lopes", "Carla Dias", "Duarte Sá"]}),
        ("\n84", "4B", {}),
        (f"o53{TOMORROW}\n", f"{TOMORROW:%d/%m/%Y}", {}),
    ],
)
async def test_erasing_takes_a_typed_confirmation(stage, keys, phrase, left):
    teacher = await teacher_with_a_class(stage)
    await teacher.type(keys)
    if phrase in FOUR:
        await choose(teacher, phrase)
        assert "da turma 4B: 1 aluno." in teacher.prose
    await teacher.type("sim\n")
    await teacher.sees(f"Não escreveu {phrase}.")
    assert await saved(stage) == {"4B": FOUR}
    await teacher.press("ctrl+u")
    await teacher.type(f"{phrase}\n")
    await teacher.sees("As cópias de segurança")
    assert await saved(stage) == left
    await teacher.press("enter")
    assert "│" not in teacher.text, "the menus that led here have closed"


async def test_a_slow_erasing_says_so_and_ends_also_under_the_help(stage, monkeypatch):
    may_go_on, erase = asyncio.Event(), erasing.erase_while_serving

    async def erase_slowly(store, scope):
        await may_go_on.wait()
        await erase(store, scope)

    monkeypatch.setattr(erasing, "erase_while_serving", erase_slowly)
    teacher = await teacher_with_a_class(stage)
    await teacher.type("\n844B\n")
    await teacher.press("escape", "enter")
    assert "A apagar..." in teacher.text
    await teacher.press("f1")
    may_go_on.set()
    await until(lambda: teacher.session.classes.view(1) is None)
    await teacher.press("f1")
    await teacher.sees("Apagado.")


async def test_a_former_pupil_can_be_erased(stage):
    teacher = await teacher_with_a_class(stage)
    await teacher.session.classes.unlist_pupil(2)
    await teacher.type("\n83")
    await choose(teacher, "Bruno Reis (já saiu da lista)")
    assert "com colegas ficam, mas sem o seu nome" in teacher.prose
    await teacher.type("Bruno Reis\n")
    await teacher.sees("Apagado.")
    assert await teacher.session.classes.former_pupils(1) == ()


async def test_a_day_after_tomorrow_is_refused(stage):
    teacher = await teacher_with_a_class(stage)
    await teacher.type(f"o53{TOMORROW + timedelta(days=2)}\n")
    assert "ainda não chegou" in teacher.prose


@pytest.mark.parametrize("keys", ["1", "2", "3+Eva Melo\n", "5", "84"])
async def test_a_class_erased_in_another_window_gives_a_message(stage, keys):
    teacher, other = await teacher_with_a_class(stage), await teacher_at(stage)
    await teacher.press("enter")
    await other.session.erasing.propose_class(1)
    await other.session.erasing.confirm("4B")
    await teacher.type(keys)
    await teacher.sees(teacher.app.translator("problem.changed_elsewhere"))


@pytest.mark.parametrize("keys", ["\n3\n1", "\n3\n2", "\n5\n", "\n82\n", "\n84", "o53"])
async def test_esc_goes_back_one_step(stage, keys):
    def unmarked(text):
        """A digit moves the arrow, and a scroll bar is drawn a moment after its list."""
        return [line.rstrip(" █") for line in text.replace(">", " ").splitlines()]

    teacher, seen = await teacher_with_a_class(stage), []
    for key in keys:
        seen.append(teacher.text)
        await teacher.type(key)
    for text in reversed(seen):
        await teacher.press("escape")
        assert unmarked(teacher.text) == unmarked(text)


async def test_a_list_of_pupils_to_erase_has_no_digit_keys(stage):
    teacher = await teacher_with_a_class(stage)
    await teacher.type("\n83")
    before = teacher.text
    await teacher.type("12")
    assert teacher.text == before


@pytest.mark.parametrize(("keys", "shown"), [("o82", "Dicas"), ("o83", "N.º"), ("o85", "Assunto")])
async def test_z_pauses_on_the_classs_screens(stage, keys, shown):
    room = await Room.open(stage)
    await room.teacher.type(f"{keys}z")
    assert room.lesson.paused
    await room.teacher.sees("EM PAUSA", shown)


@pytest.mark.parametrize(
    "keys",
    ["\n", "\n3", "\n3\n", "\n5", "\n5\n", "\n8", "\n84"],
    ids=["menu", "list", "pupil", "files", "copy", "privacy", "erase"],
)
async def test_picture(stage, keys, snapshot):
    teacher = await teacher_with_a_class(stage)
    await teacher.type(keys)
    assert await teacher.in_both_languages() == snapshot


async def test_a_pupils_menu_says_why_a_lesson_leaves_out_erasing_and_moving(stage):
    teacher = (await Room.open(stage)).teacher
    await teacher.press("o", "8", "3", "enter")
    await teacher.sees("Ana Lopes", "Para apagar ou mudar de turma, termine primeiro a aula.")


async def test_after_her_last_class_is_erased_the_cursor_is_on_a_new_one(stage):
    teacher = await teacher_with_a_class(stage)
    await teacher.press("enter", "8", "4")
    await teacher.sees("Para confirmar, escreva 4B")
    await teacher.type("4B\n")
    await teacher.sees("Apagado.")
    await teacher.press("escape")
    await teacher.sees("comece por criar uma turma")
    assert chosen_line(teacher) == "+ Nova turma"
