#include "pipeline/export.h"

#include "base/hash.h"
#include "base/number.h"
#include "pipeline/cells.h"

const char *const VIEW_NAMES[] = {"hands", "solutions", "reach", NULL};

/* As sets of views. */
enum { HANDS = 1 << VIEW_HANDS, SOLUTIONS = 1 << VIEW_SOLUTIONS, REACH = 1 << VIEW_REACH };

static const int *const VIEW_COLUMNS[] = {
    COLUMN_LIST(COL_RULES, COL_TARGET, COL_SIZE, COL_HAND, COL_C1, COL_C2, COL_C3, COL_C4, COL_C5,
                COL_C6, IF_ASKED + COL_C7, IF_ASKED + COL_C8, COL_SOLVABLE, COL_SOLUTION_COUNT,
                COL_DEALS, COL_EXAMPLE, COL_DIFFICULTY, IF_ASKED + COL_SOLUTIONS,
                IF_ASKED + COL_SPLIT, IF_ASKED + COL_STEPS),
    COLUMN_LIST(COL_RULES, COL_TARGET, COL_SIZE, COL_HAND, COL_SEQ, COL_EXPR, IF_ASKED + COL_SPLIT,
                IF_ASKED + COL_STEPS, IF_ASKED + COL_CORE, IF_ASKED + COL_SPARE,
                IF_ASKED + COL_SHAPE, IF_ASKED + COL_LAST_OPERATOR, IF_ASKED + COL_FRACTIONS,
                IF_ASKED + COL_LARGEST),
    COLUMN_LIST(COL_RULES, COL_SIZE, COL_HAND, COL_TARGET, COL_FEWEST_CARDS, IF_ASKED + COL_SPLIT)};

bool is_earlier_export(const void *export, const char *name, const char *sql) {
    View view = ((const Export *)export)->view;
    return strcmp(name, VIEW_NAMES[view]) == 0 && columns_could_make(VIEW_COLUMNS[view], sql);
}

/* The name of the first of these settings that was given, or NULL. */
static const char *first_given(Settings settings, const char *const *keys) {
    while (*keys && !setting_for(settings, *keys).text)
        keys++;
    return *keys ? setting_for(settings, *keys).name : NULL;
}

static Status check_view(Settings settings, const Export *export, Error *error) {
    static const struct {
        const char *key;
        unsigned views;
    } LIMITED[] = {{"with-solutions", HANDS},
                   {"with-steps", HANDS | SOLUTIONS},
                   {"with-structure", SOLUTIONS},
                   {"target", HANDS | SOLUTIONS},
                   {"level", HANDS | SOLUTIONS},
                   {"solvable", HANDS | SOLUTIONS},
                   {"unsolvable", HANDS | SOLUTIONS},
                   {"where", HANDS | SOLUTIONS},
                   {"range", REACH}};
    for (size_t i = 0; i < COUNT_OF(LIMITED); i++) {
        Setting setting = setting_for(settings, LIMITED[i].key);
        unsigned views = LIMITED[i].views;
        if (setting.text && !(views >> export->view & 1))
            return BAD_INPUT(error, "%s goes with export %s", setting.name,
                             views & (views - 1) ? "hands or solutions"
                                                 : VIEW_NAMES[__builtin_ctz(views)]);
    }
    const char *extra =
        first_given(settings, WORDS("split", "with-solutions", "with-steps", "with-structure"));
    if (export->is_lookup && (extra || export->view == VIEW_REACH))
        return BAD_INPUT(error, "a C header has one solution for each hand, and no place for %s",
                         extra ? extra : "targets");
    return HAND24_OK;
}

/* They give no counts, scores or lists, and their hands are solved only as they are written. */
static Status check_extended_rules(Settings settings, const Export *export, Error *error) {
    const Criteria *criteria = &export->selection.criteria;
    if (export->view != VIEW_HANDS || export->is_lookup)
        return rules_refuse_extended(criteria->rules, error);
    const char *given = first_given(settings, WORDS("level", "where", "with-solutions"));
    const char *filter =
        criteria->wanted ? first_given(settings, WORDS("solvable", "unsolvable")) : NULL;
    if (!given && !filter)
        return HAND24_OK;
    return BAD_INPUT(error, "under %s, export says only what find does, so it does not take %s%s",
                     rules_text(criteria->rules).text, given ? given : filter,
                     given ? "" : " with --sample");
}

static Status read_targets(Setting target, Export *export, Error *error) {
    TRY(target_list_parse(target.name, target.text ? target.text : DIGITS(DEFAULT_TARGET),
                          &export->targets, error));
    return export->is_lookup && export->targets.count > 1
               ? BAD_INPUT(error, "a C header is for one target")
               : HAND24_OK;
}

