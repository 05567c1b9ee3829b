from tests.stored_school import dados, folder_with_a_lesson, pdf_text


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
