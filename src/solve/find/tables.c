#include "solve/find/tables.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

/* With these, a search stays under 1 GB. */
enum { MOST_MADE = 1 << 22, MOST_KEPT = 1 << 23 };

/* In units of effort: working out one value, and sorting it in. */
enum { PRICE_OF_A_VALUE = 8, LEAST_PRICE = 32 };

static void note_numbers(Tables *tables, bool told_apart) {
    Rules rules = tables->rules;
    tables->repeats = tables->digits = 0;
    tables->all_whole = !rules_allow_fractions(rules);
    tables->none_negative = !rules_allow_negatives(rules);
    for (size_t i = 0; i < tables->size; i++) {
        Fraction number = tables->numbers[i];
        if (i > 0 && !told_apart && !rules_keep_order(rules) &&
            fraction_equals(number, tables->numbers[i - 1]))
            tables->repeats |= 1U << i;
        if (rules_allow(rules, OP_JOIN) && number.numerator <= 9)
            tables->digits |= 1U << i;
        tables->all_whole &= number.denominator == 1;
        tables->none_negative &= number.numerator >= 0;
    }
}

static void list_ways(Tables *tables) {
    tables->ways[false] = tables->ways[true] = 0;
    for (int index = 0; index < WAY_COUNT; index++) {
        Way way = way_at(index);
        bool is_repeat = way.known_is_left && (way.op == OP_ADD || way.op == OP_MULTIPLY);
        for (int is_first = 0; is_first <= 1 && rules_allow(tables->rules, way.op); is_first++)
            if (rules_keep_order(tables->rules) ? way.known_is_left == is_first : !is_repeat)
                tables->ways[is_first] |= 1U << index;
    }
    tables->way_count = __builtin_popcount(tables->ways[false]);
}

/* With + - * / alone, fraction.h has the bound. */
static void set_bounds(Tables *tables) {
    bool can_leap = rules_allow(tables->rules, OP_POWER) ||
                    rules_allow(tables->rules, OP_FACTORIAL) || tables->digits;
    tables->parts[0] = (PartInfo){.bound = 1.001};
    for (Subset part = 1; part <= tables_whole_hand(tables); part++) {
        Fraction first = tables->numbers[__builtin_ctz(part)];
        double weight = fabs((double)first.numerator) + (double)first.denominator;
        const PartInfo *rest = &tables->parts[part & (part - 1)];
        tables->parts[part] =
            (PartInfo){.size = rest->size + 1,
                       .bound = can_leap ? 1.001 * (double)STEP_LIMIT : weight * rest->bound,
                       .price = LEAST_PRICE};
    }
}

void tables_begin(Tables *tables, const Cards *numbers, Rules rules, bool told_apart,
                  Effort *effort) {
    assert(numbers->count > 0 && numbers->count <= MOST_SEARCHED && rules_allow_brackets(rules));
    tables->rules = rules;
    tables->size = numbers->count;
    memcpy(tables->numbers, numbers->values, numbers->count * sizeof *numbers->values);
    tables->effort = effort;
    tables->has_gaps = false;
    tables->kept_count = 0;
    note_numbers(tables, told_apart);
    list_ways(tables);
    arena_reset(&tables->arena);
    effort_spend(effort, 1 << tables->size);
    tables->parts = arena_take(&tables->arena, sizeof(PartInfo) << tables->size);
    tables->out_of_memory |= !tables->parts;
    if (tables->parts)
        set_bounds(tables);
}

void tables_free(Tables *tables) {
    arena_free(&tables->arena);
    free(tables->made);
    free(tables->order);
    *tables = (Tables){0};
}

/* The part that is used for these numbers. */
static Subset with_first_of_each(const Tables *tables, Subset part) {
    for (Subset late; (late = part & tables->repeats & ~(part << 1));)
        part ^= late | late >> 1;
    return part;
}

/* Where order matters, the small side is the start of the part or its end. */
static bool is_cut(const Tables *tables, Subset small, Subset large, bool is_even) {
    if (rules_keep_order(tables->rules))
        return small < (large & -large) || (!is_even && large < (small & -small));
    return tables_use_part(tables, small) && (!is_even || small <= large);
}

void tables_list_cuts(Tables *tables, Subset part) {
    PartInfo *info = &tables->parts[part];
    size_t room = (size_t)1 << (info->size - 1);
    Halves *cuts = arena_take(&tables->arena, room * sizeof *cuts);
    tables->out_of_memory |= !cuts;
    for (int taken = info->size / 2; cuts && taken > 0; taken--)
        for (Subset small = part & -part; small != part; small = (small - part) & part) {
            if (tables->parts[small].size != taken)
                continue;
            Subset large = with_first_of_each(tables, part ^ small);
            if (is_cut(tables, small, large, 2 * taken == info->size))
                cuts[info->cut_count++] = (Halves){small, large};
        }
    if ((info->cuts = cuts))
        arena_give_back(&tables->arena, (room - info->cut_count) * sizeof *cuts);
    effort_spend(tables->effort, (int64_t)room);
}

