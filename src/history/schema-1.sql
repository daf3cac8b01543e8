-- `json` is the whole round, as exported. The other columns repeat what is filtered on.
CREATE TABLE rounds (
    id         TEXT    NOT NULL UNIQUE,
    at         INTEGER NOT NULL, -- microseconds since 1970
    utc_offset INTEGER NOT NULL, -- seconds
    session    TEXT    NOT NULL,
    drill      TEXT    NOT NULL,
    variant    TEXT    NOT NULL,
    level      INTEGER NOT NULL,
    correct    INTEGER NOT NULL,
    ms         INTEGER NOT NULL,
    point      INTEGER NOT NULL, -- see Point::packed
    json       TEXT    NOT NULL
) STRICT;

CREATE INDEX rounds_by_time ON rounds (at, id);
CREATE INDEX rounds_by_session ON rounds (session, at, correct, ms);
-- Holds all that the statistics need, so that they never read the table itself.
CREATE INDEX rounds_by_series ON rounds (drill, variant, at, id, point);
