-- The twenty targets up to 1000 that the fewest hands can make
SELECT rules, target, solvable_count, hand_count, round(deal_probability, 4) AS deal_probability
FROM targets
WHERE rules = coalesce(:rules, 'classic')
  AND size = coalesce(:size, CASE :rules WHEN 'countdown' THEN 6 ELSE 4 END)
ORDER BY solvable_count, target
LIMIT 20;
