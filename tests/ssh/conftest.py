import shutil

import pytest

from dados_server.accounts.passwords import SchoolPassword
from dados_server.folder import DataFolder
from dados_server.ssh.host_keys import host_keys
from tests.ssh.lab import PASSWORD, Lab


@pytest.fixture(scope="session")
def ready_folder(tmp_path_factory):
    """Made once, because an RSA key is slow to make."""
    folder = DataFolder(tmp_path_factory.mktemp("ready"))
    host_keys(folder)
    SchoolPassword(folder).set(PASSWORD)
    return folder


@pytest.fixture
def folder(ready_folder, tmp_path):
    return DataFolder(shutil.copytree(ready_folder.path, tmp_path / "data"))


@pytest.fixture
async def lab(folder):
    """A listener in this process. It starts at the first connection, or at `start(settings)`."""
    lab = Lab(folder)
    yield lab
    await lab.close()


@pytest.fixture
async def neighbour(lab):
    """Another pupil, who must still be served after whatever the test does."""
    pupil = await lab.join()
    yield pupil
    await pupil.is_served()
