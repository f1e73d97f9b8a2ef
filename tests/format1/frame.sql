-- Frozen: what every file of format 1 has in common. Never change the files in this folder.
PRAGMA application_id = 1212428852;
PRAGMA user_version = 1;
BEGIN;
CREATE TABLE seal (generator TEXT, sets_checksum INTEGER, frame_checksum INTEGER);
CREATE TABLE sets (
  id INTEGER PRIMARY KEY, rules TEXT, target INTEGER, size INTEGER,
  has_lists INTEGER, difficulty_model INTEGER,
  hand_count INTEGER, solvable_count INTEGER, solution_count INTEGER, deal_probability REAL,
  UNIQUE (rules, target, size)
);
CREATE TABLE heads (
  id INTEGER PRIMARY KEY, hand TEXT, example TEXT, solution_count INTEGER, deals INTEGER,
  difficulty INTEGER, first_code INTEGER, list_checksum INTEGER, checksum INTEGER
);
CREATE INDEX heads_by_hand ON heads (hand);
CREATE TABLE chunks (id INTEGER PRIMARY KEY, codes BLOB);
CREATE TABLE shapes (id INTEGER PRIMARY KEY, pattern TEXT);
CREATE TABLE packed_shapes (checksum INTEGER, shapes BLOB);
CREATE TABLE orders (id INTEGER PRIMARY KEY, s1, s2, s3, s4, s5, s6);
CREATE TABLE slots (id INTEGER PRIMARY KEY);
CREATE TABLE bytes (byte BLOB PRIMARY KEY, value INTEGER) WITHOUT ROWID;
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

WITH RECURSIVE n (id) AS (SELECT 0 UNION ALL SELECT id + 1 FROM n WHERE id < 511)
INSERT INTO slots SELECT id FROM n;

INSERT INTO bytes SELECT substr(x'000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f606162636465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f808182838485868788898a8b8c8d8e8f909192939495969798999a9b9c9d9e9fa0a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4b5b6b7b8b9babbbcbdbebfc0c1c2c3c4c5c6c7c8c9cacbcccdcecfd0d1d2d3d4d5d6d7d8d9dadbdcdddedfe0e1e2e3e4e5e6e7e8e9eaebecedeeeff0f1f2f3f4f5f6f7f8f9fafbfcfdfeff', id + 1, 1), id FROM slots WHERE id < 256;

WITH RECURSIVE o (places) AS (
  SELECT '' UNION ALL SELECT places || id FROM o, slots WHERE id < 6 AND NOT instr(places, id))
INSERT INTO orders
SELECT row_number() OVER (ORDER BY places) - 1,
  20 - 4 * substr(places, 1, 1), 20 - 4 * substr(places, 2, 1), 20 - 4 * substr(places, 3, 1),
  20 - 4 * substr(places, 4, 1), 20 - 4 * substr(places, 5, 1), 20 - 4 * substr(places, 6, 1)
FROM o WHERE length(places) = 6;

WITH RECURSIVE s (shape, pattern) AS (
  SELECT 1, '%d' UNION ALL
  SELECT shape * 4 + id, pattern || substr('+-*/', id + 1, 1) || '%d' FROM s, slots
  WHERE id < 4 AND shape < 512)
INSERT INTO shapes SELECT * FROM s WHERE shape > 1;
COMMIT;
