"""The files page's code, cookie and requests, with no browser."""

import asyncio
import json
import re

import pytest

from dados_server.accounts.files_passes import CODE_MINUTES
from dados_server.exports.downloads import Downloads
from dados_server.reports.documents import Document
from dados_server.sessions.teacher.files_code import FilesCodeView
from dados_server.web import page_socket
from dados_server.web.files.dashboard import LARGEST_UPLOAD
from tests.accounts.staffroom import (
    ANA,
    ANAS_GAME,
    BOARD,
    CLASS_1A,
    CLASS_4B,
    EVA,
    PUPILS_4B,
    SCHOOL,
    command,
    fill,
    session_of,
)
from tests.sessions.tournaments import play_round
from tests.web.site import new_browser
from tests.world import until

CSV = {"class_id": CLASS_4B, "document": "csv"}
LIST = b"Rui Lopes\nRita Lima\n"


class Browser:
    def __init__(self, site):
        self.site, self.cookie = site, f"dados-files={new_browser()}"

    async def open(self, **query):
        self.tab = await self.site.tab(page="files", headers={"Cookie": self.cookie}, **query)
        return self

    async def post(self, path, body, headers=None, **query):
        usual = {"Origin": self.site.url, "Cookie": self.cookie}
        async with self.site.http.post(
            f"{self.site.url}/ficheiros/{path}",
            params={"language": "en", **query},
            data=json.dumps(body) if isinstance(body, dict) else body,
            headers=usual | (headers or {}),
        ) as response:
            response.body = await response.read()
            return response

    async def refusal(self, *args, **options):
        return json.loads((await self.post(*args, **options)).body)["problem"]["code"]

    async def enter(self, code):
        response = await self.post("code", {"code": code})
        self.cookie = f"dados-files={response.cookies['dados-files'].value}"
        await self.open()
        return response

    async def ending(self):
        while "asking" not in self.tab.view:
            await self.tab.receive()
        return self.tab.view["asking"]["ended"]


@pytest.fixture
async def teacher(world):
    """`await teacher(account)` gives her terminal's session, with a code on its screen."""
    await world.disk.write(fill)
    sessions = []

    async def log_in(account_id=ANA, class_id=None):
        sessions.append(session := await session_of(world, account_id))
        await session.files_code.offer(class_id)
        return session

    yield log_in
    for session in sessions:
        await session.close()


def code_of(session):
    return session.files_code.view().code


async def page_of(site, session):
    browser = await Browser(site).open()
    await browser.enter(code_of(session))
    return browser


async def test_a_code_works_once_and_only_for_a_new_cookie(site, teacher):
    ana, browser, thief = await teacher(), await Browser(site).open(), Browser(site)
    code, thief.cookie = code_of(ana), browser.cookie
    cookie = (await browser.enter(code)).cookies["dados-files"]
    assert cookie["httponly"] and cookie["samesite"] and not cookie["expires"]
    assert browser.tab.view["dashboard"]["user"] == "prof.ana"
    assert ana.files_code.view() == FilesCodeView(browser_address="127.0.0.1")
    assert await thief.refusal("download/document", CSV) == "files_not_open"
    assert await thief.refusal("code", {"code": code}) == "files_wrong_code"


async def test_a_code_expires_and_guessing_is_slowed(site, teacher, world):
    ana, browser = await teacher(), await Browser(site).open()
    code = code_of(ana)
    world.now += 60 * CODE_MINUTES
    assert ana.files_code.view() == FilesCodeView()
    for wrong in (code, "", "çççç ççç4"):
        assert await browser.refusal("code", {"code": wrong}) == "files_wrong_code"
    await ana.files_code.renew()
    assert await browser.refusal("code", {"code": code_of(ana)}) == "wait_to_guess"


