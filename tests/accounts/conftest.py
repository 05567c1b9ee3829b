import shutil

import pytest

from dados_server import worker_process, workers
from dados_server.accounts import passwords
from dados_server.problem import Problem
from dados_server.store.database import Database
from tests.accounts.staffroom import PASSWORD, fill
from tests.world import World

CHEAP_SCRYPT = (2, 1, 1)


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """Hashes cost nothing, and workers' jobs run in this process."""

    async def run_here(job, on_progress):
        try:
            return job()
        except Problem as problem:
            return problem

    monkeypatch.setattr(passwords, "SCRYPT_COST", CHEAP_SCRYPT)
    monkeypatch.setattr(workers, "_run_in_process", run_here)
    monkeypatch.setattr(worker_process, "_send", lambda _: None)


@pytest.fixture(scope="session")
def staffed_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("staffed")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(passwords, "SCRYPT_COST", CHEAP_SCRYPT)
        with Database.open(folder / "dados.db") as database, database.transaction() as db:
            fill(db)
        (folder / "teacher_password").write_text(passwords.hash_of(PASSWORD))
    return folder


@pytest.fixture
async def world(staffed_folder, tmp_path):
    with World(shutil.copytree(staffed_folder, tmp_path / "data")) as staffed:
        yield staffed
