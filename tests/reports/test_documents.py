"""The files about a class: reports, pages for parents, and worksheets."""

import csv
import io
import re
from dataclasses import replace
from datetime import date

import pytest
from openpyxl import load_workbook

from dados_server.coach import Tally
from dados_server.exports import parents_pdf, texts
from dados_server.i18n.advice import describe_advice
from dados_server.i18n.set_practice import describe_offer
from dados_server.learning.advice import Advice, Habit
from dados_server.learning.topics import TOPICS, MathSkill, TimesTable, fact_of, topics_of
from dados_server.presets import Preset
from dados_server.reports import Order, Period, class_report
from dados_server.reports.documents import Document, Request
from dados_server.reports.offers import offers
from dados_server.reports.worksheets import worksheet
from dados_server.rules.operators import Operator
from dados_server.ssh.class_documents import read_request
from dados_server.store import classes, lessons
from dados_server.store.database import Database
from dados_server.store.records import SchoolClass
from dados_server.store.work_codec import read_fact
from tests.reports.made_up import Child, class_of, file_of
from tests.stored_school import EN, OPENING, PT, enrol, pdf_text, teach
from tests.world import refused

CHILDREN = {
    "Beatriz Quaresma": Child(TimesTable(6), rate=1, slips=0),
    "Tomé Valadão": Child(Habit.GIVING_UP, slips=0),
    "Luísa Xavier": Child(MathSkill.ORDER, rate=1, slips=0),
    "Nuno Esteves": Child(TimesTable(6), rate=1, slips=0),
    "Olga Faltosa": Child(),  # She has nobody to play with.
}
RELEASED_COLUMNS = {
    PT: "Turma;N.º;Nome;Aulas;Jogos;Jogadas;Contas;Certas à primeira;Certas à primeira (%);"
    "Euros ganhos numa figura;Euros possíveis numa figura;Euros numa figura (%);"
    "Euros ganhos em somas;Euros possíveis em somas;Euros em somas (%);Dicas;Não sei;"
    "Expressões a rever;Tabuadas a rever;Enganos;Evolução;",
    EN: "Class;No.;Name;Lessons;Games;Turns;Calculations;Right first time;Right first time (%);"
    "Euros taken, one figure;Euros available, one figure;Euros, one figure (%);"
    "Euros taken, sums;Euros available, sums;Euros, sums (%);Hints;Gave up;"
    "Expressions to go over;Tables to go over;Slips;Trend;",
}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    with Database.open(tmp_path_factory.mktemp("class") / "dados.db") as database:
        with database.transaction() as db:
            class_of(db, CHILDREN)
        yield database.connection


def csv_rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=";"))


def pages_of(data):
    return [" ".join(page.split()) for page in pdf_text(data).split("\f")[:-1]]


@pytest.mark.parametrize("translator", [PT, EN], ids=["pt", "en"])
def test_the_released_columns_keep_their_names_and_places(played, translator):
    text = file_of(played, Document.CSV, translator).decode()
    assert text.startswith(f"\ufeff{RELEASED_COLUMNS[translator]}")


def test_every_format_has_the_same_figures_and_advice(played):
    pupil = class_report(played, 1).pupils[0]
    right, (advice,) = pupil.results.counts.right_first_time, pupil.advice
    row = csv_rows(file_of(played, Document.CSV))[0]
    header, cells, *_ = load_workbook(io.BytesIO(file_of(played, Document.XLSX)))["Alunos"].values
    sheet, paper = dict(zip(header, cells, strict=True)), pages_of(file_of(played, Document.PDF))[0]

    assert row["Certas à primeira (%)"] == f"{right.share:.1%}".replace(".", ",")
    assert sheet["Certas à primeira (%)"] == pytest.approx(right.share)
    assert f"Beatriz Quaresma {right.percent}% {right.got} em {right.out_of}" in paper
    assert (
        row["Tabuadas a rever"] == f"tabuada do 6: errou {advice.times} das últimas {advice.out_of}"
    )
    assert row["A rever"] == sheet["A rever"] and row["A rever"] in paper
    assert re.fullmatch(r"\d+% → \d+%", row["Evolução"])


