import os
from collections import Counter

import pytest

from dados_server.boards import Shelf
from dados_server.rules.dice import results, rollable
from tests.rules.games import ALL_ROLLS, refusal

SHIPPED = ["classico", "pequeno", "tabuada", "raros"]
FOR_PRESETS = ["ano2", "ano4", "ano5", "ano6", "somas"]


def board_file(name="Meu", numbers="1-9"):
    return f'name = "{name}"\ncolumns = 3\n[oval]\neuros = 1\nnumbers = "{numbers}"'.encode()


def test_the_shipped_boards_fit_the_roomy_layout():
    listing = Shelf().scan()
    assert (list(listing.boards), listing.broken) == (SHIPPED + FOR_PRESETS, [])
    for board in listing.boards.values():
        assert board.columns <= 10 and len(board.figures) <= 9 * board.columns


@pytest.mark.parametrize(("name", "figures", "euros"), [("classico", 90, 172), ("pequeno", 36, 55)])
def test_the_sizes_of_the_plain_boards(name, figures, euros):
    board = Shelf().load(name)
    assert (list(board.by_number), board.total_euros) == (list(range(1, figures + 1)), euros)


def test_tabuada_pays_for_products_alone():
    board = Shelf().load("tabuada")
    products = {a * b for a in range(2, 11) for b in range(2, 11)}
    assert {figure.number for figure in board.figures if figure.euros} == products & rollable()
    assert set(board.by_number) <= rollable()


def test_raros_pays_more_for_rarer_numbers():
    board = Shelf().load("raros")
    rolls = Counter(number for dice in ALL_ROLLS for number in results(dice))
    euros = [board.by_number[number].euros for number, _ in rolls.most_common()]
    assert euros == sorted(euros) and len(euros) == len(board.figures)


def test_a_board_is_found_by_any_of_its_names(tmp_path):
    file = tmp_path / "4.º Ano.TOML.txt"
    file.write_bytes(board_file("Múltiplos"))
    shelf = Shelf(tmp_path)
    for name in ("4.º ano", "4.º Ano.toml", "multiplos", str(file)):
        assert shelf.load(name).name == "Múltiplos"
    assert shelf.load("CLÁSSICO").name == "Clássico"
    assert refusal(shelf.load, "outro") == "board_unknown"
    assert refusal(shelf.load, str(tmp_path)) == "board_unreadable"


def test_a_scan_sees_the_folder_as_it_is_now(tmp_path):
    shelf, file = Shelf(tmp_path / "boards"), tmp_path / "boards" / "meu.toml"
    assert list(shelf.scan().boards) == SHIPPED + FOR_PRESETS
    file.parent.mkdir()
    for name in ("Um", "Outro"):
        file.write_bytes(board_file(name))
        assert shelf.scan().boards["meu"].name == name
    file.unlink()
    assert list(shelf.scan().boards) == SHIPPED + FOR_PRESETS


def test_broken_files_are_reported_and_stop_nothing(tmp_path):
    (tmp_path / "bad.toml").write_bytes(board_file(numbers="0"))
    (tmp_path / "big.toml").write_bytes(board_file() + b" " * 1024)
    (tmp_path / "Clássico.toml").write_bytes(board_file())
    (tmp_path / "good.toml").write_bytes(board_file())
    (tmp_path / "._good.toml").write_bytes(b"\0")
    os.mkfifo(tmp_path / "pipe.toml")
    listing = Shelf(tmp_path, limit_kb=1).scan()
    assert list(listing.boards) == [*SHIPPED, "good", *FOR_PRESETS]
    assert [(each.values["file"], each.code) for each in listing.broken] == [
        ("bad.toml", "board_out_of_range"),
        ("big.toml", "board_too_big"),
        ("Clássico.toml", "board_name_taken"),
    ]


def test_a_folder_that_is_a_file_leaves_the_shipped_boards(tmp_path):
    (tmp_path / "boards").touch()
    listing = Shelf(tmp_path / "boards").scan()
    assert list(listing.boards) == SHIPPED + FOR_PRESETS
    assert [each.code for each in listing.broken] == ["board_unreadable"]


def test_adding_replaces_a_board_only_with_a_good_one(tmp_path):
    shelf = Shelf(tmp_path / "boards")
    shelf.add("meu", board_file("Um"))
    shelf.add("MEU.toml", board_file("Dois"))
    assert refusal(shelf.add, "meu", b"") == "board_empty"
    assert shelf.load("meu").name == "Dois"
    assert [file.name for file in (tmp_path / "boards").iterdir()] == ["meu.toml"]


@pytest.mark.parametrize("name", ["../up", "a/b", "", ".hidden", "a\nb", "x" * 41, "Clássico"])
def test_adding_takes_a_plain_new_name(tmp_path, name):
    code = refusal(Shelf(tmp_path / "boards").add, name, board_file())
    assert code == ("board_name_taken" if name == "Clássico" else "board_bad_file_name")
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(("file", "name"), [("Ano4", "Meu"), ("meu", "ANO4"), ("meu", "Produtos")])
def test_a_presets_board_never_takes_a_name_from_the_schools_own(tmp_path, file, name):
    shelf = Shelf(tmp_path)
    hers, ours = shelf.add(file, board_file(name)), Shelf().load("ano4")
    listing = shelf.scan()
    assert shelf.load(file) == shelf.load(name) == listing.boards[file] == hers
    assert not listing.broken
    (listed_as,) = (key for key, board in listing.boards.items() if board == ours)
    assert shelf.load(listed_as) == ours
    assert shelf.remove(file) == file
    assert shelf.load("ano4") == ours
    assert refusal(shelf.remove, "ano4") == "board_comes_with_dados"


def test_a_file_comes_before_a_presets_board_even_if_it_is_broken(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "somas").write_bytes(board_file())
    (tmp_path / "ano2.toml").touch()
    assert Shelf().load("somas").name == "Meu"
    assert refusal(Shelf(tmp_path).load, "ano2") == "board_empty"
