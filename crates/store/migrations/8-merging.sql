-- How each game stands. A move rewrites this row and adds one to `moves`, so the row is small, and
-- most moves set no indexed column. `dates.rs` explains the three times.
CREATE TABLE dated_games (
    number       INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    game         TEXT NOT NULL,
    variant      TEXT,
    measure      TEXT,
    seed         INTEGER NOT NULL,
    foreknown    INTEGER NOT NULL,
    real_dice    INTEGER NOT NULL,
    set_position INTEGER NOT NULL,
    stamp        INTEGER NOT NULL,
    played_at    INTEGER NOT NULL,
    dated_at     INTEGER,
    touched_at   INTEGER NOT NULL,
    cursor       INTEGER NOT NULL,
    turn         INTEGER,
    scores       TEXT NOT NULL,
    winners      TEXT,
    tallies      TEXT NOT NULL,
    searched     INTEGER NOT NULL DEFAULT FALSE
) STRICT;
-- `touched_at` is `played_at`, raised where that is needed to keep the order of `place`.
INSERT INTO dated_games
SELECT number, id, game, variant, measure, seed, foreknown, real_dice, set_position, stamp,
       played_at, iif(winners IS NULL, NULL, 0), max(played_at - place) OVER (ORDER BY place) + place,
       cursor, turn, scores, winners, tallies, searched
FROM games;
DROP TABLE games;
ALTER TABLE dated_games RENAME TO games;
CREATE INDEX games_by_date ON games (played_at, touched_at);
CREATE INDEX games_by_game ON games (game, played_at, touched_at);
CREATE INDEX games_by_touch ON games (touched_at);
CREATE INDEX games_unfinished ON games (touched_at) WHERE winners IS NULL;

-- The origin of the game of which this is the rematch.
ALTER TABLE setups ADD COLUMN follows TEXT;
CREATE INDEX setups_by_earlier_game ON setups (follows) WHERE follows IS NOT NULL;

-- The `touched_at` of the person's latest game.
ALTER TABLE people RENAME COLUMN place TO seen_at;
UPDATE people SET seen_at = coalesce(
    (SELECT max(touched_at) FROM seats JOIN games ON games.number = seats.game
     WHERE person = people.number), 0);
-- When the person got their name. Nothing for a first name, and 0 if the time is not known.
ALTER TABLE people ADD COLUMN renamed_at INTEGER;

-- A person has an id for each person who has been merged into them, and one of their own.
CREATE TABLE person_ids (
    id        TEXT PRIMARY KEY,
    person    INTEGER NOT NULL REFERENCES people,
    merged_at INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX person_ids_by_person ON person_ids (person);

-- Who took the seat. `person` follows from it, and `name` is the one that they gave at the time.
ALTER TABLE seats ADD COLUMN person_id TEXT;
ALTER TABLE seats DROP COLUMN key;

-- `schema/to_ids.rs` moves the rows of the old tables into these two.
ALTER TABLE looks RENAME TO looks_by_name;
CREATE TABLE looks (
    number   INTEGER PRIMARY KEY,
    person   INTEGER NOT NULL UNIQUE REFERENCES people ON DELETE CASCADE,
    colour   INTEGER NOT NULL,
    portrait TEXT NOT NULL
) STRICT;
ALTER TABLE practice RENAME TO practice_by_name;
CREATE TABLE practice (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    puzzle TEXT NOT NULL,
    streak INTEGER NOT NULL,
    day    INTEGER NOT NULL,
    PRIMARY KEY (person, puzzle)
) STRICT, WITHOUT ROWID;

ALTER TABLE nights DROP COLUMN revision;
-- The id that the night began with. Copies that have gone different ways share it.
ALTER TABLE nights ADD COLUMN origin TEXT NOT NULL DEFAULT '';
UPDATE nights SET origin = id;
CREATE INDEX nights_by_origin ON nights (origin);
-- A game that was unfinished when its night was ended never counts in that night.
UPDATE nights SET plan = json_set(plan, '$.abandoned', (
    SELECT json_group_array(json_object('id', games.id))
    FROM night_games JOIN games ON games.id = night_games.game
    WHERE night = nights.id AND winners IS NULL))
WHERE iif(json_valid(plan), plan ->> 'ended', FALSE);

-- Such copies share their first games, so a game can be in several nights.
ALTER TABLE night_games RENAME TO old_night_games;
CREATE TABLE night_games (
    game  TEXT NOT NULL,
    night TEXT NOT NULL REFERENCES nights ON DELETE CASCADE,
    PRIMARY KEY (game, night)
) STRICT, WITHOUT ROWID;
CREATE INDEX night_games_by_night ON night_games (night);
INSERT INTO night_games SELECT game, night FROM old_night_games;
DROP TABLE old_night_games;

-- Only a backup fills this. In use, own themes are kept beside the database.
CREATE TABLE themes (
    name TEXT PRIMARY KEY,
    css  TEXT NOT NULL
) STRICT;
