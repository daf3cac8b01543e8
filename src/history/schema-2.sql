-- Spaced review replays every answer about a stack's cards, and this lets it read no rounds.
-- The last column is the position or the card that was asked, and null for a retry.
CREATE INDEX rounds_by_item ON rounds (
    drill, variant, at, point,
    CASE WHEN json ->> '$.retry' THEN NULL
         WHEN drill = 'stack-card' THEN json ->> '$.question.position'
         ELSE json ->> '$.question.cards[0]' END
) WHERE drill IN ('stack-card', 'stack-position');

-- Tells a round that the user deleted from one that was lost, when only a backup holds it.
CREATE TABLE deleted (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
