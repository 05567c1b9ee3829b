"""Views, answers and repeats, and one page for each browser."""

import pytest

from dados_server.play import guess_queue
from dados_server.web import open_pages
from dados_server.web.page_socket import CloseCode
from tests.ssh.lab import until
from tests.web.site import Tab, new_browser

TABLET = new_browser()


@pytest.fixture
async def ana(site, world):
    """It is her turn to roll."""
    tab, rui = await site.tab(TABLET, "Ana", tab="first"), await world.enter("Rui")
    tab.table = await world.lobby.start_game([site.person("Ana"), *rui.people], world.setup())
    while "board" not in tab.view:
        await tab.receive()
    return tab


async def test_an_answer_brings_only_the_parts_that_changed(ana):
    answer = await ana.ask("roll")
    assert answer["result"] is None and answer["parts"]
    assert {"board", "words"} <= ana.view.keys() - answer["parts"].keys()


async def test_the_language_belongs_to_the_connection(site):
    one, other = await site.tab(), await site.tab()
    await one.socket.send_json({"language": "pt"})
    assert (await one.receive())["language"] == "pt"
    assert "aula" in (await one.ask("enter", name_or_code="1"))["problem"]["text"]
    assert "lesson" in (await other.ask("enter", name_or_code="1"))["problem"]["text"]


@pytest.mark.parametrize("same_id", [True, False], ids=["resent", "double tap"])
async def test_a_repeat_plays_once(ana, same_id):
    await ana.ask("roll")
    first = ana.message("ask_hint")
    second = first if same_id else ana.message("ask_hint")
    assert "result" in await ana.send(first)
    version = ana.table.version
    assert (await ana.send(second))["ignored"]
    assert ana.table.version == version
    await ana.ask("ask_hint")
    assert ana.table.version == version + 1


async def test_a_message_from_an_earlier_connection_is_not_played(site, ana):
    old = ana.message("roll")
    again = await site.tab(TABLET, away=1)
    assert (await again.send(old))["ignored"]
    assert ana.table.game.turn.dice is None


async def test_a_reload_finds_a_half_typed_answer_and_is_never_away(site, ana):
    await ana.ask("roll")
    await ana.ask("write", text="1+2")
    await ana.socket.close()
    assert not site.person("Ana").away
    assert (await site.tab(TABLET, away=1)).view == ana.view


async def test_a_second_tab_takes_over_and_the_first_does_not_fight(site, ana):
    second = await site.tab(TABLET, tab="second")
    assert second.view == ana.view
    assert await ana.close_code() == CloseCode.ELSEWHERE
    retrying = Tab(await site.socket(TABLET, tab="first", retry="", away=1))
    assert await retrying.close_code() == CloseCode.ELSEWHERE
    assert "result" in await second.ask("roll")


async def test_a_tab_replaces_its_own_socket_that_still_looks_open(site, ana):
    again = await site.tab(TABLET, tab="first", retry="", away=12)
    assert "result" in await again.ask("roll")
    await until(lambda: len(site.admission) == 1)


async def test_a_new_tab_after_a_closed_one_starts_at_the_first_screen(site, ana):
    await ana.socket.close()
    new = await site.tab(TABLET, tab="second")
    assert "board" not in new.view and site.person("Ana").away
    await new.ask("enter", name_or_code="Ana")
    assert "result" in await new.ask("roll")


async def test_a_page_that_does_not_return_is_closed_and_can_return_later(site, ana, monkeypatch):
    monkeypatch.setattr(open_pages, "RELOAD_SECONDS", 0)
    await ana.socket.close()
    await until(lambda: site.person("Ana").away and not site.admission)
    assert "result" in await (await site.tab(TABLET, away=60)).ask("roll")


async def test_hanging_up_leaves_the_queue_of_guesses(site, world, monkeypatch):
    monkeypatch.setattr(guess_queue, "FREE_MISSES", 0)
    monkeypatch.setattr(guess_queue, "SECONDS_A_MISS", 1000)
    tab = await site.tab()
    await tab.socket.send_json(tab.message("enter", name_or_code="0000"))
    await until(lambda: world.school.guesses._addresses)
    tab.socket.get_extra_info("socket").shutdown(2)
    await until(lambda: not world.school.guesses._addresses)


async def test_stopping_closes_every_session(site, ana):
    await site.listener.stop()
    assert site.person("Ana").away and not site.admission
