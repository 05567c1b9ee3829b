"""The questions that a report asks: its period, its order, and which practice to set."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from dados_server.i18n.formats import capitalised
from dados_server.i18n.reports import describe_lesson, order_name
from dados_server.i18n.set_practice import describe_offer, offer_who, what_to_practise
from dados_server.i18n.translator import Phrase, phrase
from dados_server.reports import ALWAYS, ClassReport, Order, Period, PupilReport
from dados_server.reports.offers import Offer, offers, other_offers
from dados_server.reports.periods import LAST_LESSON, read_days, recent_days
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.teacher.menus import Action, ask_for_text, open_list, open_menu
from dados_tui.screens.teacher.short_names import abridged

_MENU_COLUMNS = 55


def ask_for_period(
    screen: DadosScreen[Any], report: ClassReport, choose: Callable[[Period], None]
) -> None:
    async def read(text: str) -> None:
        choose(read_days(text))

    lessons: list[Choice[Action]] = [
        Choice(partial(choose, Period(each.number)), partial(describe_lesson, lesson=each))
        for each in reversed(report.all_lessons)
    ]
    which_lesson = partial(open_list, screen, phrase("report.screen.which_lesson"), lessons)
    which_days = partial(ask_for_text, screen, phrase("report.screen.which_days"), read)
    last, month = Period(LAST_LESSON), recent_days()
    choices: list[Choice[Action]] = [
        Choice(partial(choose, last), phrase("report.screen.last_lesson"), enabled=bool(lessons)),
        Choice(partial(choose, ALWAYS), phrase("report.period.always")),
        Choice(which_lesson, phrase("report.screen.a_lesson"), enabled=bool(lessons)),
        Choice(partial(choose, month), phrase("report.screen.month")),
        Choice(which_days, phrase("report.screen.days")),
    ]
    open_menu(screen, phrase("report.screen.which_period"), choices)


def ask_for_order(screen: DadosScreen[Any], choose: Callable[[Order], None]) -> None:
    choices: list[Choice[Action]] = [
        Choice(partial(choose, order), partial(order_name, order=order)) for order in Order
    ]
    open_menu(screen, phrase("report.screen.which_order"), choices)


def ask_for_practice(
    screen: DadosScreen[Any],
    report: ClassReport,
    pupil: PupilReport | None,
    choose: Callable[[Offer], Awaitable[None]],
    see_practice: Action,
) -> None:
    """The first choice is the one that the report suggests, so Enter alone sets it."""

    def listed(some: Sequence[Offer], describe: Callable[..., str]) -> list[Choice[Action]]:
        def label(offer: Offer) -> Phrase:
            return lambda say: abridged(capitalised(describe(say, offer)), _MENU_COLUMNS)

        return [Choice(partial(choose, each), label(each)) for each in some]

    others = other_offers(report, pupil)

    def ask_for_topic() -> None:
        open_list(
            screen,
            lambda say: say("report.practice.which", who=offer_who(say, others[0])),
            listed(others, what_to_practise),
        )

    choices = [
        *listed(offers(report, pupil), describe_offer),
        # These have letters, because the number of offers changes with the report.
        Choice[Action](ask_for_topic, phrase("report.practice.other"), "o"),
        Choice[Action](see_practice, phrase("report.screen.set_practice"), "m"),
    ]
    open_menu(screen, phrase("report.practice.question"), choices)
