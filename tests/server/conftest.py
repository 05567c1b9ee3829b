import pytest

from tests.server.world import World


@pytest.fixture
async def world(tmp_path):
    with World(tmp_path) as world:
        yield world
