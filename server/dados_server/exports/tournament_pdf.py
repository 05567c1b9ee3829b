"""A tournament on paper: its standings and, once it is finished, a certificate for each pupil."""

from math import cos, pi, sin

from dados_server.exports.pages import (
    BOTTOM,
    GREY,
    INK,
    LEFT,
    RIGHT,
    SEAT_COLOURS,
    TINT,
    WHITE,
    WIDTH,
    Box,
    Pages,
)
from dados_server.i18n.descriptions import describe_note, describe_notes
from dados_server.i18n.formats import short_date
from dados_server.i18n.translator import Translator
from dados_server.sessions.tournament_slides import (
    ranking_rule,
    standings_title,
    tie_break_heading,
)
from dados_server.tournament.model import Tournament
from dados_server.tournament.standings import Standing, standings

_MEDALS = {1: "#F2C230", 2: "#C5CCD3", 3: "#D9915B"}
_MIDDLE = (LEFT + RIGHT) / 2
_ROWS_ON_A_PAGE = 40
_FIGURES_START, _FIGURE_WIDTH = 80.0, 17.2


def write(class_name: str, tournament: Tournament, translator: Translator) -> bytes:
    pages = Pages(translator("tournament.title", name=class_name))
    places = standings(tournament)
    for start in range(0, max(1, len(places)), _ROWS_ON_A_PAGE):
        _standings(pages, class_name, tournament, places[start:][:_ROWS_ON_A_PAGE], translator)
    for own in places if tournament.finished else ():
        _certificate(pages, class_name, tournament, own, translator)
    return pages.output()


def _standings(
    pages: Pages,
    class_name: str,
    tournament: Tournament,
    places: list[Standing],
    translator: Translator,
) -> None:
    day = short_date(tournament.finished_at) if tournament.finished_at else ""
    y = pages.start(translator("tournament.title", name=class_name), day)
    pages.text(LEFT, y + 1, describe_note(translator, standings_title(tournament)), 13, bold=True)
    system = translator(f"tournament.system.{tournament.system}")
    summary = translator("tournament.paper.summary", system=system, count=tournament.rounds_played)
    pages.text(RIGHT, y + 1, summary, 9, colour=GREY, anchor="right", room=60)

    names = ("place", "name", "points", "euros", "wins", "draws", "losses", "byes")
    headings = [translator(f"tournament.column.{name}") for name in names]
    headings.insert(3, describe_note(translator, tie_break_heading(tournament)))
    _row(pages, y + 11, headings, 8, GREY)
    y += 15
    height = min(10.0, (BOTTOM - 16 - y) / max(1, len(places)))
    for index, own in enumerate(places):
        if fill := _MEDALS[own.place] if own.on_podium else TINT if index % 2 else None:
            pages.box(Box(LEFT, y, WIDTH, height), fill=fill)
        name = tournament.entrants[own.pupil_id]
        figures = (own.points, own.tie_break, own.euros, own.wins, own.draws, own.losses, own.byes)
        cells = [translator("tournament.place", place=own.place), name, *map(str, figures)]
        _row(pages, y + height / 2, cells, 10, INK)
        y += height

    notes = [describe_notes(translator, ranking_rule(tournament))]
    notes += [translator("tournament.same_rolls")] * tournament.same_rolls
    notes += [translator("tournament.paper.unfinished")] * (not tournament.finished)
    pages.paragraph(y + 4, " ".join(notes), 9)


def _row(pages: Pages, y: float, cells: list[str], size: float, colour: str) -> None:
    place, name, *figures = cells
    pages.text(LEFT + 11, y, place, size, bold=True, colour=colour, anchor="right")
    pages.text(LEFT + 15, y, name, size, colour=colour, room=_FIGURES_START - LEFT - 19)
    for index, figure in enumerate(figures):
        x = _FIGURES_START + (index + 0.25) * _FIGURE_WIDTH
        pages.text(x, y, figure, size, bold=index == 0, colour=colour, anchor="centre")


def _certificate(
    pages: Pages, class_name: str, tournament: Tournament, own: Standing, translator: Translator
) -> None:
    """Only the podium's certificates name a place. It is mostly white, to spare a school's ink."""

    def say(y: float, text: str, size: float, bold: bool = False, colour: str = INK) -> None:
        pages.text(_MIDDLE, y, text, size, bold=bold, colour=colour, anchor="centre", room=150)

    def words(key: str, **values: object) -> str:
        return translator(f"tournament.paper.{key}", **values)

    pages.pdf.add_page()
    _border(pages)
    say(56, words("diploma"), 54, bold=True)
    say(76, words("of", name=class_name), 18, colour=GREY)
    _medal(pages, 120, own)
    say(172, words("awarded"), 14, colour=GREY)
    say(188, tournament.entrants[own.pupil_id], 36, bold=True)
    say(207, words(f"place_{own.place}" if own.on_podium else "took_part"), 22, own.on_podium)
    if own.euros:
        games = own.wins + own.draws + own.losses
        say(221, words("played", count=games, euros=own.euros), 13, colour=GREY)
    for x, label in ((_MIDDLE - 40, "date"), (_MIDDLE + 40, "signature")):
        pages.line(x - 30, 252, x + 30, 252, GREY)
        pages.text(x, 256, words(label), 9, colour=GREY, anchor="centre")
    if tournament.finished_at:
        pages.text(_MIDDLE - 40, 248, short_date(tournament.finished_at), 13, anchor="centre")


def _border(pages: Pages) -> None:
    """Dice go all round the page."""
    across, down, step = 12, 18, 15.0
    corners = [
        *((x, 0) for x in range(across)),
        *((across, y) for y in range(down)),
        *((x, down) for x in range(across, 0, -1)),
        *((0, y) for y in range(down, 0, -1)),
    ]
    for index, (x, y) in enumerate(corners):
        die = Box.around(_MIDDLE + (x - across / 2) * step, 13.5 + y * step, 9, 9)
        pages.die(die, index % 6 + 1, SEAT_COLOURS[index % len(SEAT_COLOURS)])


def _medal(pages: Pages, y: float, own: Standing) -> None:
    """A rosette, with the place on it or else a die."""
    pdf, colour = pages.pdf, _MEDALS[own.place] if own.on_podium else SEAT_COLOURS[1]
    for side in (-1, 1):
        ribbon = ((2, 5), (16, 0), (27, 36), (18, 33), (13, 41))
        points = [(_MIDDLE + side * dx, y + dy) for dx, dy in ribbon]
        pdf.polygon(points, style=pages.pen(INK, SEAT_COLOURS[2]))
    tips = [(pi * step / 16, 27 if step % 2 else 23) for step in range(32)]
    points = [(_MIDDLE + reach * cos(angle), y + reach * sin(angle)) for angle, reach in tips]
    pdf.polygon(points, style=pages.pen(INK, colour))
    pdf.ellipse(*Box.around(_MIDDLE, y, 36, 36), style=pages.pen(INK, WHITE))
    if own.on_podium:
        pages.text(_MIDDLE, y, str(own.place), 64, bold=True, anchor="centre")
    else:
        pages.die(Box.around(_MIDDLE, y, 19, 19), 5, SEAT_COLOURS[0])
