-- Hands with exactly one solution
SELECT rules, hand, example, difficulty
FROM hands
WHERE rules = coalesce(:rules, 'classic') AND target = coalesce(:target, 24)
  AND size = coalesce(:size, 4) AND solution_count = 1
ORDER BY c1, c2, c3, c4, c5, c6;
