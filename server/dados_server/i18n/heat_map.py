"""The words and figures on a heat map."""

from dados_server.coach import Tally
from dados_server.i18n.translator import Translator
from dados_server.reports.heat_map import Heat, HeatMap, heat


def map_title(translator: Translator, grid: HeatMap) -> str:
    name = translator(f"report.map.{grid.operator.name.lower()}")
    return name if grid.operator.commutes else f"{name} {translator('report.map.inverse')}"


def cell_text(tally: Tally) -> str:
    return "" if heat(tally) is Heat.TOO_FEW else str(tally.percent)
