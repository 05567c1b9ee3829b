"""What a proposal says, and how the teacher's choices change it."""

import pytest

from dados_server.problem import Problem
from dados_server.roster import Choices, propose_from_file
from tests.roster.writers import xlsx

TWO_CLASSES = (
    "Turma;N.º;Nome;Mãe\n"
    "4A;1;Ivo Paz;Rosa Paz\n4B;1;Eva Luz;Sara Luz\n4B;2;Rui Sá;Vera Sá"
    "\nTotal: 3"
)


def propose(data, name="4B", **choices):
    data = data.encode() if isinstance(data, str) else data
    return propose_from_file(data, name, Choices(**choices))


def pupils(proposal):
    return [(entry.number, entry.name) for entry in proposal.entries()]


def test_it_says_what_it_took_and_what_it_left_out():
    proposal = propose(xlsx(sheets={"Capa": "Listas", "Todos": TWO_CLASSES}), "4.º b")
    assert (proposal.sheet, proposal.sheets) == ("Todos", ("Capa", "Todos"))
    assert (proposal.group, proposal.groups) == ("4B", ("4A", "4B"))
    assert proposal.name_columns == (("C", "Nome", "Ivo Paz"),)
    assert proposal.number_column.letter == "B"
    assert [line.left_out for line in proposal.lines] == [
        "header",
        "other_class",
        None,
        None,
        "total",
    ]


@pytest.mark.parametrize("column", ["D", "d", "4", "mae"])
def test_a_column_is_chosen_by_letter_number_or_header(column):
    assert pupils(propose(TWO_CLASSES, columns=(column,))) == [(1, "Sara Luz"), (2, "Vera Sá")]


@pytest.mark.parametrize("sheet", ["Manhã", "MANHA", "2"])
def test_a_sheet_is_chosen_by_name_or_number(sheet):
    data = xlsx(sheets={"Tarde": "Ivo Paz", "Manhã": "Eva Luz"})
    assert propose(data).doubt.code == "roster_many_sheets"
    assert pupils(propose(data, sheet=sheet)) == [(1, "Eva Luz")]


@pytest.mark.parametrize(
    ("choices", "known"), [({"columns": ("Z",)}, "C (Nome), D (Mãe)"), ({"sheet": "x"}, "Folha1")]
)
def test_a_choice_that_the_file_lacks_lists_those_that_it_has(choices, known):
    with pytest.raises(Problem, match="roster_no_such") as caught:
        propose(xlsx(TWO_CLASSES), **choices)
    assert caught.value.values["known"] == known


def test_a_class_is_chosen_when_its_name_picks_out_none():
    assert propose(TWO_CLASSES, "Golfinhos").doubt.code == "roster_many_classes"
    assert pupils(propose(TWO_CLASSES, "Golfinhos", group="4A")) == [(1, "Ivo Paz")]


def test_a_list_of_another_class_is_taken_with_a_warning():
    assert propose("Turma 3.º B\nEva Luz").is_of_another_class
    assert not propose("Turma 4.º B\nEva Luz").is_of_another_class


def test_a_row_put_in_never_takes_a_number_that_is_in_use():
    proposal = propose(TWO_CLASSES, rows={1: True, 3: False})
    assert pupils(proposal) == [(2, "Ivo Paz"), (1, "Eva Luz")]


def test_a_row_put_in_never_brings_a_process_number():
    assert pupils(propose("1 Eva Luz\n73102 Rui Sá", rows={1: True}))[1] == (2, "Rui Sá")


@pytest.mark.parametrize(("taken", "count"), [(True, 3), (False, 2)])
def test_her_word_on_a_row_settles_its_doubt(taken, count):
    text = "Rosa Brito\nVisita ao Zoo\nIvo Paz"
    assert propose(text).doubt.code == "roster_title_or_pupil"
    assert len(pupils(propose(text, rows={1: taken}))) == count


def test_two_columns_in_doubt_are_named_with_what_they_hold():
    doubt = propose("Eva Luz;Rosa Luz\nIvo Paz;Rui Paz").doubt
    assert doubt.values == {"first": "A (Eva Luz)", "second": "B (Rosa Luz)"}


def test_two_pupils_cannot_be_put_in_under_one_name():
    assert propose("Eva Luz\nEVA LUZ", rows={1: True}).doubt.code == "roster_name_twice"
    assert propose("João S.\nJoao S").doubt.code == "roster_name_twice"


def test_long_surnames_with_one_initial_are_told_apart():
    proposal = propose("Margarida Albuquerque\nMargarida Albergarias")
    assert pupils(proposal) == [(1, "Margarida Albuquerq."), (2, "Margarida Albergari.")]


@pytest.mark.parametrize("name", ["Max Zarco", "Máximo Pardal", "Ola Baldé", "Caro Pais", "Min Ng"])
@pytest.mark.parametrize("pattern", ["{name}", "{n}. {name}", "{n};{name};Aluno"])
def test_a_name_that_is_also_a_word_stays_a_pupil(name, pattern):
    for place in range(4):
        names = ["Eva Luz", "Rui Sá", "Ana Paz"]
        names.insert(place, name)
        text = "\n".join(pattern.format(n=n, name=each) for n, each in enumerate(names, 1))
        assert pupils(propose(text)) == list(enumerate(names, 1))
