#include "pipeline/puzzles.h"

#include "pipeline/cells.h"

static const int *const PUZZLE_COLUMNS = COLUMN_LIST(
    COL_RULES, COL_TARGET, COL_NUMS, COL_SOLVABLE, COL_SOLUTION_COUNT, COL_EXAMPLE, COL_DIFFICULTY,
    IF_ASKED + COL_SOLUTIONS, IF_ASKED + COL_SPLIT, IF_ASKED + COL_PROMPT, IF_ASKED + COL_STEPS);

/* A task is the puzzle, and then what it points at: what `find` came to, and the prompt. */
static size_t prompt_at(const DrawnPuzzle *drawn) {
    return sizeof *drawn + (drawn->found ? sizeof *drawn->found : 0);
}

static Status add_puzzle(Pipeline *pipeline, const DrawnPuzzle *drawn, Error *error) {
    void *task;
    TRY(pipeline_add(pipeline, prompt_at(drawn) + drawn->prompt.length, &task, error));
    DrawnPuzzle *copy = memcpy(task, drawn, sizeof *drawn);
    if (drawn->found)
        memcpy(copy + 1, drawn->found, sizeof *drawn->found);
    if (drawn->prompt.bytes)
        memcpy((char *)task + prompt_at(drawn), drawn->prompt.bytes, drawn->prompt.length);
    return HAND24_OK;
}

static Status make_row(Maker *maker, void *task, Error *error) {
    DrawnPuzzle *drawn = task;
    drawn->result.solutions = &drawn->first;
    drawn->prompt.bytes = (char *)task + prompt_at(drawn);
    Cards numbers;
    numbers.count = numbers.mixed_separators = 0;
    for (int i = 0; i < drawn->dealt.size; i++)
        cards_add(&numbers, fraction_of(drawn->dealt.numbers[i]));
    bool lists_all = !drawn->found && maker_has(maker, COL_SOLUTIONS);
    if (lists_all)
        TRY(engine_answer(maker->engine, &drawn->result.puzzle, LIST_ALL, &maker->result, error));
    TRY(drawn->found ? cells_of_finding(maker, &numbers, (FindResult *)(drawn + 1), error)
                     : cells_of_result(maker, lists_all ? &maker->result : &drawn->result, error));
    maker->cells[COL_RULES] = rules_value(drawn->rules);
    maker->cells[COL_TARGET] = integer_value(drawn->target);
    maker->cells[COL_NUMS] = cards_value(&numbers);
    maker->cells[COL_SPLIT] = word_value(drawn->split);
    maker->cells[COL_PROMPT] = text_value(&drawn->prompt);
    maker_emit(maker, NULL);
    return HAND24_OK;
}

static Status add_all(Pipeline *pipeline, PuzzleSet *set, uint64_t *added, Error *error) {
    for (const DrawnPuzzle *drawn;; ++*added) {
        /* The next round may take minutes. */
        if (puzzle_set_ready(set) == 0)
            TRY(pipeline_drain(pipeline, error));
        TRY(puzzle_set_next(set, &drawn, error));
        if (!drawn)
            return HAND24_OK;
        TRY(add_puzzle(pipeline, drawn, error));
    }
}

PickedColumns puzzles_columns(const PuzzleSet *set, ColumnSet asked) {
    asked.has[COL_SPLIT] = puzzle_set_options(set)->split || puzzle_set_options(set)->part;
    asked.has[COL_PROMPT] = puzzle_set_has_prompt(set);
    return columns_pick(PUZZLE_COLUMNS, &asked);
}

Status puzzles_write(PuzzleSet *set, Outlet *outlet, uint64_t *written, Error *error) {
    Job job = {PUZZLE_COLUMNS, make_row, .task_count = (size_t)puzzle_set_options(set)->count};
    outlet->asked = puzzles_columns(set, outlet->asked).set;
    Pipeline *pipeline;
    *written = 0;
    Status status = pipeline_open(&job, outlet, &pipeline, error);
    if (status == HAND24_OK)
        status = add_all(pipeline, set, written, error);
    return pipeline_close(pipeline, status, error);
}
