-- Targets by the chance that a deal can be solved
SELECT rules, target, solvable_count, round(chance, 4) AS deal_probability
FROM (
  SELECT rules, target, solvable_count, deal_probability AS chance FROM targets
  WHERE rules = coalesce(:rules, 'classic')
    AND size = coalesce(:size, CASE :rules WHEN 'countdown' THEN 6 ELSE 4 END)
  UNION
  SELECT rules, target, solvable_count, deal_probability FROM summary
  WHERE rules = coalesce(:rules, 'classic')
    AND size = coalesce(:size, CASE :rules WHEN 'countdown' THEN 6 ELSE 4 END)
)
ORDER BY chance DESC, target;
