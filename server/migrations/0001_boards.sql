-- The same statements serve SQLite and PostgreSQL. Times are in ms since 1970, and flags are 0 or 1.

-- What every copy of the server has to share.
CREATE TABLE secrets (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
);

CREATE TABLE players (
  id TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  banned BIGINT NOT NULL DEFAULT 0,
  seen_at BIGINT NOT NULL
);

-- Each table file that a replay was checked on, by its SHA-256.
CREATE TABLE table_files (
  digest TEXT PRIMARY KEY,
  source TEXT NOT NULL
);

-- Its id is its ticket's, so a ticket gives one score at most.
CREATE TABLE scores (
  id TEXT PRIMARY KEY,
  player_id TEXT NOT NULL,
  score BIGINT NOT NULL,
  -- As it was answered.
  rank BIGINT NOT NULL,
  set_at BIGINT NOT NULL,
  -- The boards that it counts on. A daily has the first only.
  main_board TEXT NOT NULL,
  week_board TEXT NOT NULL,
  day_board TEXT NOT NULL,
  removed BIGINT NOT NULL DEFAULT 0,
  hidden_until BIGINT NOT NULL,
  -- The replay's text up to its table.
  recording TEXT NOT NULL,
  table_digest TEXT NOT NULL,
  -- Of the text that was sent, to tell the same replay from another.
  sent_digest TEXT NOT NULL
);
CREATE INDEX scores_of_player ON scores (player_id);

-- Each player's best on each board.
CREATE TABLE entries (
  player_id TEXT NOT NULL,
  board TEXT NOT NULL,
  score BIGINT NOT NULL,
  -- Minus the time at which it was set, so that a board is in falling order of all three.
  seniority BIGINT NOT NULL,
  score_id TEXT NOT NULL,
  PRIMARY KEY (player_id, board)
);
CREATE INDEX entries_in_order ON entries (board, score, seniority, score_id);

-- How many entries are in each band of scores, for ranks that are too low to count.
CREATE TABLE bands (
  board TEXT NOT NULL,
  band BIGINT NOT NULL,
  players BIGINT NOT NULL,
  PRIMARY KEY (board, band)
);
