"""What follows from making, sharing, handing over and losing classes, boards and accounts."""

import asyncio

import pytest

from dados_server.sessions.teacher.access import TeacherAccess
from dados_server.ssh.commands import run_command
from dados_server.store import accounts, classes
from tests.accounts.staffroom import (
    ANA,
    ANAS_GAME,
    BOARD,
    CLASS_1A,
    CLASS_3C,
    CLASS_4B,
    EN,
    EVA,
    EVAS_GAME,
    GUESTS_GAME,
    PASSWORD,
    PUPILS_4B,
    RUI,
    SCHOOL,
    command,
    session_of,
)
from tests.accounts.who_may import KEY
from tests.sessions.teaching import enrol
from tests.world import refused, until

LIST = b"Rui Lopes\nRita Lima\n"


def class_names(session):
    return {row.name for row in session.lesson.classes()}


@pytest.fixture
async def log_in(world):
    sessions = []

    async def log_in(account_id):
        sessions.append(await session_of(world, account_id))
        return sessions[-1]

    yield log_in
    for session in sessions:
        await session.close()


async def test_a_class_belongs_to_whoever_made_it(world, log_in):
    await enrol(world, name="2A")  # As the last release, or `dados class import`, stores it.
    await command(world, EVA, "import 5A", LIST)
    await command(world, EVA, "import 5B --dry-run", LIST)
    rui = await log_in(RUI)
    await rui.imports.read(await rui.imports.class_called("6A"), LIST)
    await rui.imports.save()
    assert class_names(rui) == {"3C", "4B", "6A"}
    assert class_names(await log_in(EVA)) == {"1A", "5A"}
    assert class_names(await log_in(SCHOOL)) == {"1A", "2A", "3C", "4B", "5A", "6A"}


async def test_importing_a_shared_class_again_leaves_it_with_its_owner(world):
    assert (await command(world, RUI, "import 3C", LIST)).status == 0
    assert world.school.accounts.rights.owner_of(CLASS_3C) == ANA


async def test_a_clash_of_names_says_whom_to_ask(world, log_in):
    await enrol(world, name="2A")
    assert "prof.ana" in (await command(world, EVA, "import 4.º b", LIST)).stderr
    eva = await log_in(EVA)
    for name, user in (("4b", "prof.ana"), ("2A", "professor")):
        for ask in (eva.imports.class_called(name), eva.classes.rename(CLASS_1A, name)):
            with refused("class_of_colleague") as caught:
                await ask
            assert caught.value.values["user"] == user


async def test_a_class_that_a_colleague_makes_during_her_preview_is_not_overwritten(world, log_in):
    eva = await log_in(EVA)
    await eva.imports.read(await eva.imports.class_called("5A"), b"Vera Paz\nVasco Rei\n")
    await command(world, RUI, "import 5A", LIST)
    with refused("class_of_colleague"):
        await eva.imports.save(confirmed=True)


async def test_of_two_who_make_the_same_class_at_once_one_is_told(world):
    results = await asyncio.gather(*(command(world, who, "import 5A", LIST) for who in (EVA, RUI)))
    assert sorted(each.status for each in results) == [0, 1]


@pytest.mark.parametrize(
    ("who", "game"), [(EVA, EVAS_GAME), (ANA, ANAS_GAME), (RUI, ANAS_GAME), (SCHOOL, GUESTS_GAME)]
)
async def test_last_is_her_own_latest_game(world, caplog, who, game):
    caplog.set_level("INFO", "dados_server")
    assert (await command(world, who, "print game last")).status == 0
    assert f"export-game account={who} game={game}" in caplog.messages


@pytest.mark.parametrize("line", ["print game {}", "report {}", "export {}", "games {}"])
async def test_what_is_a_colleagues_is_refused_like_what_does_not_exist(world, line):
    real, unreal = ("2", "9") if "game " in line else ("4B", "9Z")
    first, second = [
        (await command(world, EVA, line.format(each))).stderr for each in (real, unreal)
    ]
    assert first == second.replace(unreal, real) != ""


async def test_handing_over_keeps_the_lesson_and_the_shares(world, log_in):
    ana, rui, eva = [await log_in(each) for each in (ANA, RUI, EVA)]
    await ana.lesson.start(CLASS_4B)
    await (await log_in(SCHOOL)).sharing.hand_over(CLASS_4B, EVA)
    assert ana.view().lesson is None and class_names(ana) == {"3C"}
    await until(lambda: ana.view().lost_classes == ("4B",))
    assert "4B" in class_names(rui)
    assert eva.lesson.classes()[0].lesson.class_name == "4B"


async def test_what_she_began_cannot_be_finished_once_the_class_is_not_hers(world, log_in):
    ana = await log_in(ANA)
    await ana.erasing.propose_class(CLASS_3C)
    await ana.imports.read(ana.imports.existing_class(CLASS_3C), LIST)
    await (await log_in(SCHOOL)).sharing.hand_over(CLASS_3C, EVA)
    for finish in (ana.erasing.confirm("3C"), ana.imports.save(confirmed=True)):
        with refused("changed_elsewhere"):
            await finish


