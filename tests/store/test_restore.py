"""`dados backup --all` and `dados restore`."""

import os
import random
import shutil
import sqlite3
import stat
import zipfile
from contextlib import closing
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from dados_server.folder import DataFolder
from dados_server.ssh import host_keys
from dados_server.store import classes, unpacking
from dados_server.store.database import Database
from dados_server.store.lock import sole_server
from dados_server.store.restore import restore
from dados_server.store.threaded import Store
from tests.shell import dados
from tests.store.crashing import file_steps, killed_at
from tests.stored_school import enrol

FORMAT_1 = Path(__file__).with_name("formats") / "1.db"
FILES = ["dados.toml", "teacher_password", "teacher_keys", *host_keys._FILES.values()]


def school(folder, name):
    """Every file holds the name of the school's one class, which is still only in the WAL."""
    (folder / "boards").mkdir(parents=True)
    for file in [*FILES, f"boards/nível {name}.toml"]:
        (folder / file).write_text(f"# {name}")

    with Database.open(folder / "open.db") as database:
        enrol(database.connection, name=name)
        for ending in ("db", "db-wal"):
            shutil.copy(folder / f"open.{ending}", folder / f"dados.{ending}")
    for path in folder.glob("open.*"):
        path.unlink()
    assert (folder / "dados.db-wal").stat().st_size
    return folder


def contents(folder):
    """The classes, and the text of each other file."""
    with Database.open_existing(folder / "dados.db") as database:
        names = [each.name for each in classes.all_classes(database.connection)]
    paths = [*(folder / name for name in FILES), *folder.glob("boards/*")]
    return names, {path.name: path.read_text() for path in paths if path.exists()}


def whole(name):
    return [name], dict.fromkeys([*FILES, f"nível {name}.toml"], f"# {name}")


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def folder(tmp_path):
    return school(tmp_path / "data", "5A")


@pytest.fixture
def backup(tmp_path):
    assert dados(f"backup --all {tmp_path}/b.zip", school(tmp_path / "source", "4B")).status == 0
    return tmp_path / "b.zip"


def assert_refused(file, folder, message):
    before = snapshot(folder.parent)
    run = dados(f"restore {file}", folder)
    assert (run.status, run.err.count("\n")) == (1, 1)
    assert message in run.err and str(file) in run.err
    assert snapshot(folder.parent) == before


def test_a_whole_backup_is_private_and_never_written_over(backup, folder):
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    before = backup.read_bytes()
    assert "already exists" in dados(f"backup --all {backup}", folder).err
    assert backup.read_bytes() == before


def test_it_comes_back_whole_on_a_new_machine(backup, tmp_path):
    run = dados(f"restore {backup}", new := tmp_path / "new/dados")
    assert (run.status, "kept" in run.out) == (0, False)
    assert {path.name for path in new.iterdir()} == {"dados.db", "boards", *FILES}
    assert contents(new) == whole("4B")


def test_what_it_replaces_is_kept_and_can_be_put_back(backup, folder):
    run = dados(f"restore {backup}", folder)
    (kept,) = folder.glob("dados.replaced-*")
    assert str(kept) in run.out and not list(folder.glob("dados.db-*"))
    assert (contents(folder), contents(kept)) == (whole("4B"), whole("5A"))
    assert dados(f"restore {kept}/dados.db", folder).status == 0
    assert contents(folder) == (["5A"], whole("4B")[1])


def test_a_plain_backup_keeps_its_format_and_replaces_even_a_damaged_database(folder):
    (folder / "dados.db").write_bytes(b"rubbish" * 999)
    assert dados(f"restore {FORMAT_1}", folder).status == 0
    assert (folder / "dados.db").read_bytes() == FORMAT_1.read_bytes()
    assert contents(folder) == (["4.º B"], whole("5A")[1])
    assert next(folder.glob("dados.replaced-*/dados.db")).read_bytes() == b"rubbish" * 999


def test_a_database_from_a_crashed_folder_brings_its_wal(folder, tmp_path):
    assert dados(f"restore {folder}/dados.db", tmp_path / "new").status == 0
    assert contents(tmp_path / "new")[0] == ["5A"]


def test_a_file_that_could_not_be_restored_is_left_out_and_named(folder, tmp_path):
    (folder / "boards/a:b.toml").touch()
    (folder / "boards/old").mkdir()
    run = dados(f"backup --all {tmp_path}/b.zip", folder)
    assert run.status == 0 and "a:b.toml is not in" in run.err and "old is not in" in run.err
    assert dados(f"restore {tmp_path}/b.zip", tmp_path / "new").status == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "user",
    [
        pytest.param(sole_server, id="a server"),
        pytest.param(lambda folder: Store(Database.open(folder / "dados.db")), id="local play"),
    ],
)
def test_a_folder_in_use_is_refused(backup, folder, user):
    with user(folder):
        run = dados(f"restore {backup}", folder)
    assert (run.status, "is in use" in run.err) == (1, True)
    assert contents(folder) == whole("5A")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "not a backup"),
        (lambda data: b"Nome;Turma\n" * 99, "not a backup"),
        (lambda data: data[:20], "damaged"),
        (lambda data: data[:-1], "damaged"),
        (lambda data: data[:20480], "damaged"),
        (lambda data: data[:8192] + b"\xff" * 4096 + data[12288:], "damaged"),
    ],
    ids=["empty", "text", "only a start", "one byte short", "half", "bad page"],
)
def test_a_spoilt_plain_backup_is_refused(folder, tmp_path, spoil, message):
    (tmp_path / "b.db").write_bytes(spoil(FORMAT_1.read_bytes()))
    assert_refused(tmp_path / "b.db", folder, message)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("PRAGMA application_id = 7", "not a backup"),
        ("PRAGMA user_version = 99", "newer version"),
        ("DROP TABLE events", "damaged"),
    ],
)
def test_a_foreign_or_newer_database_is_refused(folder, tmp_path, change, message):
    with closing(sqlite3.connect(shutil.copy(FORMAT_1, tmp_path / "b.db"))) as db:
        db.execute(change)
    assert_refused(tmp_path / "b.db", folder, message)


