"""The sheets to print: a board with its record sheet."""

from dados_server.names import initials
from dados_server.rules.board import Board
from dados_server.rules.game import Game
from dados_server.store.records import GameRecord
from dados_tui.exports import paper_board, paper_sheet, texts
from dados_tui.exports.pages import SEAT_COLOURS, Pages
from dados_tui.exports.paper_board import Player
from dados_tui.words import Words


def blank(board: Board, words: Words) -> bytes:
    pages = Pages(board.name)
    paper_board.draw_blank(pages, board, words)
    paper_sheet.draw_blank(pages, words)
    return pages.output()


def played(record: GameRecord, words: Words) -> bytes:
    game = record.replayed()
    names = [texts.seat_name(seat, words) for seat in record.seats]
    players = [
        Player(name, letter, SEAT_COLOURS[seat], _result(game, seat, words))
        for seat, (name, letter) in enumerate(zip(names, initials(names), strict=True))
    ]
    note = words("paper.game", number=record.id, date=texts.day(record.started_at))
    pages = Pages(note)
    paper_board.draw_painted(pages, game.board, players, game.owners, note, words)
    paper_sheet.draw_filled(pages, game.history, players, note, words)
    return pages.output()


def _result(game: Game, seat: int, words: Words) -> str:
    euros = game.score(seat)
    if seat in game.left:
        return words("paper.left", euros=euros)
    if seat in game.winners:
        return words("paper.won", count=len(game.winners), euros=euros)
    return f"{euros} €"
