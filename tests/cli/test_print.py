import pytest

from tests.stored_school import dados, folder_with_a_lesson, pdf_text

pytestmark = pytest.mark.slow


def test_blank_sheets_need_no_data_folder(tmp_path):
    out = tmp_path / "sheets.pdf"
    dados("print", "--out", out, "--board", "pequeno", "--lang", "en", folder=tmp_path / "none")
    text = pdf_text(out.read_bytes())
    assert "Pequeno" in text and "Record sheet" in text


def test_a_game_is_listed_and_printed(tmp_path):
    folder, out = folder_with_a_lesson(tmp_path), tmp_path / "game.pdf"
    listed = dados("print", "--list", folder=folder).stdout
    assert "Beatriz Quaresma and Tomé Valadão" in listed
    dados("print", "--out", out, "--game", listed.split()[0], folder=folder)
    assert "(2 + 5) × 3 = 21" in pdf_text(out.read_bytes())


def test_blank_sheets_take_a_variant_and_a_game_keeps_its_own(tmp_path):
    out = tmp_path / "sheets.pdf"
    dados("print", "--out", out, "--ops", "+-", "--sides", 8, "--lang", "en", folder=tmp_path)
    assert "three 8-sided dice" in pdf_text(out.read_bytes())
    refused = dados("print", "--out", out, "--game", 1, "--sides", 8, folder=tmp_path)
    assert refused.returncode == 2 and "its own rules" in refused.stderr
