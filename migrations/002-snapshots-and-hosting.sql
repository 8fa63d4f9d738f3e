-- The log stays the truth. All that is added beside it here is rebuilt from it, for each game whose snapshot is null.

-- A snapshot of this version, so that reading an old version needs only a short fold.
ALTER TABLE events ADD COLUMN checkpoint TEXT;

ALTER TABLE games ADD COLUMN group_name TEXT;
-- The place of the game's latest version in the change sequence.
ALTER TABLE games ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN updated_at INTEGER NOT NULL DEFAULT 0;
-- Until then, one process plays the bot's turn or records the missed deadline.
ALTER TABLE games ADD COLUMN claimed_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN snapshot TEXT;

UPDATE games SET updated_at = coalesce(
  (SELECT iif(json_valid(event), CAST(event ->> 'at' AS INTEGER), NULL)
   FROM events WHERE game = serial ORDER BY version DESC LIMIT 1),
  1000 * unixepoch()
);
UPDATE games SET sequence = ordered.place
FROM (SELECT serial, row_number() OVER (ORDER BY updated_at, serial) AS place FROM games) AS ordered
WHERE games.serial = ordered.serial;

DROP INDEX games_listed;
DROP INDEX games_awaiting_bots;
CREATE INDEX games_by_kind ON games (listed, type, status, archived);
CREATE INDEX games_by_group ON games (group_name, listed, type, status, archived) WHERE group_name IS NOT NULL;
CREATE INDEX games_by_group_turn ON games (turn_player_id, group_name, type, archived)
  WHERE turn_player_id IS NOT NULL AND group_name IS NOT NULL;
CREATE INDEX games_by_sequence ON games (sequence);
-- bot_keeps has a third value: 'dice', for bots that play alone and only roll.
CREATE INDEX games_awaiting_bots ON games (bot_keeps, sequence) WHERE bot_keeps IS NOT NULL;
CREATE INDEX games_unbuilt ON games (serial) WHERE snapshot IS NULL;

-- An erased player has no name and no token, and goes once no game names it.
ALTER TABLE players ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_erased ON players (id) WHERE erased;

-- A member's status has a fourth value: 'invited', for a waiting game that holds a seat for the player.
ALTER TABLE members ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN group_name TEXT;
-- What the game adds to the player's record: 'won', 'drawn' or 'lost'.
ALTER TABLE members ADD COLUMN outcome TEXT;

DROP INDEX members_by_player;
CREATE INDEX members_by_player ON members (player_id, listed, type, status, archived, game);
CREATE INDEX members_by_group ON members (player_id, group_name, listed, type, status, archived, game)
  WHERE group_name IS NOT NULL;

-- Players whom a game's log names, but who are no members.
CREATE TABLE past_members (
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  PRIMARY KEY (player_id, game)
) STRICT, WITHOUT ROWID;

CREATE INDEX past_members_by_game ON past_members (game);

-- The sums of the members' outcomes. Rows of members are only ever inserted and deleted.
CREATE TABLE records (
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  type TEXT NOT NULL,
  outcome TEXT NOT NULL,
  games INTEGER NOT NULL,
  PRIMARY KEY (player_id, type, outcome)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER count_outcome AFTER INSERT ON members WHEN new.outcome IS NOT NULL BEGIN
  INSERT INTO records VALUES (new.player_id, new.type, new.outcome, 1) ON CONFLICT DO UPDATE SET games = games + 1;
END;

CREATE TRIGGER uncount_outcome AFTER DELETE ON members WHEN old.outcome IS NOT NULL BEGIN
  UPDATE records SET games = games - 1 WHERE player_id = old.player_id AND type = old.type AND outcome = old.outcome;
END;

CREATE TABLE deletions (
  sequence INTEGER PRIMARY KEY,
  id TEXT NOT NULL,
  at INTEGER NOT NULL
) STRICT;

-- One row.
CREATE TABLE counters (
  sequence INTEGER NOT NULL,
  pruned_sequence INTEGER NOT NULL,
  -- The highest serial of a deleted game, so that none is used again.
  deleted_serial INTEGER NOT NULL,
  -- Erasures since the file was last rewritten. Unused parts of its pages may still hold what they removed.
  erasures INTEGER NOT NULL
) STRICT;

INSERT INTO counters SELECT count(*), 0, 0, 0 FROM games;
