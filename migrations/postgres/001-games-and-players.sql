-- The tables are those of the SQLite store, whose migrations explain them. JSON is kept as text, because jsonb refuses
-- U+0000 and lone surrogates. Times are in milliseconds.

-- One row. Whatever changes a game locks it first. So sequences commit in order, and no two hosts can deadlock.
CREATE TABLE counters (
  is_only boolean PRIMARY KEY DEFAULT true CHECK (is_only),
  sequence bigint NOT NULL DEFAULT 0,
  pruned_sequence bigint NOT NULL DEFAULT 0,
  deleted_serial bigint NOT NULL DEFAULT 0
);

INSERT INTO counters DEFAULT VALUES;

CREATE TABLE players (
  id text COLLATE "C" PRIMARY KEY,
  name text,
  token_hash bytea NOT NULL UNIQUE,
  erased boolean NOT NULL DEFAULT false
);

CREATE INDEX players_erased ON players (id) WHERE erased;

CREATE TABLE games (
  serial bigint PRIMARY KEY,
  id text COLLATE "C" NOT NULL UNIQUE,
  version integer NOT NULL,
  sequence bigint NOT NULL,
  type text COLLATE "C" NOT NULL,
  listed boolean NOT NULL,
  group_name text COLLATE "C",
  status text COLLATE "C" NOT NULL,
  archived boolean NOT NULL,
  turn_player_id text COLLATE "C",
  deadline bigint,
  bot_keeps text COLLATE "C",
  updated_at bigint NOT NULL,
  claimed_until bigint NOT NULL DEFAULT 0,
  snapshot text
-- Each move replaces a row: it is not worth compressing, and the old ones are cleared away early.
) WITH (toast_tuple_target = 8160, autovacuum_vacuum_scale_factor = 0.02);

-- A query cannot name its index. So a list is ordered by an expression that only the right index has: -serial, or
-- ~serial within a group. Both put the newest game first.
CREATE INDEX games_by_kind ON games (listed, type, status, archived, (-serial));
CREATE INDEX games_by_group ON games (group_name, listed, type, status, archived, (~serial))
  WHERE group_name IS NOT NULL;
CREATE INDEX games_by_turn ON games (turn_player_id, type, archived, (-serial)) WHERE turn_player_id IS NOT NULL;
CREATE INDEX games_by_group_turn ON games (turn_player_id, group_name, type, archived, (~serial))
  WHERE turn_player_id IS NOT NULL AND group_name IS NOT NULL;
CREATE INDEX games_by_sequence ON games (sequence);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_awaiting_bots ON games (bot_keeps, (-sequence)) WHERE bot_keeps IS NOT NULL;
CREATE INDEX games_unbuilt ON games (serial) WHERE snapshot IS NULL;

-- A foreign key would cost each move a lock, so write_batch deletes a game's events itself.
CREATE TABLE events (
  game bigint NOT NULL,
  version integer NOT NULL,
  event text NOT NULL,
  checkpoint text,
  PRIMARY KEY (game, version)
);

CREATE TABLE members (
  game bigint NOT NULL REFERENCES games ON DELETE CASCADE,
  player_id text COLLATE "C" NOT NULL REFERENCES players,
  type text COLLATE "C" NOT NULL,
  listed boolean NOT NULL,
  group_name text COLLATE "C",
  status text COLLATE "C" NOT NULL,
  archived boolean NOT NULL,
  outcome text,
  PRIMARY KEY (game, player_id)
);

CREATE INDEX members_by_player ON members (player_id, listed, type, status, archived, (-game));
CREATE INDEX members_by_group ON members (player_id, group_name, listed, type, status, archived, (~game))
  WHERE group_name IS NOT NULL;

CREATE TABLE past_members (
  player_id text COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  game bigint NOT NULL REFERENCES games ON DELETE CASCADE,
  PRIMARY KEY (player_id, game)
);

CREATE INDEX past_members_by_game ON past_members (game);

CREATE TABLE records (
  player_id text COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  type text COLLATE "C" NOT NULL,
  outcome text NOT NULL,
  games integer NOT NULL,
  PRIMARY KEY (player_id, type, outcome)
);

