"""What the class sees on the wall, and what it must never see."""

import pytest

from dados_server.rules.moves import Stop
from dados_server.rules.options import Level
from dados_tui.canvas.screens.projector.visit import ProjectorVisit
from dados_tui.canvas.widgets.big_letters import big_lines, big_width
from tests.canvas.teaching import Room, projector_for

SIZES = [(80, 24), (160, 50)]


async def test_it_asks_for_the_code_and_asks_again_when_the_lesson_ends(stage):
    room = await Room.open(stage, absent=1)
    projector = stage.connect(ProjectorVisit)
    await projector.type("Ana9999\n")
    assert "Não há nenhuma aula com esse código." in projector.text
    await projector.type(f"{room.lesson.record.code}\n")
    assert "4B: 3 de 4 já entraram" in projector.text
    await room.teacher.press("o", "9", "2")
    assert "A aula acabou." in projector.text


@pytest.mark.parametrize("steering", ["1", "2\n", "3235\n", "41"])
async def test_no_key_leads_anywhere_or_changes_anything(stage, steering):
    room = await Room.open(stage, (2, 3, 5))
    await room.players_at(1)[0].type(" 2x3+5=16\n2x3+5=11\n")
    projector = await projector_for(stage, room.lesson)
    await room.teacher.type(f"j{steering}")
    before = (projector.text, room.teacher.text, room.lesson.places[1].version)
    await projector.press(*"abcdefghijklmnopqrstuvwxyz0123456789+ ", "enter", "right", "down")
    assert (projector.text, room.teacher.text, room.lesson.places[1].version) == before
    assert projector.visit.client.people == []


@pytest.mark.parametrize("size", SIZES)
async def test_a_live_turn_looks_the_same_whatever_help_and_mistakes_it_has(stage, size):
    room = await Room.open(stage, (5, 6, 6))
    player, person = room.players_at(1)[0], room.lesson.places[1].people[0]
    projector = await projector_for(stage, room.lesson, size=size)
    await room.teacher.type("j2\n")
    await player.type(" ")
    for _ in range(3):
        plain = projector.text  # until the dice have landed
    assert "(5 + 6) × 6" in plain
    assert "=" not in plain

    pupil = next(each for each in room.lesson.roll_call if each.id == person.pupil_id)
    await player.type("5x6+6=1\n5x6+6=2\n5x6+6=3\n")
    await player.press("ctrl+u")
    await player.type("5x6x6=180\nddd")
    await player.press("f1")
    await room.lesson.set_level(pupil, Level.GUIDED)
    assert len(room.lesson.places[1].game.turn.attempts) == 4
    assert projector.text == plain
    assert not any(each.ticket.code in plain for each in room.lesson.people)


async def test_a_robots_working_stays_off_the_wall(stage):
    room = await Room.open(stage, (5, 6, 6))
    projector = await projector_for(stage, room.lesson)
    await room.teacher.type("j2\n")
    before = projector.text
    room.lesson.places[1].working = ("5+6=11", "11×6=66")
    assert projector.text == before


@pytest.mark.parametrize("size", SIZES)
async def test_hidden_names_take_their_initials_with_them(stage, size):
    room = await Room.open(stage, (2, 3, 5), (2, 3, 5), names=["Quim Lopes", "Walter Reis"])
    first, second = room.players_at(1)
    await first.type(" (2+5)x3=21\n")
    await second.type(" 3x5+2=17\n")
    projector = await projector_for(stage, room.lesson, size=size)
    await room.teacher.type("j2\n")
    assert "Quim" in projector.text
    await room.teacher.type("5")
    assert not {"Q", "W", "L"} & set(projector.text)
    assert "Jogador Y: 3 × 5 + 2 = 17" in projector.text


async def test_the_calculations_of_her_dice_come_one_at_a_time(stage):
    room = await Room.open(stage)
    projector = await projector_for(stage, room.lesson)
    await room.teacher.type("j32 3 7\n")
    assert "Escreva três números de 1 a 6." in room.teacher.text
    await room.teacher.press("backspace", "5", "enter")
    for revealed in (0, 1, 2, 3, 4, 5, 6, 7, 8, 8):
        assert projector.text.count(" = ") == revealed
        await room.teacher.press(" ")
    await room.teacher.press("left")
    assert projector.text.count(" = ") == 7


async def test_a_mistake_is_shown_without_its_author_once_its_turn_is_over(stage):
    room = await Room.open(stage, (2, 3, 5))
    player = room.players_at(1)[0]
    projector = await projector_for(stage, room.lesson)
    await player.type(" (2+5)x3=17\n")
    await room.teacher.type("j4")
    assert "Ainda não há enganos" in room.teacher.text
    await player.type("(2+5)x3=21\n")
    await room.teacher.type("41")
    assert "parênteses" not in projector.text
    await room.teacher.type(" ")
    assert "ignorou os parênteses. Primeiro 2 + 5 = 7, depois 7 × 3 = 21." in projector.prose
    assert not any(word in projector.text for word in ("Mesa", *" ".join(room.pupils).split()))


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
    room = await Room.open(stage)
    stage.school.address = host
    text = (await projector_for(stage, room.lesson, size=size)).text
    assert f"ssh-p2222{host}" in "".join(text.split())
    assert f"código {room.lesson.record.code}" in text
    assert "█" in text


def test_a_long_name_in_big_letters_breaks_after_its_full_stops_and_hyphens():
    lines = big_lines("ssh -p 2222 dados.agrupamento-de-escolas.edu.pt", 80, 1)
    assert lines == ["ssh -p 2222", "dados.", "agrupamento-de-", "escolas.edu.pt"]
    assert max(big_width(line, 1) for line in lines) <= 80


async def test_a_finished_game_shows_a_tie_or_its_winner_with_names_hidden_too(stage):
    room = await Room.open(stage, (2, 3, 5))
    projector, winner = await projector_for(stage, room.lesson), room.names_at(1)[0]
    await room.players_at(1)[0].type(" (2+5)x3=21\n")
    for table in room.lesson.tables:
        await table.impose(Stop())
    await room.teacher.type("j2\n")
    assert f"{winner} ganhou, com 2 €." in projector.text
    await room.teacher.press("5")
    assert "Jogador X ganhou" in projector.text
    await room.teacher.press("2", "down", "enter")
    assert "Empate!" in projector.text
