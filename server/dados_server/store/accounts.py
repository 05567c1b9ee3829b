"""Queries on teachers' accounts, and on whose each class and board is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from sqlite3 import Connection

from dados_server.problem import Problem

SCHOOL_ID = 0
"""The school's login has no row. It owns whatever nobody else does."""
MOST_ACCOUNTS = 500


@dataclass(frozen=True)
class Account:
    id: int
    name: str
    password_hash: str = field(repr=False)
    keys: tuple[str, ...]


@dataclass(frozen=True)
class Rights:
    """Every account, and what it has. The numbers are the ids of accounts and of classes."""

    accounts: Mapping[int, Account] = field(default_factory=dict)  # In the order of their names.
    owners: Mapping[int, int] = field(default_factory=dict)  # By class.
    shares: frozenset[tuple[int, int]] = frozenset()  # Each is a class and then an account.
    board_makers: Mapping[str, int] = field(default_factory=dict)

    def owner_of(self, class_id: int) -> int:
        return self.owners.get(class_id, SCHOOL_ID)

    def name_of(self, account_id: int) -> str:
        """The school's login has no name."""
        return self.accounts[account_id].name if account_id in self.accounts else ""

    def named(self, name: str) -> Account | None:
        return next((each for each in self.accounts.values() if each.name == name), None)


def rights(db: Connection) -> Rights:
    rows = db.execute("SELECT id, name, password_hash, keys FROM teachers ORDER BY name")
    accounts = [
        Account(id_, name, hash_, tuple(keys.splitlines())) for id_, name, hash_, keys in rows
    ]
    held = db.execute("SELECT class_id, teacher_id, is_owner FROM class_teachers").fetchall()
    return Rights(
        {account.id: account for account in accounts},
        {class_id: account_id for class_id, account_id, is_owner in held if is_owner},
        frozenset(
            (class_id, account_id) for class_id, account_id, is_owner in held if not is_owner
        ),
        dict(db.execute("SELECT board, teacher_id FROM board_makers").fetchall()),
    )


def require_named(db: Connection, name: str) -> Account:
    known = rights(db)
    if account := known.named(name):
        return account
    if names := ", ".join(each.name for each in known.accounts.values()):
        raise Problem("account_unknown", name=name, known=names)
    raise Problem("no_accounts")


def require_room_for(db: Connection, name: str) -> None:
    known = rights(db)
    if known.named(name):
        raise Problem("account_name_taken", name=name)
    if len(known.accounts) >= MOST_ACCOUNTS:
        raise Problem("too_many_accounts", limit=MOST_ACCOUNTS)


def add(db: Connection, name: str, password_hash: str) -> int:
    require_room_for(db, name)
    (row,) = db.execute(
        "INSERT INTO teachers (name, password_hash) VALUES (?, ?) RETURNING id",
        (name, password_hash),
    )
    return int(row["id"])


def remove(db: Connection, account_id: int) -> None:
    """Her classes and boards pass to the school's login, and stay shared with whom they were."""
    _require(db, account_id)
    db.execute("DELETE FROM teachers WHERE id = ?", (account_id,))


def set_password(db: Connection, account_id: int, password_hash: str) -> Rights:
    _require(db, account_id)
    db.execute("UPDATE teachers SET password_hash = ? WHERE id = ?", (password_hash, account_id))
    return rights(db)


def reset_password(db: Connection, account_id: int, password_hash: str) -> None:
    """Her keys go too, since whoever learned the old password could have added one."""
    set_password(db, account_id, password_hash)
    set_keys(db, account_id, ())


def keys_of(db: Connection, account_id: int) -> tuple[str, ...]:
    _require(db, account_id)
    return rights(db).accounts[account_id].keys


def set_keys(db: Connection, account_id: int, keys: tuple[str, ...]) -> None:
    db.execute("UPDATE teachers SET keys = ? WHERE id = ?", ("\n".join(keys), account_id))


def set_owner(db: Connection, class_id: int, account_id: int) -> None:
    """The former owner loses the class. Those with whom it is shared keep it."""
    db.execute("DELETE FROM class_teachers WHERE class_id = ? AND is_owner", (class_id,))
    if account_id != SCHOOL_ID:
        _require(db, account_id)
        db.execute("INSERT OR REPLACE INTO class_teachers VALUES (?, ?, 1)", (class_id, account_id))


def set_shared(db: Connection, class_id: int, account_id: int, shared: bool) -> None:
    """Neither way changes anything for the class's owner."""
    _require(db, account_id)
    if shared:
        query = "INSERT OR IGNORE INTO class_teachers VALUES (?, ?, 0)"
    else:
        query = "DELETE FROM class_teachers WHERE class_id = ? AND teacher_id = ? AND NOT is_owner"
    db.execute(query, (class_id, account_id))


def set_board_maker(db: Connection, board: str, account_id: int) -> None:
    db.execute("DELETE FROM board_makers WHERE board = ?", (board,))
    db.execute(
        "INSERT INTO board_makers SELECT ?, id FROM teachers WHERE id = ?", (board, account_id)
    )


def _require(db: Connection, account_id: int) -> None:
    if not db.execute("SELECT 1 FROM teachers WHERE id = ?", (account_id,)).fetchone():
        raise Problem("account_gone")
