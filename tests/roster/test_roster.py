import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from dados_server.names import LONGEST_NAME, folded, plain
from dados_server.problem import Problem
from dados_server.roster import Choices, propose_from_file
from tests.stored_school import EN, PT

FULL = {
    1: "Marta Isabel Gonçalves Pires",
    2: "Marta Luísa de Sousa Pires",
    3: "Tomé d'Orey",
    5: "José-Maria Falcão dos Anjos",
}
SHORT = ["Marta Isabel Pires", "Marta Luísa Pires", "Tomé d'Orey", "José-Maria Anjos"]
NUMBERED = list(zip(FULL, SHORT, strict=True))
IN_ORDER = list(enumerate(SHORT, 1))


def lines(row, before="", after=""):
    body = (
        row.format(n=n, name=name, NAME=name.upper(), low=name.lower(), id=73100 + n)
        for n, name in FULL.items()
    )
    return before + "\n".join(body) + after


EXPORT = lines(
    "3;A;{n};{NAME};{id}",
    "Escola Básica do Vale;;;;\nRelação de turma;;;;\n;;;;\nAno;Turma;N.º;Nome;Processo\n",
    "\n;;;;\nTotal de alunos: 4;;;;\n",
)


def read(data):
    data = data.encode() if isinstance(data, str) else data
    entries = propose_from_file(data, "4B", Choices()).entries()
    return [(entry.number, entry.name) for entry in entries]


def refusal(data):
    with pytest.raises(Problem) as caught:
        read(data)
    assert PT.explain(caught.value) != EN.explain(caught.value)
    return caught.value


def workbook(**sheets):
    book = Workbook()
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for line in text.split("\n"):
            sheet.append([int(c) if c.isdigit() else c or None for c in line.split(";")])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "cp850", "mac_roman"]
)
@pytest.mark.parametrize("separator", ";,\t|")
def test_an_export_reads_the_same_however_it_was_saved(encoding, separator):
    assert read(EXPORT.replace(";", separator).replace("\n", "\r\n").encode(encoding)) == NUMBERED


@pytest.mark.parametrize(
    "text",
    [
        lines("{name},{n}", "nome do aluno,Nº\n"),
        lines('"{n}";"{name}"', 'sep=;\n"NÚMERO";"Nome completo"\n'),
        lines("{n},0;{low}", "Num.;Aluno(a)\n"),
        lines("{n}.00E+00;{name}", "No.;Name\n"),
        lines('="0{n}";{name}', "#;Pupil\n"),
        lines(";{n};{name};", ";;Nome;\n"),
        lines("{id};{n};{name};Rosa Mãe{n}", "N.º aluno;N.º;Nome;Nome do encarregado\n"),
        lines("{n};{name}", "Nome:;Escola do Vale\nN.º;Nome\n", "\n6;\nProfessora;Rosa Brito"),
        lines("{n};{name}\nN.º;Nome", "N.º;Nome\n"),
        lines("{n};{name}", after="\nN.º;Nome"),
        lines("{n};{name}", "N.º;Nome\n", "\n3;TOMÉ D'OREY\n;Total: 4"),
        lines("{n};{name}", "N.º;Nome\n", "\nRapazes:;2\nViseu, 9 de maio de 2026\n;Assinatura"),
        lines("3;A;{n};{NAME};{id};Matriculado"),
        lines("{n}\t{name}", "Turma 3.º A\n\n"),
        lines("{n}, {name}"),
        lines("{n}. {name}", "Golfinhos\n"),
        lines("{n}) {name} (9 anos)", "3A\n"),
        lines(" {n} - {low} ", "3.º ano\n", "\n\n4 alunos"),
        lines("N.º {n}: {name}"),
        lines("{n}   {NAME}   {id}", "N.º  Nome  Processo\n"),
        lines("3 A {n} {NAME} {id}", "Ano Turma N.º Nome Processo\n"),
        lines("| {n} | **{name}** |", "| N.º | Nome |\n|---|---|\n"),
        EXPORT.replace("'", "’").replace(" ", "\u00a0"),
        lines("{n};{name}").encode().decode("cp1252"),
        workbook(turma=EXPORT, notas="Ver faltas", hidden="Nome\nRui Brito"),
    ],
)
def test_numbered_lists(text):
    assert read(text) == NUMBERED


