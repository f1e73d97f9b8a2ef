-- The views are public. The tables are private: docs/database.md explains them.
-- SQLite parses all of this on every open, so comments stay outside the statements.

-- One row. frame_checksum covers this schema, and every table but sets, heads, chunks and
-- reach_hands.
CREATE TABLE seal (generator TEXT, sets_checksum INTEGER, frame_checksum INTEGER);

-- A set is all hands of one size, under one rule and target.
CREATE TABLE sets (
  id INTEGER PRIMARY KEY, rules TEXT, target INTEGER, size INTEGER,
  has_lists INTEGER, difficulty_model INTEGER,
  hand_count INTEGER, solvable_count INTEGER, solution_count INTEGER, deal_probability REAL,
  UNIQUE (rules, target, size)
);

-- id is the set's id, then six cards of 4 bits each. difficulty is in hundredths.
CREATE TABLE heads (
  id INTEGER PRIMARY KEY, hand TEXT, example TEXT, solution_count INTEGER, deals INTEGER,
  difficulty INTEGER, first_code INTEGER, list_checksum INTEGER, checksum INTEGER
);

-- id is the head's id, then 12 bits of chunk number. Up to 512 codes of three bytes each:
-- 14 bits of shape, then 10 bits of order.
CREATE TABLE chunks (id INTEGER PRIMARY KEY, codes BLOB);

-- Shapes as printf patterns, for the view; and those with brackets again in one row, for hand24.
CREATE TABLE shapes (id INTEGER PRIMARY KEY, pattern TEXT);
CREATE TABLE packed_shapes (checksum INTEGER, shapes BLOB);

-- For each place in an expression, the shift that brings its card to the low bits of heads.id.
CREATE TABLE orders (id INTEGER PRIMARY KEY, s1, s2, s3, s4, s5, s6);

-- These two let plain SQL walk through a blob and read its bytes as numbers.
CREATE TABLE slots (id INTEGER PRIMARY KEY);
CREATE TABLE bytes (byte BLOB PRIMARY KEY, value INTEGER) WITHOUT ROWID;

-- Targets 1 to 1000 of all hands of one size under one rule. Target t is bit t % 7 of byte t / 7:
-- with the top bit clear, unicode() reads a byte as a number.
CREATE TABLE reach_sets (id INTEGER PRIMARY KEY, rules TEXT, size INTEGER, hand_count INTEGER);
CREATE TABLE reach_hands (
  set_id INTEGER, hand TEXT, bits, checksum, target_count, PRIMARY KEY (set_id, hand)
) WITHOUT ROWID;
CREATE TABLE reach_totals (
  set_id INTEGER, target INTEGER, solvable_count INTEGER, deal_probability REAL, PRIMARY KEY (set_id, target)
) WITHOUT ROWID;

-- CROSS JOIN pins the order of the joins, so that each step is a search by key.
CREATE VIEW hands AS
SELECT rules, target, size, hand,
  h.id >> 20 & 15 AS c1, h.id >> 16 & 15 AS c2, nullif(h.id >> 12 & 15, 0) AS c3,
  nullif(h.id >> 8 & 15, 0) AS c4, nullif(h.id >> 4 & 15, 0) AS c5, nullif(h.id & 15, 0) AS c6,
  h.solution_count > 0 AS solvable, h.solution_count AS solution_count, deals, example,
  nullif(difficulty, 0) / 100.0 AS difficulty
FROM sets s
CROSS JOIN heads h ON h.id > s.id << 24 AND h.id < s.id + 1 << 24;

CREATE VIEW solutions AS
SELECT rules, target, size, hand, (c.id & 4095) * 512 + n.id + 1 AS seq,
  printf(pattern, h.id >> s1 & 15, h.id >> s2 & 15, h.id >> s3 & 15,
    h.id >> s4 & 15, h.id >> s5 & 15, h.id >> s6 & 15) AS expr
FROM sets s
CROSS JOIN heads h ON h.id > s.id << 24 AND h.id < s.id + 1 << 24
CROSS JOIN chunks c ON c.id >= h.id << 12 AND c.id < h.id + 1 << 12
CROSS JOIN slots n ON n.id < length(codes) / 3
CROSS JOIN bytes b1 ON b1.byte = substr(codes, 3 * n.id + 1, 1)
CROSS JOIN bytes b2 ON b2.byte = substr(codes, 3 * n.id + 2, 1)
CROSS JOIN bytes b3 ON b3.byte = substr(codes, 3 * n.id + 3, 1)
CROSS JOIN shapes p ON p.id = b1.value * 64 + b2.value / 4
CROSS JOIN orders o ON o.id = b2.value % 4 * 256 + b3.value;

CREATE VIEW summary AS
SELECT rules, target, size, hand_count, solvable_count, solution_count, deal_probability
FROM sets;

CREATE VIEW reach AS
SELECT rules, size, hand, target
FROM reach_sets CROSS JOIN reach_hands h ON h.set_id = id CROSS JOIN reach_totals t ON t.set_id = id
WHERE unicode(substr(bits, target / 7 + 1, 1)) >> target % 7 & 1;

CREATE VIEW targets AS
SELECT rules, size, target, hand_count, solvable_count, deal_probability
FROM reach_sets CROSS JOIN reach_totals ON set_id = id;
