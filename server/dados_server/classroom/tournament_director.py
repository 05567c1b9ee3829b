"""What the teacher does to a tournament: start it, start and end rounds, correct, finish."""

import asyncio
import logging
from collections.abc import Collection, Mapping
from dataclasses import replace
from sqlite3 import Connection

from dados_server.classroom.lesson import Lesson
from dados_server.classroom.projection import ShowTournament
from dados_server.classroom.round_seating import RoundSeating
from dados_server.play.locking import one_at_a_time
from dados_server.play.players import Person
from dados_server.problem import Problem
from dados_server.rules.moves import Stop
from dados_server.store import lessons, tournaments
from dados_server.store.records import Stage
from dados_server.tournament.keyboards import each_has_a_keyboard
from dados_server.tournament.model import GROUP_SIZES, Result, System, Tournament
from dados_server.tournament.pairing import Pairing, pair_round

log = logging.getLogger(__name__)

_DRAWS_BEFORE_FEWER_MATCHES = 6


def present(lesson: Lesson, tournament: Tournament) -> dict[int, Person]:
    """The pupils whom the next round would pair, by id."""
    return {
        person.pupil_id: person
        for person in lesson.people
        if person.pupil_id
        and tournament.takes_part(person.pupil_id)
        and lesson.tournament.keyboard_of(person)
    }


