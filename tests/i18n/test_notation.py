from dados_server.i18n.notation import for_paper, unbroken, with_long_minus
from dados_server.i18n.translator import Language, Translator

PT = Translator(Language.PT)


def test_on_paper_a_minus_is_long_and_a_hyphen_is_not():
    sentence = f"Lembra-te, Ana-Rita: {unbroken('13-5=8', PT)} e (9-2)-1."
    assert with_long_minus(sentence).split() == [
        *("Lembra-te,", "Ana-Rita:", "13", "–", "5", "=", "8", "e", "(9–2)–1.")
    ]
    assert for_paper("-", PT).strip() == "–"
