"""Practice that a teacher may set, or has set, in her words."""

from dados_server.i18n.advice import subject_name
from dados_server.i18n.notation import compact
from dados_server.i18n.translator import Translator
from dados_server.reports.offers import Offer
from dados_server.reports.set_practice import SetPractice


def describe_offer(translator: Translator, offer: Offer) -> str:
    what = what_to_practise(translator, offer)
    if offer.whole_class or len(offer.pupils) == 1:
        return f"{offer_who(translator, offer)}: {what}"
    # The names come last, since a menu cuts a long line short.
    names = ", ".join(pupil.name.split()[0] for pupil in offer.pupils)
    return translator("report.practice.group", what=what, count=len(offer.pupils), names=names)


def offer_who(translator: Translator, offer: Offer) -> str:
    """It is for an offer to one pupil, or to the whole class."""
    return translator("report.practice.whole_class") if offer.whole_class else offer.pupils[0].name


def practice_name(translator: Translator, practice: SetPractice) -> str:
    what = what_to_practise(translator, practice)
    return translator("report.practice.cancelled", what=what) if practice.cancelled else what


def what_to_practise(translator: Translator, practice: Offer | SetPractice) -> str:
    if practice.facts:
        facts = ", ".join(compact(fact, translator) for fact in practice.facts)
        return translator("report.practice.missed", facts=facts)
    if not practice.topics:
        return translator("report.practice.own", count=len(practice.pupils))
    return translator.listing(subject_name(translator, topic) for topic in practice.topics)
