import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from dados_server.i18n.notation import unbroken
from dados_server.i18n.translator import Language, Translator
from dados_server.names import plain
from dados_tui.widgets.fitting import cut, cut_name, cut_names, pad, wrap


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=30).map(plain), st.integers(2, 12))
def test_any_name_is_fitted_to_its_room(name, room):
    assert cell_len(cut(name, room)) <= room
    assert cell_len(cut_name(name, room)) <= room
    assert cell_len(pad(name, room)) == room
    assert "".join(wrap(name, room)).replace(" ", "") == name.replace(" ", "")


def test_a_name_loses_its_end_before_its_start():
    forms = [cut_name("Ana Sofia Lopes", room) for room in (15, 14, 11, 8, 5, 2)]
    assert forms == ["Ana Sofia Lopes", "Ana Sofia L.", "Ana Sofia", "Ana S.", "Ana", "A."]
    assert cut_name("Maria da Conceição", 10) == "Maria"


def test_euros_and_calculations_are_not_split():
    assert wrap("ganhou 12 €", 9) == ("ganhou", "12 €")
    assert wrap(f"Calcula {unbroken('(2+5)×3', Translator(Language.PT))}.", 15) == (
        "Calcula",
        "(2 + 5) × 3.",
    )


@pytest.mark.parametrize("room", range(3, 21))
def test_two_people_are_never_cut_down_to_one_name(room):
    names = ["João Silva", "João Silveira", "João Sousa", "João S.", "João", "Joana Silva"]
    short = cut_names(names, room)
    assert len(set(short)) == len(names) and max(map(len, short)) <= room


def test_namesakes_keep_what_tells_them_apart():
    assert cut_names(["João Silva", "João Sousa", "Ana Lopes"], 7) == [
        "J.Silva",
        "J.Sousa",
        "Ana L.",
    ]
