"""The manual's links and pictures lead somewhere, and so do the code's references to it."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """Each relative link, as the file that it leads to and the anchor in it."""
    for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_resolves(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) <= {target for target, _ in links(PAGES[0])}


def test_every_picture_is_shown():
    shown = {target for page in PAGES for target, _ in links(page)}
    assert set((ROOT / "docs" / "pictures").glob("*.png")) <= shown


@pytest.mark.parametrize("page", sorted(ROOT.glob("docs/contributors/*.md")), ids=lambda p: p.name)
def test_the_source_files_and_folders_that_it_names_exist(page):
    roots = (ROOT, ROOT / "server" / "dados_server", ROOT / "dados_tui")
    for path in re.findall(r"`([\w/]+(?:/|\.py|\.js))`", prose(page)):
        assert "/" not in path or any((root / path).exists() for root in roots), path


def test_the_code_names_only_pages_that_exist():
    files = (f for name in ("server", "dados_tui", "benchmarks") for f in (ROOT / name).rglob("*"))
    texts = (f.read_text("utf-8") for f in files if f.suffix in (".py", ".toml", ".service"))
    named = {ROOT / each for text in texts for each in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named and named <= set(PAGES)
