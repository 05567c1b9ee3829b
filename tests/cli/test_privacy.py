import io
import json
import sys
from datetime import date, timedelta
from unittest.mock import patch

import pytest

from tests import shell
from tests.stored_school import bytes_in, dados, folder_with_a_lesson

pytestmark = pytest.mark.slow

TOMORROW = str(date.today() + timedelta(days=1))
SUBJECTS = [
    (["--class", "4b", "--pupil", "1"], "beatriz quaresma"),
    (["--class", "4B"], "4B"),
    (["--before", TOMORROW], TOMORROW),
]


@pytest.mark.parametrize(("subject", "phrase"), SUBJECTS)
def test_export_then_erase_after_a_typed_confirmation(tmp_path, subject, phrase):
    folder, out = folder_with_a_lesson(tmp_path, on="2020-10-01"), tmp_path / "export.json"
    dados("export", *subject, "--out", out, folder=folder)
    assert json.loads(out.read_bytes())["games"][0]["players"][0]["name"] == "Beatriz Quaresma"

    assert dados("erase", *subject, folder=folder, stdin="yes\n").returncode == 1
    assert b"Quaresma" in bytes_in(folder)
    result = dados("erase", *subject, folder=folder, stdin=f"{phrase}\n")
    assert ("Games with classmates stay" in result.stdout) == ("--pupil" in subject)
    assert result.returncode == 0 and "Backups" in result.stdout
    assert b"Quaresma" not in bytes_in(folder)


def test_a_terminal_that_is_not_in_utf_8_can_confirm(tmp_path):
    typed = io.TextIOWrapper(io.BytesIO("Tomé Valadão\n".encode("cp1252")), "utf-8")
    with patch.object(sys, "stdin", typed):
        result = shell.dados("erase --class 4B --pupil 2", folder_with_a_lesson(tmp_path))
    assert result.status == 0 and "Valadão".encode() not in bytes_in(tmp_path)


@pytest.mark.parametrize("subject", [[], ["--class", "4B", "--before", "2999-01-01"]])
def test_the_subject_must_be_clear(tmp_path, subject):
    assert dados("erase", *subject, folder=folder_with_a_lesson(tmp_path)).returncode == 2


def test_it_names_the_old_copies_that_it_does_not_reach(tmp_path):
    folder = folder_with_a_lesson(tmp_path)
    dados("restore", folder / "dados.db", folder=folder)
    (kept,) = folder.glob("dados.replaced-*")
    assert str(kept) in dados("erase", "--class", "4B", folder=folder, stdin="4B\n").stdout


def test_a_day_that_is_far_off_erases_nothing(tmp_path):
    folder = folder_with_a_lesson(tmp_path)
    result = dados("erase", "--before", "2999-01-01", folder=folder, stdin="2999-01-01\n")
    assert result.returncode == 1 and "still to come" in result.stderr
    assert b"Quaresma" in bytes_in(folder)
