import random
from contextlib import suppress

import pytest

from dados_server.problem import Problem
from dados_server.store import classes, importing
from tests.stored_school import OPENING, enrol, entries_in, teach


def identities(db, before, after):
    """For each name on the second list, who that pupil was on the first."""
    school_class, first = enrol(db, before)
    teach(db, school_class, *[([pupil, first[0]], OPENING) for pupil in first[1:]])
    old = {pupil.id: pupil.name for pupil in first}
    return {pupil.name: old.get(pupil.id) for pupil in enrol(db, after)[1]}


@pytest.mark.parametrize(
    "spelling", ["4B", "4b", "4.º B", "4ºB", "4o B", " 4-B", "4.º ano, turma B"]
)
def test_a_class_is_found_however_it_is_spelt(db, spelling):
    school_class, _ = enrol(db)
    enrol(db, name="4A")
    assert classes.find_class(db, spelling) == school_class
    assert classes.find_class(db, "14B") is None


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        pytest.param(
            "1 Eva Luz\n2 Rui Sá",
            "1 Abel Paz\n2 EVA LUZ\n3 Rui Sa",
            {"Abel Paz": None, "Eva Luz": "Eva Luz", "Rui Sa": "Rui Sá"},
            id="renumbered",
        ),
        pytest.param(
            "1 Eva Luz\n2 Paulo Valente",
            "1 Eva Luz\n2 Paula Valente",
            {"Eva Luz": "Eva Luz", "Paula Valente": None},
            id="a newcomer takes a leaver's number",
        ),
        pytest.param(
            "1 Eva Luz\n2 Olexandr Shevchuk",
            "1 Eva Luz\n2 Oleksandr Shevchuk",
            {"Eva Luz": "Eva Luz", "Oleksandr Shevchuk": "Olexandr Shevchuk"},
            id="a spelling is mended",
        ),
        pytest.param(
            "1 Eva Rita Luz\n2 Rui Sá",
            "1 Eva Rita Luz\n2 Rui Sá\n3 Eva Maria Luz",
            {"Eva Rita Luz": "Eva Luz", "Rui Sá": "Rui Sá", "Eva Maria Luz": None},
            id="a name grows",
        ),
        pytest.param(
            "1 Eva Maria Luz\n2 Eva Rita Luz",
            "1 Eva Rita Luz",
            {"Eva Luz": "Eva Rita Luz"},
            id="a name shrinks and takes the namesake's number",
        ),
        pytest.param(
            "1 Eva Maria Luz\n2 Eva Rita Luz",
            "1 Eva Sofia Luz",
            {"Eva Luz": None},
            id="a third namesake",
        ),
        pytest.param(
            "1 Eva Luz\n2 Eva Rita Luz",
            "1 Eva Rita Luz\n2 Eva Luz",
            {"Eva Luz": "Eva Luz", "Eva Rita Luz": "Eva Rita Luz"},
            id="namesakes swap numbers",
        ),
        pytest.param(
            "Eva\nRui",
            "Eva Luz\nRui Sá",
            {"Eva Luz": "Eva", "Rui Sá": "Rui"},
            id="first names get surnames",
        ),
        pytest.param(
            "Eva\nRui",
            "Abel Paz\nEva Luz\nRui Sá",
            {"Abel Paz": None, "Eva Luz": "Eva", "Rui Sá": "Rui"},
            id="first names get surnames and new numbers",
        ),
    ],
)
def test_everyone_keeps_their_own_history(db, before, after, expected):
    assert identities(db, before, after) == expected


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("1 Eva Rita Luz\n2 Rui Sá", "1 Eva Maria Luz\n2 Eva Rita Luz\n3 Rui Sá"),
        ("1 Rui Sá\n2 Eva Maria Luz\n3 Eva Rita Luz", "1 Eva Luz\n2 Rui Sá"),
        ("1 Rui Sá\n2 Eva Maria Luz\n3 Eva Rita Luz", "1 Rui Sá\n2 Eva Luz"),
        ("1 Eva Rita Luz\n2 Ivo Paz\n3 Rui Sá", "1 Eva Maria Luz\n2 Eva Rita Luz\n3 Rui Sá"),
        ("1 Rui Sá\n2 Eva Rita Luz", "1 Rui Sá\n2 Eva Maria Luz\n3 Eva Rita Luz"),
    ],
)
def test_history_that_could_be_either_namesakes_stops_the_import(db, before, after):
    with pytest.raises(Problem, match="pupil_in_doubt"):
        identities(db, before, after)


