import pytest

from dados_server.store.database import Database
from tests.world import World


@pytest.fixture
def database(tmp_path):
    with Database.open(tmp_path / "dados.db") as opened:
        opened.connection.execute("PRAGMA synchronous = OFF")
        yield opened


@pytest.fixture
def db(database):
    """A connection that commits each statement."""
    return database.connection


@pytest.fixture
async def world(tmp_path):
    with World(tmp_path) as world:
        yield world
