#include "solve/bracket/bracket.h"

#include "solve/bracket/spare.h"

/* The whole hand has by far the most cores, so they come cut by cut, and need no large buffer. */
static bool next_of_whole_hand(Search *search, Fraction target, Family *family) {
    Cuts cuts = parts_cuts(&search->stock.parts, family->used);
    for (family->cores.count = 0;
         family->cores.count == 0 && cuts.first + family->cuts_done < cuts.end;)
        family->cores = search_cores_across(search, cuts.first + family->cuts_done++, target);
    return family->cores.count > 0;
}

bool bracket_next_family(Search *search, int32_t target, Family *family) {
    const Parts *parts = &search->stock.parts;
    if (family->cuts_done > 0)
        return next_of_whole_hand(search, fraction_of(target), family);
    for (Part used = family->used + 1; used <= parts->all && !search->out_of_memory; used++) {
        if (parts->part_of[used] != used)
            continue;
        Part rest = parts_rest(parts, parts->all, used);
        bool has_spare = (rest || search->zeros) && !rules_let_cards_go_unused(search->stock.rules);
        /* Either side can rule the other out, so the smaller and cheaper one goes first. */
        if (parts->size_of[used] <= parts->size_of[rest] &&
            search_cores(search, used, fraction_of(target)).count == 0)
            continue;
        const Form *spare = has_spare ? spare_find(search, rest) : NULL;
        if (has_spare && !spare)
            continue;
        *family = (Family){used, .spare = spare};
        if (!rest && parts->size_of[used] > search->table_cards)
            return next_of_whole_hand(search, fraction_of(target), family);
        family->cores = search_cores(search, used, fraction_of(target));
        if (family->cores.count > 0)
            return true;
    }
    return false;
}

/* `ranked` has room for twice the count, as the sort needs. */
static bool list_solutions(Ranked *ranked, size_t count, size_t limit, Result *result) {
    size_t listed = count < limit ? count : limit;
    if (!result_reserve(result, listed))
        return false;
    if (listed > 1)
        ranked = sort_keys(ranked, count);
    for (size_t i = 1; listed == 1 && i < count; i++)
        if (sort_key_is_less(&ranked[i], ranked))
            ranked[0] = ranked[i];
    for (; result->listed < listed; result->listed++)
        result->solutions[result->listed] = ranked[result->listed].minor;
    return true;
}

/* To spell a solution out takes time, so it is done only for those that may be listed. */
static Ranked *rank_family(const Family *family, size_t limit, const CardPlaces *places,
                           int64_t *least, Ranked *out) {
    for (size_t i = 0; i < family->cores.count; i++) {
        const Form *core = &family->cores.forms[i];
        int64_t cost = difficulty_solution_cost(core, family->spare);
        *least = cost < *least ? cost : *least;
        bool may_be_listed = limit > 1 || (limit == 1 && cost == *least);
        *out++ = (Ranked){cost, may_be_listed ? form_to_solution(core, family->spare, places) : 0};
    }
    return out;
}

/* Where cards may go unused, it takes as few as it can. */
static const Form *plainest_zero(Search *search) {
    const Parts *parts = &search->stock.parts;
    if (!rules_let_cards_go_unused(search->stock.rules))
        return spare_find_zero(search, parts->all);
    search->zeros = search->zeros > 0;
    const Form *zero = NULL;
    for (int size = 0; !zero && size <= parts->size_of[parts->all]; size++)
        for (Part part = !search->zeros; !zero && part <= parts->all; part++)
            if (parts->part_of[part] == part && parts->size_of[part] == size)
                zero = spare_find_zero(search, part);
    return zero;
}

/* The nearest number to a target may be 0. That has no core, so all ways to it are one solution. */
static bool solve_for_zero(Search *search, size_t limit, Result *result) {
    const Form *zero = plainest_zero(search);
    if (search->out_of_memory || !zero)
        return !search->out_of_memory;
    CardPlaces places;
    card_places_set(&places, &result->puzzle.hand);
    card_places_use(&places, zero, NULL);
    result->count = 1;
    return list_solutions(&(Ranked){0, form_to_solution(zero, NULL, &places)}, 1, limit, result);
}

bool bracket_solve(Search *search, size_t limit, bool first_only, Result *result) {
    const Puzzle *puzzle = &result->puzzle;
    search_begin(search, puzzle, first_only);

    if (puzzle->target == 0)
        return solve_for_zero(search, limit, result);

    Family families[MAX_PARTS + MAX_PARTS / 2], *end = families;
    size_t count = 0;
    for (Family family = {0}; bracket_next_family(search, puzzle->target, &family);) {
        if (first_only) {
            result->count = 1;
            return true;
        }
        *end++ = family;
        count += family.cores.count;
    }
    if (search->out_of_memory || count == 0)
        return !search->out_of_memory;

    Ranked *ranked = arena_take(&search->stock.arena, (limit > 1 ? 2 : 1) * count * sizeof *ranked);
    if (!ranked)
        return false;
    CardPlaces places;
    card_places_set(&places, &puzzle->hand);
    Ranked *next = ranked;
    int64_t least = INT64_MAX;
    for (const Family *family = families; family < end; family++) {
        if (family == families || family->used != family[-1].used)
            card_places_use(&places, family->cores.forms, family->spare);
        next = rank_family(family, limit, &places, &least, next);
    }
    result->count = count;
    result->difficulty = difficulty_of_hand(&puzzle->hand, ranked, count);
    return list_solutions(ranked, count, limit, result);
}
