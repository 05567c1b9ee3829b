"""What the projector's slides say, in a terminal or in a browser."""

from dados_server.i18n.descriptions import describe_note, describe_notes
from dados_server.i18n.lesson_descriptions import describe_explanation
from dados_server.i18n.translator import Translator
from dados_server.sessions.slides import DiceSlide, JoinSlide, MistakeSlide
from dados_server.sessions.tournament_slides import PairingRow, PodiumSlide, StandingsSlide

UNKNOWN = "?"  # It stands for a calculation that is still to come, and for a hidden name.
MOST_NAMES_ON_A_STEP = 4


def describe_arrivals(translator: Translator, slide: JoinSlide) -> str:
    count = translator("projector.here", here=slide.here, count=slide.class_size)
    return f"{slide.class_name}: {count}"


def dice_title(translator: Translator, slide: DiceSlide) -> str:
    key = "projector.results" if slide.one_for_each_result else "projector.dice"
    return translator(key, shown=len(slide.revealed), count=slide.count)


def calculations_on_page(slide: DiceSlide) -> list[str]:
    """There is one for each place on the page. A place past the last calculation is empty."""
    still_to_come = [UNKNOWN] * (slide.count - len(slide.revealed))
    every = [*slide.revealed, *still_to_come]
    return [every[index] if index < len(every) else "" for index in slide.page]


def mistake_caption(translator: Translator, slide: MistakeSlide) -> str:
    if slide.explanation:
        return describe_explanation(translator, slide.explanation)
    return translator("projector.what_went_wrong")


def pairing_state(translator: Translator, row: PairingRow) -> str:
    return translator(f"tournament.slide.{'playing' if row.playing else 'over'}")


def figure_headings(translator: Translator, slide: StandingsSlide) -> tuple[str, str, str]:
    points, euros = (translator(f"tournament.column.{each}") for each in ("points", "euros"))
    return points, describe_note(translator, slide.tie_break_heading), euros


def standings_hint(translator: Translator, slide: StandingsSlide) -> str:
    first = "tournament.slide.own_place" if slide.rows else "tournament.standings.empty"
    return f"{translator(first)} {describe_notes(translator, slide.rule)}"


def podium_step(
    translator: Translator, slide: PodiumSlide, place: int
) -> tuple[tuple[str, ...], str]:
    """The names on a step, and their points. Both are empty if nobody has that place."""
    rows = [row for row in slide.rows if row.place == place]
    names = [row.name for row in rows if row.name]
    if len(names) > MOST_NAMES_ON_A_STEP:
        shown = MOST_NAMES_ON_A_STEP - 1
        names[shown:] = [translator("tournament.slide.and_more", count=len(names) - shown)]
    return tuple(names), translator("tournament.points_of", count=rows[0].points) if rows else ""
