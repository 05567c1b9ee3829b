"""The rules in a few sentences, to print under a board."""

from dados_server.i18n.notation import for_paper
from dados_server.i18n.translator import Translator
from dados_server.rules.operators import Operator, operators
from dados_server.rules.options import PAPER_SIDES, Options, Rule

_EXAMPLES = {
    "+": "2+3+5=10",
    "+-": "5+3-2=6",
    "+x": "(2+5)×3=21",
    "+-x": "(5-2)×3=9",
    "+-x:": "(6-2)÷4=1",
}


def how_to_play(options: Options, translator: Translator) -> str:
    signs = operators(options.ops)
    keys = [
        "roll" if options.sides == PAPER_SIDES else "roll_sides",
        Operator.MINUS in signs and ("exact" if Operator.DIVIDE in signs else "not_negative"),
        "capture",
        f"rule.{options.rule}",
        options.sum_cap and options.rule is not Rule.PASS and "cap",
        "end",
    ]
    listed = translator.listing(for_paper(sign, translator).strip() for sign in signs)
    values = {
        "sides": options.sides,
        "signs": translator("paper.how.all_four") if len(signs) == len(Operator) else listed,
        "example": for_paper(_EXAMPLES[options.ops], translator),
        "cap": options.sum_cap,
    }
    return " ".join(translator(f"paper.how.{key}", **values) for key in keys if key)
