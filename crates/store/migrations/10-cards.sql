-- What the players call a rule set of their own. `key` is the `variant` of its games.
CREATE TABLE variants (
    key  TEXT PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
) STRICT, WITHOUT ROWID;

-- The players' note on a game, and when it was last changed here, in Unix milliseconds.
ALTER TABLE setups ADD COLUMN note TEXT;
ALTER TABLE setups ADD COLUMN noted_at INTEGER NOT NULL DEFAULT 0;
