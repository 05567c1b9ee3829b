import errno
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from dados_server.boards import Shelf, saving
from dados_server.boards.writer import write_board
from dados_server.problem import Problem
from dados_server.rules.board import Board, Figure, Shape
from tests.world import refused

PAIRS = Board("Pares", 3, tuple(Figure(number, Shape.OVAL, 2) for number in (2, 4, 6)))


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path)


def save(shelf, board=PAIRS, original=None, even_if_changed=False, **changes):
    board = replace(board, **changes)
    return saving.save(shelf, board, original, even_if_changed=even_if_changed)


def last_file(shelf):
    return [each for each in saving.entries(shelf) if each.file][-1]


def files(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Tabuadas do 6, 7 e 8", "tabuadas-do-6-7-e-8.toml"),
        ("../../Ímpares", "impares.toml"),
        ("???", "tabuleiro.toml"),
        ("CON", "con-2.toml"),
        ("Clássico!", "classico-2.toml"),
    ],
)
def test_any_name_gets_a_plain_file_in_the_folder(shelf, tmp_path, name, file):
    saved = save(shelf, name=name)
    assert list(files(tmp_path)) == [file]
    assert shelf.load(saved.name) == replace(PAIRS, name=name)


def test_a_new_board_never_takes_another_file_even_a_broken_one(shelf, tmp_path):
    (tmp_path / "Pares.txt").write_text("a meio")
    save(shelf)
    assert files(tmp_path) == {"Pares.txt": b"a meio", "pares-2.toml": write_board(PAIRS)}


@pytest.mark.parametrize("name", ["PARES", "classico"])
def test_another_boards_name_is_refused(shelf, tmp_path, name):
    save(shelf)
    mine, before = save(shelf, name="Meu"), files(tmp_path)
    for original in (None, mine):
        with refused("editor_name_taken"):
            save(shelf, original=original, even_if_changed=True, name=name)
    assert files(tmp_path) == before


def test_a_board_keeps_its_file_when_it_is_renamed_whatever_the_file_is_called(shelf, tmp_path):
    (tmp_path / "turma (1).toml.txt").write_bytes(write_board(PAIRS))
    save(shelf, original=last_file(shelf), name="Outro")
    assert list(files(tmp_path)) == ["turma (1).toml.txt"]
    assert shelf.load("outro").figures == PAIRS.figures


def test_a_board_that_comes_with_dados_cannot_be_touched(shelf, tmp_path):
    shipped = saving.entries(shelf)[0]
    with refused("editor_comes_with_dados"):
        save(shelf, original=shipped, even_if_changed=True)
    with refused("board_comes_with_dados"):
        saving.remove(shelf, shipped)
    assert files(tmp_path) == {}


@pytest.mark.parametrize("theirs", [write_board(replace(PAIRS, columns=9)), b"a meio", None])
def test_a_change_made_meanwhile_is_noticed(shelf, tmp_path, theirs):
    mine = save(shelf)
    mine.file.write_bytes(theirs) if theirs else mine.file.unlink()
    before = files(tmp_path)
    with refused("editor_changed_meanwhile"):
        save(shelf, original=mine, columns=5)
    with refused("editor_changed_meanwhile"):
        saving.remove(shelf, mine)
    assert files(tmp_path) == before
    save(shelf, original=mine, even_if_changed=True, columns=5)
    assert shelf.load("pares").columns == 5


def test_of_many_who_save_at_once_one_wins(shelf):
    original = save(shelf)

    def attempt(columns):
        try:
            return save(shelf, original=original, columns=columns).board
        except Problem:
            return None

    with ThreadPoolExecutor(8) as threads:
        assert list(filter(None, threads.map(attempt, range(4, 12)))) == [shelf.load("pares")]


def test_a_full_disk_leaves_the_old_file_whole(shelf, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    original, before = save(shelf), files(tmp_path)
    monkeypatch.setattr("os.fsync", full)
    with refused("board_not_saved"):
        save(shelf, original=original, name="Outro")
    assert files(tmp_path) == before


def test_removing_a_broken_file_spares_a_good_one_of_the_same_name(shelf, tmp_path):
    save(shelf)
    (tmp_path / "pares.txt").write_text("a meio")
    saving.remove(shelf, last_file(shelf))
    assert list(files(tmp_path)) == ["pares.toml"]
