"""The projector's remote control."""

from functools import partial
from itertools import zip_longest
from typing import Any

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import OptionList

from dados_server.i18n.connecting import PROJECTOR_PATH, ssh_command
from dados_server.i18n.lesson_descriptions import describe_explanation, describe_table
from dados_server.i18n.notation import spaced
from dados_server.i18n.tournaments import slide_title
from dados_server.i18n.translator import Translator, phrase
from dados_server.problem import Problem
from dados_server.sessions.notes import Tone
from dados_server.sessions.slides import DiceSlide, MistakeSlide, SlideView, TableSlide
from dados_server.sessions.teacher.projector_control import ControlView, TournamentPage
from dados_server.sessions.tournament_slides import TournamentSlide
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.teacher.base import TeacherScreen, session_of
from dados_tui.screens.teacher.menus import Action, ask_for_text, open_list, open_menu, perform
from dados_tui.widgets.fitting import pad
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.menu import Menu, MenuItem
from dados_tui.widgets.text import Paragraph, ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar

_ROWS_OF_CALCULATIONS = 4


class ProjectorControlScreen(TeacherScreen[None]):
    BINDINGS = [
        Binding("space", "reveal(1)", "teacher.key.reveal", priority=True),
        Binding("right", "reveal(1)", show=False, priority=True),
        Binding("left", "reveal(-1)", show=False, priority=True),
        Binding("j,J", "close", show=False),
    ]

    menu = getters.query_one(Menu)

    def __init__(self, control: ControlView) -> None:
        super().__init__()
        self._control = control
        self._lesson_id = control.lesson_id

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Vertical(classes="page"):
            yield Text(id="how")
            yield Menu()
            yield Text(id="slide")
        yield ProblemLine()
        yield KeyBar()

    def on_mount(self) -> None:
        self.show()
        self.menu.highlight(0)

    def show(self) -> None:
        """If the lesson has ended, the last view stays, and every intent is refused."""
        translator, view = self.translator, self.session.view()
        control = self._control = self.session.projector.view() or self._control
        code = translator("projector.code", code=control.code)
        self.query_one(TitleBar).show(translator("projector.title"), code)
        command = ssh_command(view.host, view.port, translator("teacher.control.user"))
        page = view.web_address and f"{view.web_address}{PROJECTOR_PATH}"
        self.query_one("#how", Text).show(
            translator("teacher.control.how", code=control.code),
            Paragraph(command, Tone.TIP),
            Paragraph(translator("projector.in_browser", address=page) if page else "", Tone.TIP),
        )
        labels = (translator(f"teacher.control.{name}") for name in self._actions())
        self.menu.show([MenuItem(n, label, str(n + 1)) for n, label in enumerate(labels)])
        self.query_one("#slide", Text).show(*self._describe(control))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "reveal" or isinstance(self._control.slide, DiceSlide | MistakeSlide)

    async def action_reveal(self, step: int) -> None:
        await self.attempt(self.session.projector.reveal(self._lesson_id, step))

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        await self.attempt(perform(list(self._actions().values())[event.option_index]))

    def _actions(self) -> dict[str, Action]:
        projector, lesson_id = self.session.projector, self._lesson_id
        hidden = self._control.names_hidden
        show_dice = partial(projector.show_dice, lesson_id)
        toggle_names = partial(projector.set_names_hidden, lesson_id, not hidden)
        actions: dict[str, Action] = {
            "join": partial(projector.show_how_to_join, lesson_id),
            "table": self._ask_table,
            "dice": partial(ask_for_text, self, phrase("teacher.control.which_dice"), show_dice),
            "mistake": self._ask_mistake,
            "show_names" if hidden else "hide_names": toggle_names,
        }
        if self._control.has_tournament:
            actions["tournament"] = partial(ask_tournament_page, self, lesson_id)
        return actions

    def _ask_table(self) -> None:
        show = partial(self.session.projector.show_table, self._lesson_id)
        choices: list[Choice[Action]] = [
            Choice(partial(show, table.number), partial(describe_table, table=table))
            for table in self.session.projector.tables(self._lesson_id)
        ]
        if not choices:
            raise Problem("no_tables_yet")
        open_list(self, phrase("teacher.control.which_table"), choices)

    def _ask_mistake(self) -> None:
        show = partial(self.session.projector.show_mistake, self._lesson_id)
        choices: list[Choice[Action]] = [
            Choice(
                partial(show, each.written),
                phrase(
                    "teacher.control.made",
                    written=spaced(each.written, self.translator),
                    count=each.times,
                ),
            )
            for each in self.session.projector.mistakes(self._lesson_id)
        ]
        if not choices:
            raise Problem("no_mistakes_yet")
        open_menu(self, phrase("teacher.control.which_mistake"), choices)

    def _describe(self, control: ControlView) -> list[Paragraph]:
        """What the class sees and, for her eyes, what is still to come."""
        translator = self.translator
        showing = translator("teacher.control.showing", what=self._name_of(control.slide))
        hidden = translator("teacher.control.names_hidden") if control.names_hidden else ""
        paragraphs = [Paragraph(showing, Tone.TIP), Paragraph(hidden)]
        match control.slide, control.whole_slide:
            case DiceSlide() as slide, DiceSlide(revealed=everything):
                if slide.one_for_each_result:
                    counts = {"shown": len(slide.revealed), "count": slide.count}
                    paragraphs.append(
                        Paragraph(translator("teacher.control.one_for_each", **counts))
                    )
                paragraphs.append(Paragraph(_ticked(translator, slide, everything)))
                paragraphs.append(Paragraph(translator("teacher.control.dice_keys"), Tone.QUIET))
            case MistakeSlide(explanation=shown), MistakeSlide(explanation=whole) if whole:
                text = f"\n{describe_explanation(translator, whole)}\n"
                paragraphs.append(Paragraph(text, Tone.GOOD if shown else Tone.PLAIN))
                paragraphs.append(Paragraph(translator("teacher.control.mistake_keys"), Tone.QUIET))
        return paragraphs

    def _name_of(self, slide: SlideView) -> str:
        if isinstance(slide, TournamentSlide):
            return slide_title(self.translator, slide)
        match slide:
            case TableSlide(table):
                return describe_table(self.translator, table)
            case DiceSlide(dice):
                listed = self.translator.listing(dice)
                return self.translator("teacher.control.these_dice", dice=listed)
            case MistakeSlide(written=written):
                return spaced(written, self.translator)
        return self.translator("teacher.control.join")


def ask_tournament_page(screen: DadosScreen[Any], lesson_id: int) -> None:
    show = partial(session_of(screen).projector.show_tournament, lesson_id)
    choices: list[Choice[Action]] = [
        Choice(partial(show, page), phrase(f"tournament.page.{page}")) for page in TournamentPage
    ]
    open_menu(screen, phrase("tournament.page.question"), choices)


def _ticked(translator: Translator, slide: DiceSlide, calculations: tuple[str, ...]) -> str:
    """The class's page in two columns, with a tick on those that the class can see."""
    cells = [
        pad(
            f"[{'x' if index < len(slide.revealed) else ' '}] {spaced(calculation, translator)}", 30
        )
        for index, calculation in enumerate(calculations)
        if index in slide.page
    ]
    columns = cells[:_ROWS_OF_CALCULATIONS], cells[_ROWS_OF_CALCULATIONS:]
    return "\n".join("".join(row) for row in zip_longest(*columns, fillvalue=""))
