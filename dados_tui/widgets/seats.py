"""The players of a table: their scores along the top, whose turn it is, and the final ranking."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.color import Color
from textual.content import Content
from textual.widget import Widget

from dados_server.i18n.descriptions import player_name
from dados_server.sessions.pupil.navigation import ranked_seats
from dados_server.sessions.table_view import PlayerView
from dados_tui.widgets import palette
from dados_tui.widgets.cached import LineWidget, TextWidget
from dados_tui.widgets.fitting import cut, cut_name, cut_names, pad
from dados_tui.widgets.picture import has_colour
from dados_tui.widgets.translating import translator_of


def in_seat_colour(widget: Widget, seat: int, text: str) -> Content:
    style = f"bold $ink on $seat-{seat}" if has_colour(widget) else "bold reverse"
    return Content.styled(text, style)


class _Scores(NamedTuple):
    title: str = ""
    players: Sequence[PlayerView] = ()
    names: Sequence[str] = ()
    on_turn: int | None = None


class ScoreBar(TextWidget):
    """The player on turn is in their colour from end to end, and has a `>`."""

    _scores = _Scores()

    def show(self, title: str, players: Sequence[PlayerView], on_turn: int | None) -> None:
        names = [player_name(translator_of(self), player) for player in players]
        if (scores := _Scores(title, players, names, on_turn)) != self._scores:
            self._scores = scores
            self.refresh()

    def render(self) -> Content:
        title, players, names, on_turn = self._scores
        euros = [f" {player.euros} € " for player in players]
        room = self.size.width - cell_len(title) - 2 - sum(len("> A  " + each) for each in euros)
        longest = max(map(cell_len, names), default=0)
        while longest > 1 and sum(min(longest, cell_len(name)) for name in names) > room:
            longest -= 1
        names = cut_names(names, longest)
        parts = []
        for seat, player in enumerate(players):
            score = f" {names[seat]}{euros[seat]}"
            if seat == on_turn:
                parts += [Content(" "), in_seat_colour(self, seat, f">{player.letter} {score}")]
            else:
                style = "$muted" if player.away or player.left else ""
                chip = in_seat_colour(self, seat, f" {player.letter} ")
                parts += [Content(" "), chip, Content.styled(score, style)]
        scores = Content.assemble(*parts)
        return Content.assemble(
            (f" {pad(title, self.size.width - scores.cell_length - 1)}", "bold"), scores
        )


class SidePanel(LineWidget):
    """What stands beside the board. It takes the colour of the player whose keyboard this is."""

    _seat: int | None = None

    def show(self, seat: int | None) -> None:
        """It does not use a CSS class, because restyling its children costs more than a key."""
        if seat != self._seat:
            self._seat = seat
            colours = (None, None) if seat is None else (palette.SEAT_COLOURS[seat], palette.INK)
            for rule, colour in zip(("background", "color"), colours, strict=True):
                self.styles.set_rule(rule, colour and Color.parse(colour))
            for widget in (self, *self.children):
                widget.notify_style_update()
            self.refresh()


class TurnBanner(TextWidget):
    """Two lines in the colour of the player on turn."""

    _banner: tuple[int | None, str, str] = (None, "", "")

    def show(self, seat: int | None, call: str = "", name: str = "") -> None:
        if (seat, call, name) != self._banner:
            self._banner = (seat, call, name)
            self.refresh()

    def render(self) -> Content:
        seat, call, name = self._banner
        width = self.size.width
        if seat is None:
            return Content("")
        lines = (cut(call, width), cut_name(name, width))
        centred = (pad(" " * ((width - cell_len(line)) // 2) + line, width) for line in lines)
        return Content("\n").join(in_seat_colour(self, seat, line) for line in centred)


class Ranking(Widget):
    """A bar for each player, as long as their euros, from the first place to the last."""

    _players: Sequence[PlayerView] = ()

    def show(self, players: Sequence[PlayerView]) -> None:
        self._players = players
        self.refresh()

    def render(self) -> Content:
        translator, players = translator_of(self), self._players
        most, longest_bar = max([1, *(each.euros for each in players)]), self.size.width - 32
        lines = []
        for seat in ranked_seats(players):
            player = players[seat]
            score = pad(f"{player_name(translator, player)} {player.euros} €", 27)
            bar = Content.styled("█" * round(longest_bar * player.euros / most), f"$seat-{seat}")
            tail = Content.styled(translator("end.left"), "$muted") if player.left else bar
            chip = in_seat_colour(self, seat, f" {player.letter} ")
            lines.append(Content.assemble(chip, (f" {score} ", "bold"), tail))
        return Content("\n\n" if self.size.height >= 2 * len(lines) - 1 else "\n").join(lines)
