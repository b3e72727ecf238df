-- The day whose daily game this is, counted from 1 January 1970.
ALTER TABLE games ADD COLUMN daily INTEGER;
CREATE INDEX games_by_daily ON games (daily) WHERE daily IS NOT NULL;

-- What a rating needs of a seat's decisions, as JSON, or `null` if they count for none. Nothing until
-- the game is graded. Games from before this column keep their grades until they are graded again.
ALTER TABLE seats ADD COLUMN par TEXT;
DROP INDEX seats_ungraded;
CREATE INDEX seats_ungraded ON seats (game)
    WHERE par IS NULL AND person IS NOT NULL AND (NOT assisted OR hinted <> '[]');
