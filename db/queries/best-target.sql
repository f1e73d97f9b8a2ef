-- Targets by the chance that a deal can be solved (needs a database with many targets)
-- Build one with: hand24-gen -o targets.db --size 4 --target 1-100 --counts-only
SELECT rules, target, solvable_count, round(deal_probability, 4) AS deal_probability
FROM summary
WHERE rules = coalesce(:rules, 'classic') AND size = coalesce(:size, 4)
ORDER BY summary.deal_probability DESC, target;
