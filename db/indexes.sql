-- Made last: with many targets, keeping this up to date would rewrite its pages for each one.
CREATE INDEX heads_by_hand ON heads (hand);
