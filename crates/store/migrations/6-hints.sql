-- The moves for which a seat took a hint, as JSON, while hints are its only help. Such a seat is
-- graded without them.
ALTER TABLE seats ADD COLUMN hinted TEXT NOT NULL DEFAULT '[]';
DROP INDEX seats_ungraded;
CREATE INDEX seats_ungraded ON seats (game)
    WHERE decisions IS NULL AND person IS NOT NULL AND (NOT assisted OR hinted <> '[]');
