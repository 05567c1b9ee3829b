"""The changes that a teacher makes to a lesson's preparation. Each is one transaction."""

from collections.abc import Sequence
from sqlite3 import Connection

from dados_server.classroom.seating import into_tables
from dados_server.problem import Problem
from dados_server.rules.options import PLAYER_COUNTS
from dados_server.store import classes, preparations
from dados_server.store.preparations import Preparation


def pair(db: Connection, class_id: int, one: int, other: int) -> None:
    """Those whom the two leave behind play each other, if they may."""
    before = _load(db, class_id, one, other)
    _require_not_apart(db, before, one, [other])
    tables = _without(before, one, other)
    alone = [table[0] for table in tables if len(table) == 1]
    if len(alone) == 2 and set(alone) not in before.apart:
        tables.append(alone)
    _save(db, class_id, [*tables, [one, other]], before.absent)


def join(db: Connection, class_id: int, pupil_id: int, host: int) -> None:
    """The pupil becomes one more at the table of `host`."""
    before = _load(db, class_id, pupil_id, host)
    tables = _without(before, pupil_id)
    table = next((each for each in tables if host in each), [host])
    if len(table) >= max(PLAYER_COUNTS):
        raise Problem("prepared_table_full")
    _require_not_apart(db, before, pupil_id, table)
    others = [each for each in tables if each is not table]
    _save(db, class_id, [*others, [*table, pupil_id]], before.absent)


def unpair(db: Connection, class_id: int, pupil_id: int) -> None:
    before = _load(db, class_id, pupil_id)
    _save(db, class_id, _without(before, pupil_id), before.absent)


def set_absent(db: Connection, class_id: int, pupil_id: int, absent: bool) -> None:
    """The pupil's place is kept, in case they turn up."""
    before = _load(db, class_id, pupil_id)
    marked = before.absent | {pupil_id} if absent else before.absent - {pupil_id}
    _save(db, class_id, before.tables, marked)


def set_apart(db: Connection, class_id: int, one: int, other: int, apart: bool) -> None:
    before = _load(db, class_id, one, other)
    preparations.set_apart(db, one, other, apart)
    if any(one in table and other in table for table in before.tables):
        _save(db, class_id, _without(before, one), before.absent)


def suggest(db: Connection, class_id: int, line: Sequence[int], *, keep_pairs: bool) -> None:
    """Pairs neighbours in `line`, leaving out the absent."""
    before = _load(db, class_id, *line)
    expected = [[each] for each in line if each not in before.absent]
    if len(expected) < min(PLAYER_COUNTS):
        raise Problem("too_few_to_pair")
    kept = Preparation(before.tables if keep_pairs else (), apart=before.apart)
    _save(db, class_id, into_tables(expected, kept), before.absent)


def clear(db: Connection, class_id: int) -> None:
    """Those who are kept apart stay so."""
    _save(db, class_id, [], frozenset())


def _load(db: Connection, class_id: int, *pupil_ids: int) -> Preparation:
    if len(set(pupil_ids)) < len(pupil_ids):
        raise Problem("same_pupil_twice")
    if not set(pupil_ids) <= {pupil.id for pupil in classes.pupils(db, class_id)}:
        raise Problem("changed_elsewhere")
    return preparations.load(db, class_id)


def _save(
    db: Connection, class_id: int, tables: Sequence[Sequence[int]], absent: frozenset[int]
) -> None:
    classes.require_current(db, class_id)
    preparations.save(
        db, class_id, sorted(table for table in map(sorted, tables) if table[1:]), absent
    )


def _without(preparation: Preparation, *pupil_ids: int) -> list[list[int]]:
    return [[each for each in table if each not in pupil_ids] for table in preparation.tables]


def _require_not_apart(
    db: Connection, preparation: Preparation, pupil_id: int, others: Sequence[int]
) -> None:
    for other in others:
        if {pupil_id, other} in preparation.apart:
            pupils = classes.pupils(db, classes.class_of(db, pupil_id).id)
            names = {pupil.id: pupil.name for pupil in pupils}
            raise Problem("kept_apart", one=names[pupil_id], other=names[other])
