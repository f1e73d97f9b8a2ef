-- Hands that can be solved with brackets, but not in whole steps
SELECT c.hand, c.example, c.difficulty
FROM hands c
JOIN hands w ON w.hand = c.hand
WHERE c.rules = 'classic' AND c.target = coalesce(:target, 24) AND c.size = coalesce(:size, 4)
  AND w.rules = 'whole' AND w.target = coalesce(:target, 24) AND w.size = coalesce(:size, 4)
  AND c.solvable AND NOT w.solvable
ORDER BY c.c1, c.c2, c.c3, c.c4, c.c5, c.c6;
