-- What a game's values measure, and so its seats' `lost`: "chance", "outcome" or "points", as JSON.
-- Nothing for a game from before this column, which has the measure of its game's default options.
ALTER TABLE games ADD COLUMN measure TEXT;
