"""The rules that hold at a table, in five steps for a pupil."""

from dados_server.i18n.descriptions import describe_note
from dados_server.i18n.translator import Translator
from dados_server.rules.operators import Operator, operators
from dados_server.rules.options import Options
from dados_server.sessions.notes import Calculation, note, signs_of

EXAMPLE_DICE = (2, 3, 5)
_SUM = Calculation("30=21+9")  # The example's dice make 30, and every cap allows two figures.


def describe_steps(translator: Translator, options: Options) -> list[str]:
    return [
        describe_note(translator, note(f"how.step_{key}", signs=signs_of(options.ops), sum=_SUM))
        for key in ("1", "2", "3", f"4.{options.rule}", "5")
    ]


def describe_typing(translator: Translator, options: Options) -> str:
    signs = operators(options.ops)
    if Operator.DIVIDE in signs:
        return translator("how.typing_division")
    return translator("how.typing" if Operator.TIMES in signs else "how.typing_sums")
