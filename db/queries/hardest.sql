-- The twenty hardest hands
SELECT rules, hand, difficulty, solution_count, example
FROM hands
WHERE rules = coalesce(:rules, 'classic') AND target = coalesce(:target, 24)
  AND size = coalesce(:size, 4) AND solvable
ORDER BY difficulty DESC, c1, c2, c3, c4, c5, c6
LIMIT 20;
