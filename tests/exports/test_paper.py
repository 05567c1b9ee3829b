import re

import pytest

from dados_server.exports import documents, fonts
from dados_server.problem import Problem
from dados_server.rules.board import Board, Figure, Shape
from dados_server.rules.moves import Answer, Event, Roll, Stop
from dados_server.rules.options import Options
from dados_server.rules.setup import Setup
from dados_server.store.records import SeatRecord
from tests.stored_school import CLASSIC, EN, OPENING, PT, pdf_text, store_game, whole_game


def printed(db, seats, events=OPENING):
    return pdf_text(documents.game_sheets(db, str(store_game(db, seats, events)), PT))


@pytest.mark.parametrize(("count", "columns"), [(1, 10), (90, 10), (216, 1), (216, 216)])
def test_any_board_fits_one_page(count, columns):
    shapes = list(Shape)
    figures = tuple(Figure(n, shapes[n % 6], n % 6) for n in range(1, count + 1))
    setup = Setup(Board("Meu", columns, figures))
    board, sheet, _ = pdf_text(documents.blank_sheets(setup, EN)).split("\f")
    assert set(map(int, re.findall(r"\d+", board))) >= set(range(1, count + 1))
    assert "Record sheet" in sheet


def test_the_blank_board_says_what_each_shape_pays():
    text = pdf_text(documents.blank_sheets(Setup(CLASSIC), PT))
    assert "0 € círculo 1 € retângulo 2 € oval 3 € triângulo" in " ".join(text.split())


def test_a_finished_game_has_its_turns_and_totals(db):
    text = printed(db, [SeatRecord("Tomé Valadão"), SeatRecord(bot="hard")])
    assert "Tomé Valadão 1 (2 + 5) × 3 = 21 21 2 € 2 €" in " ".join(text.split())
    assert "Robô difícil 1 5 × 6 + 6 = 36 36 2 € 2 €" in " ".join(text.split())
    assert text.count("2 €, empate") == 2
    _, for_the_players, for_the_teacher, _ = (" ".join(page.split()) for page in text.split("\f"))
    assert "errou" not in for_the_players
    assert "não distribuir" in for_the_teacher and "errou: (2 + 5) × 3 = 24" in for_the_teacher


def test_a_long_sheet_goes_on_to_another_page(db):
    seats = [SeatRecord("Eva"), SeatRecord("Rui"), SeatRecord()]
    pages = printed(db, seats, whole_game(1, players=3)).split("\f")
    sheets = [page for page in pages if "Ficha de registo" in page]
    assert len(sheets) == 2
    assert "".join(sheets).count("Eva") == "".join(sheets).count("–") == 15


def test_a_game_that_was_stopped_at_once_prints(db):
    assert "Ficha de registo" in printed(db, [SeatRecord("Eva")] * 2, [Event(0, Stop())])


@pytest.mark.slow
def test_other_alphabets_print_where_a_font_has_them(db):
    if not fonts.font_for("Олена"):
        pytest.skip("no font with Cyrillic letters is installed")
    assert "Олена" in printed(db, [SeatRecord("Олена"), SeatRecord("نور 王 अनु")])


def test_with_no_fonts_installed_a_name_keeps_what_it_can(db, monkeypatch):
    monkeypatch.setattr(fonts, "font_for", lambda text: None)
    text = printed(db, [SeatRecord("Nguyễn Simões"), SeatRecord("Олена")])
    assert "Nguyen Simões" in text and "?????" in text


@pytest.mark.parametrize(
    ("game", "code"),
    [
        ("1", "game_unfinished"),
        ("2", "game_unknown"),
        ("9" * 30, "game_unknown"),
        ("last", "no_finished_games"),
    ],
)
def test_only_a_finished_game_prints(db, game, code):
    store_game(db, [SeatRecord("Eva"), SeatRecord("Rui")], OPENING[:-1], ended=False)
    with pytest.raises(Problem, match=code):
        documents.game_sheets(db, game, PT)


def blank_text(translator, **rules):
    pdf = documents.blank_sheets(Setup(CLASSIC, Options(**rules)), translator)
    return " ".join(pdf_text(pdf).split())


def test_the_paper_games_rules_are_printed_by_default():
    assert (
        "Roll three dice and use them all, once each, with + and ×. For example: (2 + 5) × 3 = 21. "
        "Colour in a free figure that has one of your results, and earn its euros. If no result is "
        "free, colour in two or more figures that add up to one of them, or pass. At the end, the "
        "most euros wins."
    ) in blank_text(EN)


def test_blank_sheets_follow_the_rules_and_need_no_installed_font(monkeypatch):
    monkeypatch.setattr(fonts, "font_for", lambda text: None)
    rules = {"ops": "+-x:", "sides": 12, "rule": "any", "sum_cap": 3, "rounds": 8}
    portuguese, english = blank_text(PT, **rules), blank_text(EN, **rules)
    assert "12 faces" in portuguese and "(6 – 2) : 4 = 1" in portuguese and "?" not in portuguese
    assert "(6 – 2) ÷ 4 = 1" in english and "at most 3 figures" in english
    assert english.endswith("8 € €") and "add up" not in blank_text(EN, rule="pass")


def test_a_finished_variant_has_its_rules_and_numerals_on_its_dice(db):
    events = [Event(0, Roll((12, 7, 3))), Event(0, Answer("7-12:3=3")), Event(0, Stop())]
    setup = Setup(CLASSIC, Options(ops="+-x:", sides=12))
    game_id = store_game(db, [SeatRecord("Eva"), SeatRecord("Rui")], events, setup=setup)
    text = " ".join(pdf_text(documents.game_sheets(db, str(game_id), PT)).split())
    assert "7 – 12 : 3 = 3" in text and "12 7 3" in text and "12 faces" in text
