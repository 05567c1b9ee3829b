"""Dados as a technician gets it: installed, with the checkout out of reach."""

import os
import re
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.e2e.whole_game import meet, new_game, play_to_the_end
from tests.terminal import Server, Terminal, ssh_command
from tests.web.browser import WebServer

CHECKOUT = Path(__file__).parents[2]


def run(*argv, **how):
    return subprocess.run(argv, check=True, text=True, stdout=subprocess.PIPE, **how).stdout


def install(source, folder):
    """A new environment that borrows only the dependencies from this one, to spare the network."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    (packages,) = folder.glob("lib/python*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    python = folder / "bin/python"
    quietly = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--ignore-installed"]
    run(python, "-m", "pip", "install", *quietly, source, cwd=folder)
    where = run(python, "-c", "import dados_server; print(dados_server.__file__)", cwd=folder)
    assert where.startswith(str(packages))
    return folder / "bin/dados"


@pytest.fixture(autouse=True)
def checkout_out_of_reach(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=CHECKOUT)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_three_packages(wheel):
    with zipfile.ZipFile(wheel) as archive:
        top = {name.split("/")[0] for name in archive.namelist() if ".dist-info" not in name}
    assert top == {"dados_tui", "dados_server", "dados_boards"}


def test_the_wheel_serves_a_game(wheel, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dados = install(wheel, tmp_path / "venv")
    with (
        Server(tmp_path / "data", "--seed", 1, program=[dados]) as server,
        Terminal(ssh_command(server.port)) as ana,
        Terminal(ssh_command(server.port)) as rui,
    ):
        players = meet(ana, rui, *["down"] * 7, *["left"] * 5)
        assert len(play_to_the_end(players, new_game("classico", 3)).history) == 6


def test_the_wheel_serves_the_page(wheel, tmp_path, monkeypatch, new_tablet):
    monkeypatch.chdir(tmp_path)
    with WebServer(tmp_path / "data", program=[install(wheel, tmp_path / "venv")]) as server:
        page, failed = new_tablet(), []
        page.on("response", lambda response: response.ok or failed.append(response.url))
        page.goto(server.url)
        page.get_by_role("textbox").fill("Ana")
        page.keyboard.press("Enter")
        page.get_by_text("Olá, Ana").first.wait_for()
        assert failed == []


@pytest.mark.skipif(not os.path.lexists(CHECKOUT / ".git"), reason="not a git checkout")
def test_a_git_address_installs(tmp_path):
    dados = install(f"git+{CHECKOUT.as_uri()}", tmp_path / "venv")
    assert '"numbers": [21]' in run(dados, "solve", "2", "3", "5", "--json", cwd=tmp_path)


def test_every_dependency_has_an_upper_bound():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    needed = [*project["project"]["dependencies"], *project["build-system"]["requires"]]
    assert [each for each in needed if not re.search("<|==", each.partition(";")[0])] == []


@pytest.mark.parametrize("library", ["asyncssh", "textual"])
def test_a_library_whose_insides_we_use_can_only_be_the_tested_version(library):
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    assert f"{library}=={version(library)}" in project["project"]["dependencies"]