async def test_a_pupils_cookie_or_another_site_gets_nothing(site, teacher):
    browser = await page_of(site, await teacher())
    as_a_pupil = {"Cookie": browser.cookie.replace("dados-files", "dados")}
    for path, body in (("download/document", CSV), ("list", LIST), ("board", BOARD)):
        for headers in (as_a_pupil, {"Cookie": ""}, {"Origin": "http://example.org"}):
            assert (await browser.post(path, body, headers, name="6Z", file="x")).status == 403
    pupil = await site.tab(headers={"Cookie": browser.cookie})
    assert "dashboard" not in pupil.view
    await pupil.socket.send_json(pupil.message("choose_class", class_id=CLASS_4B))
    assert await pupil.close_code() == 1008
    stranger = await Browser(site).open()
    answer = await stranger.tab.ask("choose_class", class_id=CLASS_4B)
    assert answer["problem"]["code"] == "files_not_open"


@pytest.mark.parametrize("why", ["left Dados", "account was removed", "another code", "come back"])
async def test_the_page_ends_and_says_why(site, teacher, why):
    ana, school = await teacher(), await teacher(SCHOOL)
    browser = await page_of(site, ana)
    await {
        "left Dados": ana.close,
        "account was removed": lambda: school.accounts.remove(ANA),
        "another code": ana.files_code.renew,
        "come back": lambda: browser.tab.ask("leave"),
    }[why]()
    assert await browser.refusal("download/document", CSV) == "files_not_open"
    assert why in await browser.ending()
    assert "dashboard" not in browser.tab.view


async def test_a_new_tab_after_hers_was_closed_is_asked_for_a_code(site, teacher):
    browser = await page_of(site, await teacher())
    await browser.tab.socket.close()
    assert "dashboard" in (await browser.open(away="1")).tab.view  # That was a reload.
    await browser.tab.socket.close()
    assert "asking" in (await browser.open()).tab.view


async def test_the_open_page_turns_to_the_class_that_she_asks_for(site, teacher):
    browser = await page_of(site, ana := await teacher())
    await ana.files_code.offer(CLASS_4B)
    assert code_of(ana) is None
    while browser.tab.view["dashboard"]["classId"] != CLASS_4B:
        await browser.tab.receive()


async def test_she_has_her_rights_and_no_more(site, teacher, world):
    await command(world, ANA, "board meu", BOARD)
    eva = await page_of(site, await teacher(EVA, CLASS_1A))
    assert not re.search("4B|Quaresma", str(eva.tab.view))
    for intent in ("choose_class", "list_lessons"):
        assert "problem" in await eva.tab.ask(intent, class_id=CLASS_4B)
    hers = {"class_id": CLASS_4B}
    for what, args in [
        *(("document", hers | {"document": each}) for each in Document),
        ("stored_data", hers),
        ("blank_sheets", hers),
    ]:
        assert await eva.refusal(f"download/{what}", args) == "changed_elsewhere"
    assert await eva.refusal("download/game_sheets", {"game_id": ANAS_GAME}) == "game_unknown"
    assert await eva.refusal("list", LIST, class_id=CLASS_4B) == "changed_elsewhere"
    assert await eva.refusal("list", LIST, file="Turma_4B.csv") == "class_of_colleague"
    assert await eva.refusal("board", BOARD, file="meu.toml") == "board_of_colleague"
    assert await eva.refusal("board", BOARD, file="../fora.toml") == "board_bad_file_name"


async def hold_tournaments(world, ana, count):
    await ana.lesson.start(CLASS_4B)
    (lesson,) = world.school.lessons.values()
    for name in PUPILS_4B[:4]:
        await world.attend(lesson, name)
    await lesson.change_setup(world.setup(rounds=1))
    for _ in range(count):
        await ana.tournament.start_swiss(lesson.record.id)
        await play_round(lesson)
        await ana.tournament.finish(lesson.record.id)


