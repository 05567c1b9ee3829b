"""Every kind of file gives the same grid, and none can take the machine's memory."""

import io
import struct
import subprocess
import sys
import zipfile

import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st

from dados_server.problem import Problem
from dados_server.roster import Choices, propose_from_file, read_sheets
from tests.roster import writers
from tests.roster.writers import archive, docx, excel_xml, ods, with_part, xls, xlsx

WORKBOOKS = [xlsx, writers.strict_xlsx, xls, ods, excel_xml]
PAGES = [writers.html, writers.mhtml]
LIST = "Turma 4.º B\n\nN.º;Nome;Obs.\n1;Tomé d'Orey;\n~2;Rui Brito;\n4;Inês Sá;<nova> & só"
SHEET = "xl/worksheets/sheet1.xml"


def fates(data):
    lines = propose_from_file(data, "4B", Choices()).lines
    return [(line.number, line.name) if not line.left_out else line.left_out for line in lines]


def code_of(data):
    with pytest.raises(Problem) as caught:
        read_sheets(data)
    return caught.value.code


@pytest.mark.parametrize("write", [*WORKBOOKS, *PAGES, docx])
def test_a_struck_name_is_left_out_in_every_format(write):
    assert fates(write(LIST)) == ["title", "header", (1, "Tomé d'Orey"), "struck", (4, "Inês Sá")]


@pytest.mark.parametrize(
    "mark", [b"<![if !vml]>", b"<![CDATA[x]]>", b"<![B]>", b"<![-1]>", b"<![>"]
)
def test_a_marked_section_in_a_page_is_a_comment(mark):
    page = writers.html(LIST)
    assert fates(page.replace(b"<tr", mark + b"<tr")) == fates(page)


@pytest.mark.parametrize("write", [*WORKBOOKS, *PAGES])
def test_a_hidden_row_is_left_out_and_lines_count_as_in_the_spreadsheet(write):
    (sheet,) = read_sheets(write(LIST.replace("~", "^")))
    assert [row.line for row in sheet.rows] == [1, 3, 4, 5, 6]
    assert [row.line for row in sheet.rows if row.hidden] == [5]


@pytest.mark.parametrize("write", WORKBOOKS)
def test_hidden_and_empty_sheets_are_not_offered(write):
    data = write(sheets={"4B": LIST, "^Antiga": "Rui Sá", "Vazia": "", "Notas": "Ver faltas"})
    assert [sheet.name for sheet in read_sheets(data)] == ["4B", "Notas"]


def test_a_workbook_with_odd_styles_escapes_and_uncomputed_numbers():
    data = xlsx("N.º;Nome\n3;Eva Luz_x000D_\n=A2+1;Rui Sá")
    data = with_part(
        data, "xl/styles", lambda xml: xml.replace('family val="2"', 'family val="34"')
    )
    assert fates(data) == ["header", (3, "Eva Luz"), (4, "Rui Sá")]


def test_only_a_struck_surname_is_dropped():
    page = b"<table><tr><td>Eva Luz <s>Paz</s><tr><td><del>Rui Brito</del> saiu</table>"
    assert fates(page) == [(1, "Eva Luz"), "struck"]


