-- One row for each game, for lists, deadlines and bots. The game itself is the fold of its events.
CREATE TABLE games (
  serial INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  type TEXT NOT NULL,
  listed INTEGER NOT NULL,
  status TEXT NOT NULL,
  -- Imported, and not played on since.
  archived INTEGER NOT NULL,
  turn_player_id TEXT,
  deadline INTEGER,
  -- When a bot is to move: 'person' or 'bots', for whom it keeps waiting.
  bot_keeps TEXT
) STRICT;

-- Each index ends in the serial, so each gives its games in order of age.
CREATE INDEX games_listed ON games (type, status, archived) WHERE listed;
CREATE INDEX games_by_turn ON games (turn_player_id, type, archived) WHERE turn_player_id IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_awaiting_bots ON games (bot_keeps DESC) WHERE bot_keeps IS NOT NULL;

CREATE TABLE events (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  version INTEGER NOT NULL,
  event TEXT NOT NULL,
  PRIMARY KEY (game, version)
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
  id TEXT PRIMARY KEY,
  name TEXT,
  token_hash BLOB NOT NULL UNIQUE
) STRICT;

-- Who made, sits in or is invited to each game. What lists filter by is repeated here so that a filtered page is a seek.
CREATE TABLE members (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  player_id TEXT NOT NULL REFERENCES players,
  type TEXT NOT NULL,
  status TEXT NOT NULL,
  archived INTEGER NOT NULL,
  PRIMARY KEY (game, player_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX members_by_player ON members (player_id, type, status, archived, game);

-- Idempotency keys. A receipt outlives its game, so that a retry cannot make a deleted game again.
CREATE TABLE receipts (
  key TEXT PRIMARY KEY,
  fingerprint TEXT NOT NULL,
  game_id TEXT NOT NULL,
  version INTEGER NOT NULL,
  is_new INTEGER NOT NULL,
  at INTEGER NOT NULL
) STRICT;

CREATE INDEX receipts_by_age ON receipts (at);