@pytest.mark.parametrize(
    "text",
    [
        lines("{name}"),
        lines("{NAME}\n", "Nome\n"),
        lines("- {name};", "Alunos do 3.º A:\n", "\nTotal: 4"),
        lines("• {name},", "Os Golfinhos\n2026/2027\n"),
        lines('"{name}"'),
        lines("{name};;;"),
        lines("{name} 2017-03-0{n}"),
        lines("{id};{name}", "N.º;Nome\n"),
        lines("{id} {name}"),
        lines("{name};a{id}@escola.example"),
        ", ".join(FULL.values()),
        workbook(turma=lines(";;{name}")),
    ],
)
def test_lists_with_no_class_numbers_are_numbered_in_order(text):
    assert read(text) == IN_ORDER


@pytest.mark.parametrize(
    "text",
    [
        "Apelido;Nome\nBrito;Rosa Maria\nSá;Rui",
        "First name,Last name\nRosa,Brito\nRui,Sá",
        'N.º,Nome\n1,"BRITO, Rosa Maria"\n2,"SÁ, Rui"',
        "Nome\nBrito, Rosa Maria\nSá, Rui",
    ],
)
def test_surnames_apart_or_first(text):
    assert read(text) == [(1, "Rosa Brito"), (2, "Rui Sá")]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Rosa, Rui e Eva", ["Rosa", "Rui", "Eva"]),
        ("Rosa 1\nRosa 2", ["Rosa 1", "Rosa 2"]),
        ("Rosa Brito\nRosa da Luz Brito", ["Rosa Brito", "Rosa Luz Brito"]),
        ("Eva Maria Luz Sá\nEva Maria Paz Sá", ["Eva Luz Sá", "Eva Paz Sá"]),
        ("Margarida Albuquerque", ["Margarida A."]),
        (
            "Carolina Sofia Figueiredo\nCarolina Sara Figueiredo",
            ["Carolina Sofia F.", "Carolina Sara F."],
        ),
        ("SEAN O'NEILL\nIan McEwan", ["Sean O'Neill", "Ian McEwan"]),
        ("1 Rui Sá\n2 Rita Escola", ["Rui Sá", "Rita Escola"]),
        ("ОЛЕНА ШЕВЧУК\n王小明", ["Олена Шевчук", "王小明"]),
        ("=SOMA(A1) Sá\n\x1b[31mRui\x1b[0m \u202eSá", ["=SOMA(A1) Sá", "Rui Sá"]),
    ],
)
def test_short_names(text, names):
    assert [name for _, name in read(text)] == names


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ("", "empty"),
        ("N.º;Nome\n", "empty"),
        ("Rosa Brito;Ana Brito\nRui Sá;Ivo Sá", "two_name_columns"),
        ("1;2;Rosa\n2;3;Rui", "two_number_columns"),
        ("Turma;N.º;Nome\nA;1;Rosa\nC;2;Rui", "many_classes"),
        (workbook(x=EXPORT, y="Nome\nRui Brito"), "many_sheets"),
        ("1 Rosa\n1 Rui", "number_twice"),
        ("Rosa Brito\nROSA BRITO", "name_twice"),
        ("1 Rosa\nRui\n3 Eva", "no_number"),
        ("N.º;Nome\n1;Rosa\n#N/A;Rui", "bad_number"),
        ("N.º;Nome\n1;Rosa\n73102;Rui", "bad_number"),
        ("N.º;Nome\n1;Rosa\n2;#REF!", "not_a_name"),
        ("N.º;Nome;Obs\n1;Rosa;\n2;;Rui Sá", "no_name"),
        ("1;Rosa\n2;Rui\n3,Eva\n4;Ivo", "no_name"),
        ("N.º;Nome\n1;Rosa\n2;Rui\nEva da Luz", "no_name"),
        ("¨ Sá0", "not_a_name"),
        ("Era uma vez " * 20, "not_a_name"),
        ("N.º,Nome\n1,Brito, Rosa", "extra_cells"),
        ("Rosa Brito\nRui Sá, Eva Luz\nIvo Paz", "comma_in_line"),
        ("Rosa Brito\nVisita ao Zoo\nIvo Paz", "title_or_pupil"),
        ("Tom? Falc?o", "lost_letters"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "damaged"),
        (b"%PDF-1.4", "other_format"),
        ("<html><table><tr><td>Rosa", "damaged"),
        (workbook(a=EXPORT)[:900], "damaged"),
        (b"a" * (2 * 2**20 + 1), "too_big"),
        ("Rosa\n" * 2001, "too_long"),
        (workbook(a="Rosa\n" * 2001), "too_long"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_doubtful_file_is_refused_with_its_cause(data, code):
    assert refusal(data).code == f"roster_{code}"


def test_a_refusal_names_the_lines_as_an_editor_counts_them():
    values = refusal("Turma\n\nN.º;Nome\n1;Rosa\n\n1;Rui").values
    assert (values["first"], values["second"]) == (4, 6)


@pytest.mark.slow
def test_the_longest_list_is_read():
    assert read("\n".join(f"{n};Aluno {n}" for n in range(1, 2001)))[-1] == (2000, "Aluno 2000")


def test_a_workbook_that_unpacks_to_something_huge_is_refused():
    file = io.BytesIO(workbook(a=EXPORT))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * 11 * 2**20)
    assert refusal(file.getvalue()).code == "roster_unpacks_huge"


