"""Practice, and what a teacher set, as part of the export of personal data."""

import json
from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from dados_server.learning.work import Work
from dados_server.store import assignments, practice
from dados_server.store.assignments import Assignment
from dados_server.store.privacy import IN_LIST, Extent
from dados_server.store.work_codec import write_topic


def practice_in(db: Connection, found: Extent) -> Iterator[dict[str, object]]:
    rows = db.execute(
        f"""
        SELECT practice.*, local_players.name FROM practice
        LEFT JOIN local_players ON local_players.id = local_player_id
        WHERE practice.id {IN_LIST} ORDER BY practice.id
        """,
        (json.dumps(found.practice),),
    )
    for row in rows:
        if done := practice.read(row):
            yield {
                "pupil": row["pupil_id"],
                "local_player": row["name"],
                "lesson": done.lesson_id,
                "assignment": done.assignment_id,
                "done_at": done.done_at.isoformat(),
                "source": done.source,
                **_work(done.work),
            }


def assignments_in(db: Connection, found: Extent) -> Iterator[dict[str, object]]:
    """One that was also set for others names only the pupils whom the export is about."""
    whole = {each.id: each for each in assignments.with_ids(db, found.assignments)}
    own = {each.id: each for pupil in found.pupils for each in assignments.of_pupil(db, pupil)}
    for id_, each in sorted((own | whole).items()):
        yield _assignment(each, list(each.answered) if id_ in whole else found.pupils)


def _assignment(assignment: Assignment, pupils: Sequence[int]) -> dict[str, object]:
    return {
        "id": assignment.id,
        "set_at": assignment.set_at.isoformat(),
        "topics": [*map(write_topic, assignment.topics)],
        "facts": [*map(str, assignment.facts)],
        "questions": assignment.questions,
        "cancelled": assignment.cancelled,
        "pupils": [
            {"pupil": pupil, "answered": answered}
            for pupil, answered in assignment.answered.items()
            if pupil in pupils
        ],
    }


def _work(work: Work) -> dict[str, object]:
    return {
        "seen": [{"what": str(each.subject), "right": each.right} for each in work.observations],
        "mistakes": [
            {
                "written": f"{each.calculation}={each.claimed}",
                "result": each.right,
                "cause": each.cause,
                "fact": each.fact and str(each.fact),
            }
            for each in work.mistakes
        ],
        "calculations": work.calculations,
        "right_first_time": work.right_first_time,
        "solved": work.solved,
        "gave_up": work.gave_up,
        "hints": work.hints,
        "took_first": work.took_first,
    }
