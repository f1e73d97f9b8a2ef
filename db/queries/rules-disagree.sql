-- Hands that some rules can solve and others cannot, with a solution under each that can
SELECT hand,
  max(CASE rules WHEN 'flat' THEN example END) AS flat,
  max(CASE rules WHEN 'classic' THEN example END) AS classic,
  max(CASE rules WHEN 'whole' THEN example END) AS whole
FROM hands
WHERE rules IN ('flat', 'classic', 'whole')
  AND target = coalesce(:target, 24) AND size = coalesce(:size, 4)
GROUP BY hand
HAVING min(solvable) < max(solvable)
ORDER BY c1, c2, c3, c4, c5, c6;
