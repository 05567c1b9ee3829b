"""The screens for accounts, driven by keys."""

import re
import shutil
from functools import partial

import pytest

from dados_server.accounts.passwords import matches
from dados_server.sessions.teacher.session import TeacherSession
from dados_server.store import accounts
from dados_tui.screens.teacher.app import TeacherApp
from tests.accounts.staffroom import ANA, CLASS_4B, EVA, PASSWORD, RUI, SCHOOL
from tests.screens.stage import Stage, until
from tests.screens.teaching import choose, say_yes, teacher_with_a_class


@pytest.fixture
async def stage(staffed_folder, tmp_path):
    async with Stage(shutil.copytree(staffed_folder, tmp_path / "data")) as staffed:
        yield staffed


async def screen_of(stage, account_id):
    await stage.school.accounts.refresh()
    teacher = stage.school.accounts.teacher(account_id)
    return await stage.connect(TeacherApp, partial(TeacherSession, teacher=teacher))


def was_logged_out(stage, viewer):
    stage.viewers.remove(viewer)
    return viewer.app.crash.code == "login_ended" and not viewer.client.connected


async def open_teachers(school):
    await school.press("o")
    await choose(school, "contas de professores")
    await choose(school, "Professores")


async def test_a_school_with_one_teacher_meets_only_one_menu_entry(tmp_path):
    async with Stage(tmp_path) as stage:
        teacher = await teacher_with_a_class(stage)
        home = teacher.text
        await teacher.press("enter")
        assert not re.search("prof\\.|professor|conta|[Pp]artilh", home + teacher.text)


async def test_the_school_adds_a_teacher_and_hands_her_a_class(stage):
    school = await screen_of(stage, SCHOOL)
    await open_teachers(school)
    await school.type("\nAna\n")
    await school.sees("Já existe a conta ana")
    await school.type("bela\n\n")  # One Enter too many must not lose the password.
    await school.sees("ssh -p 2222 prof.anabela@localhost")
    password = re.search(r"Palavra-passe: +(\S+)", school.text)[1]
    account = stage.school.accounts.rights.named("anabela")
    assert matches(password, account.password_hash)
    await school.press("escape", "enter", "1")
    await choose(school, "Turma 4B, de prof.ana")
    await school.sees("prof.ana deixa de a ver")
    await say_yes(school)
    assert re.search(r"prof\.anabela +4B", school.text)
    assert stage.school.accounts.rights.owner_of(CLASS_4B) == account.id


@pytest.mark.parametrize("who", [SCHOOL, RUI, "new"])
async def test_stray_enters_start_no_colleagues_lesson(stage, who):
    if who == "new":
        who = await stage.store.write(accounts.add, "nova", "")
    teacher = await screen_of(stage, who)
    await teacher.press(*["enter"] * 4)
    assert stage.school.lessons == {}


async def test_her_own_lesson_still_starts_with_enters_and_her_commands_have_her_name(stage):
    eva = await screen_of(stage, EVA)
    assert "4B" not in eva.text
    await eva.press("o")
    await choose(eva, "Ficheiros")
    await eva.sees("ssh -p 2222 prof.eva@localhost report")
    await eva.press("escape", "escape", "enter", "enter")
    assert [each.record.school_class.name for each in stage.school.lessons.values()] == ["1A"]


@pytest.mark.parametrize("where", ["Lista de alunos", "Começar a aula"])
async def test_a_class_that_is_no_longer_shared_leaves_the_colleagues_screen(stage, where):
    ana, rui = await screen_of(stage, ANA), await screen_of(stage, RUI)
    await choose(rui, "Turma 3C")
    await choose(rui, where)
    await rui.sees("Jordão")
    await ana.session.sharing.set_shared(2, RUI, False)
    await rui.sees("Já não tem acesso à turma 3C.")
    assert "Jordão" not in rui.text and "Turma 3C" not in rui.text


async def test_she_shares_her_class_from_its_menu(stage):
    ana, eva = await screen_of(stage, ANA), await screen_of(stage, EVA)
    await choose(ana, "Turma 4B")
    await choose(ana, "Gerir a turma")
    await choose(ana, "Partilhar")
    await choose(ana, "prof.eva")
    await ana.press("1")
    assert re.search(r"prof\.eva +Sim", ana.text)
    await eva.sees("(prof.ana)")


async def test_enter_opens_her_only_class_even_if_it_is_a_colleagues(stage):
    ana = await screen_of(stage, ANA)
    await ana.session.sharing.set_shared(CLASS_4B, EVA, True)
    eva = await screen_of(stage, EVA)
    await eva.press("enter")
    await eva.sees("Começar a aula")


async def test_a_colleague_gives_up_a_class_that_was_shared_with_her(stage):
    rui = await screen_of(stage, RUI)
    await choose(rui, "Turma 4B")
    await choose(rui, "Gerir a turma")
    await choose(rui, "Deixar de ver")
    await say_yes(rui)
    await rui.sees("Já não tem acesso à turma 4B.", "Turma 3C")
    rights = stage.school.accounts.rights
    assert rights.owner_of(CLASS_4B) == ANA and (CLASS_4B, RUI) not in rights.shares


async def test_every_line_of_her_menus_has_a_key_and_none_has_more_than_nine(stage):
    ana = await screen_of(stage, ANA)
    for keys in (["o"], ["escape", "enter"], ["8"], ["escape", "1", "o"], ["4"]):
        await ana.press(*keys)
        choices = ana.app.screen.choices
        assert len(choices) <= 9 and all(choice.key for choice in choices)


async def test_she_changes_her_password_and_only_her_other_screen_ends(stage):
    ana, elsewhere = await screen_of(stage, ANA), await screen_of(stage, ANA)
    await ana.press("o")
    await choose(ana, "A minha conta")
    await ana.type("1errada\nquiz? zebra\nquiz? zebra\n")
    await ana.sees("A palavra-passe atual está errada")
    await ana.type(f"{PASSWORD}\nquiz? zebra\nquiz? zebra")
    assert "zebra" not in ana.text
    await ana.press("enter")
    await ana.sees("A palavra-passe mudou")
    await until(lambda: elsewhere.has_left)
    assert was_logged_out(stage, elsewhere)
    assert matches("quiz? zebra", stage.school.accounts.password_hash(ANA))
    await ana.press("enter")
    await ana.sees("Turma 4B")


async def test_removing_an_account_ends_her_screen_and_not_her_lesson(stage):
    ana, school = await screen_of(stage, ANA), await screen_of(stage, SCHOOL)
    await ana.press("enter", "enter")
    await open_teachers(school)
    await choose(school, "prof.ana")
    await school.press("3")
    await school.sees("As turmas 3C e 4B passam para a conta da escola")
    await say_yes(school)
    await until(lambda: ana.has_left)
    assert was_logged_out(stage, ana) and len(stage.school.lessons) == 1


async def test_her_screen_gives_the_commands_for_her_own_keys(stage):
    ana = await screen_of(stage, ANA)
    await ana.press("o")
    await choose(ana, "conta")
    await choose(ana, "Entrar com uma chave")
    await ana.sees("prof.ana@localhost keys --add")
