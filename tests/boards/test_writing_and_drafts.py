from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dados_server.boards import Shelf, read_board
from dados_server.boards.draft import FIELDS, LONGEST_TEXT, BoardDraft
from dados_server.boards.reader import LONGEST_NAME
from dados_server.boards.writer import write_board
from dados_server.i18n.board_editor import describe_mistake
from dados_server.i18n.translator import Language, Translator
from dados_server.problem import Problem
from dados_server.rules.board import HIGHEST_NUMBER, Board, Figure, Shape
from dados_server.sessions.notes import problem_note
from tests.world import refused

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)

letters = st.characters().filter(str.isprintable) | st.sampled_from("\"'\\[]{}#.=“”e\u0301 ")
names = st.text(letters, min_size=1, max_size=LONGEST_NAME).map(lambda x: " ".join(x.split()))
numbers = st.integers(1, HIGHEST_NUMBER)
shapes = st.sampled_from(Shape)


@st.composite
def boards(draw):
    prices = {shape: draw(st.integers(0, 99)) for shape in Shape}
    shape_of = draw(st.dictionaries(numbers, shapes, min_size=1, max_size=40))
    figures = (Figure(number, shape, prices[shape]) for number, shape in sorted(shape_of.items()))
    return Board(draw(names.filter(bool)), draw(st.integers(1, 20)), tuple(figures))


SMALL = Board("Pequenino", 3, tuple(Figure(number, Shape.OVAL, 2) for number in (1, 2, 3)))


@pytest.mark.slow
@quick
@given(boards())
@example(replace(SMALL, name="[" * LONGEST_NAME))
@example(replace(SMALL, name="a." * 15))
@example(replace(SMALL, name='"""\\u0041 # \\'))
@example(replace(SMALL, name="Ine\u0302s \U0001f3b2"))
def test_a_written_board_reads_back_equal(board):
    assert read_board(write_board(board), "file") == board


@pytest.mark.parametrize("board", Shelf().scan().boards.values(), ids=lambda board: board.name)
def test_a_draft_of_a_board_is_that_board(board):
    assert BoardDraft.of(board).reading == (board, {})


def test_the_longest_list_fits_its_field():
    gappy = (Figure(n, Shape.OVAL, 2) for n in range(1, HIGHEST_NUMBER + 1) if n % 3)
    assert (
        len(BoardDraft.of(replace(SMALL, figures=tuple(gappy))).texts["oval.numbers"])
        < LONGEST_TEXT
    )


@pytest.mark.parametrize(
    ("field", "text", "code"),
    [
        ("name", "", "board_name_not_text"),
        ("name", "x" * 31, "board_name_too_long"),
        ("columns", "21", "board_out_of_range"),
        ("oval.euros", "dois", "board_out_of_range"),
        ("oval.numbers", "1-3, z", "board_not_numbers"),
        ("oval.numbers", "1-3, 217", "board_out_of_range"),
        ("oval.numbers", "1-3, 9-5", "board_range_backwards"),
        ("oval.numbers", "1-3, 2", "board_number_twice"),
    ],
)
def test_a_mistake_is_at_its_field_and_is_the_one_that_a_file_would_get(field, text, code):
    draft = BoardDraft.of(SMALL).typed(field, text)
    board, problems = draft.reading
    assert {key: each.code for key, each in problems.items()} == {field: code}
    assert (draft.texts[field], list(board.by_number)) == (text, [1, 2, 3])
    keys = ("name", "columns", "oval.euros", "oval.numbers")
    with refused(code):
        read_board("\n".join(f'{key} = "{draft.texts[key]}"' for key in keys).encode(), "file")


def test_a_number_in_two_shapes_marks_both():
    problems = BoardDraft.of(SMALL).typed("circle.numbers", "3").reading.problems
    said = describe_mistake(Translator(Language.EN), problem_note(problems["circle.numbers"]))
    assert list(problems) == ["circle.numbers", "oval.numbers"]
    assert said.startswith('"Circle" repeats 3')


@pytest.mark.slow
@quick
@given(st.dictionaries(st.sampled_from(FIELDS), st.text("0123456789 ,-a€{", max_size=8) | names))
def test_any_draft_is_a_board_that_can_be_written_or_has_mistakes_that_can_be_said(texts):
    board, problems = BoardDraft({**BoardDraft.of(SMALL).texts, **texts}).reading
    if not problems:
        assert read_board(write_board(board), "file") == board
    for language in Language:
        for problem in problems.values():
            assert describe_mistake(Translator(language), problem_note(problem))[0] != ":"


def test_picking_adds_moves_and_removes_a_number():
    draft = BoardDraft.of(SMALL).picked(Shape.OVAL, 4).picked(Shape.CIRCLE, 1).picked(Shape.OVAL, 3)
    assert (draft.texts["circle.numbers"], draft.texts["oval.numbers"]) == ("1", "2, 4")


def test_picking_a_number_that_is_in_two_shapes_settles_it():
    draft = BoardDraft.of(SMALL).typed("circle.numbers", "3").picked(Shape.CIRCLE, 3)
    assert not draft.reading.problems
    assert draft.reading.board.by_number[3].shape is Shape.CIRCLE


@pytest.mark.parametrize(("text", "number"), [("1-3, oops, 9", 5), ("1-3", 0), ("1-3", 217)])
def test_picking_never_rewrites_a_list_that_it_cannot_read(text, number):
    with pytest.raises(Problem):
        BoardDraft.of(SMALL).typed("oval.numbers", text).picked(Shape.OVAL, number)


def test_a_text_past_the_limit_is_refused():
    with refused("editor_text_too_long"):
        BoardDraft.blank().typed("oval.numbers", "1" * (LONGEST_TEXT + 1))