typedef struct {
    Tables *tables;
    double low, high;
    Visitor *visit;
    void *context;
    uint8_t joins;
} Numerals;

static bool write_on(const Numerals *numerals, int64_t written, Subset rest) {
    const Tables *tables = numerals->tables;
    double scale = 1;
    for (Subset digit = rest; digit; digit &= digit - 1)
        scale *= 10;
    effort_spend(tables->effort, 1);
    if ((double)written * scale > numerals->high || (double)(written + 1) * scale < numerals->low)
        return false;
    if (!rest)
        return numerals->visit(numerals->context,
                               &(Made){fraction_of(written), NULL, .written = written, OP_JOIN,
                                       .extras = numerals->joins});
    Subset choices =
        rules_keep_order(tables->rules) ? rest & -rest : rest & ~(tables->repeats & rest << 1);
    for (; choices && !tables_have_stopped(tables); choices &= choices - 1) {
        int at = __builtin_ctz(choices);
        int64_t longer = 10 * written + tables->numbers[at].numerator;
        if (longer > 0 && write_on(numerals, longer, rest ^ 1U << at))
            return true;
    }
    return false;
}

bool tables_each_numeral(Tables *tables, Subset part, double low, double high, Visitor *visit,
                         void *context) {
    Fraction first = tables->numbers[__builtin_ctz(part)];
    if (!(part & (part - 1)))
        return visit(context, &(Made){first, NULL, .written = first.numerator});
    if (part & ~tables->digits)
        return false;
    uint8_t joins = (uint8_t)(tables->parts[part].size - 1);
    return write_on(&(Numerals){tables, low, high, visit, context, joins}, 0, part);
}

/* Where the values of a part go as they are made. */
typedef struct {
    Tables *tables;
    Visitor *visit;
    void *context;
} Making;

/* False if the operator is not allowed here, or changes nothing. */
static bool apply_unary(const Tables *tables, Made *entry, Operator op) {
    Fraction before = entry->value;
    entry->extras++;
    ++*(op == OP_ROOT ? &entry->roots : &entry->factorials);
    return rules_allow(tables->rules, op) &&
           operate_on(before, op, before, tables->rules, &entry->value) == WORKED_OUT &&
           !fraction_equals(entry->value, before);
}

static bool make_with_unary(void *shared, const Made *entry) {
    const Making *making = shared;
    const Tables *tables = making->tables;
    making->visit(making->context, entry);
    if (!rules_have_unary(tables->rules) || entry->value.numerator < 0)
        return false;
    for (Made root = *entry;; making->visit(making->context, &root)) {
        for (Made factorial = root; apply_unary(tables, &factorial, OP_FACTORIAL);)
            making->visit(making->context, &factorial);
        if (!apply_unary(tables, &root, OP_ROOT))
            return false;
    }
}

static void make_step(Making *making, const Made *left, Operator op, const Made *right) {
    Tables *tables = making->tables;
    Made entry = {.left = left, .right = right, (uint8_t)op};
    entry.extras = (uint8_t)(left->extras + right->extras + (op == OP_POWER));
    Outcome outcome = operate_on(left->value, op, right->value, tables->rules, &entry.value);
    tables->has_gaps |= outcome == STOPPED_BY_SIZE;
    if (outcome == WORKED_OUT)
        make_with_unary(making, &entry);
}

static void make_steps(Making *making, Halves cut) {
    Tables *tables = making->tables;
    const MadeTable *small = &tables->parts[cut.small].table,
                    *large = &tables->parts[cut.large].table;
    for (const Made *a = small->entries; a < small->entries + small->count; a++) {
        effort_spend(tables->effort, PRICE_OF_A_VALUE * (int64_t)large->count * tables->way_count);
        if (tables_have_stopped(tables))
            return;
        for (WaySet ways = tables_ways(tables, cut.small, cut.large); ways; ways &= ways - 1) {
            Way way = way_at(__builtin_ctz(ways));
            for (const Made *b = large->entries; b < large->entries + large->count; b++)
                make_step(making, way.known_is_left ? a : b, way.op, way.known_is_left ? b : a);
        }
    }
}

static void get_smaller_tables(Tables *tables, Subset part) {
    size_t count;
    const Halves *cuts = tables_cuts(tables, part, &count);
    for (size_t i = 0; i < count; i++) {
        tables_get(tables, cuts[i].small);
        tables_get(tables, cuts[i].large);
    }
}