class TournamentDirector:
    """It keeps nothing itself. Each public coroutine is one change, under the lesson's lock."""

    def __init__(self, lesson: Lesson) -> None:
        self.lock = lesson.lock
        self._lesson = lesson
        self._live = lesson.tournament

    @one_at_a_time
    async def start(
        self, group: Collection[int] | None, same_rolls: bool, spare_games: bool
    ) -> None:
        """Starts a tournament with its first round. With no `group`, it is a Swiss one."""
        if self._live.latest and not self._live.latest.finished:
            raise Problem("tournament_under_way")
        if group is None:
            tournament = Tournament(System.SWISS, same_rolls=same_rolls)
        else:
            entrants = self._checked_group(group)
            tournament = Tournament(System.ALL_AGAINST_ALL, entrants, same_rolls=same_rolls)
        await self._start_round(tournament, spare_games)

    @one_at_a_time
    async def next_round(self, spare_games: bool) -> None:
        if self._unfinished().in_play:
            raise Problem("round_in_play")
        await self._live.reread()  # Pupils may have left the class, or old rounds been erased.
        await self._start_round(self._unfinished(), spare_games)

    @one_at_a_time
    async def end_round(self) -> None:
        """Every match that is still going on ends with the scores as they stand."""
        await self._end_round()

    @one_at_a_time
    async def finish(self) -> None:
        """A tournament in which no match counted is removed."""
        await self._end_round()
        tournament = self._unfinished()
        query = tournaments.finish if tournament.results else tournaments.remove
        await self._live.write(query, tournament.id)
        log.info("tournament %d ended", tournament.id)
        if tournament.results:
            self._lesson.project(ShowTournament())

    @one_at_a_time
    async def correct(self, match_id: int, result: Result) -> None:
        """Any finished match can be corrected, also once the tournament is over."""
        rounds = self._live.latest.rounds if self._live.latest else ()
        match = next((m for each in rounds for m in each.matches if m.id == match_id), None)
        if match is None:
            raise Problem("lesson_moved_on")
        if match.result is None:
            raise Problem("match_not_over")
        await self._live.write(tournaments.correct_result, match_id, result)

    @one_at_a_time
    async def set_taking_part(self, pupil_id: int, taking_part: bool) -> None:
        """It applies from the next round on."""
        tournament = self._unfinished()
        if pupil_id not in (each.id for each in self._lesson.roll_call):
            raise Problem("lesson_moved_on")
        if taking_part and tournament.system is System.ALL_AGAINST_ALL:
            group = {pupil_id, *tournament.entrants.keys() - tournament.dropped}
            if len(group) > max(GROUP_SIZES):
                raise Problem("group_size", least=min(GROUP_SIZES), most=max(GROUP_SIZES))
        await self._live.write(tournaments.set_dropped, tournament.id, pupil_id, not taking_part)

    def _unfinished(self) -> Tournament:
        if (tournament := self._live.latest) is None or tournament.finished:
            raise Problem("no_tournament_under_way")
        return tournament

    def _checked_group(self, group: Collection[int]) -> dict[int, str]:
        names = {pupil.id: pupil.name for pupil in self._lesson.roll_call if pupil.id in group}
        if len(names) != len(set(group)):
            raise Problem("lesson_moved_on")
        if len(names) not in GROUP_SIZES:
            raise Problem("group_size", least=min(GROUP_SIZES), most=max(GROUP_SIZES))
        for pair in self._lesson.preparation.apart:
            if pair <= names.keys():
                one, other = sorted(names[each] for each in pair)
                raise Problem("group_kept_apart", one=one, other=other)
        return names

    async def _end_round(self) -> None:
        for table in self._lesson.tables:
            if table.match:
                await table.impose(Stop())
        # Only a match whose game was too damaged to restore can still be without a result.
        for match in self._unfinished().rounds[-1].matches:
            if match.result is None:
                await self._live.write(tournaments.set_result, match.id, Result.VOID, (0, 0))

    async def _start_round(self, tournament: Tournament, spare_games: bool) -> None:
        """With `spare_games` it refuses if it would end a game, which only the draw can tell."""
        lesson, lots = self._lesson, self._lesson.services.randomness.lots
        if lesson.closing:
            raise Problem("too_late_for_a_round")
        people = present(lesson, tournament)
        pairing = await self._draw(tournament, people)
        seating = RoundSeating(lesson, [(people[a], people[b]) for a, b in pairing.pairs])
        if spare_games and (games := seating.games_in_the_way()):
            raise Problem("games_in_the_way", count=len(games))
        await seating.clear_tables()
        record = replace(lesson.record, stage=Stage.PLAYING)
        dice_seed = f"{lots.getrandbits(128):032x}" if tournament.same_rolls else None

        def save(db: Connection) -> list[int]:
            id_ = tournament.id or tournaments.create(db, lesson.class_id, tournament)
            tournaments.enter(db, id_, people)
            round_id = tournaments.add_round(db, id_, record.id, pairing.byes, dice_seed)
            if tournament.rounds and tournament.rounds[-1].void:
                tournaments.remove_round(db, tournament.rounds[-1].id)
            game_ids = seating.save(db)
            for game_id, number, pair in zip(game_ids, seating.numbers, pairing.pairs, strict=True):
                tournaments.add_match(db, round_id, game_id, number, pair)
            lessons.update(db, record)
            return game_ids

        game_ids = await self._live.write(save)
        log.info("lesson %d started a tournament round of %d games", record.id, len(game_ids))
        lesson.record = record
        seating.seat(game_ids)
        self._live.adopt_tables()
        lesson.project(ShowTournament())

    async def _draw(self, tournament: Tournament, people: Mapping[int, Person]) -> Pairing:
        """With three at a keyboard, a draw may not fit. Then it is made again, or smaller."""
        if tournament.all_have_met:
            raise Problem("everyone_has_met")
        if len(people) < 2:
            raise Problem("too_few_for_a_round")
        lots, apart = self._lesson.services.randomness.lots, self._lesson.preparation.apart
        most = min(len(people) // 2, len(set(self._keyboards(people).values())))
        while True:  # One match always fits.
            for _ in range(_DRAWS_BEFORE_FEWER_MATCHES):
                drawn = lots.sample(sorted(people), len(people))
                # In a thread, neither the matching nor its library's import holds up any keys.
                pairing = await asyncio.to_thread(pair_round, tournament, drawn, apart, most)
                if not pairing.pairs:
                    raise Problem("everyone_here_has_met")
                if each_has_a_keyboard(pairing.pairs, self._keyboards(people)):
                    return pairing
            most -= 1

    def _keyboards(self, people: Mapping[int, Person]) -> dict[int, int]:
        """A pupil whose connection has just dropped counts as having one to come back to."""
        at = {pupil: self._live.keyboard_of(person) for pupil, person in people.items()}
        return {pupil: client.id if client else -pupil for pupil, client in at.items()}
