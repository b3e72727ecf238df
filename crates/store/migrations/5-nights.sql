ALTER TABLE seats ADD COLUMN earlier_draws INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN handicap INTEGER NOT NULL DEFAULT 0;
-- Those who held the seat before its present holder, as JSON.
ALTER TABLE seats ADD COLUMN held_before TEXT NOT NULL DEFAULT '[]';

-- Each person's colour and portrait, by the key of their name. A person may choose them before
-- their first game is saved, which is why they are not in `people`.
CREATE TABLE looks (
    number   INTEGER PRIMARY KEY,
    key      TEXT NOT NULL UNIQUE,
    colour   INTEGER NOT NULL,
    portrait TEXT NOT NULL
) STRICT;

-- Games nights. Their standings are not stored, since they follow from their games.
CREATE TABLE nights (
    id       TEXT PRIMARY KEY,
    begun_at INTEGER NOT NULL,
    -- Rises with each change, so that of two copies the later one is kept.
    revision INTEGER NOT NULL,
    -- The players, the list of games and who met whom in each, as JSON.
    plan     TEXT NOT NULL
) STRICT;

-- `game` is a game's id. That game may have been deleted.
CREATE TABLE night_games (
    game  TEXT PRIMARY KEY,
    night TEXT NOT NULL REFERENCES nights ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