CREATE FUNCTION count_outcomes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO records
  SELECT player_id, type, outcome, count(*) * CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END
  FROM changed WHERE outcome IS NOT NULL GROUP BY player_id, type, outcome
  ON CONFLICT (player_id, type, outcome) DO UPDATE SET games = records.games + excluded.games;
  RETURN NULL;
END $$;

CREATE TRIGGER count_outcomes AFTER INSERT ON members REFERENCING NEW TABLE AS changed
  EXECUTE FUNCTION count_outcomes();
CREATE TRIGGER uncount_outcomes AFTER DELETE ON members REFERENCING OLD TABLE AS changed
  EXECUTE FUNCTION count_outcomes();

CREATE TABLE receipts (
  key text COLLATE "C" PRIMARY KEY,
  fingerprint text NOT NULL,
  game_id text NOT NULL,
  version integer NOT NULL,
  is_new boolean NOT NULL,
  at bigint NOT NULL
);

CREATE INDEX receipts_by_age ON receipts (at);

CREATE TABLE deletions (
  sequence bigint PRIMARY KEY,
  id text COLLATE "C" NOT NULL,
  at bigint NOT NULL
);

-- The latest batch of each process, and how it turned out. A process that lost the answer sends the batch again.
CREATE TABLE writers (
  id text COLLATE "C" PRIMARY KEY,
  batch bigint NOT NULL,
  refused integer[] NOT NULL,
  at bigint NOT NULL
);

CREATE FUNCTION now_ms() RETURNS bigint LANGUAGE sql STABLE
  RETURN (extract(epoch FROM now()) * 1000)::bigint;

-- Stores a batch of jobs, no two of which share a game or a key. It answers the numbers of the jobs that it refused.
-- Each jsonb argument is an array of rows that name their job, or null if there are none.
CREATE FUNCTION write_batch(
  writer text, batch_number bigint, writes jsonb, entries jsonb, relistings jsonb, past_players jsonb,
  new_players jsonb, keys jsonb, removals jsonb, channel text, notices text[]
) RETURNS integer[] LANGUAGE plpgsql AS $$
DECLARE
  counted counters;
  refused_jobs integer[];
  removal record;
