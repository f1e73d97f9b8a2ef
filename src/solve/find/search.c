#include "solve/find/search.h"

#include "solve/find/range.h"

/* In units of effort. */
enum { PRICE_OF_A_TRY = 10, PRICE_OF_A_WIDE_TRY = 400, PRICE_OF_POWERS = 6 };

/* A step that waits for the value of the part being searched. Its result goes on to `outer`. */
typedef struct Waiting {
    const struct Waiting *outer;
    Way way;
    const Made *known; /* NULL for a root or a factorial */
} Waiting;

typedef struct {
    Tables *tables;
    Goal goal;
    Formula *hit; /* or NULL */
    bool has_hit;
    Subset pair; /* or 0 */
    bool *wins;
    size_t undecided;
} Seeker;

/* The functions that return a bool return true when the search is over. */
static bool seek(Seeker *seeker, Subset part, Range range, const Waiting *waiting);

static NodeIndex add_digits(Formula *formula, int64_t written) {
    if (written < 10)
        return formula_add_number(formula, fraction_of(written));
    NodeIndex start = add_digits(formula, written / 10);
    return formula_add_step(formula, start, OP_JOIN, add_digits(formula, written % 10));
}

static NodeIndex add_entry(Formula *formula, const Made *entry) {
    if (entry->left) {
        NodeIndex left = add_entry(formula, entry->left);
        formula_add_step(formula, left, (Operator)entry->op, add_entry(formula, entry->right));
    } else if (entry->op == OP_JOIN) {
        add_digits(formula, entry->written);
    } else {
        formula_add_number(formula, fraction_of(entry->written));
    }
    for (int i = 0; i < entry->roots + entry->factorials; i++)
        formula_add_step(formula, formula->root, i < entry->roots ? OP_ROOT : OP_FACTORIAL, 0);
    return formula->root;
}

static void write_formula(Formula *formula, Rules rules, const Made *entry,
                          const Waiting *waiting) {
    formula->rules = rules;
    formula->count = 0;
    for (add_entry(formula, entry); waiting; waiting = waiting->outer) {
        NodeIndex sides[] = {formula->root, formula->root};
        if (waiting->known)
            sides[!waiting->way.known_is_left] = add_entry(formula, waiting->known);
        formula_add_step(formula, sides[0], waiting->way.op, sides[1]);
    }
}

/*
 * False if some step is not allowed. A root or a factorial that changes nothing is no use either.
 */
static bool work_out(Rules rules, const Made *entry, const Waiting *waiting, Fraction *result) {
    Exact values[2], *value = values;
    value->narrow = entry->value;
    for (; waiting; waiting = waiting->outer) {
        Exact *other = value == values ? values + 1 : values;
        other->narrow = waiting->known ? waiting->known->value : value->narrow;
        Exact *left = waiting->way.known_is_left ? other : value;
        if (operate(left, waiting->way.op, left == value ? other : value, rules) != WORKED_OUT ||
            (!waiting->known && fraction_equals(value->narrow, other->narrow)))
            return false;
        value = left;
    }
    *result = value->narrow;
    return true;
}

static int extras_of(const Waiting *waiting) {
    int extras = 0;
    for (; waiting; waiting = waiting->outer)
        extras += (waiting->way.op > OP_DIVIDE) + (waiting->known ? waiting->known->extras : 0);
    return extras;
}

static bool try_entry(Seeker *seeker, const Made *entry, const Waiting *waiting) {
    Tables *tables = seeker->tables;
    bool *wins =
        seeker->pair ? &seeker->wins[entry - tables->parts[seeker->pair].table.entries] : NULL;
    int extras = entry->extras + extras_of(waiting);
    Fraction value;
    effort_spend(tables->effort, tables_values_fit(tables, tables_whole_hand(tables))
                                     ? PRICE_OF_A_TRY
                                     : PRICE_OF_A_WIDE_TRY);
    if ((wins && *wins) || extras > seeker->goal.most_extras ||
        !work_out(tables->rules, entry, waiting, &value) || value.denominator != 1 ||
        value.numerator < seeker->goal.low || value.numerator > seeker->goal.high)
        return tables_have_stopped(tables);
    if (wins) {
        *wins = true;
        return --seeker->undecided == 0;
    }
    if (seeker->hit)
        write_formula(seeker->hit, tables->rules, entry, waiting);
    return seeker->has_hit = true;
}

