"""Saying which numbers should pay most. It gives a board that does so with the class's dice."""

from dataclasses import replace

from textual import getters, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical

from dados_server.boards.number_lists import write_numbers
from dados_server.boards.wishes import TABLES, Topic, Wish
from dados_server.i18n.board_editor import describe_assumed, name_for_wish
from dados_server.problem import Problem
from dados_server.rules.board import Board
from dados_server.sessions.notes import Tone
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.screens.teacher.board_rules import form_line, rule_items, with_next
from dados_tui.widgets.board import NO_BOARD, BoardWidget
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.menu import Menu, MenuItem
from dados_tui.widgets.text import Paragraph, ProblemLine, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar

_TOPICS = list(Topic)


class WishScreen(TeacherScreen[Board]):
    BINDINGS = [
        Binding("space,right", "change(1)", "key.change", priority=True),
        Binding("left", "change(-1)", show=False, priority=True),
        Binding("enter", "make", "editor.key.make", priority=True),
    ]

    menu = getters.query_one(Menu)

    _wish = Wish(Topic.TABLES)
    _is_making = False

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Horizontal():
            with Container(id="wish"):
                yield Menu()
                with Vertical(classes="words"):
                    yield Text(id="how")
                    yield Text(id="reached")
                    yield Text(id="missed")
                    yield Sentence("editor.wish.then", classes="quiet")
            yield BoardWidget()
        yield ProblemLine()
        yield KeyBar()

    def on_mount(self) -> None:
        self.show()
        self.menu.highlight(TABLES[0])

    def show(self) -> None:
        translator, wish, rules = self.translator, self._wish, self.session.board_checks.rules()
        assumed = describe_assumed(translator, rules) if rules.class_name else ""
        self.query_one(TitleBar).show(translator("editor.wish.title"), assumed)
        topic = form_line(translator("editor.wish.topic"), translator(f"editor.wish.{wish.topic}"))
        tables = map(self._table_item, TABLES)
        self.menu.show([MenuItem("topic", topic), *rule_items(translator, rules.options), *tables])
        how = translator("editor.wish.how") if wish.topic is Topic.TABLES else ""
        making = Paragraph(translator("editor.wish.making"), Tone.TIP)
        self.query_one("#how", Text).show(making if self._is_making else how)
        self.query_one(BoardWidget).show(self.session.board_checks.sketch(wish) or NO_BOARD, {})
        for name, numbers, tone in (
            ("reached", wish.numbers & rules.rollable, Tone.GOOD),
            ("missed", wish.numbers - rules.rollable, Tone.TROUBLE),
        ):
            sentence = translator(f"editor.wish.{name}", numbers=write_numbers(numbers))
            self.query_one(f"#{name}", Text).show(Paragraph(sentence if numbers else "", tone))

    async def action_change(self, step: int) -> None:
        self._stop_making()
        wish, checks = self._wish, self.session.board_checks
        match self.menu.chosen:
            case int(table):
                self._wish = replace(wish, tables=wish.tables ^ {table})
            case "topic":
                index = (_TOPICS.index(wish.topic) + step) % len(_TOPICS)
                self._wish = replace(wish, topic=_TOPICS[index])
            case str(rule):
                await checks.assume(with_next(checks.rules().options, rule, step))
        self.update()

    async def on_option_list_option_selected(self) -> None:
        await self.action_change(1)

    def action_make(self) -> None:
        if not self._is_making:
            self._is_making = True
            self.update()
            self._make()

    def action_close(self) -> None:
        if self._is_making:
            self._stop_making()
        else:
            self.close()

    @work
    async def _make(self) -> None:
        name = name_for_wish(self.translator, self._wish)
        try:
            self.close(await self.session.board_checks.grant(self._wish, name))
        except Problem as problem:
            self.problem = problem
        self._is_making = False
        self.update()

    def _stop_making(self) -> None:
        self.workers.cancel_node(self)
        self._is_making = False
        self.update()

    def _table_item(self, table: int) -> MenuItem:
        applies = self._wish.topic is Topic.TABLES
        tick = "X" if applies and table in self._wish.tables else " "
        label = self.translator("editor.wish.table", table=table)
        return MenuItem(table, f"[{tick}] {label}", str(table % 10), applies)
