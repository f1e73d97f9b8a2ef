-- For each card, the chance that a deal which holds it can be solved
WITH RECURSIVE ranks (card) AS (SELECT 1 UNION ALL SELECT card + 1 FROM ranks WHERE card < 13)
SELECT rules, card, count(*) AS hand_count, sum(solvable) AS solvable_count,
  round(1.0 * sum(deals * solvable) / sum(deals), 4) AS deal_probability
FROM hands
JOIN ranks ON card IN (c1, c2, c3, c4, c5, c6)
WHERE rules = coalesce(:rules, 'classic') AND target = coalesce(:target, 24)
  AND size = coalesce(:size, 4)
GROUP BY card
ORDER BY card;
