-- The level at which the computer plays a seat. One that was the computer's from the start has no
-- `person`.
ALTER TABLE seats ADD COLUMN level TEXT;
