import pytest

from dados_server.roster import Choices, propose_from_file
from dados_server.roster.proposal import Oddity
from tests.roster.lists.people import CLASS, LEAVER, NAMES, TEACHER, lines, others, rows


def propose(text, **choices):
    return propose_from_file(text.encode(), "4B", Choices(**choices))


def oddities(proposal):
    assert proposal.doubt is None
    return {line.name: line.oddity for line in proposal.taken if line.oddity}


@pytest.mark.parametrize(
    ("text", "name", "oddity"),
    [
        (lines(TEACHER, NAMES), "Graça Pombo", Oddity.OUT_OF_PLACE),
        (lines(*CLASS[::-1], "", TEACHER), "Graça Pombo", Oddity.OUT_OF_PLACE),
        (lines(others("{name}"), NAMES), CLASS[0], Oddity.SECOND_LIST),
        (lines(rows("{n}. {name}"), f"8. {LEAVER} (nunca veio)"), "Hugo Coutinho", Oddity.REMARK),
        (lines("Nome;Obs.", NAMES, f"{LEAVER};Ensino doméstico"), "Hugo Coutinho", Oddity.REMARK),
        (lines("Nome;Transferência", NAMES, f"{LEAVER};X"), "Hugo Coutinho", Oddity.REMARK),
        (
            lines("Nome;Início;Fim", rows("{name};{born}"), f"{LEAVER};1/9/2026;3/10/2026"),
            "Hugo Coutinho",
            Oddity.REMARK,
        ),
    ],
)
def test_a_row_that_differs_is_kept_and_pointed_out(text, name, oddity):
    assert oddities(propose(text)) == {name: oddity}


@pytest.mark.parametrize(
    "text",
    [
        NAMES,
        lines(*CLASS[::-1]),
        lines(NAMES, "Íris Paz"),
        rows("{name}\n"),
        rows("{name} (almoça)"),
        lines("Nome;Entrada;Situação", rows("{name};{born};Matriculado")),
    ],
)
def test_nothing_is_pointed_out_in_an_even_list(text):
    assert oddities(propose(text)) == {}


def test_a_row_that_the_teacher_put_back_is_not_pointed_out_again():
    assert oddities(propose(lines(TEACHER, NAMES), rows={0: True})) == {}


@pytest.mark.parametrize("name", ["Gurleen", "Rita Escola", "Sushila Magar", "Tomás P.", "Wei He"])
@pytest.mark.parametrize("layout", ["{front}\n{name}\n{back}", "{front}\n{back}\n{name}"])
def test_an_unusual_name_is_kept(name, layout):
    text = layout.format(front=lines(*CLASS[:4]), back=lines(*CLASS[4:]), name=name)
    assert {entry.name for entry in propose(text).entries()} == {*CLASS, name}


def test_a_single_name_may_start_a_sorted_list():
    assert propose(lines("Aarush", NAMES)).entries()[0].name == "Aarush"


def test_unknown_names_after_a_gap_are_kept():
    entries = propose(lines(NAMES, "", "Sushila Magar", "Bohdan Melnyk")).entries()
    assert [entry.name for entry in entries] == [*CLASS, "Sushila Magar", "Bohdan Melnyk"]
