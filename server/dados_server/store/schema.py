"""The database's format, as the steps that build it.

A database at version N has had the first N steps. A released step is never edited: a change
of format is one more step, and a sample of the new format in `tests/store/formats/`.
"""

import sqlite3
from collections.abc import Iterator

APPLICATION_ID = 0xDAD05

MIGRATIONS = (
    """
    CREATE TABLE setups (
        id INTEGER PRIMARY KEY,
        json TEXT NOT NULL UNIQUE  -- a board and its options, shared by every game that used them
    );
    CREATE TABLE classes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL UNIQUE COLLATE NOCASE,
        setup_id INTEGER REFERENCES setups
    );
    CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        level TEXT,  -- NULL follows the table
        listed INTEGER NOT NULL DEFAULT 1,  -- 0: off the class list, history kept
        listed_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP  -- when last imported or added
    );
    CREATE INDEX pupils_by_class ON pupils (class_id);
    CREATE TABLE lessons (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        code TEXT NOT NULL,
        stage TEXT NOT NULL,
        locked INTEGER NOT NULL DEFAULT 0,
        paused INTEGER NOT NULL DEFAULT 0,
        started_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,  -- UTC
        ended_at TEXT
    );
    CREATE INDEX lessons_by_class ON lessons (class_id);
    CREATE UNIQUE INDEX running_lessons ON lessons (class_id) WHERE ended_at IS NULL;
    CREATE TABLE attendance (  -- only while the lesson runs
        lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        ticket TEXT NOT NULL,
        PRIMARY KEY (lesson_id, pupil_id)
    ) WITHOUT ROWID;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        setup_id INTEGER NOT NULL REFERENCES setups,
        lesson_id INTEGER REFERENCES lessons ON DELETE CASCADE,
        local INTEGER NOT NULL,
        table_number INTEGER NOT NULL,
        started_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        ended_at TEXT
    );
    CREATE INDEX games_by_lesson ON games (lesson_id);
    CREATE INDEX running_games ON games (local) WHERE ended_at IS NULL;
    CREATE TABLE seats (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        guest_name TEXT,  -- a pupil's name stands in pupils alone
        pupil_id INTEGER REFERENCES pupils ON DELETE SET NULL,
        bot TEXT,  -- beside a person: the computer that took over from them
        ticket TEXT,  -- only while the game runs
        PRIMARY KEY (game_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_pupil ON seats (pupil_id);
    CREATE TABLE events (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        position INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game_id, position)
    ) WITHOUT ROWID;
    """,
    """
    ALTER TABLE lessons ADD COLUMN names_hidden INTEGER NOT NULL DEFAULT 0;
    -- An erased game has no lesson and no seats. It only waits for its events to be deleted.
    ALTER TABLE games ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX erased_games ON games (id) WHERE erased;
    CREATE TABLE erasures (  -- those after which the files have not been cleaned yet
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        has_guests INTEGER NOT NULL
    );
    """,
    """
    CREATE TABLE local_players (  -- those who have practised in local play
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL  -- in small letters and without accents
    );
    CREATE TABLE assignments (  -- practice that a teacher has set
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        topics TEXT NOT NULL,
        facts TEXT NOT NULL,
        questions INTEGER NOT NULL,
        set_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        cancelled INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE assigned (
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
        PRIMARY KEY (pupil_id, assignment_id)
    ) WITHOUT ROWID;
    CREATE INDEX assigned_by_assignment ON assigned (assignment_id);
    CREATE TABLE practice (  -- one row for each question that a pupil worked outside their turns
        id INTEGER PRIMARY KEY,
        pupil_id INTEGER REFERENCES pupils ON DELETE CASCADE,
        local_player_id INTEGER REFERENCES local_players ON DELETE CASCADE,  -- in place of a pupil
        lesson_id INTEGER REFERENCES lessons ON DELETE CASCADE,
        assignment_id INTEGER REFERENCES assignments ON DELETE SET NULL,
        done_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        source TEXT NOT NULL,
        work TEXT NOT NULL
    );
    CREATE INDEX practice_by_pupil ON practice (pupil_id);
    CREATE INDEX practice_by_lesson ON practice (lesson_id);
    CREATE INDEX practice_by_assignment ON practice (assignment_id, pupil_id);
    CREATE TABLE summaries (  -- worked out from the events of a finished game
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        version INTEGER NOT NULL,
        work TEXT NOT NULL,
        totals TEXT NOT NULL,
        PRIMARY KEY (game_id, seat)
    );
    ALTER TABLE classes ADD COLUMN archived INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE classes ADD COLUMN moved_up_at TEXT;  -- when it last went into a new school year
    -- 1: it holds the work that a pupil did in a former class, which has been erased.
    ALTER TABLE lessons ADD COLUMN inherited INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE kept_apart (
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        other_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        PRIMARY KEY (pupil_id, other_id)
    ) WITHOUT ROWID;
    CREATE TABLE preparations (  -- only until the lesson that used them ends
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        lesson_id INTEGER REFERENCES lessons ON DELETE CASCADE,  -- NULL: the next one to be seated
        table_number INTEGER,
        absent INTEGER NOT NULL
    );
    CREATE INDEX preparations_by_pupil ON preparations (pupil_id);
    ALTER TABLE lessons ADD COLUMN alongside INTEGER NOT NULL DEFAULT 1;
    CREATE TABLE switches_off (name TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE teachers (  -- the school's login is not one of them
        id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never used again, so nobody inherits a right
        name TEXT NOT NULL UNIQUE,
        password_hash TEXT NOT NULL,
        keys TEXT NOT NULL DEFAULT ''  -- the lines of an authorized_keys file
    );
    CREATE TABLE class_teachers (  -- a class with no owner here belongs to the school's login
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        teacher_id INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
        is_owner INTEGER NOT NULL,  -- 0: it is shared with her
        PRIMARY KEY (class_id, teacher_id)
    ) WITHOUT ROWID;
    CREATE UNIQUE INDEX class_owners ON class_teachers (class_id) WHERE is_owner;
    CREATE TABLE board_makers (  -- a board that is not here belongs to the school's login
        board TEXT PRIMARY KEY,  -- its file's name, with no ending, capitals or accents
        teacher_id INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE
    ) WITHOUT ROWID;
    CREATE TABLE tournaments (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        system TEXT NOT NULL,
        same_rolls INTEGER NOT NULL,
        ended_at TEXT
    );
    CREATE UNIQUE INDEX running_tournaments ON tournaments (class_id) WHERE ended_at IS NULL;
    CREATE TABLE entrants (
        tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        dropped INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (tournament_id, pupil_id)
    ) WITHOUT ROWID;
    CREATE INDEX entrants_by_pupil ON entrants (pupil_id);
    CREATE TABLE rounds (  -- of a tournament
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
        dice_seed TEXT  -- set if every table gets the same rolls
    );
    CREATE INDEX rounds_by_tournament ON rounds (tournament_id);
    CREATE INDEX rounds_by_lesson ON rounds (lesson_id);
    CREATE TRIGGER tournament_goes_with_its_last_round AFTER DELETE ON rounds BEGIN
        DELETE FROM tournaments WHERE id = old.tournament_id
        AND NOT EXISTS (SELECT 1 FROM rounds WHERE tournament_id = old.tournament_id);
    END;
    CREATE TABLE matches (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        game_id INTEGER REFERENCES games ON DELETE SET NULL,
        table_number INTEGER NOT NULL,
        first_id INTEGER REFERENCES pupils ON DELETE SET NULL,
        second_id INTEGER REFERENCES pupils ON DELETE SET NULL,
        result TEXT,  -- NULL while they play
        first_euros INTEGER NOT NULL DEFAULT 0,
        second_euros INTEGER NOT NULL DEFAULT 0,
        corrected INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX matches_by_round ON matches (round_id);
    CREATE INDEX matches_by_game ON matches (game_id);
    CREATE INDEX matches_by_first ON matches (first_id);
    CREATE INDEX matches_by_second ON matches (second_id);
    CREATE TABLE byes (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE
    );
    CREATE INDEX byes_by_round ON byes (round_id);
    """,
)


def migrate(db: sqlite3.Connection) -> None:
    """Takes all the missing steps, or none."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        (done,) = db.execute("PRAGMA user_version").fetchone()
        for version, step in enumerate(MIGRATIONS[done:], done + 1):
            for statement in _statements(step):
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {version}")
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _statements(script: str) -> Iterator[str]:
    """`executescript` cannot be used, because it commits the open transaction first."""
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
