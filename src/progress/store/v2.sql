-- What the learner has reached, other than by attempts: `records.rs` spells the keys.
CREATE TABLE milestones (key TEXT PRIMARY KEY, at TEXT NOT NULL) STRICT;

CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    sgf TEXT NOT NULL,
    place TEXT NOT NULL, -- a JSON list: the variation taken at each step from the root
    updated TEXT NOT NULL
) STRICT;

-- The rating of the hardest puzzle solved unaided, which bounds the rating shown. No stored rating falls for it.
ALTER TABLE overall ADD COLUMN hardest INTEGER NOT NULL DEFAULT 0;
UPDATE overall SET hardest = max(0, CAST(rating AS INTEGER) - 199);
