-- How many decisions a seat made in a finished game, and the value that they gave away. Nothing
-- until the game is graded, and again once it changes.
ALTER TABLE seats ADD COLUMN decisions INTEGER;
ALTER TABLE seats ADD COLUMN lost REAL;
CREATE INDEX seats_ungraded ON seats (game)
    WHERE decisions IS NULL AND person IS NOT NULL AND NOT assisted;
