-- The hands that make every target of a range
SELECT hand
FROM reach
WHERE rules = coalesce(:rules, 'countdown')
  AND size = coalesce(:size, CASE coalesce(:rules, 'countdown') WHEN 'countdown' THEN 6 ELSE 4 END)
  AND target BETWEEN coalesce(:low, 101) AND coalesce(:high, 999)
GROUP BY hand
HAVING count(*) = coalesce(:high, 999) - coalesce(:low, 101) + 1;
