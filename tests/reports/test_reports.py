import csv
import io

import pytest
from openpyxl import load_workbook

from dados_server.coach import Slip, Tally
from dados_server.exports import documents
from dados_server.exports.documents import Format
from dados_server.reports import CommonSlip, WrongAnswer, class_report
from dados_server.rules.board import Board, Figure, Shape
from dados_server.rules.moves import (
    Answer,
    AskHint,
    CaptureSum,
    Event,
    GiveUp,
    Roll,
    Skip,
    Substitute,
)
from dados_server.rules.options import Level, Options
from dados_server.store import classes, history
from tests.stored_school import EN, OPENING, PT, enrol, pdf_text, teach


def first_pupil(db, events, **lesson):
    school_class, pupils = enrol(db)
    teach(db, school_class, (pupils[:2], events), **lesson)
    return class_report(db, school_class.id).pupils[0].results


def by_first(*moves):
    return [Event(0, move) for move in moves]


def test_the_figures_match_the_moves(db):
    school_class, pupils = enrol(db)
    teach(db, school_class, (pupils[:2], OPENING))
    teach(db, school_class, (pupils[1::-1], OPENING), on="2026-10-08")
    report = class_report(db, school_class.id)

    beatriz, _, luisa = (each.results for each in report.pupils)
    assert beatriz.games == 2
    assert beatriz.review.right_first_time == Tally(1, 2)
    assert beatriz.review.singles == Tally(2 + 2, 2 + 3)
    assert beatriz.forms == {"a×b+c": Tally(1, 1), "(a+b)×c": Tally(0, 1)}
    assert beatriz.tables == {3: Tally(0, 1), 5: Tally(1, 1), 6: Tally(1, 1), 7: Tally(0, 1)}
    assert list(beatriz.weak_tables) == [3, 7]
    assert [(each.started_at.day, each.review.right_first_time) for each in beatriz.trend] == [
        (1, Tally(0, 1)),
        (8, Tally(1, 1)),
    ]
    assert (luisa.games, luisa.review.right_first_time.share, luisa.trend) == (0, None, ())
    assert report.results.review.right_first_time == Tally(2, 4)
    assert report.slips == (CommonSlip(Slip.TABLE_NEIGHBOUR, 2, 2, "(2+5)×3=24"),)
    assert report.wrong_answers == (WrongAnswer("(2+5)×3", 24, 21, 2),)


def test_guided_turns_count_for_euros_and_not_for_calculations(db):
    results = first_pupil(db, OPENING, options=Options(level=Level.GUIDED))
    assert (results.review.right_first_time, results.review.singles) == (Tally(), Tally(2, 2))
    assert not results.forms and not results.tables


def test_sums_stand_apart(db):
    board = Board("x", 5, tuple(Figure(n, Shape.OVAL, 2) for n in (1, 2, 3, 5)))
    moves = by_first(Roll((2, 2, 2)), AskHint(), Answer("2+2+2=6", True), CaptureSum((1, 5)))
    review = first_pupil(db, moves, board=board).review
    assert (review.singles, review.sums, review.hints) == (Tally(), Tally(4, 6), 1)


@pytest.mark.parametrize(
    ("moves", "euros"),
    [
        ([Skip()], Tally()),
        ([Roll((2, 3, 5)), Skip()], Tally()),
        ([Roll((2, 3, 5)), Substitute(), Answer("(2+5)x3=21")], Tally()),
        ([Roll((2, 3, 5)), GiveUp()], Tally(0, 2)),
    ],
)
def test_only_turns_that_the_pupil_played_count(db, moves, euros):
    review = first_pupil(db, by_first(*moves)).review
    assert (review.singles, review.right_first_time) == (euros, Tally())