/* The place of the first key that is not below `low`. */
static inline size_t place_from(const MadeTable *table, double low) {
    size_t at = 0;
    for (size_t left = table->count; left > 1; left -= left / 2)
        at += table->keys[at + left / 2] < low ? left / 2 : 0;
    return at + (table->keys[at] < low);
}

static inline bool table_meets(const MadeTable *table, Range range) {
    return table->keys[place_from(table, range.low)] <= range.high;
}

static bool look_in(Seeker *seeker, const MadeTable *table, Range range, const Waiting *waiting) {
    for (size_t at = table->count ? place_from(table, range.low) : 0;
         at < table->count && table->keys[at] <= range.high; at++)
        if (try_entry(seeker, &table->entries[at], waiting))
            return true;
    return false;
}

/* What is true of every value of a part. */
typedef struct {
    Range range;
    bool is_whole;
} Limits;

static Limits limits_of(const Tables *tables, const PartInfo *info) {
    return (Limits){{tables->none_negative ? 0 : -info->bound, info->bound}, tables->all_whole};
}

/* Cuts the range down to those. False if nothing is left. */
static inline bool narrow(Limits limits, Range *range) {
    range->low = range->low > limits.range.low ? range->low : limits.range.low;
    range->high = range->high < limits.range.high ? range->high : limits.range.high;
    if (limits.is_whole && fabs(range->low) + fabs(range->high) < 0x1p52) {
        int64_t low = (int64_t)range->low, high = (int64_t)range->high;
        *range = (Range){(double)(low + ((double)low < range->low)),
                         (double)(high - ((double)high > range->high))};
    }
    return range->low <= range->high;
}

/*
 * Around a pair, x + a + b is also reached as x + (a + b), and likewise for products. That holds
 * only where no step can be forbidden for its value.
 */
static WaySet reached_otherwise(const Seeker *seeker, const Waiting *outer) {
    Rules rules = seeker->tables->rules;
    if (!seeker->pair || !outer || !rules_allow_negatives(rules))
        return 0;
    return outer->way.op <= OP_SUBTRACT   ? WAYS_OF(OP_ADD) | WAYS_OF(OP_SUBTRACT)
           : rules_allow_fractions(rules) ? WAYS_OF(OP_MULTIPLY) | WAYS_OF(OP_DIVIDE)
                                          : 0;
}

/* The inner loop. Its ways are unrolled, so that each compiles to its own few instructions. */
static bool seek_beside(Seeker *seeker, Subset known, Subset other, Range range,
                        const Waiting *outer) {
    Tables *tables = seeker->tables;
    const MadeTable *table = tables_get(tables, known);
    const PartInfo *info = &tables->parts[other];
    const Limits limits = limits_of(tables, info);
    WaySet ways = tables_ways(tables, known, other) & ~reached_otherwise(seeker, outer);
    int64_t price = tables->way_count + (ways & WAYS_OF(OP_POWER) ? PRICE_OF_POWERS : 0);
    bool may_look = !seeker->pair || other == seeker->pair;
    for (size_t i = 0; i < table->count && !tables_have_stopped(tables); i++) {
        const Made *entry = &table->entries[i];
        bool looks = may_look && info->has_table;
        effort_spend(tables->effort, price);
#pragma GCC unroll 10
        for (int index = 0; index < WAY_COUNT; index++) {
            Range ranges[2];
            Way way = way_at(index);
            int count =
                ways >> index & 1 ? undo_step(range, way, entry, table->keys[i], ranges) : 0;
            for (int at = 0; at < count; at++)
                if (narrow(limits, &ranges[at]) &&
                    (!looks || table_meets(&info->table, ranges[at])) &&
                    seek(seeker, other, ranges[at], &(Waiting){outer, way, entry}))
                    return true;
        }
    }
    return tables_have_stopped(tables);
}

typedef struct {
    Seeker *seeker;
    const Waiting *waiting;
} NumeralTry;

