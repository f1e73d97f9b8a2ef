-- Puzzles by the fewest cards that solve them
-- It solves live, so in the sqlite3 shell it needs hand24's extension.
SELECT fewest_cards, count(*) AS puzzles
FROM hand24_reach(coalesce(:rules, 'countdown'),
  coalesce(:size, CASE coalesce(:deck, 'tiles') WHEN 'tiles' THEN 6 ELSE 4 END), coalesce(:deck, 'tiles'))
WHERE target BETWEEN coalesce(:low, 101) AND coalesce(:high, 999)
GROUP BY fewest_cards;
