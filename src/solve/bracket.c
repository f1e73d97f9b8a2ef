#include "solve/bracket.h"

#include "solve/spare.h"

bool bracket_next_family(Search *search, int32_t target, Family *family) {
    for (Part used = family->used + 1; used <= search->all && !search->out_of_memory; used++) {
        if (search->part_of[used] != used)
            continue;
        Part rest = search_rest(search, search->all, used);
        bool has_spare = (rest || search->zeros) && !rules_let_cards_go_unused(search->rules);
        /* Either side can rule the other out, so the smaller and cheaper one goes first. */
        if (search->size_of[used] < search->size_of[rest] &&
            search_cores(search, used, fraction_of(target)).count == 0)
            continue;
        const Form *spare = has_spare ? spare_find(search, rest) : NULL;
        if (has_spare && !spare)
            continue;
        *family = (Family){used, search_cores(search, used, fraction_of(target)), spare};
        if (family->cores.count > 0)
            return true;
    }
    return false;
}

static bool is_simpler(const Ranked *a, const Ranked *b) {
    return (a->cost < b->cost) | ((a->cost == b->cost) & (a->solution < b->solution));
}

/* A merge sort with no branch to mispredict; qsort took a tenth of the time. Returns the result. */
static Ranked *sort_simplest_first(Ranked *from, Ranked *to, size_t count) {
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t start = 0; start < count; start += 2 * run) {
            const Ranked *left = from + start;
            const Ranked *middle = from + (start + run < count ? start + run : count);
            const Ranked *right = middle;
            const Ranked *end = from + (start + 2 * run < count ? start + 2 * run : count);
            Ranked *out = to + start;
            while (left < middle && right < end) {
                bool takes_right = is_simpler(right, left);
                *out++ = left[(right - left) & -(ptrdiff_t)takes_right];
                right += takes_right;
                left += !takes_right;
            }
            while (left < middle)
                *out++ = *left++;
            while (right < end)
                *out++ = *right++;
        }
        Ranked *sorted = to;
        to = from;
        from = sorted;
    }
    return from;
}

static bool list_solutions(Bracket *bracket, size_t count, size_t limit, Result *result) {
    size_t listed = count < limit ? count : limit;
    if (!result_reserve(result, listed) ||
        (listed > 1 && !RESERVE(bracket->ranked, bracket->ranked_capacity, 2 * count)))
        return false;
    Ranked *ranked = bracket->ranked;
    if (listed > 1)
        ranked = sort_simplest_first(ranked, ranked + count, count);
    for (size_t i = 1; listed == 1 && i < count; i++)
        if (is_simpler(&ranked[i], ranked))
            ranked[0] = ranked[i];
    for (; result->listed < listed; result->listed++)
        result->solutions[result->listed] = ranked[result->listed].solution;
    return true;
}

bool bracket_solve(Bracket *bracket, size_t limit, bool first_only, Result *result) {
    const Puzzle *puzzle = &result->puzzle;
    Search *search = &bracket->search;
    search_begin(search, puzzle, first_only);

    CardPlaces places;
    card_places_set(&places, &puzzle->hand);
    size_t count = 0;
    for (Family family = {0}; bracket_next_family(search, puzzle->target, &family);) {
        if (first_only) {
            result->count = 1;
            return true;
        }
        if (!RESERVE(bracket->ranked, bracket->ranked_capacity, count + family.cores.count))
            return false;
        for (size_t i = 0; i < family.cores.count; i++) {
            const Form *core = &family.cores.forms[i];
            Solution solution = limit > 0 ? form_to_solution(core, family.spare, &places) : 0;
            bracket->ranked[count++] =
                (Ranked){solution, difficulty_solution_cost(core, family.spare)};
        }
    }
    if (search->out_of_memory || count == 0)
        return !search->out_of_memory;
    result->count = count;
    result->difficulty = difficulty_of_hand(&puzzle->hand, bracket->ranked, count);
    return list_solutions(bracket, count, limit, result);
}

void bracket_free(Bracket *bracket) {
    search_free(&bracket->search);
    free(bracket->ranked);
}