PIECES = [
    *"\n\n\n;;,\t\"|. -(1230'",
    "Nome",
    "N.º",
    "Rui",
    "de",
    "Sá",
    "Turma",
    "\0",
    "\u0301",
    "¨",
]


@pytest.mark.slow
@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_input_gives_good_names_or_a_message(data):
    try:
        numbers, names = zip(*read(data), strict=True)
    except Problem as problem:
        assert PT.explain(problem).isprintable()
    else:
        assert all(name == plain(name) and 0 < len(name) <= LONGEST_NAME for name in names)
        assert len(set(map(folded, names))) == len(set(numbers)) == len(names)


def test_typed_process_numbers_never_become_class_numbers():
    found = read(b"1543 Ana Lopes\n1877 Rui Dias\n48211 Eva Luz")
    assert [number for number, _ in found] == [1, 2, 3]
    with pytest.raises(Problem, match="roster_bad_number"):
        read(b"1 Ana Lopes\n48211 Eva Luz")


@pytest.mark.parametrize("header", ["", "Nome\n"])
@pytest.mark.parametrize(
    "names",
    [
        [f"Aluno {letter}" for letter in "ABCDEFGHIJKLMNOP"],
        [f"Aluna n.º {number}" for number in range(1, 13)],
        [f"Aluno {number} Silva" for number in range(1, 13)],
        [f"Aluno {number}A" for number in range(1, 13)],
        [f"Teste {number}" for number in range(1, 13)],
        ["Aluno 1", "Aluno Silva", "Aluna 3", "Aluno Costa"],
    ],
    ids=lambda names: names[0],
)
def test_names_made_up_to_try_dados_out_are_kept_as_typed(names, header):
    assert read(header + "\n".join(names)) == list(enumerate(names, 1))


@pytest.mark.parametrize("row", ["Aluno {n}: {name}", "Aluna n.º {n} - {name}", "Aluno {n} {name}"])
def test_the_word_for_pupil_and_a_number_before_a_whole_name_are_its_label(row):
    assert read(lines(row)) == NUMBERED


def test_a_second_table_with_other_headings_may_repeat_the_class_but_not_add_to_it():
    first = lines("{n};{name}", "N.º;Nome\n", "\n\n")
    assert read(first + lines("{name};{id}", "Nome;Processo\n")) == NUMBERED
    others = "Nome;Processo\nRosa Vale;73201\nPaulo Luz;73202\nVera Paz;73203"
    assert refusal(first + others).code == "roster_second_table"
