import asyncio

import hypothesis
import pytest

from dados_server.store.database import Database
from tests.terminal import TIMEOUT
from tests.web.browser import QUIET_FLAGS, TABLET, chromium_path
from tests.world import World

# The same examples at each run, and no failure because the machine is busy.
hypothesis.settings.register_profile(
    "steady",
    derandomize=True,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("steady")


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


@pytest.fixture
async def fast_forward(monkeypatch):
    """`fast_forward(seconds)` moves the event loop's clock on, and its timers fall due.

    A limit that was shortened instead could also run out for the client that should outlast it.
    """
    loop = asyncio.get_running_loop()

    def skip(seconds):
        monkeypatch.setattr(loop, "time", lambda before=loop.time: before() + seconds)

    return skip


@pytest.fixture(scope="module")
def chromium():
    """Playwright runs an event loop of its own, so a module that uses it has no async tests."""
    path = chromium_path()
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=TIMEOUT * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def new_tablet(chromium):
    """`new_tablet(url)` gives a page on a touch screen of its own, with its own cookies.

    Keywords go to Playwright's `new_context`. An error in a script, or anything that the content
    policy refuses, fails the test.
    """
    contexts, errors = [], []

    def note_refusal(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(url=None, **options):
        context = chromium.new_context(**{"viewport": TABLET, "has_touch": True, **options})
        contexts.append(context)
        context.set_default_timeout(TIMEOUT * 1000)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on("console", note_refusal)
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