static void read_columns(Settings settings, Export *export) {
    bool *has = export->asked.has;
    has[COL_C7] = export->selection.criteria.sizes >> 7;
    has[COL_C8] = export->selection.criteria.sizes >> 8;
    has[COL_SPLIT] = setting_for(settings, "split").text;
    has[COL_SOLUTIONS] = setting_for(settings, "with-solutions").text;
    has[COL_STEPS] = setting_for(settings, "with-steps").text;
    for (ColumnId column = COL_CORE; column <= COL_LARGEST; column++)
        has[column] = setting_for(settings, "with-structure").text;
}

Status export_read(Settings settings, Export *export, Error *error) {
    Criteria *criteria = &export->selection.criteria;
    Setting range = setting_for(settings, "range"), split = setting_for(settings, "split");
    TRY(check_view(settings, export, error));
    TRY(read_targets(setting_for(settings, "target"), export, error));
    TRY(setting_number(setting_for(settings, "sample"), 1, INT32_MAX, &criteria->wanted, error));
    if (rules_are_extended(criteria->rules))
        TRY(check_extended_rules(settings, export, error));
    export->range = STORED_SPAN;
    if (range.text)
        TRY(span_parse(range.name, text_of(range.text), 1, HIGHEST_REACH, &export->range, error));
    TRY(setting_number(setting_for(settings, "split-seed"), 0, UINT64_MAX, &export->split.seed,
                       error));
    if (split.text)
        TRY(split_parse(text_of(split.text), &export->split, error));
    criteria->sizes = DEFAULT_SIZES;
    criteria->seed = fresh_seed();
    criteria->solvability = setting_for(settings, "solvable").text ? SOLVABLE_HAND : ANY_HAND;
    TRY(deck_and_sizes_read(settings, criteria->rules,
                            export->view == VIEW_REACH ? MAX_REACH_SIZE : MAX_CARDS, false,
                            &criteria->deck, &criteria->sizes, error));
    TRY(criteria_read(settings, criteria, error));
    read_columns(settings, export);
    export->wanted = criteria->solvability;
    if (rules_are_extended(criteria->rules)) /* each order of a hand may differ */
        criteria->solvability = ANY_HAND;
    if (export->is_lookup && (criteria->deck.copies[0] || criteria->deck.highest > RANKS ||
                              criteria->sizes >> (MAX_LISTED_SIZE + 1)))
        return BAD_INPUT(error, "a C header holds hands of up to 6 cards from 1 to 13");
    return HAND24_OK;
}

/* All but those that differ between the rows of one hand. `laid` has the row's order. */
static void set_cells(Maker *maker, const Puzzle *puzzle, const Hand *laid) {
    const Export *export = maker->job->plan;
    const Criteria *criteria = &export->selection.criteria;
    const Hand *hand = &puzzle->hand;
    Value *cells = maker->cells;
    cells[COL_RULES] = rules_value(puzzle->rules);
    cells[COL_TARGET] = integer_value(puzzle->target);
    cells[COL_SIZE] = integer_value(hand->size);
    cells[COL_HAND] = hand_value(laid);
    for (int i = 0; i < hand->size; i++)
        cells[COL_C1 + i] = integer_value(laid->cards[i]);
    cells[COL_DEALS] =
        integer_value((rules_keep_order(criteria->rules) ? deck_deals_in_order
                                                         : deck_deals)(&criteria->deck, hand));
    if (maker_has(maker, COL_SPLIT))
        cells[COL_SPLIT] = word_value(PART_NAMES[part_of_hand(&export->split, hand)]);
}

static Status make_targets(Maker *maker, void *task, Error *error) {
    const Puzzle *puzzle = task;
    const Export *export = maker->job->plan;
    uint8_t *fewest = arena_take(&maker->arena, (size_t) export->range.high + 1);
    if (!fewest)
        return NO_MEMORY(error);
    TRY(engine_fewest(maker->engine, &puzzle->hand, puzzle->rules, export->range.high, fewest,
                      error));
    set_cells(maker, puzzle, &puzzle->hand);
    rows_encode_targets(maker->rows, maker_line(maker, NULL), maker_place(maker, COL_TARGET),
                        fewest, export->range, &maker->sink);
    return HAND24_OK;
}

/* Under extended rules: a row for the hand, or for each of its orders. */
static Status make_findings(Maker *maker, void *puzzle, Error *error) {
    const Export *export = maker->job->plan;
    Puzzle laid = *(Puzzle *)puzzle;
    hand24_outcome wanted = export->wanted == SOLVABLE_HAND ? HAND24_FOUND : HAND24_NO_SOLUTION;
    do {
        Question question = question_of(&laid);
        FindResult found;
        TRY(find_one(&question, 0, &(Effort){.left = USUAL_EFFORT}, &found, error));
        if (export->wanted == ANY_HAND || found.outcome == wanted) {
            TRY(cells_of_finding(maker, &question.cards, &found, error));
            set_cells(maker, puzzle, &laid.hand);
            maker_emit(maker, NULL);
        } else if (found.outcome == HAND24_UNKNOWN) {
            maker_note(maker,
                       "%s is left out, since it is unknown whether it has a solution for %d",
                       hand_key(&laid.hand).text, laid.target);
            maker->tally->shortfalls++;
        }
    } while (rules_keep_order(laid.rules) && maker_goes_on(maker) && hand_next_order(&laid.hand));
    return HAND24_OK;
}

