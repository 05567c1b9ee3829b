import pytest

from dados_server.store.database import Database


@pytest.fixture
def database(tmp_path):
    with Database.open(tmp_path / "dados.db") as opened:
        opened.connection.execute("PRAGMA synchronous = OFF")
        yield opened


@pytest.fixture
def db(database):
    """A connection that commits each statement."""
    return database.connection
