"""Practice and the pupil's own grid, by keys."""

from dados_server.store import assignments
from dados_server.store.work_codec import read_fact
from tests.stored_school import enrol


async def test_set_practice_from_the_invitation_to_the_grid(stage, snapshot):
    school_class, (pupil,) = await stage.store.write(enrol, "Ana")
    facts = [read_fact("7×7")]
    await stage.store.write(assignments.create, school_class.id, [pupil.id], (), facts, 5)
    lesson = await stage.school.start_lesson(school_class)
    ana = await stage.pupil(lesson.record.code)
    await ana.type("Ana\n")
    await ana.sees("Ana, tens um treino marcado!", "São 5 perguntas: 7 × 7.")
    await ana.type("\nnove\n")
    await ana.sees("Escreve só o resultado")
    await ana.type("48\n47\n")
    await ana.sees("Não é 47.", "7 filas de 7")
    assert "49" not in ana.text
    await ana.type("49\n")
    await ana.sees("Conseguiste! Ganhaste uma estrela.", "[ * ] [   ]")
    await ana.type("7\n" + "49\n\n" * 4)
    await ana.sees("Ganhaste 7 estrelas.", "Acabaste o treino marcado!")
    await ana.press("a", "f3", "f3")
    await ana.sees("A minha tabuada: Ana")
    assert await ana.in_both_languages() == snapshot


async def test_a_half_typed_answer_does_not_land_in_the_game(stage):
    ana, rui = await stage.pupil("Ana"), await stage.pupil("Rui")
    for viewer in (ana, rui):
        await viewer.session.lobby.open_table(2)
        await viewer.sees("Podes treinar enquanto esperas")
        await viewer.type("t5")
        await viewer.sees("Quanto é?")
    lobby = stage.school.open_lobby
    table = await lobby.start_game([*lobby.people], lobby.setup)
    await ana.sees("É a tua vez")
    await ana.type("6\n\n")
    assert table.game.turn.dice and not table.game.turn.attempts
    assert ana.session.view().place.draft.text == ""


async def test_a_hasty_enter_picks_nobody_at_a_shared_keyboard(stage):
    both = await stage.pupil("Ana")
    await both.session.entry.add_guest("Rui")
    await both.type("t\n")
    await both.sees("Quem vai treinar agora?")
    await both.type("2")
    await both.sees("Treino: Rui")
