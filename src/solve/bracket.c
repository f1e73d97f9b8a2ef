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

static int simplest_first(const void *first, const void *second) {
    const Ranked *a = first;
    const Ranked *b = second;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    return (a->solution > b->solution) - (a->solution < b->solution);
}

static bool list_solutions(Ranked *ranked, size_t count, size_t limit, Result *result) {
    size_t listed = count < limit ? count : limit;
    if (!result_reserve(result, listed))
        return false;
    if (listed > 0)
        qsort(ranked, count, sizeof *ranked, simplest_first);
    for (; result->listed < listed; result->listed++)
        result->solutions[result->listed] = ranked[result->listed].solution;
    return true;
}

bool bracket_solve(Bracket *bracket, size_t limit, bool first_only, Result *result) {
    const Puzzle *puzzle = &result->puzzle;
    Search *search = &bracket->search;
    search_begin(search, puzzle, first_only);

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
            Solution solution = limit > 0 ? form_to_solution(core, family.spare, &puzzle->hand) : 0;
            bracket->ranked[count++] =
                (Ranked){solution, difficulty_solution_cost(core, family.spare)};
        }
    }
    if (search->out_of_memory || count == 0)
        return !search->out_of_memory;
    result->count = count;
    result->difficulty = difficulty_of_hand(&puzzle->hand, bracket->ranked, count);
    return list_solutions(bracket->ranked, count, limit, result);
}

void bracket_free(Bracket *bracket) {
    search_free(&bracket->search);
    free(bracket->ranked);
}