BEGIN
  -- Each later statement sees all that was committed before this lock was granted.
  SELECT * INTO STRICT counted FROM counters WHERE is_only FOR UPDATE;
  SELECT refused INTO refused_jobs FROM writers WHERE id = writer AND batch >= batch_number;
  IF FOUND THEN RETURN refused_jobs; END IF;

  refused_jobs := ARRAY(
    SELECT job FROM jsonb_to_recordset(writes) AS w (job integer, id text, follows integer, "followsAt" bigint)
    WHERE NOT coalesce(
      (SELECT version = follows AND updated_at = coalesce("followsAt", updated_at) FROM games WHERE id = w.id),
      follows = 0));
  IF new_players IS NOT NULL THEN
    refused_jobs := refused_jobs || ARRAY(
      SELECT job FROM jsonb_to_recordset(new_players) AS p (job integer, id text)
      WHERE (SELECT erased FROM players WHERE id = p.id) IS NOT false);
  END IF;
  IF keys IS NOT NULL THEN
    WITH given AS (
      SELECT * FROM jsonb_to_recordset(keys)
      AS (job integer, key text, fingerprint text, "gameId" text, version integer, "isNew" boolean, at bigint)
    ), taken AS (
      INSERT INTO receipts SELECT key, fingerprint, "gameId", version, "isNew", at FROM given
      WHERE job <> ALL (refused_jobs) ON CONFLICT DO NOTHING RETURNING key
    )
    SELECT refused_jobs || array_agg(job) INTO refused_jobs FROM given WHERE key NOT IN (SELECT key FROM taken);
  END IF;

  WITH stored AS (
    INSERT INTO games AS old
    SELECT
      (SELECT greatest(max(serial), counted.deleted_serial) FROM games) + count(*) FILTER (WHERE follows = 0) OVER so_far,
      id, version, counted.sequence + count(*) FILTER (WHERE version > follows) OVER so_far,
      type, listed, "group", status, archived, "turnPlayerId", deadline, "botPriority", "updatedAt",
      CASE WHEN "claimMs" > 0 THEN now_ms() + "claimMs" ELSE 0 END, snapshot
    FROM jsonb_to_recordset(writes) AS (
      job integer, id text, follows integer, version integer, type text, listed boolean, "group" text, status text,
      archived boolean, "turnPlayerId" text, deadline bigint, "botPriority" text, "updatedAt" bigint,
      "claimMs" bigint, snapshot text)
    WHERE job <> ALL (refused_jobs) WINDOW so_far AS (ROWS UNBOUNDED PRECEDING)
    ON CONFLICT (id) DO UPDATE SET
      sequence = CASE WHEN excluded.version > old.version THEN excluded.sequence ELSE old.sequence END,
      version = excluded.version, type = excluded.type, listed = excluded.listed, group_name = excluded.group_name,
      status = excluded.status, archived = excluded.archived, turn_player_id = excluded.turn_player_id,
      deadline = excluded.deadline, bot_keeps = excluded.bot_keeps, updated_at = excluded.updated_at,
      claimed_until = excluded.claimed_until, snapshot = excluded.snapshot
    RETURNING sequence
  )
  SELECT greatest(max(sequence), counted.sequence) INTO counted.sequence FROM stored;

  INSERT INTO events
  SELECT (SELECT serial FROM games WHERE id = e.id), version, event, checkpoint
  FROM jsonb_to_recordset(entries) AS e (job integer, id text, version integer, event text, checkpoint text)
  WHERE job <> ALL (refused_jobs)
  ON CONFLICT (game, version) DO UPDATE SET event = excluded.event, checkpoint = excluded.checkpoint;

  IF relistings IS NOT NULL THEN
    DELETE FROM members WHERE game = ANY (ARRAY(
      SELECT (SELECT serial FROM games WHERE id = r.id) FROM jsonb_to_recordset(relistings) AS r (job integer, id text)
      WHERE job <> ALL (refused_jobs)));
    INSERT INTO members
    SELECT serial, "playerId", type, listed, group_name, CASE WHEN "isInvited" THEN 'invited' ELSE status END,
      archived, outcome
    FROM jsonb_to_recordset(relistings) AS r (job integer, id text, members jsonb),
      LATERAL (SELECT * FROM games WHERE id = r.id LIMIT 1) AS game,
      jsonb_to_recordset(r.members) AS ("playerId" text, "isInvited" boolean, outcome text)
    WHERE job <> ALL (refused_jobs);
  END IF;
  IF past_players IS NOT NULL THEN
    INSERT INTO past_members
    SELECT "playerId", (SELECT serial FROM games WHERE id = p.id)
    FROM jsonb_to_recordset(past_players) AS p (job integer, id text, "playerId" text)
    WHERE job <> ALL (refused_jobs) AND (SELECT true FROM players WHERE id = p."playerId")
    ON CONFLICT DO NOTHING;
  END IF;

  IF removals IS NOT NULL THEN
    FOR removal IN
      SELECT job, id, at, (SELECT serial FROM games WHERE id = r.id AND version = r.version)
      FROM jsonb_to_recordset(removals) AS r (job integer, id text, version integer, at bigint)
    LOOP
      IF removal.serial IS NULL THEN
        refused_jobs := refused_jobs || removal.job;
        CONTINUE;
      END IF;
      DELETE FROM events WHERE game = removal.serial;
      DELETE FROM games WHERE serial = removal.serial;
      counted.sequence := counted.sequence + 1;
      counted.deleted_serial := greatest(counted.deleted_serial, removal.serial);
      INSERT INTO deletions VALUES (counted.sequence, removal.id, removal.at);
    END LOOP;
  END IF;

  UPDATE counters SET sequence = counted.sequence, deleted_serial = counted.deleted_serial WHERE is_only;
  INSERT INTO writers VALUES (writer, batch_number, refused_jobs, now_ms())
  ON CONFLICT (id) DO UPDATE SET batch = excluded.batch, refused = excluded.refused, at = excluded.at;
  -- These go out with the commit, so a host that dies just after it leaves nobody untold.
  PERFORM pg_notify(channel, notice) FROM unnest(notices) AS notice;
  RETURN refused_jobs;
END $$;
