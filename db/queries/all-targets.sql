-- The hands that make every target of a range
-- Under countdown the database holds the tiles, and under other rules playing cards.
WITH game (rules, is_countdown) AS (SELECT coalesce(:rules, 'countdown'), coalesce(:rules, 'countdown') = 'countdown'),
asked (rules, size, low, high) AS (
  SELECT rules, coalesce(:size, iif(is_countdown, 6, 4)),
    coalesce(:low, iif(is_countdown, 101, 1)), coalesce(:high, iif(is_countdown, 999, 24))
  FROM game)
SELECT rules, (SELECT low || '-' || high FROM asked) AS targets, hand
FROM reach
WHERE rules = (SELECT rules FROM asked) AND size = (SELECT size FROM asked)
  AND target BETWEEN (SELECT low FROM asked) AND (SELECT high FROM asked)
GROUP BY hand
HAVING count(*) = (SELECT high - low + 1 FROM asked);
