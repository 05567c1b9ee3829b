"""What a pupil may choose, and is told, in a lesson or beside one."""

from dados_server.rules.moves import Stop
from tests.canvas.teaching import Room, arrive


async def test_a_pupils_table_and_a_rematch_follow_the_teachers_rules(stage):
    room = await Room.open(stage, seated=False)
    ana, bruno = room.pupils["Ana Lopes"], room.pupils["Bruno Reis"]
    await ana.press("m")
    assert "> 2 jogadores" in ana.text and "Tabuleiro" not in ana.text
    await ana.press("2")
    await room.teacher.press("3", "right", "enter")
    await bruno.click_on("Mesa 1")
    assert room.lesson.tables[0].game.board.name == "Pequeno"

    await room.teacher.press("3", "left", "enter")
    await room.lesson.tables[0].impose(Stop())
    await ana.press("r")
    await bruno.press("r")
    assert room.lesson.tables[0].game.board.name == "Clássico"


async def test_a_name_instead_of_the_code_is_shown_the_way_in(stage):
    assert "Estás numa aula?" not in (await stage.pupil("Zé")).text
    room = await Room.open(stage, absent=1, seated=False)
    stray = await stage.pupil("Duarte")
    assert "Carrega em Esc e escreve o código da aula." in stray.text
    await stray.press("escape")
    await stray.type(f"{room.lesson.record.code}\nDuarte\n")
    assert room.lesson.missing == []


async def test_after_the_last_round_a_newcomer_is_promised_no_pair(stage):
    room = await Room.open(stage, absent=1)
    await room.lesson.call_last_round()
    assert "A aula está a acabar" in (await arrive(stage, room.lesson, "Duarte Sá")).text


async def test_someone_elses_name_leads_back_to_the_list(stage):
    room = await Room.open(stage)
    await room.pupils["Ana Lopes"].drop()
    other = await arrive(stage, room.lesson, "Ana Lopes")
    assert "Carrega em Esc e escolhe o teu." in other.text
    await other.press("escape")
    assert "Quem és tu?" in other.text


async def test_leaving_a_lesson_asks_first(stage):
    room = await Room.open(stage, seated=False)
    ana = room.pupils["Ana Lopes"]
    await ana.press("escape", "escape", "escape", "enter")
    assert room.lesson.missing == []
    await ana.press("escape", "2")
    assert [pupil.name for pupil in room.lesson.missing] == ["Ana Lopes"]
