from itertools import count

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from dados_server.sessions.projector import ProjectorSession
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.teacher.session import TeacherSession
from dados_tui.runtime.hosted import HostedApp
from tests.screens.stage import Stage


class TextSnapshot(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    file_extension = "txt"


@pytest.fixture
def snapshot(snapshot):
    """Plain text under `__snapshots__`. Rewrite them with `pytest --snapshot-update`."""
    return snapshot.use_extension(TextSnapshot)


@pytest.fixture
async def stage(tmp_path, monkeypatch):
    """Codes count up from 2001, nothing is animated, and others' changes come at once."""
    codes = count(1001)
    monkeypatch.setattr("secrets.randbelow", lambda _: next(codes))
    monkeypatch.setattr(HostedApp, "is_busy", True)
    for session in (PupilSession, TeacherSession, ProjectorSession):
        monkeypatch.setattr(session, "_seconds_between_updates", lambda _: 0)
    async with Stage(tmp_path) as stage:
        yield stage