/* From the smaller tables, which may be missing once the work has stopped. */
static void make_values(Making making, Subset part) {
    size_t count;
    const Halves *cuts = tables_cuts(making.tables, part, &count);
    tables_each_numeral(making.tables, part, 0, INFINITY, make_with_unary, &making);
    for (size_t i = 0; i < count && !tables_have_stopped(making.tables); i++)
        make_steps(&making, cuts[i]);
}

/* Gives up, as it would for want of effort, where a table would take too much memory. */
static bool add_entry(void *shared, const Made *entry) {
    Tables *tables = shared;
    if (tables->made_count == MOST_MADE || tables->kept_count > MOST_KEPT)
        tables->effort->left = -1;
    else if (RESERVE(tables->made, tables->made_capacity, tables->made_count + 1))
        tables->made[tables->made_count++] = *entry;
    else
        tables->out_of_memory = true;
    return false;
}

/* The bits of a double, as an integer that sorts as the double does. */
static int64_t sorting_bits(Fraction value) {
    double key = fabs(fraction_as_double(value));
    int64_t bits;
    memcpy(&bits, &key, sizeof bits);
    return value.numerator < 0 ? -bits : bits;
}

/* Of the ways to one value, it keeps the first of those with the fewest extra operators. */
static bool keep_sorted(Tables *tables, MadeTable *table) {
    size_t count = tables->made_count, kept = 0;
    if (!RESERVE(tables->order, tables->order_capacity, 2 * count + 1))
        return false;
    for (size_t i = 0; i < count; i++)
        tables->order[i] = (SortKey){sorting_bits(tables->made[i].value),
                                     (uint64_t)tables->made[i].extras << 32 | i};
    SortKey *sorted = sort_keys(tables->order, count);
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || sorted[i].major != sorted[kept - 1].major ||
            !fraction_equals(tables->made[(uint32_t)sorted[i].minor].value,
                             tables->made[(uint32_t)sorted[kept - 1].minor].value))
            sorted[kept++] = sorted[i];
    Made *entries = arena_take(&tables->arena, kept * sizeof(Made) + (kept + 2) * sizeof(double));
    if (!entries)
        return false;
    double *keys = (double *)(entries + kept);
    for (size_t i = 0; i < kept; i++) {
        entries[i] = tables->made[(uint32_t)sorted[i].minor];
        keys[i] = fraction_as_double(entries[i].value);
    }
    keys[kept] = keys[kept + 1] = INFINITY;
    *table = (MadeTable){entries, keys, kept};
    tables->kept_count += kept;
    return true;
}

void tables_make(Tables *tables, Subset part) {
    PartInfo *info = &tables->parts[part];
    get_smaller_tables(tables, part);
    tables->made_count = 0;
    make_values((Making){tables, add_entry, tables}, part);
    if (!tables_have_stopped(tables))
        tables->out_of_memory = !(info->has_table = keep_sorted(tables, &info->table));
}

/* How many steps make its table, or a negative number while it lacks those that it is made from. */
static int64_t count_steps(Tables *tables, Subset part) {
    size_t count;
    const Halves *cuts = tables_cuts(tables, part, &count);
    int64_t steps = 0;
    for (size_t i = 0; i < count; i++) {
        const PartInfo *small = &tables->parts[cuts[i].small],
                       *large = &tables->parts[cuts[i].large];
        if (!small->has_table || !large->has_table)
            return -1;
        steps += tables->way_count * (int64_t)(small->table.count * large->table.count);
    }
    return steps;
}

void tables_consider(Tables *tables, Subset part) {
    PartInfo *info = &tables->parts[part];
    int64_t steps = count_steps(tables, part);
    bool has_room = steps <= MOST_MADE / 2 && tables->kept_count <= MOST_KEPT / 2;
    info->price = !has_room || !tables_values_fit(tables, part) ? INT64_MAX
                  : steps < 0                                   ? 2 * info->spent
                                                                : steps * PRICE_OF_A_VALUE;
    if (info->spent >= info->price)
        tables_get(tables, part);
}

void tables_each_value(Tables *tables, Subset part, Visitor *visit, void *context) {
    get_smaller_tables(tables, part);
    if (!tables->parts[part].has_table && count_steps(tables, part) > MOST_MADE / 2) {
        make_values((Making){tables, visit, context}, part);
        return;
    }
    const MadeTable *table = tables_get(tables, part);
    for (size_t i = 0; i < table->count && !tables_have_stopped(tables); i++)
        visit(context, &table->entries[i]);
}
