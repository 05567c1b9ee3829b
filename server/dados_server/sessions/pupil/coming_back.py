"""Brings a browser back to its seat by itself, unless another child may be holding it now."""

from contextlib import suppress

from dados_server.classroom.lesson import Lesson
from dados_server.play.players import Client
from dados_server.problem import Problem
from dados_server.school import School

LONGEST_ABSENCE_SECONDS = 10 * 60


async def come_back(school: School, client: Client, away_seconds: int | None) -> None:
    """`away_seconds` is how long the tab was cut off. It is None for a new tab.

    A new tab, or one that was away for long, starts at the first screen. If the same name is then
    given, the browser is still proof enough.
    """
    recovery = school.recovery
    if client.people:
        recovery.note_address(client)
    elif away_seconds is None or away_seconds > LONGEST_ABSENCE_SECONDS:
        recovery.ask_name_again(client)
    elif not client.lesson_id and not recovery.claim_of(client):
        with suppress(Problem):  # The first screen is still there.
            await _take_seats(school, client)
    await recovery.save_tickets()


async def _take_seats(school: School, client: Client) -> None:
    held = school.recovery.held_by_browser(client)
    expected = {person: lobby for person, lobby in held.items() if not person.ticket.name_needed}
    for person, lobby in expected.items():
        if lobby.game_of(person):
            await school.recovery.ask(client, lobby, person)
            return
    if isinstance(lesson := next(iter(expected.values()), None), Lesson):
        ids = {person.pupil_id for person in expected}
        client.lesson_id = lesson.record.id
        await school.pick_names(client, lesson, [p for p in lesson.roll_call if p.id in ids])
