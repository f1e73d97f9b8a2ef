# hand24 puzzles. Its rows are also tested from Python, in tests/python/test_puzzles.py.
load common

export HAND24_DB=no-such.db

@test "every example is correct, under any rules" {
    for rules in classic flat chain:no-div countdown; do
        hand24 puzzles -n 300 --seed 0 --rules $rules --size 2,4,5 --numbers 0-30 --target 1-200 >set.csv
        contains "$(hand24 check --batch set.csv --answer-column example 2>&1 >/dev/null)" 'correct 300,'
    done
}

@test "with one seed a larger set starts with the smaller one, and --exclude keeps its hands out" {
    hand24 puzzles -n 40 --seed 0 --numbers 1-6 >test.csv
    same "$(hand24 puzzles -n 900 --seed 0 --numbers 1-6 | sed -n 1,41p)" "$(cat test.csv)"
    hand24 puzzles -n 300 --seed 0 --numbers 1-6 --exclude test.csv >train.csv
    same "$(wc -l <test.csv) $(wc -l <train.csv)" '41 301'
    hands_in() { hand24 --batch "$1" | tail -n +2 | cut -f 3 | sort -u; }
    is_empty "$(comm -12 <(hands_in test.csv) <(hands_in train.csv))"
    hand24 puzzles -n 300 --seed 0 --numbers 1-6 >leaking.csv
    same "$(comm -12 <(hands_in test.csv) <(hands_in leaking.csv))" "$(hands_in test.csv)"
}

@test "it says when fewer exist, and names a bad option" {
    run -1 hand24 puzzles -n 10 --seed 0 --size 2 --numbers 3-4 --target 12-16
    contains "$output" 'only 2 of the 10 puzzles'
    fails_with 2 'how many' hand24 puzzles
    fails_with 2 '--target' hand24 puzzles -n 1 --target 100-10
    fails_with 2 'any up to 316 will do' hand24 puzzles -n 1 --size 6 --numbers 1-1000
    fails_with 2 'do not go together' hand24 puzzles -n 1 --deck tiles --numbers 1-9
    fails_with 2 '{nums}' hand24 puzzles -n 1 --prompt '{numbers}'
}

# The page's games of Countdown are such draws, and their codes must keep their meaning.
@test "a seed draws the tiles and targets that it did in commit ca8d60f" {
    same "$(hand24 puzzles -n 300 --seed 0 --rules countdown | cut -d , -f 2,3 | digest)" \
        a810070160c76151ef00c7658c1661ad48337c87a8d61cdce0751f38dbbebb07
}

@test "--with-solutions lists what solve does, and nothing for a long puzzle" {
    hand24 puzzles -n 50 --seed 1 --size 3,5 --unsolvable-share 20 --with-solutions -o set.tsv
    same "$(cut -f 8 set.tsv)" "$(cut -f 2,3 set.tsv | hand24 --batch - --with-solutions | awk -F '\t' 'NR == 1 { while ($++at != "solutions"); } { print $at }')"
    same "$(cut -f 1-7 set.tsv)" "$(hand24 puzzles -n 50 --seed 1 --size 3,5 --unsolvable-share 20 --format tsv)"
    contains "$(hand24 puzzles -n 1 --seed 1 --size 9 --with-solutions --format jsonl)" '"solutions":null'
}

@test "--difficulty keeps to its range, and finds all that there are" {
    scores() { hand24 puzzles --seed 1 --format tsv "$@" | tail -n +2 | cut -f 7 | sort -n; }
    same "$(scores -n 300 --difficulty 40-60.5 | awk '$1 >= 40 && $1 <= 60.5' | wc -l)" 300
    same "$(scores -n 10 --difficulty 40-60 --unsolvable-share 30 | grep -c .)" 7
    run -1 hand24 puzzles -n 1000 --seed 1 --size 4 --numbers 1-13 --target 24 --difficulty 100.25-138.12 -o all.tsv
    contains "$output" 'widen --difficulty'
    same "$(tail -n +2 all.tsv | cut -f 7 | sort -n)" \
        "$(hand24 export hands --size 4 --format tsv | cut -f 15 | awk '$1 + 0 >= 100.25 && $1 + 0 <= 138.12' | sort -n)"
    for range in 50 60-40 1-2.125 easy 0-0; do
        fails_with 2 'rising range' hand24 puzzles -n 1 --difficulty $range
    done
    fails_with 2 'no difficulty' hand24 puzzles -n 1 --size 4,8 --difficulty 1-50
}
