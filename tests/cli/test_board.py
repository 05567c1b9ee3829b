from tests.shell import dados

GOOD = 'nome = "Meu"\r\ncolunas = 2\r\n[círculo]\r\neuros = 3\r\nnúmeros = "1–3; 215"\r\n'


def save(folder, name, text):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(text.encode("cp1252"))
    return folder / name


def test_list_shows_the_good_and_reports_the_broken(tmp_path):
    save(tmp_path / "boards", "meu.toml", GOOD)
    save(tmp_path / "boards", "mau.toml", GOOD.replace("215", "217"))
    run = dados("board list", tmp_path)
    assert run.status == 0 and run.out.startswith("classico")
    assert "4 figures, 12 €" in run.out
    assert run.err.startswith("mau.toml: círculo.números")


def test_show_draws_a_board_and_says_what_can_be_captured(tmp_path):
    shown = " ".join(dados("board show Clássico", tmp_path).out.split())
    assert "90 figures, 172 €" in shown and "(20) ( 21 ) [22]" in shown
    assert "No roll gives: 43, 46, 47, 49, 51-53," in shown
    assert '"pass", the board cannot be filled' in shown
    assert '"add up figures", the board can be filled' in shown
    assert "Every number can be rolled." in dados("board show pequeno", tmp_path).out


def test_check_passes_a_good_file(tmp_path):
    run = dados(f"board check {save(tmp_path, 'meu.toml', GOOD)} --lang pt", tmp_path)
    assert run.status == 0 and "4 figuras, 12 €" in run.out
    assert "Nenhum lançamento dá: 215." in run.out


def test_check_fails_a_bad_file_in_the_language_asked_for(tmp_path):
    file = save(tmp_path, "mau.toml", GOOD.replace("colunas = 2", ""))
    run = dados(f"board check {file} --lang pt", tmp_path)
    assert (run.status, run.err) == (1, f"dados: {file}: falta columns.\n")


def test_check_does_not_take_a_missing_file_for_a_shipped_board(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = dados("board check classico.toml", tmp_path)
    assert run.status == 1 and "classico.toml" in run.err


def test_check_and_show_take_a_variant(tmp_path):
    checked = dados("board check pequeno --ops +- --rule any --sum-cap 2", tmp_path).out
    assert "No roll gives: 19-36." in checked and '"add up at any time"' in checked
    shown = dados("board show classico --ops +-x: --sides 12", tmp_path).out
    assert "Every number can be rolled." in shown
