"""How to join, a roll's calculations, and a mistake to talk about."""

from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical

from dados_server.i18n.connecting import ssh_command
from dados_server.i18n.notation import compact, spaced
from dados_server.i18n.slides import (
    UNKNOWN,
    calculations_on_page,
    describe_arrivals,
    dice_title,
    mistake_caption,
)
from dados_server.rules.options import PAPER_SIDES
from dados_server.sessions.projector import ProjectorSession, Showing
from dados_server.sessions.slides import DiceSlide, JoinSlide, MistakeSlide
from dados_tui.screens.base import ViewScreen
from dados_tui.widgets.big_text import BigText, wrap
from dados_tui.widgets.dice import DiceWidget
from dados_tui.widgets.font import LINE_HEIGHT
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.qr_code import QrCode, qr_width
from dados_tui.widgets.text import Text
from dados_tui.widgets.title_bar import TitleBar

_ROWS_FOR_A_BIG_LIST = 36  # With fewer, only the latest calculation is big.
_ROWS_OF_ORDINARY_TEXT = 4  # On the slide that says how to join.
_COLUMNS_BESIDE_QR_CODE = 80


class SlideScreen(ViewScreen[ProjectorSession, Showing]):
    def show_title(self, title: str) -> None:
        code = self.translator("projector.code", code=self.view.code)
        self.query_one(TitleBar).show(title, code)

    def show_dice(self, slide: DiceSlide | MistakeSlide) -> None:
        dice = self.query_one(DiceWidget)
        dice.set_class(slide.sides > PAPER_SIDES, "-numerals")
        dice.show(slide.dice, sides=slide.sides)

    async def action_back(self) -> None:
        await self.attempt(self.session.leave_lesson())


class JoinScreen(SlideScreen):
    """It has no title bar, because at 80×24 the letters need every row."""

    def compose(self) -> ComposeResult:
        yield Text(id="first-step", classes="step")
        with Horizontal():
            with Vertical():
                yield BigText(id="command")
                yield Text(id="spelled-out", classes="centred")
                yield Text(id="second-step", classes="step")
                yield BigText(id="code")
            yield QrCode()
        yield KeyBar()
        yield Text(id="arrivals")

    def show(self) -> None:
        translator, view = self.translator, self.view
        assert isinstance(view.slide, JoinSlide)
        command = ssh_command(view.host.lower(), view.port)
        self.query_one("#first-step", Text).show(translator("projector.step_command"))
        self._show_command(command, self.app.size.width - self._show_qr_code())
        address = view.web_address
        browser = f"   {translator('projector.or_browser', address=address)}" if address else ""
        # In ordinary letters, the command shows where its spaces are.
        self.query_one("#spelled-out", Text).show(command + browser)
        self.query_one("#second-step", Text).show(translator("projector.step_code", code=view.code))
        self.query_one("#code", BigText).show(view.code)
        self.query_one("#arrivals", Text).show(describe_arrivals(translator, view.slide))

    def _show_qr_code(self) -> int:
        """Gives the columns that it takes. It has none unless the command keeps its own."""
        widget, address = self.query_one(QrCode), self.view.web_address or ""
        side, (width, height) = qr_width(address) if address else 0, self.app.size
        fits = (
            side + _COLUMNS_BESIDE_QR_CODE <= width and side // 2 < height - _ROWS_OF_ORDINARY_TEXT
        )
        widget.styles.width = columns = side if fits else 0
        widget.show(address)
        return columns

    def _show_command(self, command: str, width: int) -> None:
        """A long command takes the code's rows, since a code can be said aloud."""
        widget, height = self.query_one("#command", BigText), self.app.size.height
        rows = len(wrap(command, width, 1) or ()) * LINE_HEIGHT // 2
        widget.styles.min_height = rows if rows <= height - _ROWS_OF_ORDINARY_TEXT else 0
        widget.show(command)


class DiceScreen(SlideScreen):
    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield DiceWidget()
        yield BigText(id="latest")
        yield Grid(*(BigText() for _ in range(DiceSlide.ON_A_PAGE)))
        yield KeyBar()

    def show(self) -> None:
        slide = self.view.slide
        assert isinstance(slide, DiceSlide)
        tall = self.app.size.height >= _ROWS_FOR_A_BIG_LIST
        self.set_class(tall, "-tall")
        self.show_title(dice_title(self.translator, slide))
        self.show_dice(slide)
        latest = slide.revealed[-1] if slide.revealed else UNKNOWN
        self.query_one("#latest", BigText).show(compact(latest, self.translator))
        cells = self.query_one(Grid).query(BigText)
        for index, text, cell in zip(slide.page, calculations_on_page(slide), cells, strict=True):
            cell.show((compact if tall else spaced)(text, self.translator))
            cell.set_class(index == len(slide.revealed) - 1, "heading")


class MistakeScreen(SlideScreen):
    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield DiceWidget()
        yield BigText(id="wrong")
        yield Text(id="explanation", classes="centred")
        yield BigText(id="right")
        yield KeyBar()

    def show(self) -> None:
        slide = self.view.slide
        assert isinstance(slide, MistakeSlide)
        explanation = slide.explanation
        self.show_title(self.translator("projector.mistake"))
        self.show_dice(slide)
        self.query_one("#wrong", BigText).show(compact(slide.written, self.translator))
        self.query_one("#explanation", Text).show(mistake_caption(self.translator, slide))
        corrected = explanation.corrected if explanation else ""
        self.query_one("#right", BigText).show(compact(corrected, self.translator))
