"""A table on the wall."""

from dados_server.i18n.descriptions import describe_winners
from dados_server.sessions.notes import Tone
from dados_server.sessions.slides import TableSlide
from dados_tui.screens.projector.slides import SlideScreen
from dados_tui.screens.table.table import TableScreen
from dados_tui.widgets.text import Paragraph


class ProjectedTableScreen(TableScreen, SlideScreen):
    def show(self) -> None:
        assert isinstance(self.view.slide, TableSlide)
        table = self.view.slide.table
        winners = describe_winners(self.translator, table) if table.ending else ""
        self.show_table(table, Paragraph(winners, Tone.GOOD))
