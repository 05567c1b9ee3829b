"""The page that goes home. It is made from one pupil's results, so no classmate can be on it."""

from collections.abc import Iterator

from dados_server.i18n.advice import subject_name
from dados_server.i18n.notation import unbroken
from dados_server.i18n.reports import Section
from dados_server.i18n.translator import Translator
from dados_server.learning.advice import Advice
from dados_server.learning.topics import TimesTable, Topic
from dados_server.reports import PupilReport, good_news

_MOST_ADVICE = 3
_FEWEST_CALCULATIONS = 8  # A share of fewer than this would mislead.
_FEWEST_GIVEN_UP, _SHARE_GIVEN_UP = 3, 0.1  # From these on, the share right is half the story.


def parents_page(translator: Translator, pupil: PupilReport) -> list[Section]:
    results, advice = pupil.results, pupil.advice[:_MOST_ADVICE]
    tips = dict.fromkeys(translator(f"parents.tip.{_kind(each)}") for each in advice)
    next_steps = [_next_step(translator, each) for each in advice]
    if not advice and not results.is_empty:
        next_steps = [translator("parents.nothing" if results.is_enough else "parents.too_soon")]
    parts = {
        "game": [translator("parents.game")],
        "done": list(_work_done(translator, pupil)),
        "known": list(_known(translator, good_news.well_known(pupil))),
        "next": next_steps,
        "home": [*tips, translator("parents.tip.dice"), translator("parents.tip.praise")],
    }
    return [
        Section(translator(f"parents.heading.{name}"), [], sentences)
        for name, sentences in parts.items()
        if sentences
    ]


def _work_done(translator: Translator, pupil: PupilReport) -> Iterator[str]:
    results = pupil.results
    if results.is_empty:
        yield translator("parents.not_yet")
    if results.games:
        lessons = translator("parents.lessons", count=max(1, len(results.lessons)))
        yield translator("parents.played", count=results.games, lessons=lessons)
    if results.practice.out_of:
        yield translator("parents.practised", count=results.practice.out_of)
    counts = results.counts
    if counts.calculated >= _FEWEST_CALCULATIONS and counts.right:
        yield translator("parents.right", right=counts.right, out_of=counts.calculated)
    if counts.gave_up >= max(_FEWEST_GIVEN_UP, _SHARE_GIVEN_UP * counts.turns):
        yield translator("parents.gave_up", times=counts.gave_up, turns=counts.turns)
    if rise := good_news.rise(pupil):
        yield translator("parents.rise", first=rise[0].percent, last=rise[1].percent)


def _known(translator: Translator, topics: list[Topic]) -> Iterator[str]:
    if tables := [each.number for each in topics if isinstance(each, TimesTable)]:
        numbers = translator.listing(translator("parents.of_table", table=n) for n in tables)
        yield translator("parents.tables", count=len(tables), numbers=numbers)
    for topic in topics:
        if not isinstance(topic, TimesTable):
            yield translator(f"parents.skill.{topic}")


def _next_step(translator: Translator, advice: Advice) -> str:
    if isinstance(advice.subject, TimesTable):
        text = translator("parents.table", table=subject_name(translator, advice.subject))
    else:
        text = translator(f"parents.skill.{advice.subject}")
    if not advice.facts:
        return text
    facts = (unbroken(f"{fact}={fact.value}", translator) for fact in advice.facts)
    return f"{text} {translator('parents.start_with', facts=translator.listing(facts))}"


def _kind(advice: Advice) -> str:
    return "table" if isinstance(advice.subject, TimesTable) else advice.subject