async def test_a_removed_name_that_is_added_again_inherits_nothing(world, log_in):
    await command(world, ANA, "board meu", BOARD)
    ana, school = await log_in(ANA), await log_in(SCHOOL)
    await school.accounts.remove(ANA)
    again = await school.accounts.add("Ana")
    assert ana.view().login_ended
    assert class_names(await log_in(again.account_id)) == set()
    assert (await command(world, again.account_id, "board --remove meu")).status == 1
    assert class_names(await log_in(RUI)) == {"3C", "4B"}
    assert len(world.disk.look(classes.pupils, CLASS_4B)) == len(PUPILS_4B)
    assert school.sharing.view(CLASS_4B).owner == "professor"


async def test_a_reset_fires_her_signal_and_stops_her_running_command(world, log_in):
    school, waiting, fired = await log_in(SCHOOL), [], []

    async def never(_):
        waiting.append(True)
        await asyncio.Event().wait()

    access = TeacherAccess(world.school, world.school.accounts.teacher(ANA))
    access.login_ended.watch(lambda: fired.append(True))
    running = asyncio.create_task(run_command(access, EN, "import 4B", never))
    await until(lambda: waiting)
    await school.accounts.reset_password(RUI)
    assert not fired
    await school.accounts.reset_password(ANA)
    assert fired == [True]
    assert "logged out" in (await running).stderr
    assert (await run_command(access, EN, "games", never)).status == 1
    assert access.classes() == [] and access.lobbies() == []


async def test_a_key_cannot_be_slipped_in_after_a_reset_from_the_shell(world):
    async def key_after_the_reset(_):
        await world.disk.write(accounts.reset_password, ANA, "another hash")
        return KEY

    await world.school.accounts.refresh()
    access = TeacherAccess(world.school, world.school.accounts.teacher(ANA))
    assert "logged out" in (await run_command(access, EN, "keys --add", key_after_the_reset)).stderr
    assert world.disk.look(accounts.keys_of, ANA) == ()


@pytest.mark.parametrize("who", [ANA, SCHOOL])
async def test_her_own_new_password_does_not_undo_a_reset_that_came_first(world, who):
    directory = world.school.accounts
    await directory.refresh()
    teacher = directory.teacher(who)
    directory.school_password.write_hash("reset")
    await world.disk.write(accounts.reset_password, ANA, "reset")
    with refused("login_ended"):
        await directory.change_password(teacher, "hers")
    await directory.refresh()
    assert directory.password_hash(who) == "reset"


@pytest.mark.parametrize("who", [ANA, SCHOOL])
async def test_changing_her_own_password_needs_the_present_one_and_slows_guesses(log_in, who):
    here, elsewhere = await log_in(who), await log_in(who)
    change = here.accounts.change_password
    with refused("passwords_differ"):
        await change(PASSWORD, "outra palavra", "outra palavro")
    with refused("password_length"):
        await change(PASSWORD, "curta", "curta")
    assert not elsewhere.view().login_ended
    await change(PASSWORD, "outra palavra", "outra palavra")
    assert elsewhere.view().login_ended and not here.view().login_ended
    for code in [*["password_not_the_present"] * 3, "wait_to_guess"]:
        with refused(code):
            await change(PASSWORD, "mais uma palavra", "mais uma palavra")


async def test_a_board_stays_its_makers_until_it_is_removed(world, log_in):
    world.school.shelf.add("antigo", BOARD.replace(b"Meu", b"Antigo"))
    assert "professor" in (await command(world, ANA, "board antigo", BOARD)).stderr
    await command(world, ANA, "board meu", BOARD)
    await command(world, SCHOOL, "board meu", BOARD.replace(b"6]", b"8]"))
    assert "prof.ana" in (await command(world, EVA, "board Meu", BOARD)).stderr
    assert (await command(world, ANA, "board --remove meu")).status == 0
    eva = await log_in(EVA)
    await eva.editor.start_from(world.school.shelf.load("antigo"), "Meu")
    await eva.editor.save()
    assert {row.word for row in eva.boards.rows() if row.may_change} == {"meu"}
    assert (await command(world, ANA, "board --remove meu")).status == 1


async def test_the_log_says_which_account_imported_exported_and_erased(world, log_in, caplog):
    caplog.set_level("INFO", "dados_server")
    await command(world, RUI, "import 3C", LIST)
    await command(world, SCHOOL, "export 4B 2")
    ana = await log_in(ANA)
    await ana.erasing.propose_class(CLASS_3C)
    await ana.erasing.confirm("3C")
    assert [line for line in caplog.messages if "account=" in line] == [
        f"import account={RUI} class={CLASS_3C}",
        f"export account={SCHOOL} pupil=2",
        f"erase account={ANA} class={CLASS_3C}",
    ]
