-- How often each operator appears in the cores of solutions, and in what share of them
-- In the sqlite3 shell it needs hand24's extension.
WITH sums AS MATERIALIZED (
  SELECT rules, count(*) AS n, sum(core_adds) AS adds, sum(core_subtracts) AS subtracts,
    sum(core_multiplies) AS multiplies, sum(core_divides) AS divides,
    count(*) FILTER (WHERE core_adds) AS with_add,
    count(*) FILTER (WHERE core_subtracts) AS with_subtract,
    count(*) FILTER (WHERE core_multiplies) AS with_multiply,
    count(*) FILTER (WHERE core_divides) AS with_divide
  FROM hand24_solutions
  WHERE rules = coalesce(:rules, 'classic') AND target = coalesce(:target, 24)
    AND size = coalesce(:size, 4)
), operators (rules, operator, uses, share) AS (
  SELECT rules, 'multiply', multiplies, 1.0 * with_multiply / n FROM sums
  UNION ALL SELECT rules, 'add', adds, 1.0 * with_add / n FROM sums
  UNION ALL SELECT rules, 'subtract', subtracts, 1.0 * with_subtract / n FROM sums
  UNION ALL SELECT rules, 'divide', divides, 1.0 * with_divide / n FROM sums
)
SELECT rules, operator, uses, round(share, 4) AS share_of_solutions
FROM operators
WHERE uses IS NOT NULL
ORDER BY uses DESC;
