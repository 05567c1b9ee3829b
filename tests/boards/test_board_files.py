import codecs
import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dados_server.boards import read_board
from dados_server.boards.number_lists import read_numbers, write_numbers
from dados_server.i18n.translator import Language, Translator
from dados_server.problem import Problem
from dados_server.rules import Board, Figure, Shape
from dados_server.text_files import decode

CLEAN = """name = "Ação"
columns = 4
[circle]
euros = 0
numbers = [10]
[rectangle]
euros = 2
numbers = "1-3, 7"
"""
RECTANGLES = [Figure(number, Shape.RECTANGLE, 2) for number in (1, 2, 3, 7)]
BOARD = Board("Ação", 4, (*RECTANGLES, Figure(10, Shape.CIRCLE, 0)))


def changed(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new).encode()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"]
)
def test_any_encoding_and_line_end(encoding, line_end):
    assert read_board(CLEAN.replace("\n", line_end).encode(encoding), "b") == BOARD


def test_decoding_corner_cases():
    assert decode(unicodedata.normalize("NFD", "Inês").encode()) == "Inês"
    assert decode(codecs.BOM_UTF16_BE + "2 €".encode("utf-16-be")) == "2 €"
    assert decode(codecs.BOM_UTF8 + "2 €".encode("cp1252")) == "2 €"
    assert decode(b"") == ""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[circle]", "[círculo]"),
        ("[circle]", "  [ CÍRCULO ]  # redondo"),
        ("[rectangle]", "[Rectângulo]"),
        ("[rectangle]", '["retângulo"]'),
        ("name", "Nome"),
        ("columns = 4", "colunas: 4"),
        ("numbers", "números"),
        ('"Ação"', "“Ação”"),
        ('"Ação"', "Ação"),
        ("euros = 2", "euros = 2 €"),
        ("euros = 2", "euros = 2,00"),
        ("euros = 2", "euros = 2.0"),
        ("1-3, 7", "1 – 3; 7"),
        ("1-3, 7", "7 1—3"),
        ("1-3, 7", "1 a 3 e 7."),
        ("1-3, 7", "1..3,7,"),
        ('"1-3, 7"', "1-3, 7  # sem aspas"),
        ('"1-3, 7"', "[1-3; 7]"),
        ('"1-3, 7"', '["1-3", 7]'),
        ('numbers = "1-3, 7"', "números = [\n 1, 2,\n 3, 7,\n]"),
        ('"1-3, 7"', '"""\n1-3\n7"""'),
    ],
)
def test_a_board_as_a_teacher_types_it(old, new):
    assert read_board(changed(old, new), "b") == BOARD


@pytest.mark.parametrize(
    ("old", "new", "code", "mentions"),
    [
        ('name = "Ação"', "", "key_missing", "name"),
        ("Ação", "x" * 31, "name_too_long", "31"),
        ("Ação", "\\u001b[2J", "name_not_text", "name"),
        ("Ação", "x" + "\u0301\u0316" * 15_000, "name_too_long", " 31 "),
        ("Ação", "я" * 500, "name_too_long", " 500 "),
        ("Ação", " ", "name_not_text", "name"),
        ('"Ação"', "true", "name_not_text", "name"),
        ("columns = 4", "columns = 0", "out_of_range", "columns"),
        ("columns = 4", "colunas = 21", "out_of_range", "colunas"),
        ("columns = 4", "colums = 4", "unknown_key", "colums"),
        ("columns = 4", "columns = 4\noval = 3", "not_a_section", "oval"),
        ("[circle]", "[star]", "unknown_shape", "star"),
        ("[circle]", "[retângulo]", "key_repeated", "rectangle"),
        ("[circle]", "[rectangle]", "line_repeated", "6"),
        ("euros = 2", "", "key_missing", "rectangle.euros"),
        ("euros = 2", "euros = -1", "out_of_range", "rectangle.euros"),
        ("euros = 2", "euros = 100", "out_of_range", "99"),
        ("euros = 2", "euros = 1,5", "out_of_range", "1,5"),
        ("euros = 2", "euros = true", "out_of_range", "rectangle.euros"),
        ("euros = 2", "euros = 0x" + "f" * 9000, "not_text", "b.toml"),
        ("[10]", "[]", "no_numbers", "circle.numbers"),
        ("[10]", '"e"', "no_numbers", "circle.numbers"),
        ("[10]", "[7]", "number_twice", "circle.numbers"),
        ("[10]", "[1.5]", "not_numbers", "1.5"),
        ("[10]", "[" * 9000, "too_deep", "b.toml"),
        ("1-3", "0-3", "out_of_range", "rectangle.numbers"),
        ("1-3", "11-217", "out_of_range", "217"),
        ("1-3", "3-1", "range_backwards", "1-3"),
        ("1-3", "um", "not_numbers", "um"),
        ('7"', "7", "line_unreadable", "8"),
        (CLEAN, 'name = "A"\ncolumns = 1', "no_figures", "b.toml"),
        (CLEAN, " \n", "empty", "b.toml"),
        (CLEAN, "PK\3\4\0 a word processor's file", "not_text", "b.toml"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_board_names_the_file_the_key_and_the_cause(old, new, code, mentions):
    with pytest.raises(Problem) as raised:
        read_board(changed(old, new), "b.toml")
    assert raised.value.code == f"board_{code}"
    for language in Language:
        message = Translator(language).explain(raised.value)
        assert message.startswith("b.toml: ")
        assert mentions in message


@st.composite
def damaged(draw):
    text = CLEAN
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        patch = draw(st.text(max_size=3) | st.text("[]{}\"'=-,.#\\\n 019", max_size=4))
        text = text[:at] + patch + text[at + draw(st.integers(0, 5)) :]
    return text.encode()


@pytest.mark.slow
@settings(derandomize=True, max_examples=800, deadline=None)
@given(damaged() | st.binary(max_size=60))
def test_any_bytes_give_a_sound_board_or_a_clean_message(data):
    try:
        board = read_board(data, "b\x1b.toml")
    except Problem as problem:
        assert all(Translator(language).explain(problem).isprintable() for language in Language)
    else:
        numbers = [figure.number for figure in board.figures]
        assert numbers == sorted(set(numbers)) and numbers[0] >= 1 and numbers[-1] <= 216
        assert 1 <= board.columns <= 20 and board.name.isprintable() and len(board.name) <= 30


@settings(derandomize=True)
@given(st.sets(st.integers(1, 30)))
def test_a_written_list_reads_back(numbers):
    assert list(read_numbers(write_numbers(numbers), "key")) == sorted(numbers)


def test_the_manuals_boards_are_good():
    manual = (Path(__file__).parents[2] / "docs/contributors/public-surface.md").read_text("utf-8")
    strict, loose = re.findall(r"```(?:toml|text)\n(.*?)```", manual, re.DOTALL)
    assert read_board(strict.encode(), "strict") == read_board(loose.encode(), "loose")
