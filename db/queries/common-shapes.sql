-- The twenty commonest shapes of a solution's core
-- In the sqlite3 shell it needs hand24's extension.
SELECT rules, shape, count(*) AS solution_count, count(DISTINCT hand) AS hand_count,
  min(core) AS example
FROM hand24_solutions
WHERE rules = coalesce(:rules, 'classic') AND target = coalesce(:target, 24)
  AND size = coalesce(:size, 4)
GROUP BY shape
ORDER BY solution_count DESC, shape
LIMIT 20;
