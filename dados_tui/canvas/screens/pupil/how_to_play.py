"""The rules and the keys, on one screen."""

from dados_server.rules.setup import Setup
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, CHOSEN, FAINT, GOOD, PAPER, PENCIL, STRONG, TEXT
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.dice import paint_dice
from dados_tui.canvas.widgets.figure import Marks, figure_picture
from dados_tui.canvas.widgets.key_bar import Command

_EXAMPLES = 3


class HowToPlayScreen(Screen[Visit]):
    @property
    def setup(self) -> Setup:
        """The prices and the rule that hold where this pupil is."""
        client = self.visit.client
        lobby = self.visit.school.lobby_of(client)
        place = lobby.place_of(client.people[0]) if client.people else None
        return (place or lobby).setup

    def commands(self) -> list[Command]:
        return [Command("f3", self.translator("key.look"), self.visit.switch_look)]

    def paint(self, canvas: Canvas) -> None:
        translator, people = self.translator, self.visit.client.people
        on_network = people and not self.visit.school.services.local
        code = translator("how.seat_code", code=people[0].ticket.code) if on_network else ""
        page = self.paint_page(canvas, translator("how.title"), code)
        board, rule = self.setup.board, self.setup.options.rule
        for step, y in enumerate((0, 4, 7, 11, 14), 1):
            page.write(0, y, f" {step} ", CHOSEN)
            page.area(4, 0, 45 if step < 4 else 74).paragraph(
                y, translator(f"how.step_{step}" + (f".{rule}" if step == 4 else "")), TEXT
            )
        pictures = page.area(50, 0)
        paint_dice(pictures.area(0, 0, rows=3), (2, 3, 5))
        pictures.centre(4, "(2 + 5) × 3 = 21", STRONG)
        for index, (shape, euros) in enumerate(list(board.prices.items())[-_EXAMPLES:]):
            number = next(figure.number for figure in board.figures if figure.shape is shape)
            cell = pictures.area(index * 9 + 1, 6, 9, 4)
            cell.area(0, 3).fill(PAPER)
            cell.stamp(0, 0, figure_picture(shape, number, Marks(), 9, 3))
            cell.centre(3, f"{euros} €", PENCIL)
        page.paragraph(16, translator("how.keys"), ACCENT)
        if any(person.wants_help for person in people):
            page.write(0, 18, translator("how.teacher_called"), GOOD)
        else:
            page.write(0, 18, translator("how.typing"), FAINT)
