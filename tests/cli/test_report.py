import pytest

from tests.stored_school import dados, folder_with_a_lesson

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
