"""Keys that are doubled or held, over a real `ssh`.

They go in one packet, because a busy machine would stretch any gap between them.
`tests/screens/test_clumsy_keys.py` has a real keyboard's timing, on a made-up clock.
"""

import re

from tests.e2e.pupils import Lab, roll
from tests.e2e.whole_game import DICE

DOUBLED, HELD = b"\r" * 2, b"\r" * 30


def at_rest(terminal):
    """The screen once every key so far has acted. Keys act in order, so a later one tells."""
    for word in ("Esc (sair|voltar)", "Esc (leave|back)"):
        terminal.press("f2")
        terminal.wait_for(re.compile(word))
    return terminal.text


def test_enter_goes_one_screen_on_and_alt_with_a_digit_does_nothing(tmp_path):
    with Lab(tmp_path, "--seed", 1) as lab:  # With this seed, the table's guest begins.
        ana = lab.enter("Ana", 11)
        ana.wait_for("Hello")
        ana.press("m")
        ana.wait_for("Year or topic")
        ana.send(HELD)
        assert "Waiting for 1 more player" in at_rest(ana)

        rui = lab.connect(12)
        rui.type("Rui")
        rui.send(DOUBLED)
        assert "1 more player needed: Ana" in at_rest(rui)

        rui.press("up")
        rui.send(DOUBLED)
        assert "Press Space" in at_rest(rui) and not DICE.search(rui.text)

        roll(rui)
        rui.send(b"\x1b2")
        assert "leave the game?" not in at_rest(rui)
