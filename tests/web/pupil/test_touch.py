"""What a finger, an eye and a screen reader get from the page."""

import time

from playwright.sync_api import expect

from tests.sessions.pupils import arrive

_NOTE_ANIMATIONS = """() => {
    window.played = [];
    addEventListener("animationstart", event => played.push(event.animationName));
}"""


def in_a_game(stage, tablet, *rolls, **options):
    ana = tablet(stage.url, **options).enter("Ana")
    table = stage.game("Ana", "Rui", rolls=rolls)
    return ana.sees("Ronda 1"), table


def animations(page):
    """Those that have begun since it was last asked."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return set(page.evaluate("played.splice(0)"))


def test_a_screen_reader_is_told_the_turn_the_dice_and_who_owns_what(stage, tablet):
    ana, table = in_a_game(stage, tablet, (2, 3, 5), (1, 4, 6))
    told = expect(ana.page.locator("#announcer[role=status]"))
    told.to_have_text("É a tua vez, Ana!")
    ana.tap("Lançar os dados", "(2 + 5) × 3")
    told.to_have_text("Saíram 2, 3 e 5. É a tua vez, Ana!")
    ana.answer("21")
    told.to_have_text("Ana: (2 + 5) × 3 = 21, ganhou 2 € Rui vai lançar os dados.")
    expect(ana.figure(21)).to_have_accessible_name("21, oval, 2 €, Ana")
    ana.touch(ana.figure(21))
    ana.sees("O 21 é uma oval de Ana, e valeu 2 €.")
    stage.do(table.roll, table.on_turn, table.version)
    told.to_have_text("Saíram 1, 4 e 6. Rui está a calcular...")


def test_the_dice_themselves_roll_and_the_coachs_options_have_keys(stage, tablet):
    ana, table = in_a_game(stage, tablet, (4, 5, 6))
    ana.touch(ana.top.locator(".dice"))
    ana.tap("4 × 5 + 6")
    for reply in ("44", "20", "26"):
        ana.answer(reply)
    ana.sees("O que se faz primeiro?").tap("B")
    ana.answer("26")
    assert table.game.owners == {26: 0}


def test_dice_roll_and_a_capture_is_celebrated_once(stage, tablet):
    ana, table = in_a_game(stage, tablet, (2, 3, 5), reduced_motion="no-preference")
    ana.page.evaluate(_NOTE_ANIMATIONS)
    ana.tap("Lançar os dados")
    assert "tumble" in animations(ana.page)
    ana.tap("(2 + 5) × 3", "2", "Ficha", "Voltar", "1")
    stage.do(table.changed.fire)
    assert animations(ana.page) == set()
    ana.tap("OK")
    assert {"pop", "burst"} <= animations(ana.page)
    ana.page.reload()
    ana.sees("ganhou 2 €")
    assert ana.page.evaluate("document.getAnimations().length") == 0


def test_nothing_moves_for_someone_who_asks_for_less_motion(stage, tablet):
    ana, _ = in_a_game(stage, tablet, (2, 3, 5), reduced_motion="reduce")
    ana.page.evaluate(_NOTE_ANIMATIONS)
    ana.tap("Lançar os dados", "(2 + 5) × 3")
    ana.answer("21")
    assert animations(ana.page) == set()


def test_a_double_tap_does_not_press_what_the_first_brought_up_but_types_two_digits(stage, tablet):
    ana, table = in_a_game(stage, tablet, (2, 3, 5))
    devtools = ana.page.context.new_cdp_session(ana.page)

    def double_tap(name):
        """Both taps bear the same time, however long the machine takes over the first."""
        box = ana.button(name).bounding_box()
        spot = {"x": box["x"] + 20, "y": box["y"] + box["height"] / 2, "timestamp": time.time()}
        for count in (1, 2):
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "button": "left", "clickCount": count, **spot}
                devtools.send("Input.dispatchMouseEvent", event)
            ana.settle()

    ana.tap("Ficha", "Voltar")
    double_tap("Lançar os dados")
    expect(ana.top.locator(".typed")).to_have_text("")
    ana.tap("2 × 3 + 5")
    double_tap("1")
    ana.tap("OK")
    assert table.game.owners == {11: 0}


def test_a_half_typed_answer_outlasts_a_lost_network_and_the_page_says_that_it_is_cut_off(
    stage, tablet
):
    ana, table = in_a_game(stage, tablet, (2, 3, 5))
    ana.tap("Lançar os dados", "(2 + 5) × 3", "2")
    ana.page.context.set_offline(True)
    ana.sees("Ficaste sem ligação.").keys("9", "Enter")
    ana.page.context.set_offline(False)
    ana.sees("(2 + 5) × 3 = 2").answer("1")
    assert table.game.owners == {21: 0}


def test_a_name_is_only_ever_text(stage, tablet):
    ana = tablet(stage.url).enter("<b>Ana</b>")
    stage.game("<b>Ana</b>", "Rui")
    ana.sees("É a tua vez, <b>Ana</b>!")


def test_a_seat_comes_back_by_its_code_and_by_the_opponents_word(stage, tablet):
    ana, table = in_a_game(stage, tablet)
    stage.play_turns(table)
    rui = table.players[1]
    stage.do(stage.world.school.disconnect, rui.client)
    stage.do(arrive, stage.world, "Rui")
    ana.sees("é mesmo Rui?").tap("Voltar", "Responder", "Sim, é Rui")
    ana.sees("Rui vai lançar os dados.")
    stage.do(stage.world.school.disconnect, rui.client)
    other = tablet(stage.url)
    other.top.get_by_role("textbox").fill("Rui")
    other.tap("Entrar")
    other.answer(rui.ticket.code)
    other.sees("É a tua vez, Rui!").tap("Sair", "Sair e deixar um robô no meu lugar")
    ana.sees("Um robô joga no lugar de Rui.")


def test_going_on_without_an_opponent_who_is_away(stage, tablet):
    ana, table = in_a_game(stage, tablet)
    stage.do(stage.world.school.disconnect, table.players[1].client)
    ana.tap("Opções", "Acabar o jogo agora")
    ana.sees("O jogo foi terminado mais cedo.")
