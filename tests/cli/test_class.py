import json

from tests.stored_school import NAMES, dados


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
