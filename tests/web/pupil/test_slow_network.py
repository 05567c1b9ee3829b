"""School Wi-Fi is slow. Here nothing reaches the server until the test lets it through."""

from playwright.sync_api import expect

from tests.sessions.pupils import last_capture
from tests.web.pupil.tablet import Tablet


def about_to_roll(stage, tablet, *rolls, **options):
    ana = tablet(stage.url).enter("Ana")
    table = stage.game("Ana", "Rui", rolls=rolls, **options)
    return ana.sees("Ronda 1"), table


def test_what_is_tapped_or_typed_shows_at_once_and_none_of_it_is_lost(stage, tablet):
    ana, table = about_to_roll(stage, tablet, (2, 3, 5), (1, 4, 6), level="free")
    typed = expect(ana.top.locator(".typed"))
    ana.keys(" ")
    with ana.stalled() as page:
        page.keyboard.type("2x3 + 5=7")
        for name in ("Apagar", "1", "1"):
            ana.button(name).tap()
        typed.to_have_text("2x3 + 5=11")
        page.keyboard.press("Enter")
    assert last_capture(table)[0] == [11]

    stage.do(table.roll, table.on_turn, table.version)
    ana.sees("para ganhares estrelas")
    with ana.stalled() as page:
        page.keyboard.type("4*6")
        typed.to_have_text("4*6")
    typed.to_have_text("4×6")


def test_a_key_means_what_it_would_on_a_quick_network(stage, tablet):
    ana, _ = about_to_roll(stage, tablet, (2, 3, 5))
    with ana.stalled() as page:
        page.keyboard.type(" 1")
        page.keyboard.press("Escape")
        page.keyboard.type("vinte")
    expect(ana.top.locator(".typed")).to_have_text("vinte")


def test_tapping_again_while_nothing_happens_asks_for_one_hint(stage, tablet):
    ana, table = about_to_roll(stage, tablet, (2, 3, 5))
    ana.keys(" ")
    with ana.stalled():
        ana.button("Dica").click()
        ana.button("Dica").click(delay=450)  # It is too slow for a double tap.
    assert table.game.turn.hints == 1


def test_a_page_that_lost_a_script_on_the_way_loads_again(stage, new_tablet):
    page = new_tablet()
    page.route("**/keypad.js", lambda route: route.abort(), times=1)
    page.goto(stage.url)
    Tablet(page).sees("Como te chamas?")
