from dataclasses import replace
from datetime import UTC, datetime

import pytest

from dados_server.exports import tournament_pdf
from dados_server.sessions.teacher.access import Teacher, TeacherAccess
from dados_server.ssh.commands import run_command
from dados_server.tournament.model import System, Tournament
from tests.sessions.teaching import FOUR
from tests.sessions.tournaments import gathered, play_round
from tests.stored_school import EN, pdf_text
from tests.tournament.seasons import with_round

PLAYED = with_round(Tournament(System.SWISS, dict(enumerate(FOUR, 1))), (1, 2, 3, 9), (3, 4, 7, 5))


def pages(tournament):
    text = pdf_text(tournament_pdf.write("4B", tournament, EN))
    return [" ".join(page.split()) for page in text.split("\f") if page.strip()]


def test_an_unfinished_tournament_has_its_standings_and_their_rule_but_no_certificates():
    (page,) = pages(PLAYED)
    assert sorted(FOUR, key=page.index) == ["Bruno Reis", "Carla Dias", "Duarte Sá", "Ana Lopes"]
    assert "Standings after round 1" in page
    assert "whoever had opponents with more points is ahead" in page


def test_everyone_gets_a_certificate_and_only_the_podiums_name_a_place():
    _, first, second, *others = pages(
        replace(PLAYED, finished_at=datetime(2027, 1, 15, 12, tzinfo=UTC))
    )
    assert "Bruno Reis 1st place Played 1 game and won 9 €" in first
    assert "15/01/2027" in first
    assert "Carla Dias 2nd place" in second
    assert ["for taking part" in page and "place" not in page for page in others] == [True, True]


@pytest.mark.slow
async def test_the_ssh_command_prints_the_latest_tournament_or_an_earlier_one(world):
    room = await gathered(world)

    async def run(line):
        return await run_command(TeacherAccess(world.school, Teacher()), EN, line, None)

    assert "has not had a tournament" in (await run("tournament 4B")).stderr
    assert "4B" in (await run("tournament 9Z")).stderr
    assert "--sort" in (await run("tournament 4B --sort name")).stderr
    await room.teacher.tournament.start_swiss(room.id)
    await play_round(room.lesson)
    assert "Duarte Sá" in pdf_text((await run("tournament 4.º B")).stdout)

    await room.teacher.tournament.finish(room.id)
    await room.teacher.tournament.start_swiss(room.id)
    assert "Final standings" not in pdf_text((await run("tournament 4B")).stdout)
    assert "Final standings" in pdf_text((await run("tournament 4B --number 1")).stdout)
    for number in ("0", "3", "9" * 40):
        assert "from 1 to 2" in (await run(f"tournament 4B --number {number}")).stderr
    assert '"-1"' in (await run("tournament 4B --number -1")).stderr
