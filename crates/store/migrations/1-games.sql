-- How each game stands. A move rewrites this row and adds one to `moves`, so the row is small and
-- a move sets no indexed column: `place` and `winners` are written only when they change.
CREATE TABLE games (
    number    INTEGER PRIMARY KEY,
    id        TEXT NOT NULL UNIQUE,
    game      TEXT NOT NULL,
    variant   TEXT,
    seed      INTEGER NOT NULL,
    foreknown INTEGER NOT NULL,
    real_dice INTEGER NOT NULL,
    -- Highest for the game played last. Clocks can go back, so this is not a time.
    place     INTEGER NOT NULL UNIQUE,
    -- Starts at random and rises with each save, which finds out if another process came between.
    stamp     INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    cursor    INTEGER NOT NULL,
    turn      INTEGER,
    scores    TEXT NOT NULL,
    winners   TEXT,
    -- For each seat, how often each face has come from a seed that the app chose.
    tallies   TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_game ON games (game, place);
CREATE INDEX games_unfinished ON games (place) WHERE winners IS NULL;

CREATE TABLE setups (
    game        INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    options     TEXT NOT NULL,
    deal        TEXT NOT NULL,
    dice        TEXT NOT NULL,
    -- Lets an import know a record from before a rename.
    first_names TEXT NOT NULL,
    -- The id in the imported record, if the game had to take another.
    imported_as TEXT
) STRICT;
CREATE INDEX setups_by_import ON setups (imported_as) WHERE imported_as IS NOT NULL;

CREATE TABLE moves (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    step   TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE people (
    number INTEGER PRIMARY KEY,
    key    TEXT NOT NULL UNIQUE,
    name   TEXT NOT NULL,
    -- That of the game they played last.
    place  INTEGER NOT NULL
) STRICT;

CREATE TABLE seats (
    game         INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat         INTEGER NOT NULL,
    -- Nobody, after a merge with a person in another seat of this game.
    person       INTEGER REFERENCES people,
    key          TEXT NOT NULL,
    name         TEXT NOT NULL,
    badge        INTEGER NOT NULL,
    assisted     INTEGER NOT NULL,
    earlier_wins INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person);

CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
