-- How often each deleted round has been imported again. With `deleted` it gives the round's turn,
-- by which two copies agree on which is the newer without asking a clock: see `Turn`.
CREATE TABLE revivals (
    times INTEGER NOT NULL,
    id    TEXT    NOT NULL,
    PRIMARY KEY (times, id)
) STRICT, WITHOUT ROWID;

-- Format 2 counted no revivals, so its marks start above those of any backup that it made.
-- It also left the mark on a round that was imported again, and such a round is kept.
INSERT INTO revivals SELECT 1000000000000000 + (id IN (SELECT id FROM rounds)), id FROM deleted;
DELETE FROM deleted WHERE id IN (SELECT id FROM rounds);

-- Drills now say what their review items are, so no index can know.
DROP INDEX rounds_by_item;
