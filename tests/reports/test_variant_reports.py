"""Reports and exports of games with other operations and dice."""

import io
import json

import pytest
from openpyxl import load_workbook

from dados_server.coach import Tally
from dados_server.exports import documents
from dados_server.i18n.reports import skill_measures
from dados_server.learning.topics import MathSkill, TimesTable
from dados_server.reports import class_report
from dados_server.reports.documents import Document
from dados_server.rules.moves import Answer, Event, GiveUp, Roll, Stop
from dados_server.rules.options import Options
from dados_server.store.privacy import WholeClass
from tests.reports.made_up import file_of
from tests.stored_school import EN, OPENING, PT, enrol, pdf_text, teach

EVENTS = [
    Event(0, Roll((12, 7, 3))),
    *(Event(0, Answer(line)) for line in ("12:3=9", "7-3+12=1", "12x7-3=74", "7-12:3=2")),
    Event(0, GiveUp()),
    Event(0, Stop()),
]


@pytest.fixture
def school_class(db):
    school_class, pupils = enrol(db)
    tables = [(pupils[:2], EVENTS), (pupils[1:], EVENTS)] * 2
    teach(db, school_class, *tables, options=Options(ops="+-x:", sides=12))
    return school_class


def test_each_kind_of_calculation_has_its_own_name(db, school_class):
    results = class_report(db, school_class.id).results
    assert list(results.forms) == ["a+b-c", "a-b÷c", "a×b-c"]
    assert results.topics[MathSkill.DIVISION] == Tally(0, 4)
    assert "a-b:c" in [spot.label for spot in skill_measures(PT, results)]


def test_six_sided_dice_ask_for_no_table_of_twelve(db):
    school_class, pupils = enrol(db)
    events = [Event(0, Roll((6, 6, 5))), Event(0, Answer("(6+6)x5=60"))]
    teach(db, school_class, (pupils[:2], events))
    topics = class_report(db, school_class.id).results.topics
    assert [each for each in topics if isinstance(each, TimesTable)] == [TimesTable(5)]


@pytest.mark.parametrize(("translator", "sign", "other"), [(PT, ":", "÷"), (EN, "÷", "b:c")])
def test_files_use_the_readers_sign(db, school_class, translator, sign, other):
    csv = file_of(db, Document.CSV, translator).decode()
    pdf = pdf_text(file_of(db, Document.PDF, translator))
    assert (
        f"a-b{sign}c" in csv and f"7–12{sign}3=2" in "".join(pdf.split()) and other not in csv + pdf
    )


def test_a_spreadsheet_holds_a_division_as_text_and_not_as_a_time(db, school_class):
    sheet = load_workbook(io.BytesIO(file_of(db, Document.XLSX, PT)))["Contas erradas"]
    cells = {(cell.value, cell.data_type, cell.number_format) for cell in sheet["B"]}
    assert {("12:3", "s", "@"), ("7-3+12", "s", "@")} <= cells


def test_the_export_gives_a_variant_and_adds_nothing_to_a_paper_game(db, school_class):
    teach(db, school_class, (enrol(db)[1][:2], OPENING), on="2026-10-08")
    variant, *_, paper = json.loads(documents.stored_data(db, WholeClass(school_class.id)))["games"]
    added = {key: variant[key] for key in variant.keys() - paper.keys()}
    assert added == {"ops": "+-x:", "sides": 12, "sum_cap": None}
