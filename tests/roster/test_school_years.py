import pytest

from dados_server.roster.school_years import next_name, year_of


@pytest.mark.parametrize(
    ("name", "year", "then"),
    [
        ("3B", 3, "4B"),
        ("3.º B", 3, "4.º B"),
        ("4ºA", 4, "5ºA"),
        ("3o ano", 3, "4o ano"),
        ("Turma 2 C", 2, "Turma 3 C"),
        ("Year 3", 3, "Year 4"),
        ("9A", 9, "10A"),
        ("03B", 3, "04B"),
        ("5A1", 5, "6A1"),
        ("5-1", 5, "6-1"),
        ("5º1", 5, "6º1"),
        ("1/2A", 1, "2/3A"),
        ("2.º+3.º", 2, "3.º+4.º"),
        ("EB1 3A", 3, "EB1 4A"),
        ("3B 2026/27", 3, "4B 2027/28"),
        ("2026-2027 1A", 1, "2027-2028 2A"),
        ("3B 26/27", 3, "4B 27/28"),
        ("3B sala 7", 3, "4B sala 7"),
        ("Sala 3", None, "Sala 3"),
        ("Golfinhos", None, "Golfinhos"),
        ("T14", None, "T14"),
    ],
)
def test_a_class_a_year_later(name, year, then):
    assert (year_of(name), next_name(name)) == (year, then)
