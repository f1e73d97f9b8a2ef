-- The hands that make every target of a range
-- Under countdown the hands are tiles, and under other rules playing cards.
WITH asked (low, high) AS (
  SELECT coalesce(:low, iif(coalesce(:rules, 'countdown') = 'countdown', 101, 1)),
    coalesce(:high, iif(coalesce(:rules, 'countdown') = 'countdown', 999, 24)))
SELECT rules, (SELECT low || '-' || high FROM asked) AS targets, hand
FROM reach
WHERE rules = coalesce(:rules, 'countdown')
  AND size = coalesce(:size, iif(coalesce(:rules, 'countdown') = 'countdown', 6, 4))
  AND target BETWEEN coalesce(:low, iif(coalesce(:rules, 'countdown') = 'countdown', 101, 1))
    AND coalesce(:high, iif(coalesce(:rules, 'countdown') = 'countdown', 999, 24))
GROUP BY hand
HAVING count(*) = (SELECT high - low + 1 FROM asked);