/* For rows that say more about each solution than its text. */
static void emit_each(Maker *maker, const Result *result) {
    const Puzzle *puzzle = &result->puzzle;
    for (size_t i = 0; i < result->listed && maker_goes_on(maker); i++) {
        SolutionText text = solution_text(result->solutions[i], &puzzle->hand);
        WorkingText steps;
        Structure structure;
        if (maker_has(maker, COL_STEPS)) {
            solution_working(&steps, result->solutions[i], puzzle, STEP_SEPARATOR);
            maker->cells[COL_STEPS] = steps_value(steps.text);
        }
        if (maker_has(maker, COL_CORE)) {
            structure = core_structure(solution_core(result->solutions[i], puzzle), puzzle);
            cells_of_structure(maker, &structure);
        }
        maker->cells[COL_SEQ] = integer_value((int64_t)i + 1);
        maker->cells[COL_EXPR] = word_value(text.text);
        set_cells(maker, puzzle, &puzzle->hand);
        maker_emit(maker, NULL);
    }
}

static Status make_solutions(Maker *maker, void *task, Error *error) {
    const Puzzle *puzzle = task;
    Result *result = &maker->result;
    bool has_each = maker_has(maker, COL_EXPR);
    TRY(engine_answer(maker->engine, puzzle,
                      has_each || maker_has(maker, COL_SOLUTIONS) ? LIST_ALL : 1, result, error));
    if (has_each && (maker_has(maker, COL_STEPS) || maker_has(maker, COL_CORE))) {
        emit_each(maker, result);
        return HAND24_OK;
    }
    TRY(cells_of_result(maker, result, error));
    set_cells(maker, puzzle, &puzzle->hand);
    if (has_each)
        rows_encode_solutions(maker->rows, maker_line(maker, NULL), maker_place(maker, COL_SEQ),
                              result, &maker->sink);
    else
        maker_emit(maker, NULL);
    return HAND24_OK;
}

PickedColumns export_columns(const Export *export) {
    return columns_pick(VIEW_COLUMNS[export->view], &export->asked);
}

static Status choose_hands(const Export *export, int32_t target, Outlet *outlet, Selection *chosen,
                           Error *error) {
    Buffer words = {0};
    TRY(selection_copy(&export->selection, target, chosen, error));
    TRY(selection_finish(chosen, outlet->engine, error));
    if (selection_falls_short(chosen, &words)) {
        if (export->targets.count > 1)
            buffer_format(&words, ", with the target %d", target);
        outlet->note("%s", words.text);
        outlet->tally.shortfalls++;
    }
    return HAND24_OK;
}

/* The first hands are chosen before anything is written, so a faulty choice writes nothing. */
static Status add_target(const Export *export, int32_t target, Outlet *outlet, Selection *chosen,
                         Pipeline **pipeline, Error *error) {
    Rules rules = export->selection.criteria.rules;
    if (*pipeline) /* the choice needs the engine to itself */
        TRY(pipeline_drain(*pipeline, error));
    TRY(choose_hands(export, target, outlet, chosen, error));
    Job job = {export->is_lookup ? COLUMN_LIST(COL_EXAMPLE) : VIEW_COLUMNS[export->view],
               export->view == VIEW_REACH  ? make_targets
               : rules_are_extended(rules) ? make_findings
                                           : make_solutions,
               export, .task_count = selection_count_left(chosen) * export->targets.count};
    if (!*pipeline)
        TRY(pipeline_open(&job, outlet, pipeline, error));
    for (Walk walk = {0}; selection_next(chosen, &walk);) {
        void *task;
        TRY(pipeline_add(*pipeline, sizeof(Puzzle), &task, error));
        *(Puzzle *)task = (Puzzle){walk.hand, rules, target};
    }
    return HAND24_OK;
}

Status export_write(const Export *export, Outlet *outlet, Error *error) {
    Pipeline *pipeline = NULL;
    Status status = HAND24_OK;
    outlet->asked = export->asked;
    for (size_t i = 0; status == HAND24_OK && i < export->targets.count; i++) {
        Selection chosen;
        status = add_target(export, export->targets.values[i], outlet, &chosen, &pipeline, error);
        selection_free(&chosen);
    }
    return pipeline_close(pipeline, status, error);
}