def test_a_pupil_who_left_and_came_back_is_the_same_pupil(db):
    school_class, first = enrol(db, "Eva Luz\nRui Sá")
    summary = importing.import_class(db, "4b", entries_in("Abel Paz\nEva Luz"))
    assert (summary.added, summary.unlisted) == (("Abel Paz",), ("Rui Sá",))
    assert classes.unlisted_pupils(db, school_class.id) == first[1:]
    assert enrol(db, "Eva Luz\nRui Sá")[1] == first


def test_adding_renaming_and_removing(db):
    school_class, (eva, rui) = enrol(db, "1 Eva Luz\n5 Rui Sá")
    assert classes.add_pupil(db, school_class.id, " Abel  Paz ").number == 6
    with pytest.raises(Problem, match="pupil_name_taken"):
        classes.add_pupil(db, school_class.id, "RUI SA")
    with pytest.raises(Problem, match="pupil_name_taken"):
        classes.rename_pupil(db, eva.id, "rui sá")
    classes.rename_pupil(db, eva.id, "EVA LUZ")
    classes.unlist_pupil(db, rui.id)
    assert [each.name for each in classes.pupils(db, school_class.id)] == ["EVA LUZ", "Abel Paz"]
    assert classes.add_pupil(db, school_class.id, "Rui Sá") == rui


@pytest.mark.parametrize("name", ["", "--", "x" * 21])
def test_a_class_needs_a_name(db, name):
    with pytest.raises(Problem, match="class_bad_name"):
        enrol(db, name=name)


def everyone(db, school_class):
    return sorted(each.name for each in classes.pupils(db, school_class.id, also_unlisted=True))


def test_a_leaver_never_shares_a_name_with_a_newcomer_and_can_still_return(db):
    school_class, (_, sofia, _) = enrol(db, "Eva Luz\nMariana Sofia Brandão\nMariana Rita Brandão")
    classes.rename_pupil(db, sofia.id, "Mariana Brandão")
    classes.unlist_pupil(db, sofia.id)
    other = classes.add_pupil(db, school_class.id, "Rui Sá")
    classes.rename_pupil(db, other.id, "MARIANA BRANDAO")
    assert "Mariana Brandão (2)" in everyone(db, school_class)

    classes.rename_pupil(db, other.id, "Rui Sá")
    assert classes.add_pupil(db, school_class.id, "Mariana Brandão").id == sofia.id


def test_names_that_differ_only_by_a_full_stop_are_one_name(db):
    school_class, _ = enrol(db)
    classes.add_pupil(db, school_class.id, "João S.")
    with pytest.raises(Problem, match="pupil_name_taken"):
        classes.add_pupil(db, school_class.id, "Joao S")


@pytest.mark.slow
def test_no_run_of_changes_leaves_two_pupils_under_one_name(db):
    names = ["Eva Luz", "Eva Rita Luz", "Eva Maria Luz", "Eva L.", "Eva"]
    names += ["Margarida Albuquerque", "Margarida Albergarias", "Margarida A."]
    school_class, _ = enrol(db)
    rng = random.Random(1)
    for _ in range(300):
        someone = rng.choice(classes.pupils(db, school_class.id, also_unlisted=True)).id
        with suppress(Problem):
            match rng.randrange(4):
                case 0:
                    enrol(db, "\n".join(rng.sample(names, 3)))
                case 1:
                    classes.add_pupil(db, school_class.id, rng.choice(names))
                case 2:
                    classes.rename_pupil(db, someone, rng.choice(names))
                case _:
                    classes.unlist_pupil(db, someone)
        shown = everyone(db, school_class)
        assert len(set(shown)) == len(shown) and max(map(len, shown)) <= 20
    assert any(name.endswith(")") for name in shown)
