/* Every target under extended rules. The hand itself gets no table: its steps only mark targets. */
#include "solve/find/find.h"

#include "solve/find/range.h"

typedef struct {
    Tables tables;
    int32_t high;
    uint64_t *bits;
    double most; /* no larger value leads to a target */

    /* Of the cut that is being marked. */
    const MadeTable *small;
    WaySet ways;
} Marker;

static void mark(Marker *marker, Fraction value) {
    Rules rules = marker->tables.rules;
    if (value.denominator != 1 || value.numerator < 0)
        return;
    if (value.numerator <= marker->high)
        marker->bits[value.numerator / 64] |= (uint64_t)1 << value.numerator % 64;
    for (Operator op = OP_ROOT; op <= OP_FACTORIAL; op++) {
        Fraction next;
        if (rules_allow(rules, op) && operate_on(value, op, value, rules, &next) == WORKED_OUT &&
            next.numerator != value.numerator)
            mark(marker, next);
    }
}

static bool mark_numeral(void *marker, const Made *numeral) {
    mark(marker, numeral->value);
    return false;
}

static inline bool is_near_whole(double value) {
    double size = fabs(value);
    return fabs(size - (double)(int64_t)(size + 0.5)) <= SLACK * size;
}

/* A sieve in doubles, which spares nearly all of the exact arithmetic. */
static inline bool may_mark(const Marker *marker, double a, Operator op, double b) {
    if (op == OP_POWER) /* a whole power comes from a whole number, or from 1 over one */
        return b == 0 || fabs(a) == 1 || a == 0 ||
               (fabs(b) <= (double)MOST_EXPONENT && is_near_whole(b > 0 ? a : 1 / a));
    double value = op == OP_ADD        ? a + b
                   : op == OP_SUBTRACT ? a - b
                   : op == OP_MULTIPLY ? a * b
                   : b == 0            ? -1
                                       : a / b;
    double doubt = SLACK * (op <= OP_SUBTRACT ? fabs(a) + fabs(b) : fabs(value));
    if (value < -doubt || value > marker->most + doubt)
        return false;
    int64_t whole = (int64_t)(value + 0.5);
    if (doubt > 0.25 || fabs(value - (double)whole) > doubt)
        return doubt > 0.25;
    return whole > marker->high || !targets_have(marker->bits, (int32_t)whole);
}

static void mark_step(Marker *marker, Fraction known, Way way, Fraction other) {
    Fraction value;
    if (operate_on(way.known_is_left ? known : other, way.op, way.known_is_left ? other : known,
                   marker->tables.rules, &value) == WORKED_OUT)
        mark(marker, value);
}

/* Joins one value of the large side with each of the small side. */
static bool mark_steps(void *shared, const Made *entry) {
    Marker *marker = shared;
    const MadeTable *small = marker->small;
    double key = fraction_as_double(entry->value);
    effort_spend(marker->tables.effort, (int64_t)small->count * marker->tables.way_count);
#pragma GCC unroll 10
    for (int index = 0; index < WAY_COUNT; index++) {
        Way way = way_at(index);
        for (size_t i = 0; marker->ways >> index & 1 && i < small->count; i++)
            if (way.known_is_left ? may_mark(marker, small->keys[i], way.op, key)
                                  : may_mark(marker, key, way.op, small->keys[i]))
                mark_step(marker, small->entries[i].value, way, entry->value);
    }
    return false;
}

static void mark_cut(Marker *marker, Halves cut) {
    Tables *tables = &marker->tables;
    marker->small = tables_get(tables, cut.small);
    marker->ways = tables_ways(tables, cut.small, cut.large);
    tables_each_value(tables, cut.large, mark_steps, marker);
}

static void mark_parts(Marker *marker) {
    Tables *tables = &marker->tables;
    Subset all = tables_whole_hand(tables);
    for (Subset part = rules_let_cards_go_unused(tables->rules) ? 1 : all;
         part <= all && !tables_have_stopped(tables); part++) {
        if (!tables_use_part(tables, part))
            continue;
        size_t count;
        const Halves *cuts = tables_cuts(tables, part, &count);
        tables_each_numeral(tables, part, 0, INFINITY, mark_numeral, marker);
        for (size_t i = 0; i < count; i++)
            mark_cut(marker, cuts[i]);
    }
}

Status find_all_targets(const Question *question, int32_t high, Effort *effort, uint64_t *bits,
                        Error *error) {
    Marker marker = {
        .high = high, bits, rules_allow(question->rules, OP_ROOT) ? (double)STEP_LIMIT : high};
    memset(bits, 0, TARGET_WORDS(high) * sizeof *bits);
    bool fits = question->cards.count <= MOST_SEARCHED;
    if (fits) {
        tables_begin(&marker.tables, &question->cards, question->rules, false, effort);
        mark_parts(&marker);
    }
    bool out_of_memory = marker.tables.out_of_memory;
    tables_free(&marker.tables);
    if (out_of_memory)
        return NO_MEMORY(error);
    return fits && effort->left >= 0 ? HAND24_OK : REFUSE(error, SAY_TOO_MANY_VALUES, NULL);
}
