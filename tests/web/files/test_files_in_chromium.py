"""The files page in Chromium, opened by a code from a real ssh client."""

import io
import re
from functools import partial

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.accounts.staffroom import ANA, BOARD, CLASS_4B, fill, session_of
from tests.e2e.classroom import Classroom
from tests.web.browser import serious_findings
from tests.web.threaded_school import ThreadedSchool

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""
LAPTOP = {"width": 1366, "height": 768}


def workbook():
    book = openpyxl.Workbook()
    book.active.title = "Manhã"
    book.active.append(["Zita Reis"])
    sheet = book.create_sheet("Tarde")
    sheet.append(["N.º", "Nome", "Encarregado de educação"])
    sheet.append([1, "ANA MARIA LOPES", "Rosa Lopes"])
    sheet.append([2, "Bruno Reis", "Paulo Reis"])
    sheet.append([3, "Carla Dias", "Vera Dias"])
    book.save(data := io.BytesIO())
    return data.getvalue()


def enter(new_tablet, url, code):
    page = new_tablet(url, viewport=LAPTOP, has_touch=False, reduced_motion="reduce")
    expect(page.get_by_label("O código do seu terminal:")).to_be_focused()
    page.keyboard.type(f"{code}\n")
    page.get_by_role("navigation").wait_for()
    return page


def drop(page, name, data):
    page.evaluate(DROP, [name, list(data)])


def fetch(page, label):
    with page.expect_download() as waiting:
        page.get_by_role("button", name=label).press("Enter")
    return waiting.value.suggested_filename, waiting.value.path().read_bytes()


def says(page, text):
    expect(page.locator("body")).to_contain_text(text)


def test_from_her_terminal_to_an_import_and_a_download(new_tablet, tmp_path):
    with Classroom(tmp_path, "--web-port", 0) as room:
        terminal = room.teacher()
        terminal.press("o")
        terminal.press(terminal.wait_for(re.compile(r"(\d) +Ficheiros"))[1])
        code = terminal.wait_for(re.compile(r"código: (\w{4} \w{4})"))[1]
        port = re.search(r"http://\S+:(\d+)/ficheiros", terminal.text)[1]
        page = enter(new_tablet, f"http://127.0.0.1:{port}/ficheiros", code)
        terminal.wait_for("está aberta no navegador (127.0.0.1)")
        assert serious_findings(page) == []

        drop(page, "lista.xlsx", workbook())
        says(page, "Falta o nome da turma")
        page.keyboard.type("<b>4A\n")
        says(page, "Confira a lista da turma <b>4A")
        page.get_by_label("Em que folha").select_option("Tarde")
        says(page, "3 alunos.")
        column = page.get_by_label("Em que coluna")
        column.select_option(index=1)
        expect(page.get_by_role("table")).to_contain_text("Vera Dias")
        column.select_option(index=0)
        page.get_by_role("checkbox", name="Bruno Reis").press("Space")
        says(page, "2 alunos.")
        page.get_by_label("Nome da turma").fill("4.º B")
        page.keyboard.press("Enter")
        says(page, "Confira a lista da turma 4.º B")
        assert serious_findings(page) == []
        page.get_by_role("button", name="Guardar a turma").click()
        says(page, "A turma 4.º B ficou guardada, com 2 alunos.")

        page.reload()
        name, data = fetch(page, "Guardar em CSV")
        assert name == "dados-4B.csv"
        assert b"Ana Lopes" in data and b"Carla Dias" in data and b"Bruno" not in data

        terminal.kill()
        says(page, "A página fechou, porque saiu do Dados no terminal.")
        assert "4.º B" not in page.content()
        assert serious_findings(page) == []
        assert code.replace(" ", "") not in room.server.log and "Lopes" not in room.server.log


@pytest.fixture
def school(tmp_path):
    with ThreadedSchool(tmp_path) as school:
        school.run(school.world.disk.write(fill))
        yield school


def test_periods_boards_and_a_list_that_needs_confirming(new_tablet, school):
    ana = school.run(session_of(school.world, ANA))
    school.run(ana.files_code.offer(CLASS_4B))
    page = enter(new_tablet, f"{school.url}/ficheiros", ana.files_code.view().code.upper())
    button = partial(page.get_by_role, "button")
    expect(page.get_by_role("navigation")).to_have_text("3C4B+ Nova turma")
    assert serious_findings(page) == []

    period = page.get_by_label("Período").and_(page.locator("select"))
    period.select_option("Outra aula...")
    expect(period.locator("option:checked")).to_contain_text("Aula 1, ")
    with_the_lesson = fetch(page, "Guardar em CSV")
    period.select_option("Entre duas datas...")
    page.get_by_label("Até", exact=True).fill("2001-01-01")
    assert fetch(page, "Guardar em CSV") != with_the_lesson
    page.get_by_label("De", exact=True).fill("2002-01-01")
    button(name="Guardar em CSV").click()
    says(page, "O primeiro dia não pode vir depois do último.")
    assert serious_findings(page) == []

    page.get_by_label("De quem?").select_option("2. Tomé Valadão")
    expect(button(name="Ficha de trabalho para Tomé Valadão")).to_be_visible()
    name, data = fetch(page, "Exportar tudo")
    assert name == "dados-4B-2.json" and "Tomé Valadão" in data.decode()

    board = {"name": "meu.toml", "mimeType": "text/plain", "buffer": BOARD}
    page.get_by_label("ficheiro do tabuleiro").set_input_files(board)
    says(page, "Tabuleiro guardado: Meu")
    big = board | {"buffer": b" " * (2 * 2**20 + 1)}
    page.get_by_label("ficheiro do tabuleiro").set_input_files(big)
    says(page, "no máximo 2 MB")

    drop(page, "outra.txt", b"Rui Lopes\nRita Lima\n")
    says(page, "tira da turma 5 dos seus 5 alunos")
    expect(button(name="Guardar mesmo assim")).to_be_visible()
    assert serious_findings(page) == []
    button(name="Sair sem guardar").click()
    says(page, "Lista da turma 4B: 5 alunos")
    button(name="English").click()
    button(name="Leave").click()
    says(page, "The page closed.")
    school.run(ana.close())
