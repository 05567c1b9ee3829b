import pytest

from tests.stored_school import dados, folder_with_a_lesson, pdf_text

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("name", "start"), [("r.csv", b"\xef\xbb\xbfTurma;"), ("r.XLSX", b"PK"), ("r.pdf", b"%PDF")]
)
def test_the_ending_chooses_the_format(tmp_path, name, start):
    result = dados("report", "--out", tmp_path / name, folder=folder_with_a_lesson(tmp_path))
    assert result.returncode == 0
    assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("name", "class_name", "cause"),
    [
        ("r.doc", "4B", "must end in .csv, .xlsx, .pdf"),
        ("r.csv", "5C", "no class 5C"),
        ("missing/r.csv", "4B", "Could not save"),
    ],
)
def test_a_failure_is_explained_and_writes_nothing(tmp_path, name, class_name, cause):
    folder = folder_with_a_lesson(tmp_path)
    result = dados("report", "--class", class_name, "--out", tmp_path / name, folder=folder)
    assert result.returncode == 1 and cause in result.stderr
    assert not (tmp_path / name).exists()


@pytest.mark.parametrize("command", ["parents", "worksheet"])
def test_a_document_for_one_pupil(tmp_path, command):
    out, folder = tmp_path / "one.pdf", folder_with_a_lesson(tmp_path)
    assert (
        dados(command, "--class", "4B", "--pupil", 2, "--out", out, folder=folder).returncode == 0
    )
    text = pdf_text(out.read_bytes())
    assert "Tomé Valadão" in text and "Beatriz" not in text


def test_a_report_on_some_days_in_another_order(tmp_path):
    out, folder = tmp_path / "r.csv", folder_with_a_lesson(tmp_path)
    dados("report", "--from", "02/10/2026", "--sort", "name", "--out", out, folder=folder)
    row = out.read_text(encoding="utf-8").splitlines()[2]
    assert row.startswith("4B;3;Luísa Xavier;0;") and row.endswith(";Desde 02/10/2026")