@pytest.mark.parametrize(
    ("answers", "tables"),
    [
        (["(2+5)x3=17", "(2+5)x3=21"], {}),  # the brackets were the trouble
        (["2+5=7", "7x3=22", "7x3=23", "7x3=21"], {3: Tally(0, 1), 7: Tally(0, 1)}),
        (["2x5=12", "2x5=10", "10+3=13"], {2: Tally(0, 1), 5: Tally(0, 1)}),
    ],
)
def test_a_table_is_blamed_once_and_only_for_a_multiplication(db, answers, tables):
    assert first_pupil(db, by_first(Roll((2, 3, 5)), *map(Answer, answers))).tables == tables


def test_a_report_does_no_more_work_when_other_classes_have_played(db):
    def steps_taken():
        steps = []
        db.set_progress_handler(lambda: steps.append(1), 1)
        class_report(db, school_class.id)
        db.set_progress_handler(None, 1)
        return len(steps)

    school_class, pupils = enrol(db)
    teach(db, school_class, (pupils[:2], OPENING))
    alone = steps_taken()
    other, others = enrol(db, name="3A")
    teach(db, other, *[(others[:2], OPENING)] * 200)
    assert steps_taken() < alone * 1.2


def test_history_for_practice_and_for_printing(db):
    school_class, pupils = enrol(db)
    ids = teach(db, school_class, *[(pupils[:2], OPENING)] * 2, (pupils[1::-1], OPENING))
    turns = history.recent_turns(db, pupils[0].id, games=2)
    assert [turn.dice for turn in turns] == [(2, 3, 5), (5, 6, 6)]
    assert [game.id for game in history.finished_games(db, school_class.id, 2)] == ids[:0:-1]
    assert history.finished_games(db, enrol(db, name="3A")[0].id, 2) == []


@pytest.fixture
def played(db):
    school_class, pupils = enrol(db)
    classes.rename_pupil(db, pupils[0].id, "=SOMA(A1;B1)")
    teach(db, school_class, (pupils[:2], OPENING))
    return db


def test_csv_is_for_excel_in_portugal(played):
    data = documents.report(played, "4B", Format.CSV, PT)
    assert data.startswith(b"\xef\xbb\xbf")
    first, second, _, whole = csv.DictReader(io.StringIO(data[3:].decode()), delimiter=";")
    assert first["Nome"] == "'=SOMA(A1;B1)"
    assert first["Tabuadas a rever"] == "tabuada do 3: 1 erro em 1, tabuada do 7: 1 erro em 1"
    assert (second["Nome"], second["Euros numa figura (%)"]) == ("Tomé Valadão", "66,7%")
    assert (whole["Nome"], whole["Enganos"]) == ("Toda a turma", "engano na tabuada (1)")


def test_xlsx_has_numbers_as_numbers_and_no_formulas(played):
    book = load_workbook(io.BytesIO(documents.report(played, None, Format.XLSX, EN)))
    header, first, second, *_ = book["Pupils"].values
    assert first[header.index("Name")] == "=SOMA(A1;B1)"
    assert second[header.index("Euros, one figure (%)")] == pytest.approx(2 / 3)
    assert list(book["Wrong answers"].values)[1] == ("4B", "(2+5)×3", 24, 21, 1)
    assert "f" not in {cell.data_type for sheet in book for row in sheet for cell in row}


def test_pdf_has_every_class_and_pupil(played):
    enrol(played, "\n".join(f"Aluno {n}" for n in range(1, 41)), name="3A")
    text = pdf_text(documents.report(played, None, Format.PDF, PT))
    for expected in ("turma 3A", "Aluno 40", "Tomé Valadão", "2 de 3 €", "(2+5)×3=24 (é 21)"):
        assert expected in text


def test_a_damaged_game_is_left_out_and_the_rest_is_reported(db):
    school_class, pupils = enrol(db)
    damaged, _ = teach(db, school_class, (pupils[:2], OPENING), (pupils[:2], OPENING))
    db.execute("UPDATE events SET move = 'nonsense' WHERE game_id = ?", (damaged,))
    assert len(history.recent_turns(db, pupils[0].id)) == 1
    assert len(history.sittings(db, school_class.id)) == 2
