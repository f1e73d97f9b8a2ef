-- The twenty hands that make the most targets up to 1000
-- The private table has the counts ready, which the view `reach` would take seconds to add up.
-- Many hands may make them all, so among equals those with the smallest cards come first.
SELECT rules, hand, target_count
FROM reach_sets CROSS JOIN reach_hands ON set_id = id
WHERE rules = coalesce(:rules, 'classic')
  AND size = coalesce(:size, CASE :rules WHEN 'countdown' THEN 6 ELSE 4 END)
ORDER BY target_count DESC, (SELECT sum(value) FROM json_each('[' || replace(hand, ' ', ',') || ']')), hand
LIMIT 20;
