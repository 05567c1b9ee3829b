from itertools import count

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from dados_server.folder import DataFolder
from dados_server.store.database import Database
from dados_server.store.threaded import Store
from tests.canvas.stage import Stage


class TextSnapshot(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    file_extension = "txt"


@pytest.fixture
def snapshot(snapshot):
    """Plain text under `__snapshots__`. Rewrite them with `pytest --snapshot-update`."""
    return snapshot.use_extension(TextSnapshot)


@pytest.fixture
async def stage(tmp_path, monkeypatch):
    codes, seconds = count(1001), count()
    monkeypatch.setattr("secrets.randbelow", lambda _: next(codes))
    monkeypatch.setattr("dados_tui.canvas.screens.table.watch.monotonic", lambda: next(seconds))
    folder = DataFolder(tmp_path)
    with Store(Database.open(folder.database)) as store:
        stage = Stage(store, folder)
        yield stage
        stage.school.close()
