#include "solve/bracket.h"

#include "solve/bracket_spare.h"

bool bracket_next_family(Search *search, int32_t target, Family *family) {
    for (Part used = family->used + 1; used <= search->parts.all && !search->out_of_memory;
         used++) {
        if (search->parts.part_of[used] != used)
            continue;
        Part rest = parts_rest(&search->parts, search->parts.all, used);
        bool has_spare = (rest || search->zeros) && !rules_let_cards_go_unused(search->rules);
        /* Either side can rule the other out, so the smaller and cheaper one goes first. */
        if (search->parts.size_of[used] < search->parts.size_of[rest] &&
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

static bool list_solutions(Bracket *bracket, size_t count, size_t limit, Result *result) {
    size_t listed = count < limit ? count : limit;
    if (!result_reserve(result, listed) ||
        (listed > 1 && !RESERVE(bracket->ranked, bracket->ranked_capacity, 2 * count)))
        return false;
    Ranked *ranked = bracket->ranked;
    if (listed > 1)
        ranked = sort_keys(ranked, count);
    for (size_t i = 1; listed == 1 && i < count; i++)
        if (sort_key_is_less(&ranked[i], ranked))
            ranked[0] = ranked[i];
    for (; result->listed < listed; result->listed++)
        result->solutions[result->listed] = ranked[result->listed].minor;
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
                (Ranked){difficulty_solution_cost(core, family.spare), solution};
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