@pytest.mark.parametrize(("got", "out_of", "percent"), [(5, 8, 63), (1, 8, 13), (5, 11, 45)])
def test_a_half_is_rounded_up_as_the_workbook_shows_it(got, out_of, percent):
    assert texts.percent(Tally(got, out_of)) == f"{percent}%"


def test_sorting_by_advice_leaves_those_without_any_for_last(played):
    rows = csv_rows(file_of(played, Document.CSV, order=Order.ADVICE))[:-1]
    went_well = [
        int(row["Certas à primeira"]) / (int(row["Contas"]) + int(row["Não sei"]))
        for row in rows[:-1]
    ]
    assert went_well == sorted(went_well) and rows[-1]["Nome"] == "Olga Faltosa"


def test_a_suggested_group_says_who_is_in_it(played):
    report = class_report(played, 1)
    assert describe_offer(PT, offers(report, None)[2]) == "tabuada do 6, 2 alunos: Beatriz, Nuno"


def test_a_missed_choice_is_not_worded_as_a_success():
    text = describe_advice(PT, Advice(MathSkill.BEST_FIGURE, 10, 12))
    assert text == "escolha da melhor figura: falhou 10 das últimas 12 oportunidades"


def test_a_file_keeps_to_the_period_and_the_order(played):
    rows = csv_rows(file_of(played, Document.CSV, period=Period(2), order=Order.GAVE_UP))
    assert (rows[0]["Nome"], rows[0]["Jogos"]) == ("Tomé Valadão", "2")
    assert (rows[-1]["Nome"], rows[-1]["Período"]) == ("Toda a turma", "Aula 2, 08/10/2026")


def test_the_heat_map_is_dark_where_the_class_is_weak(played):
    sheet = load_workbook(io.BytesIO(file_of(played, Document.XLSX)))["Mapa das contas"]
    top = next(cell.row for cell in sheet["A"] if cell.value == "×")
    weak, known = sheet.cell(top + 5, 5), sheet.cell(top + 3, 5)  # They are 6×5 and 4×5.
    assert weak.value == pytest.approx(
        class_report(played, 1).results.facts[read_fact("5×6")].share
    )
    assert weak.value < known.value == 1 and weak.fill.fgColor != known.fill.fgColor


def test_a_workbook_keeps_the_names_in_sight_and_cuts_no_advice_short(played):
    book = load_workbook(io.BytesIO(file_of(played, Document.XLSX)))
    sheet = book["Alunos"]
    assert (sheet.freeze_panes, sheet.print_title_cols) == ("D2", "$A:$C")
    assert [cell.value for cell in sheet["C"][1:] if cell.font.bold] == ["Toda a turma"]
    advice = next(column[1] for column in sheet.columns if column[0].value == "A rever")
    assert len(advice.value) > sheet.column_dimensions[advice.column_letter].width
    assert advice.alignment.wrap_text and sheet.row_dimensions[advice.row].height >= 30
    for each in book:
        assert each.sheet_properties.pageSetUpPr.fitToPage
        assert {cell.font.name for row in each for cell in row} == {"Calibri"}


def test_a_name_is_never_a_formula(db):
    school_class, pupils = enrol(db)
    classes.rename_pupil(db, pupils[0].id, "=SOMA(A1;B1)")
    teach(db, school_class, (pupils[:2], OPENING))
    assert csv_rows(file_of(db, Document.CSV))[0]["Nome"] == "'=SOMA(A1;B1)"
    book = load_workbook(io.BytesIO(file_of(db, Document.XLSX)))
    assert book["Alunos"]["C2"].value == "=SOMA(A1;B1)"
    assert "f" not in {cell.data_type for sheet in book for row in sheet for cell in row}


def test_a_report_on_every_class_has_every_pupil(db):
    enrol(db)
    enrol(db, "\n".join(f"Aluno {n}" for n in range(1, 41)), name="3A")
    text = pdf_text(file_of(db, Document.PDF, class_id=None))
    assert all(each in text for each in ("turma 3A", "Aluno 40", "Tomé Valadão"))


