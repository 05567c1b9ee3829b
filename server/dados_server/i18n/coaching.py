"""The names of the slips that the coach knows."""

from dados_server.coach import Slip
from dados_server.i18n.translator import Translator


def slip_name(translator: Translator, slip: Slip) -> str:
    return translator(f"coach.slip.{slip}")
