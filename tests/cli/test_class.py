import json

import pytest

from tests.roster.writers import xlsx
from tests.stored_school import NAMES, dados

pytestmark = pytest.mark.slow


def test_import_show_and_list(tmp_path):
    folder, file = tmp_path / "data", tmp_path / "lista.csv"
    file.write_bytes("N.º;Nome\r\n2;TOMÉ DA LUZ VALADÃO\r\n".encode("cp1252"))
    assert dados("class", "import", file, "--name", "4B", folder=folder).returncode == 0
    shown = dados("class", "show", "4b", "--json", folder=folder).stdout
    assert json.loads(shown) == [{"number": 2, "name": "Tomé Valadão"}]

    again = dados("class", "import", "-", "--name", "4.º B", folder=folder, stdin=NAMES)
    assert "Added: Beatriz Quaresma and Luísa Xavier." in again.stdout
    assert dados("class", "list", folder=folder).stdout == "4B: 3 pupils\n"


def test_a_bad_file_is_explained_and_makes_nothing(tmp_path):
    folder = tmp_path / "data"
    for file, cause in (("-", "number 1 is on lines 1 and 2"), (tmp_path, "Could not read")):
        result = dados("class", "import", file, "--name", "4B", folder=folder, stdin="1 Eva\n1 Rui")
        assert result.returncode == 1 and cause in result.stderr
    assert not folder.exists()


def test_a_dry_run_says_what_would_be_left_out_and_makes_nothing(tmp_path):
    folder, file = tmp_path / "data", tmp_path / "lista.xlsx"
    sheet = "Listas\nTurma;Nome;Mãe\n4A;Ivo Paz;Rosa\n4B;Eva Luz;Sara\n~4B;Rui Sá;Vera"
    file.write_bytes(xlsx(sheets={"Tarde": "Turma 4B\nAna Sá", "Manhã": sheet}))
    command = ["class", "import", file, "--name", "4B", "--dry-run"]
    assert "Choose with --sheet" in dados(*command, folder=folder).stderr
    assert dados(*command, "--sheet", "manha", "--column", "B", folder=folder).stdout == (
        "4B: 1 pupil\n"
        "Added: Eva Luz.\n"
        "Taken: sheet Manhã, class 4B, names from column B (Nome).\n"
        "Left out:\n"
        "  line 1, Listas: title or note\n"
        "  line 5, Rui Sá: struck through\n"
        "  1 pupil of class 4A\n"
        "  1  Eva Luz\n"
        "This was a dry run. Nothing was changed.\n"
    )
    assert not folder.exists()


def test_a_plain_list_prints_only_the_class_and_its_newcomers(tmp_path):
    result = dados("class", "import", "-", "--name", "4B", folder=tmp_path, stdin="Nome\nEva Luz")
    assert (result.stdout, result.stderr) == ("4B: 1 pupil\nAdded: Eva Luz.\n", "")
