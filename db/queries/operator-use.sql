-- How often each operator appears, and in what share of the solutions
WITH operators (symbol) AS (VALUES ('+'), ('-'), ('*'), ('/'))
SELECT rules,
  CASE symbol WHEN '+' THEN 'add' WHEN '-' THEN 'subtract' WHEN '*' THEN 'multiply'
    ELSE 'divide' END AS operator,
  sum(length(expr) - length(replace(expr, symbol, ''))) AS uses,
  round(avg(instr(expr, symbol) > 0), 4) AS share_of_solutions
FROM solutions
CROSS JOIN operators
WHERE rules = coalesce(:rules, 'classic') AND target = coalesce(:target, 24)
  AND size = coalesce(:size, 4)
GROUP BY symbol
ORDER BY uses DESC;
