-- Puzzles by the fewest cards that solve them
-- In the sqlite3 shell it needs hand24's extension.
WITH game (rules, deck) AS (
  SELECT coalesce(:rules, 'countdown'),
    coalesce(:deck, iif(coalesce(:rules, 'countdown') = 'countdown', 'tiles', 'cards'))),
asked (rules, deck, size, low, high) AS (
  SELECT rules, deck, coalesce(:size, iif(deck = 'tiles', 6, 4)),
    coalesce(:low, iif(deck = 'tiles', 101, 1)), coalesce(:high, iif(deck = 'tiles', 999, 1000))
  FROM game)
SELECT rules, (SELECT deck FROM asked) AS deck, size,
  (SELECT low || '-' || high FROM asked) AS targets, fewest_cards, count(*) AS puzzles
FROM hand24_reach((SELECT rules FROM asked), (SELECT size FROM asked), (SELECT deck FROM asked))
WHERE target BETWEEN (SELECT low FROM asked) AND (SELECT high FROM asked)
  AND target <= coalesce(:high, 1000) -- the table goes past 1000 only for a constant
GROUP BY fewest_cards;
