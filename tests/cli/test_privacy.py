import json

import pytest

from tests.classroom.school import bytes_in, dados, folder_with_a_lesson

SUBJECTS = [
    (["--class", "4b", "--pupil", "1"], "beatriz quaresma"),
    (["--class", "4B"], "4B"),
    (["--before", "2999-01-01"], "2999-01-01"),
]


@pytest.mark.parametrize(("subject", "phrase"), SUBJECTS)
def test_export_then_erase_after_a_typed_confirmation(tmp_path, subject, phrase):
    folder, out = folder_with_a_lesson(tmp_path), tmp_path / "export.json"
    dados("export", *subject, "--out", out, folder=folder)
    assert json.loads(out.read_bytes())["games"][0]["players"][0]["name"] == "Beatriz Quaresma"

    assert dados("erase", *subject, folder=folder, stdin="yes\n").returncode == 1
    assert b"Quaresma" in bytes_in(folder)
    result = dados("erase", *subject, folder=folder, stdin=f"{phrase}\n")
    assert result.returncode == 0 and "Backups" in result.stdout
    assert b"Quaresma" not in bytes_in(folder)


@pytest.mark.parametrize("subject", [[], ["--class", "4B", "--before", "2999-01-01"]])
def test_the_subject_must_be_clear(tmp_path, subject):
    assert dados("erase", *subject, folder=folder_with_a_lesson(tmp_path)).returncode == 2