def test_a_missing_file_a_folder_and_someone_elses_zip_are_refused(folder, tmp_path):
    with zipfile.ZipFile(tmp_path / "list.xlsx", "w") as archive:
        archive.writestr("xl/workbook.xml", "")
    assert_refused(tmp_path / "list.xlsx", folder, "not a backup")
    assert_refused(tmp_path, folder, "not a backup")
    assert_refused(tmp_path / "nothing.zip", folder, "No such file")


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize(
    "name",
    [
        "../x",
        "boards/../../x",
        "boards/..",
        "boards/a/b",
        "boards/a\\b",
        "dados.db-wal",
        "dados.toml",
    ],
)
def test_a_member_with_an_odd_or_repeated_name_is_refused(backup, folder, name):
    with zipfile.ZipFile(backup, "a") as archive:
        archive.writestr(name, "x")
    assert_refused(backup, folder, f"holds {name},")


def test_a_link_or_an_absolute_path_is_refused(backup, folder, tmp_path):
    link = zipfile.ZipInfo("boards/link.toml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    for member in (link, zipfile.ZipInfo(str(tmp_path / "x"))):
        with zipfile.ZipFile(odd := shutil.copy(backup, tmp_path / "odd.zip"), "a") as archive:
            archive.writestr(member, "../dados.toml")
        assert_refused(odd, folder, "would not have put there")


def test_sizes_are_checked_before_anything_is_unpacked(backup, folder, monkeypatch):
    monkeypatch.setattr(unpacking, "_save", None)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    assert_refused(backup, folder, "MB free")
    with zipfile.ZipFile(backup, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("boards/huge.toml", bytes(10 * 2**20 + 1))
    assert_refused(backup, folder, "over the limit of 10 MB")


@pytest.mark.slow
def test_a_zip_that_is_cut_or_has_a_byte_changed_is_refused_or_restored_right(backup, tmp_path):
    data, rng, refusals = backup.read_bytes(), random.Random(1), 0
    places = [*rng.sample(range(len(data)), 60), *rng.sample(range(len(data) - 500, len(data)), 90)]
    spoilt = [data[:at] + bytes([data[at] ^ rng.randint(1, 255)]) + data[at + 1 :] for at in places]
    for number, each in enumerate([*spoilt, *(data[:at] for at in places[::10])]):
        backup.write_bytes(each)
        run = dados(f"restore {backup}", new := tmp_path / str(number))
        refusals += run.status
        assert contents(new) == whole("4B") if run.status == 0 else not any(new.iterdir())
    assert refusals > 80


@pytest.mark.slow
@pytest.mark.parametrize("is_plain", [False, True], ids=["all", "database alone"])
def test_killed_at_any_step_it_loses_nothing_and_can_be_run_again(
    backup, folder, tmp_path, is_plain
):
    outcomes, (old_classes, old_files) = set(), whole("5A")
    backup, restored = (FORMAT_1, (["4.º B"], old_files)) if is_plain else (backup, whole("4B"))
    for step in count(1):
        copy = DataFolder(shutil.copytree(folder, tmp_path / str(step)))
        if not killed_at(step, lambda copy=copy: restore(backup, copy), file_steps):
            break
        if "has not finished" in dados("class list", copy.path).err:
            outcomes.add("refused")
        else:
            found = contents(copy.path)
            assert found in (whole("5A"), restored)
            outcomes.update(found[0])
        restore(backup, copy)
        assert contents(copy.path) == restored
        kept = (old_classes, {} if is_plain else old_files)
        assert kept in map(contents, copy.path.glob("dados.replaced-*"))
        assert not (copy.path / "dados.unpacking").exists()
    assert outcomes == {"5A", "refused", *restored[0]}


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")
def test_root_gives_everything_to_the_folders_owner(backup, tmp_path):
    (new := tmp_path / "new").mkdir()
    os.chown(new, 4321, 4321)
    for _ in ("into an empty folder", "over what is there"):
        assert dados(f"restore {backup}", new).status == 0
    for path in [new, *new.rglob("*")]:
        found = path.stat()
        assert (found.st_uid, found.st_gid) == (4321, 4321)
        assert stat.S_IMODE(found.st_mode) == (0o700 if path.is_dir() else 0o600)


@pytest.mark.parametrize(("name", "warned"), [("copy.ZIP", True), ("copy.db", False)])
def test_a_plain_backup_named_as_a_zip_says_what_it_lacks(tmp_path, name, warned):
    run = dados(f"backup {tmp_path / name}", school(tmp_path / "source", "4B"))
    assert (run.status, "--all" in run.err) == (0, warned)
