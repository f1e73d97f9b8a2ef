-- Hands with no solution
SELECT rules, hand, deals
FROM hands
WHERE rules = coalesce(:rules, 'classic') AND target = coalesce(:target, 24)
  AND size = coalesce(:size, 4) AND NOT solvable
ORDER BY c1, c2, c3, c4, c5, c6;
