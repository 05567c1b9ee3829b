"""A real browser and a real server, and the ways in which they lose each other."""

import pytest
from playwright.sync_api import expect

from dados_server.i18n.touch import TouchTranslator
from dados_server.i18n.translator import Language
from dados_server.sessions.pupil.coming_back import LONGEST_ABSENCE_SECONDS
from tests.web.browser import WebServer

say = TouchTranslator(Language.PT)


def button(page, key, **values):
    return page.get_by_role("button", name=say(key, **values)).first


def name_field(page):
    return page.get_by_role("textbox", name=say("welcome.question"))


def cut_off(page):
    return page.get_by_text(say("page.cut_off"))


def give_name(page):
    name_field(page).fill("Ana")
    name_field(page).press("Enter")


def is_back_in_her_turn(page, dice):
    expect(cut_off(page)).to_have_count(0)
    expect(button(page, "key.hint")).to_be_visible()
    assert dice_of(page) == dice


def dice_of(page):
    rolled = say("page.rolled", dice="")[:6]
    return page.locator(f"[aria-label^='{rolled}']").first.get_attribute("aria-label")


@pytest.fixture
def server(tmp_path):
    """With this seed, the pupil plays before the robot."""
    with WebServer(tmp_path / "data", "--seed", 6) as server:
        yield server


@pytest.fixture
def ana(new_tablet, server):
    """She has rolled against a robot. Her page's clock can be moved."""
    page = new_tablet()
    page.clock.install()
    page.goto(server.url)
    give_name(page)
    button(page, "lobby.bot").tap()
    page.get_by_role("dialog").get_by_role("button").nth(1).tap()
    button(page, "key.roll").tap()
    expect(button(page, "key.hint")).to_be_visible()
    return page


def test_after_a_reload_a_lost_network_a_sleep_and_a_restart(ana, server):
    dice = dice_of(ana)
    ana.reload()
    is_back_in_her_turn(ana, dice)

    ana.context.set_offline(True)
    expect(cut_off(ana)).to_be_visible()
    ana.context.set_offline(False)
    is_back_in_her_turn(ana, dice)

    with ana.expect_websocket():  # The old socket still looks open at both ends.
        ana.clock.fast_forward(60_000)
    is_back_in_her_turn(ana, dice)

    server.kill()
    expect(cut_off(ana)).to_be_visible()
    server.start()
    is_back_in_her_turn(ana, dice)
    assert "error=" not in server.log


def test_only_one_tab_has_the_seat(ana, server):
    dice, second = dice_of(ana), ana.context.new_page()
    second.goto(server.url)
    is_back_in_her_turn(second, dice)
    expect(ana.get_by_text(say("page.elsewhere"))).to_be_visible()
    ana.clock.run_for(5000)
    assert server.log.count("login id=") == 2
    button(ana, "page.resume").tap()
    expect(second.get_by_text(say("page.elsewhere"))).to_be_visible()
    expect(ana.get_by_text(say("page.elsewhere"))).to_have_count(0)


def test_the_next_child_starts_at_the_first_screen(ana, server):
    dice, context = dice_of(ana), ana.context
    ana.close()
    server.wait_for("closed id=1")
    page = context.new_page()
    page.goto(server.url)
    give_name(page)
    is_back_in_her_turn(page, dice)

    assert server.stop() == 0
    expect(cut_off(page)).to_be_visible()
    page.clock.fast_forward((LONGEST_ABSENCE_SECONDS + 1) * 1000)
    server.start()
    expect(name_field(page)).to_be_visible()
    page.reload()
    expect(name_field(page)).to_be_visible()
