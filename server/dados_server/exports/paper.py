"""The sheets to print: a board with its record sheet."""

from dados_server.exports import paper_board, paper_sheet, texts
from dados_server.exports.pages import SEAT_COLOURS, Pages
from dados_server.exports.paper_board import Player
from dados_server.exports.paper_rules import how_to_play
from dados_server.i18n.formats import short_date
from dados_server.i18n.translator import Translator
from dados_server.names import initials
from dados_server.rules.game import Game
from dados_server.rules.setup import Setup
from dados_server.store.records import GameRecord


def blank(setup: Setup, translator: Translator) -> bytes:
    pages = Pages(setup.board.name)
    paper_board.draw_blank(pages, setup.board, how_to_play(setup.options, translator), translator)
    paper_sheet.draw_blank(pages, setup.options.rounds, translator)
    return pages.output()


def played(record: GameRecord, translator: Translator) -> bytes:
    game = record.replayed()
    names = [texts.seat_name(seat, translator) for seat in record.seats]
    players = [
        Player(name, letter, SEAT_COLOURS[seat], _result(game, seat, translator))
        for seat, (name, letter) in enumerate(zip(names, initials(names), strict=True))
    ]
    note = translator("paper.game", number=record.id, date=short_date(record.started_at))
    pages = Pages(note)
    end = paper_board.draw_painted(pages, game.board, players, game.owners, note, translator)
    if not game.options.is_paper_game:
        pages.paragraph(end, how_to_play(game.options, translator), paper_board.RULES_SIZE)
    paper_sheet.draw_filled(pages, game, players, note, translator)
    # The sheet above may be handed to the players, who must not see each other's mistakes.
    if any(turn.wrong_tries for turn in game.history):
        paper_sheet.draw_filled(pages, game, players, note, translator, with_wrong_tries=True)
    return pages.output()


def _result(game: Game, seat: int, translator: Translator) -> str:
    euros = game.score(seat)
    if seat in game.left:
        return translator("paper.left", euros=euros)
    if seat in game.winners:
        return translator("paper.won", count=len(game.winners), euros=euros)
    return f"{euros} €"