def test_a_page_for_parents_has_one_pupil_and_no_classmate(played):
    pages = pages_of(file_of(played, Document.PARENTS))
    assert [[name for name in CHILDREN if name in page] for page in pages] == [
        [n] for n in CHILDREN
    ]
    assert "A tabuada do 6. Pode começar por" in pages[0]
    assert "Arriscar uma resposta" in pages[1] and "desiste" not in pages[1]
    assert "Ainda não teve ocasião" in pages[4]
    assert pages_of(file_of(played, Document.PARENTS, pupil="2")) == pages[1:2]


@pytest.mark.parametrize("translator", [PT, EN], ids=["pt", "en"])
def test_every_piece_of_advice_has_words_for_parents(played, translator):
    report = class_report(played, 1)
    pupils = [
        replace(report.pupils[0], advice=(Advice(subject, 5, 9),), known=TOPICS)
        for subject in (TimesTable(7), *MathSkill, *Habit)
    ]
    assert len(set(pages_of(parents_pdf.write(report, pupils, translator)))) == len(pupils)


def test_worksheets_are_named_and_their_answers_come_after_them_all(played):
    *sheets, answers = pages_of(file_of(played, Document.WORKSHEET))
    assert [[name for name in CHILDREN if name in page] for page in sheets] == [
        [n] for n in CHILDREN
    ]
    assert not any(
        re.search(r"\d [×+–:] \d+ = \d+ [^×+–:]", page.split("2.")[0]) for page in sheets
    )
    assert answers.startswith("Soluções") and all(name in answers for name in CHILDREN)
    assert pages_of(file_of(played, Document.WORKSHEET, pupil="3"))[0] == sheets[2]

    worked = re.findall(r"(\(?\d+ [×+–] \d+\)?(?: [×+] \d+)?) = ?(\d+)", answers)
    assert len(worked) > 120
    for calculation, result in worked:
        assert eval(calculation.translate(str.maketrans("×–", "*-"))) == int(result)


def test_a_worksheet_is_on_the_pupils_own_weakness(played):
    six, _, order, *_ = (worksheet(played, 1, each) for each in classes.pupils(played, 1))
    facts = [fact_of(each) for each in (*six.results, *six.missing_numbers)]
    assert sum(TimesTable(6) in topics_of(each) for each in facts) >= 18
    assert [each.right for each in six.missing_numbers].count(6) <= 1
    assert len(order.expressions) > len(six.expressions)


@pytest.mark.parametrize(("preset", "signs"), [(Preset.ANO2, "+-"), (Preset.ANO3, "+-×")])
def test_with_no_evidence_a_worksheet_suits_the_class(db, preset, signs):
    school_class, pupils = enrol(db)
    lessons.remember_setup(db, school_class.id, preset.setup)
    one, other = (worksheet(db, school_class.id, each) for each in pupils[:2])
    assert len({*map(fact_of, one.results + one.missing_numbers)}) == 27
    assert {each.operator for each in one.results} == set(map(Operator, signs))
    assert not any(each.fault for each in one.expressions)
    assert one.results != other.results


@pytest.mark.parametrize("document", [Document.PARENTS, Document.WORKSHEET])
def test_an_unknown_pupil_is_refused(played, document):
    with refused("pupil_unknown"):
        file_of(played, document, pupil="9")


@pytest.mark.parametrize(
    "request_",
    [
        *map(Request, Document),
        Request(Document.CSV, Period(3), Order.GAVE_UP),
        Request(Document.PARENTS, Period(None, date(2027, 1, 4), date(2027, 3, 26)), pupil="12"),
    ],
)
def test_the_command_on_her_screen_asks_for_that_very_document(request_):
    command, *words = request_.ssh_words("4B").split()
    assert read_request([SchoolClass(1, "4.º B")], command, words)[1] == request_


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("worksheet 4B --lesson 1", "document_option"),
        ("report 4B --sort", "document_option_value"),
        ("report 4B --sort height", "report_bad_order"),
        ("parents 4B 1 --pupil=2", "document_option_value"),
        ("parents --lesson 1", "document_no_class"),
        ("worksheet 4B pdf", "document_words"),
    ],
)
def test_a_wrong_command_gets_its_cause(line, problem):
    command, *words = line.split()
    with refused(problem):
        read_request([SchoolClass(1, "4B")], command, words)