@pytest.mark.slow
async def test_every_download_on_the_page_gives_its_file(site, teacher, world, monkeypatch):
    monkeypatch.setattr(page_socket, "SILENT_SECONDS", 600)  # This tab answers no pings.
    await hold_tournaments(world, await teacher(), 2)
    browser, names = await page_of(site, await teacher(ANA, CLASS_4B)), set()
    groups = [group for card in browser.tab.view["dashboard"]["cards"] for group in card["groups"]]
    last = {each["name"]: each["options"][-1]["args"] for g in groups for each in g["fields"]}
    for offer in (each for group in groups for each in group["downloads"]):
        args = offer["args"] | {k: v for name in offer["uses"] for k, v in last[name].items()}
        response = await browser.post(f"download/{offer['what']}", args)
        names.add(name := response.content_disposition.filename)
        start = {"pdf": b"%PDF", "xlsx": b"PK", "csv": b"\xef\xbb\xbf", "json": b"{"}
        assert response.body.startswith(start[name.partition(".")[2]])
        assert response.headers["Cache-Control"] == "no-store"
    assert names == {
        *("dados-4B.xlsx", "dados-4B.pdf", "dados-4B.csv", "dados-4B-5.json"),
        *("parents-4B-5.pdf", "worksheets-4B-5.pdf", "board.pdf", f"game-{ANAS_GAME}.pdf"),
        "tournament-4B-1.pdf",
    }


async def test_a_file_is_written_in_the_same_words_as_over_ssh(site, teacher, monkeypatch):
    async def translator_used(downloads, *_):
        return type(downloads.translator).__name__.encode()

    monkeypatch.setattr(Downloads, "document", translator_used)
    browser = await page_of(site, await teacher(ANA, CLASS_4B))
    asked = {"class_id": CLASS_4B, "document": Document.WORKSHEET}
    assert (await browser.post("download/document", asked)).body == b"Translator"


async def test_an_upload_past_the_limit_is_refused_whether_or_not_it_says_its_length(site, teacher):
    browser = await page_of(site, await teacher())
    head = (
        f"POST /ficheiros/list?language=en HTTP/1.1\r\nHost: {site.url[7:]}\r\n"
        f"Origin: {site.url}\r\nCookie: {browser.cookie}\r\nContent-Length: {2**40}\r\n\r\n"
    )
    reader, _ = await site.tcp(head.encode())
    assert b" 413 " in await reader.readline()

    async def pieces():
        yield b" " * LARGEST_UPLOAD
        yield b" "

    assert await browser.refusal("board", pieces(), file="x") == "upload_too_big"


@pytest.mark.parametrize(
    "body",
    [b"[", b"[]", b"\xff", b"[" * 4000, {}, CSV | {"x": 1}, CSV | {"class_id": "1"}],
    ids=len,
)
async def test_a_malformed_request_is_refused_quietly(site, teacher, body, caplog):
    browser = await page_of(site, await teacher())
    for path in ("code", "download/document"):
        assert (await browser.post(path, body)).status == 400
    assert not [record for record in caplog.records if record.exc_info]


@pytest.mark.parametrize("who_leaves", ["browser", "terminal"])
async def test_work_for_someone_who_has_gone_is_stopped(site, teacher, world, who_leaves):
    browser = await page_of(site, ana := await teacher())
    workers = world.school.services.workers
    workers._at_once = 0  # So every job waits in the queue.
    asking = asyncio.create_task(browser.refusal("download/document", CSV))
    await until(lambda: workers._queue)
    if who_leaves == "browser":
        asking.cancel()
    else:
        await ana.close()
        assert await asking == "login_ended"
    await until(lambda: not workers._queue)


async def test_another_name_keeps_her_ticks_unless_it_picks_another_group(teacher):
    imports = (await teacher()).imports
    two_classes = b"Turma;Nome\n5A;Rui Lopes\n5A;Rita Lima\n5B;Vera Luz\n5B;Zita Reis\n"
    await imports.read(await imports.class_called("5A"), two_classes)
    await imports.set_row(1, False)
    for name, taken in (("5.º A", ["Rita Lima"]), ("5B", ["Vera Luz", "Zita Reis"])):
        await imports.choose_name(name)
        assert [line.name for line in imports.view().proposal.taken] == taken
