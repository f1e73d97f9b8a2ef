-- How often each operator appears, and in what share of the solutions
-- hand24 sql runs this in place of the file in queries/: its hidden columns are far quicker.
WITH sums AS MATERIALIZED (
  SELECT rules, count(*) AS n, sum(adds) AS adds, sum(subtracts) AS subtracts,
    sum(multiplies) AS multiplies, sum(divides) AS divides,
    sum(adds > 0) AS with_add, sum(subtracts > 0) AS with_subtract,
    sum(multiplies > 0) AS with_multiply, sum(divides > 0) AS with_divide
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
