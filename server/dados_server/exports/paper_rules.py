"""The rules in a few sentences, to print under a board."""

from dados_server.i18n.notation import for_paper
from dados_server.i18n.translator import Translator
from dados_server.rules.operators import Operator, operators
from dados_server.rules.options import PAPER_SIDES, Options, Rule

# A sentence that ends in Portuguese's colon for division would be hard to read.
_IN_A_SENTENCE = (Operator.PLUS, Operator.MINUS, Operator.DIVIDE, Operator.TIMES)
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
    values = {
        "sides": options.sides,
        "signs": translator.listing(
            for_paper(sign, translator).strip() for sign in _IN_A_SENTENCE if sign in signs
        ),
        "example": for_paper(_EXAMPLES[options.ops], translator),
        "cap": options.sum_cap,
    }
    return " ".join(translator(f"paper.how.{key}", **values) for key in keys if key)
