# The examples in the manual. Those of docs/python.md run in python.bats.
load common
load manual

setup_file() {
    install_staged "$BATS_FILE_TMPDIR/stage"
}

cc() {
    CC=$(type -P "${CC%% *}") compile "$@"
}

@test "README" {
    runs_as_shown README.md
}

@test "rules" {
    runs_as_shown docs/rules.md
}

@test "commands" {
    runs_as_shown docs/commands.md
}

@test "find" {
    runs_as_shown docs/find.md
}

@test "input" {
    runs_as_shown docs/input.md
}

@test "checking" {
    runs_as_shown docs/checking.md
}

@test "steps" {
    runs_as_shown docs/steps.md
}

@test "page" {
    runs_as_shown docs/page.md
}

@test "difficulty" {
    runs_as_shown docs/difficulty.md
}

@test "database" {
    runs_as_shown docs/database.md
}

@test "sql" {
    skip_under_sanitizers 'the shell cannot load an instrumented library'
    runs_as_shown docs/sql.md
}

@test "decks" {
    runs_as_shown docs/decks.md
}

@test "datasets" {
    runs_as_shown docs/datasets.md
}

@test "performance" {
    runs_as_shown docs/performance.md
}

@test "recipes" {
    runs_as_shown docs/recipes.md
}

@test "shipping" {
    runs_as_shown docs/shipping.md
}

@test "library" {
    skip_under_sanitizers 'the example is linked without them'
    runs_as_shown docs/library.md
}
