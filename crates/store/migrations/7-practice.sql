-- Whether the game began at a set position. Such a game counts in no statistics.
ALTER TABLE games ADD COLUMN set_position INTEGER NOT NULL DEFAULT FALSE;
-- Whether `mistakes` has a finished game's errors. It is cleared when the game changes.
ALTER TABLE games ADD COLUMN searched INTEGER NOT NULL DEFAULT FALSE;

-- The errors that people made. They follow from the games, so a restore works them out again.
CREATE TABLE mistakes (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    seat      INTEGER NOT NULL,
    weak_spot TEXT NOT NULL,
    lost      REAL NOT NULL,
    -- The position to try again, as JSON. An inaccuracy has none.
    puzzle    TEXT,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- How each person, by the key of their name, stands with each puzzle that they have tried. Days are
-- counted from 1 January 1970, by the player's own calendar.
CREATE TABLE practice (
    key    TEXT NOT NULL,
    -- As in `mistakes`, or "daily" and its day.
    puzzle TEXT NOT NULL,
    -- How many times in a row it has been solved at the first try.
    streak INTEGER NOT NULL,
    -- The day of the last try.
    day    INTEGER NOT NULL,
    PRIMARY KEY (key, puzzle)
) STRICT, WITHOUT ROWID;
