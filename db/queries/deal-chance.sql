-- The chance that a deal from one deck can be solved
SELECT rules, target, size, solvable_count, hand_count,
  round(deal_probability, 4) AS deal_probability
FROM summary
ORDER BY target, size, rules;
