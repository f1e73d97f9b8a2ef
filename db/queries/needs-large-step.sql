-- Hands whose every solution has a step above both 100 and the target
-- In the sqlite3 shell it needs hand24's extension. The example is a solution whose largest step is least.
SELECT rules, hand, min(largest) AS least_largest, expr AS example, count(*) AS solution_count
FROM hand24_solutions
WHERE rules = coalesce(:rules, 'classic') AND target = coalesce(:target, 24)
  AND size = coalesce(:size, 4)
GROUP BY hand
HAVING least_largest > max(100, target) AND count(largest) = count(*)
ORDER BY least_largest DESC, hand;
