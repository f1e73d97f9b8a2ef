-- The twenty hands that make the most targets up to 1000
-- Many hands may make them all, so among equals those with the smallest cards come first.
SELECT rules, hand, count(*) AS target_count
FROM reach
WHERE rules = coalesce(:rules, 'classic')
  AND size = coalesce(:size, CASE :rules WHEN 'countdown' THEN 6 ELSE 4 END)
GROUP BY hand
ORDER BY target_count DESC, (SELECT sum(value) FROM json_each('[' || replace(hand, ' ', ',') || ']')), hand
LIMIT 20;
