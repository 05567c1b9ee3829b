import pytest

from tests.web.browser import WebServer
from tests.web.site import Site


def pytest_itemcollected(item):
    if {"chromium", "web_server"} & set(item.fixturenames):
        item.add_marker(pytest.mark.slow)


@pytest.fixture
def web_server(tmp_path):
    with WebServer(tmp_path / "data") as server:
        yield server


@pytest.fixture
async def site(world):
    """A listener in this process. It starts at the first connection, or at `start(settings)`."""
    site = Site(world)
    yield site
    await site.close()
