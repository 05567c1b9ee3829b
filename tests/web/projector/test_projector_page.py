"""The projector in Chromium, through a lesson and a tournament."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from dados_server.classroom.projection import TournamentPage
from tests.sessions.teaching import MANY, Classroom, answer
from tests.sessions.tournaments import play_round, started
from tests.web.browser import lacking, serious_findings
from tests.web.threaded_school import ThreadedSchool

SIZES = [(1024, 768), (1366, 768), (1920, 1080)]
MARKUP = "<i>Quim</i> Lopes"
SMALLEST_SHARE = 0.025  # Of the window's height: 4 cm on a wall that is 1.6 m high.
MISFITS = """share => [...document.querySelectorAll("main *:not(.confetti, i, .unseen, svg *)")]
  .filter((each) => {
    const box = each.getBoundingClientRect();
    const hasText = [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);
    const isCut = each.matches(".fit")
      && (each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight);
    return isCut || box.right > innerWidth + 1 || box.bottom > innerHeight + 1
      || (hasText && parseFloat(getComputedStyle(each).fontSize) < share * innerHeight);
  })
  .map((each) => each.outerHTML.slice(0, 120))"""


@pytest.fixture
def school(tmp_path):
    with ThreadedSchool(tmp_path) as school:
        yield school


def follow(new_tablet, school, lesson):
    page = new_tablet(f"{school.url}/projetor", reduced_motion="reduce", has_touch=False)
    expect(page.get_by_label("Código da aula:")).to_be_focused()
    page.keyboard.type(f"{lesson.record.code}\n")
    return page


def shows(page, *texts):
    """The slide has the texts, fits every size, and is accessible."""
    for text in texts:
        expect(page.locator("main")).to_contain_text(text)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        assert page.evaluate(MISFITS, SMALLEST_SHARE) == [], (width, height)
    assert serious_findings(page) == []


def test_a_lesson_from_joining_to_its_end(new_tablet, school):
    room = school.run(Classroom.open(school.world, [MARKUP, "Walter Reis", "Zé Sá"], absent=1))
    page, remote = follow(new_tablet, school, room.lesson), room.teacher.projector
    shows(page, "4B: 2 de 3 já entraram", school.url, "ssh -p 2222", room.lesson.record.code)

    table = room.lesson.places[1]
    school.run(remote.show_table(room.id, 1))
    school.run(answer(table, (2, 3, 5), "2x3+5=16", "2x3+5=11"))
    school.run(answer(table, (4, 5, 6)))
    shows(page, "Mesa 1", MARKUP, "4 × 5 + 6")
    assert "=" not in page.locator(".menu").inner_text()
    school.run(remote.set_names_hidden(room.id, True))
    shows(page, "Jogador X")
    assert "Quim" not in page.content() and "Walter" not in page.content()

    school.run(remote.show_dice(room.id, "2 3 5"))
    school.run(remote.reveal(room.id, 3))
    shows(page, "Que contas se fazem", "2 + 3 + 5 = 10")
    expect(page.get_by_role("listitem").filter(has_text="=")).to_have_count(3)

    school.run(remote.show_mistake(room.id, "2×3+5=16"))
    shows(page, "2 × 3 + 5 = 16", "O que terá acontecido?")
    assert "= 11" not in page.locator("main").inner_text()
    school.run(remote.reveal(room.id, 1))
    shows(page, "Primeiro", "2 × 3 + 5 = 11")

    school.run(room.teacher.lesson.end(room.id))
    shows(page, "A aula acabou.")


def test_a_tournament_of_thirty(new_tablet, school):
    room = school.run(started(school.world, MANY[:30]))
    page, teacher = follow(new_tablet, school, room.lesson), room.teacher
    school.run(teacher.projector.show_tournament(room.id, TournamentPage.CURRENT))
    shows(page, "Jornada 1: quem joga com quem", *MANY[:2])
    school.run(play_round(room.lesson))
    school.run(teacher.projector.show_tournament(room.id, TournamentPage.ALL_PLACES))
    shows(page, "Vê o teu lugar", MANY[29])
    school.run(teacher.tournament.finish(room.id))
    school.run(teacher.projector.show_tournament(room.id, TournamentPage.PODIUM))
    shows(page, "Parabéns a todos!", "1.º")
    school.run(teacher.projector.set_names_hidden(room.id, True))
    expect(page.locator(".podium p")).to_have_count(0)


def test_it_comes_back_after_a_reload_and_a_restart_unless_it_was_told_to_leave(new_tablet, school):
    room = school.run(Classroom.open(school.world))
    page = follow(new_tablet, school, room.lesson)
    expect(page.get_by_role("heading", level=1)).to_have_text("4B: 4 de 4 já entraram")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("4B: 4 de 4 já entraram")

    school.run(school.listener.stop())
    expect(page.get_by_text("Sem ligação ao servidor")).to_be_visible()
    school.run(school.world.restart())
    school.run(school.listen())
    expect(page.get_by_role("heading", level=1)).to_have_text("4B: 0 de 4 já entraram")

    page.get_by_role("button", name="Mudar de aula").press("Enter")
    page.get_by_label("Código da aula:").wait_for()
    page.reload()
    page.get_by_label("Código da aula:").fill("0000")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Não há nenhuma aula com esse código.")


def test_a_camera_reads_the_address(new_tablet, school, tmp_path):
    zbar = shutil.which("zbarimg") or lacking("zbarimg")
    page = follow(new_tablet, school, school.run(Classroom.open(school.world)).lesson)
    page.get_by_role("img", name="Código QR").wait_for()
    page.screenshot(path=tmp_path / "wall.png")
    read = subprocess.run([zbar, "-q", "--raw", tmp_path / "wall.png"], capture_output=True)
    assert read.stdout.decode().split() == [school.url]