def test_merged_cells_in_a_page_keep_their_columns():
    page = (
        "<table><tr><th rowspan=2>N.º<th colspan=2>Nome<tr><th>Próprio<th>Apelido"
        "<tr><td>5<td>Eva<td>Luz</table><p>A professora<p>Rosa Brito"
    )
    assert fates(page.encode()) == ["header", "header", (5, "Eva Luz"), "adult", "not_a_pupil"]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (archive({"META-INF/manifest.xml": "<encryption-data/>", "content.xml": "x"}), "password"),
        (archive({"fotos/eva.jpg": "x"}), "other_format"),
        (b'<?xml version="1.0"?><alunos/>', "other_format"),
        (b"<html><frameset><frame src='folha1.htm'></frameset></html>", "only_frames"),
        (xlsx(LIST).decode("cp1252", "replace").encode("utf-8-sig"), "damaged"),
        (writers.html(LIST)[:-60], "damaged"),
        (xls(LIST)[:1500], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(data, code):
    assert code_of(data) == f"roster_{code}"


@pytest.mark.parametrize("write", [xlsx, xls, ods, excel_xml, docx, *PAGES])
def test_a_damaged_file_gives_a_list_or_a_message(write):
    whole = write(LIST)

    @settings(derandomize=True, max_examples=40, deadline=None)
    @given(st.floats(0, 1), st.sampled_from(["", "<", '"', "9999999999", "-1", "\0", "</", "&"]))
    def damage(place, junk):
        def spoil(content):
            at = int(place * len(content))
            new = junk if isinstance(content, str) else junk.encode()
            return content[:at] + new + content[at + 2 :]

        data = with_part(whole, "", spoil) if whole.startswith(b"PK") else spoil(whole)
        try:
            assert all(line.name for line in propose_from_file(data, "4B", Choices()).taken)
        except Problem as problem:
            assert problem.code.startswith("roster_")

    damage()


def in_sheet(rows):
    return with_part(
        xlsx(LIST), SHEET, lambda xml: xml.replace("</sheetData>", f"{rows}</sheetData>")
    )


def in_ods(old, new):
    return with_part(ods(LIST), "content", lambda xml: xml.replace(old, new))


def lying_about_its_size():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr("word/document.xml", b" " * 300 * 2**20)
    return file.getvalue().replace(struct.pack("<I", 300 * 2**20), struct.pack("<I", 100))


def far_flung_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("4B")
    for row in range(0, 65536, 8):
        sheet.write(row, 99, "x")
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


CELLS, ROWS = "roster_too_many_cells", "roster_too_long"
ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
HUGE = {
    "millions of empty cells": (lambda: in_sheet(f"<row>{'<c/>' * 2_300_000}</row>"), CELLS),
    "millions of empty rows": (lambda: in_sheet("<row/>" * 1_500_000), CELLS),
    "endless nesting": (lambda: in_sheet("<row>" * 1_000_000), CELLS),
    "endless attributes": (
        lambda: in_sheet(f"<row {' '.join(f'a{n}={chr(34) * 2}' for n in range(500_000))}/>"),
        CELLS,
    ),
    "the last cell of a sheet": (
        lambda: in_sheet('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
        "read",
    ),
    "a zip bomb": (lambda: archive({"content.xml": " " * 11 * 2**20}), "roster_unpacks_huge"),
    "a zip bomb that lies": (lying_about_its_size, "roster_damaged"),
    "entities": (
        lambda: archive({"content.xml": f'<!DOCTYPE a [<!ENTITY e0 "x">{ENTITIES}]><a>&e9;</a>'}),
        "roster_other_format",
    ),
    "repeated rows": (
        lambda: in_ods(
            "<table:table-row>", '<table:table-row table:number-rows-repeated="999999999">'
        ),
        ROWS,
    ),
    "repeated cells": (lambda: in_ods("16000", "99999999999"), "read"),
    "huge spans": (
        lambda: b"<table>" + b"<tr><td colspan=999999999 rowspan=999999999>Eva" * 900 + b"</table>",
        "read",
    ),
    "a page of empty cells": (lambda: b"<table><tr>" + b"<td>" * 400_000 + b"</table>", CELLS),
    "a page of open tags": (lambda: b"<html>" + b"<a " * 150_000, "read"),
    "a far index": (lambda: excel_xml(LIST).replace(b'Index="2"', b'Index="999999999"'), "read"),
    "a Word row of empty cells": (lambda: docx(";" * 100_000), CELLS),
    "an old workbook of far cells": (far_flung_xls, ROWS),
    "many sheets": (
        lambda: ods(sheets={f"F{n}": "Eva" for n in range(101)}),
        "roster_too_many_sheets",
    ),
    "a line of separators": (lambda: b"Eva" + b";" * 2_000_000, "read"),
}
UNDER_A_CAP = """
import resource, sys
from dados_server.problem import Problem
from dados_server.roster import Choices, propose_from_file
resource.setrlimit(resource.RLIMIT_AS, (200 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
try:
    propose_from_file(sys.stdin.buffer.read(), "4B", Choices())
    print("read")
except Problem as problem:
    print(problem.code)
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to a memory cap")
@pytest.mark.parametrize("case", HUGE)
def test_a_huge_file_is_read_or_refused_within_200_mb(case):
    make, expected = HUGE[case]
    done = subprocess.run([sys.executable, "-c", UNDER_A_CAP], input=make(), capture_output=True)
    assert done.stdout.decode().strip() == expected, done.stderr
