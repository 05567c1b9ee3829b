"""What the class sees on the wall, and how the teacher chooses it."""

from dataclasses import replace

import pytest

from dados_server.rules.dice import results
from dados_server.rules.moves import Stop
from dados_server.rules.options import Options
from dados_server.sessions.projector import ProjectorSession
from dados_tui.screens.projector.app import ProjectorApp
from tests.screens.teaching import Room, projector_for
from tests.sessions.teaching import answer

pytestmark = pytest.mark.slow

SIZES = [(80, 24), (160, 50)]


async def test_it_asks_for_the_code_and_asks_again_when_the_lesson_ends(stage):
    room = await Room.open(stage, absent=1)
    projector = await stage.connect(ProjectorApp, ProjectorSession)
    await projector.type("Ana9999\n")
    assert "Não há nenhuma aula com esse código." in projector.text
    await projector.type(f"{room.lesson.record.code}\n")
    assert "4B: 3 de 4 já entraram" in projector.text
    await projector.press("escape")
    await projector.type(f"{room.lesson.record.code}\n")
    await stage.school.end_lesson(room.lesson)
    await projector.sees("A aula acabou.", "Código da aula:")


@pytest.mark.parametrize("choice", ["1", "2\n", "3235\n", "41"])
async def test_no_key_leads_anywhere_or_changes_anything(stage, choice):
    room = await Room.open(stage)
    await answer(room.lesson.places[1], (2, 3, 5), "2x3+5=16", "2x3+5=11")
    await room.teacher.type(f"j{choice}")
    projector = await projector_for(stage, room.lesson)
    before = (projector.text, room.lesson.slide, room.lesson.record, room.lesson.places[1].version)
    await projector.press(*"abcdefghijklmnopqrstuvwxyz0123456789+ ", "enter", "right", "down")
    after = (projector.text, room.lesson.slide, room.lesson.record, room.lesson.places[1].version)
    assert after == before


@pytest.mark.parametrize("size", SIZES)
async def test_a_table_has_no_results_and_hidden_names_take_their_initials_along(stage, size):
    room = await Room.open(stage, names=["Quim Lopes", "Walter Reis"])
    table, projector = room.lesson.places[1], await projector_for(stage, room.lesson, size=size)
    await room.teacher.type("j2\n")
    await answer(table, (2, 3, 5))
    await projector.sees("Quim", "(2 + 5) × 3")
    assert "=" not in projector.text
    await answer(table, (2, 3, 5), "(2+5)x3=21")
    await answer(table, (2, 3, 5), "3x5+2=17")
    await room.teacher.type("5")
    await projector.sees("Jogador Y: 3 × 5 + 2 = 17")
    assert not {"Q", "W", "L"} & set(projector.text)


async def test_the_calculations_of_her_dice_come_one_at_a_time(stage):
    room = await Room.open(stage)
    projector = await projector_for(stage, room.lesson)
    await room.teacher.type("j32 3 7\n")
    assert "Escreva três números de 1 a 6." in room.teacher.text
    await room.teacher.press("backspace", "5", "enter")
    await projector.sees("Que contas")
    assert (projector.text.count(" = "), room.teacher.text.count(" = ")) == (0, 8)
    await room.teacher.press(" ", "right", " ", "left")
    await projector.settle()
    assert (projector.text.count(" = "), room.teacher.text.count("[x]")) == (2, 2)


async def test_a_mistake_is_shown_without_its_author_once_its_turn_is_over(stage):
    room = await Room.open(stage)
    table, projector = room.lesson.places[1], await projector_for(stage, room.lesson)
    await answer(table, (2, 3, 5), "(2+5)x3=17")
    await room.teacher.type("j4")
    assert "Ainda não há enganos" in room.teacher.text
    await answer(table, (2, 3, 5), "(2+5)x3=21")
    await room.teacher.type("41")
    await projector.sees("O que terá acontecido?")
    assert "Primeiro" in room.teacher.text
    await room.teacher.type(" ")
    await projector.sees("Primeiro 2 + 5 = 7, depois 7 × 3 = 21.")
    assert not any(word in projector.text for word in ("Mesa", *" ".join(room.clients).split()))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "host",
    [
        "10.0.0.7",
        "192.168.200.200",
        "dados.agrupamento-de-escolas.edu.pt",
        "fe80::1%eth0",
        "w" * 99,
    ],
)
async def test_the_whole_command_and_the_code_are_there_for_any_host(stage, host, size):
    room = await Room.open(stage, seated=False)
    stage.school.address = host
    text = (await projector_for(stage, room.lesson, size=size)).text
    assert f"ssh-p2222{host}" in "".join(text.split())
    assert f"código {room.lesson.record.code}" in text
    assert "█" in text


async def test_a_finished_game_shows_a_tie_or_its_winner_with_names_hidden_too(stage):
    room = await Room.open(stage)
    projector, winner = await projector_for(stage, room.lesson), room.names_at(1)[0]
    await answer(room.lesson.places[1], (2, 3, 5), "(2+5)x3=21")
    for table in room.lesson.tables:
        await table.impose(Stop())
    await room.teacher.press("enter", "enter", "3")
    await projector.sees(f"{winner} ganhou, com 2 €.")
    await room.teacher.press("j", "5")
    await projector.sees("Jogador X ganhou")
    await room.teacher.press("2", "down", "enter")
    await projector.sees("Empate!")


async def test_many_calculations_come_one_for_each_result_and_a_page_at_a_time(stage):
    room = await Room.open(stage)
    options = Options(ops="+-x:", sides=12)
    await room.lesson.change_setup(replace(room.lesson.setup, options=options))
    projector = await projector_for(stage, room.lesson)
    await room.teacher.type("j312 3\n")
    assert "Escreva três números de 1 a 12." in room.teacher.text
    await room.teacher.type(" 2\n" + " " * 8)
    count = len(results((12, 3, 2), options.ops))
    await projector.sees(f"8 de {count}", "12 : 2 - 3 = 3")
    assert (projector.text.count(" = "), room.teacher.text.count("[x]")) == (8, 8)
    await room.teacher.type(" ")
    await projector.sees(f"9 de {count}")
    assert (projector.text.count(" = "), room.teacher.text.count("[x]")) == (1, 1)
    assert "Espaço revela" in room.teacher.text


async def test_a_variants_mistake_and_last_move_use_the_readers_sign(stage):
    room = await Room.open(stage, seated=False)
    lesson = room.lesson
    await lesson.change_setup(replace(lesson.setup, options=Options(ops="+-x:", sides=12)))
    await lesson.seat_everyone()
    await answer(lesson.places[1], (12, 6, 2), "12:6+2=8", "12:6+2=4")
    await answer(lesson.places[2], (11, 3, 1), "(11+1)x3=36")
    await room.teacher.sees("12:6+2=4 +1 €", "(1+11)×3 +2 €")
    projector = await projector_for(stage, lesson)
    await room.teacher.type("j41 ")
    await projector.sees("Primeiro 12 : 6 = 2, depois 2 + 2 = 4.")
