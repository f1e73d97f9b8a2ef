-- For each card, the chance that a deal which holds it can be solved
WITH dealt AS MATERIALIZED (
  SELECT rules, hand, solvable, deals FROM hands
  WHERE rules = coalesce(:rules, 'classic') AND target = coalesce(:target, 24)
    AND size = coalesce(:size, 4)),
holding AS (
  SELECT DISTINCT dealt.*, value AS card FROM dealt, json_each('[' || replace(hand, ' ', ',') || ']'))
SELECT rules, card, count(*) AS hand_count, sum(solvable) AS solvable_count,
  round(1.0 * sum(deals * solvable) / sum(deals), 4) AS deal_probability
FROM holding
GROUP BY card
ORDER BY card;