static bool try_numeral(void *context, const Made *numeral) {
    const NumeralTry *attempt = context;
    return try_entry(attempt->seeker, numeral, attempt->waiting);
}

/*
 * The part's last step is not a root or a factorial. A pair is never cut, and never the known side.
 */
static bool seek_by_cuts(Seeker *seeker, Subset part, Range range, const Waiting *waiting) {
    Tables *tables = seeker->tables;
    if (!(part & ~tables->digits) &&
        tables_each_numeral(tables, part, range.low, range.high, try_numeral,
                            &(NumeralTry){seeker, waiting}))
        return true;
    size_t count;
    const Halves *cuts = tables_cuts(tables, part, &count);
    for (const Halves *cut = cuts; cut && cut < cuts + count; cut++) {
        Subset known = cut->small & seeker->pair ? cut->large : cut->small;
        Subset other = known == cut->small ? cut->large : cut->small;
        if (!(known & seeker->pair) && seek_beside(seeker, known, other, range, waiting))
            return true;
    }
    return tables_have_stopped(tables);
}

static bool seek_by_roots(Seeker *seeker, Subset part, Range range, const Waiting *outer,
                          int roots) {
    if (extras_of(outer) > seeker->goal.most_extras)
        return false;
    if (seek_by_cuts(seeker, part, range, outer))
        return true;
    if (!rules_allow(seeker->tables->rules, OP_ROOT) || roots == MOST_ROOTS || range.high <= 0)
        return false;
    double low = range.low > 0 ? range.low : 0;
    Range squares = range_around(low * low, range.high * range.high, SLACK);
    return narrow(limits_of(seeker->tables, &seeker->tables->parts[part]), &squares) &&
           seek_by_roots(seeker, part, squares, &(Waiting){outer, {OP_ROOT, false}, NULL},
                         roots + 1);
}

static bool seek_by_factorials(Seeker *seeker, Subset part, Range range, const Waiting *outer) {
    if (seek_by_roots(seeker, part, range, outer, 0))
        return true;
    Waiting waiting = {outer, {OP_FACTORIAL, false}, NULL};
    double factorial = 1;
    for (int n = 0; rules_allow(seeker->tables->rules, OP_FACTORIAL) && n <= MOST_FACTORIAL;
         factorial *= ++n)
        if (factorial != n && range_has(range, factorial) &&
            seek_by_factorials(seeker, part, (Range){n, n}, &waiting))
            return true;
    return false;
}

static bool seek(Seeker *seeker, Subset part, Range range, const Waiting *waiting) {
    Tables *tables = seeker->tables;
    PartInfo *info = &tables->parts[part];
    if (!seeker->pair && !info->has_table && info->spent >= info->price)
        tables_consider(tables, part);
    if (seeker->pair ? part == seeker->pair : info->has_table || !(part & (part - 1)))
        return look_in(seeker, tables_get(tables, part), range, waiting);
    int64_t before = tables->effort->left;
    bool is_over = (rules_have_unary(tables->rules) ? seek_by_factorials
                                                    : seek_by_cuts)(seeker, part, range, waiting);
    info->spent += before - tables->effort->left;
    return is_over;
}

static void run(Seeker *seeker, Subset part) {
    Tables *tables = seeker->tables;
    Range range = range_around((double)seeker->goal.low, (double)seeker->goal.high, SLACK);
    if (!tables_have_stopped(tables) && narrow(limits_of(tables, &tables->parts[part]), &range))
        seek(seeker, part, range, NULL);
}

bool search_for(Tables *tables, Subset part, Goal goal, Formula *hit) {
    Seeker seeker = {tables, goal, hit, .pair = 0};
    run(&seeker, part);
    return seeker.has_hit;
}

void search_after_pair(Tables *tables, Subset part, Subset pair, Goal goal, bool *wins) {
    Seeker seeker = {tables, goal, .pair = pair};
    seeker.wins = wins;
    for (size_t i = 0; i < tables_get(tables, pair)->count; i++)
        seeker.undecided += !wins[i];
    if (seeker.undecided > 0)
        run(&seeker, part);
}
