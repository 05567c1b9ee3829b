"""How to join, a roll's calculations, and a mistake to talk about."""

from textual.app import ComposeResult
from textual.containers import Grid

from dados_server.i18n.connecting import ssh_command
from dados_server.i18n.lesson_descriptions import describe_explanation
from dados_server.i18n.notation import compact, spaced
from dados_server.rules.options import PAPER_SIDES
from dados_server.sessions.projector import ProjectorSession, Showing
from dados_server.sessions.slides import DiceSlide, JoinSlide, MistakeSlide
from dados_tui.screens.base import ViewScreen
from dados_tui.widgets.big_text import BigText, wrap
from dados_tui.widgets.dice import DiceWidget
from dados_tui.widgets.font import LINE_HEIGHT
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.text import Text
from dados_tui.widgets.title_bar import TitleBar

_ROWS_FOR_A_BIG_LIST = 36  # With fewer, only the latest calculation is big.
_ROWS_OF_ORDINARY_TEXT = 4  # On the slide that says how to join.


class SlideScreen(ViewScreen[ProjectorSession, Showing]):
    def show_title(self, key: str, **values: object) -> None:
        code = self.translator("projector.code", code=self.view.code)
        self.query_one(TitleBar).show(self.translator(key, **values), code)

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
        yield BigText(id="command")
        yield Text(id="spelled-out", classes="centred")
        yield Text(id="second-step", classes="step")
        yield BigText(id="code")
        yield KeyBar()
        yield Text(id="arrivals")

    def show(self) -> None:
        translator, view = self.translator, self.view
        assert isinstance(view.slide, JoinSlide)
        command = ssh_command(view.host.lower(), view.port)
        self.query_one("#first-step", Text).show(translator("projector.step_command"))
        self._show_command(command)
        self.query_one("#spelled-out", Text).show(command)  # It shows where the spaces are.
        self.query_one("#second-step", Text).show(translator("projector.step_code", code=view.code))
        self.query_one("#code", BigText).show(view.code)
        count = translator("projector.here", here=view.slide.here, count=view.slide.class_size)
        self.query_one("#arrivals", Text).show(f"{view.slide.class_name}: {count}")

    def _show_command(self, command: str) -> None:
        """A long command takes the code's rows, since a code can be said aloud."""
        widget, (width, height) = self.query_one("#command", BigText), self.app.size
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
        title = "projector.results" if slide.one_for_each_result else "projector.dice"
        self.show_title(title, shown=len(slide.revealed), count=slide.count)
        self.show_dice(slide)
        latest = slide.revealed[-1] if slide.revealed else "?"
        self.query_one("#latest", BigText).show(compact(latest, self.translator))
        for index, cell in zip(slide.page, self.query_one(Grid).query(BigText), strict=True):
            hidden = "?" if index < slide.count else ""
            text = slide.revealed[index] if index < len(slide.revealed) else hidden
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
        self.show_title("projector.mistake")
        self.show_dice(slide)
        self.query_one("#wrong", BigText).show(compact(slide.written, self.translator))
        self.query_one("#explanation", Text).show(
            describe_explanation(self.translator, explanation)
            if explanation
            else self.translator("projector.what_went_wrong")
        )
        corrected = explanation.corrected if explanation else ""
        self.query_one("#right", BigText).show(compact(corrected, self.translator))
