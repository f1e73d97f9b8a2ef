#include "read/other_target.h"

#include "base/number.h"
#include "core/field_names.h"

typedef struct {
    Walk walk;
    HeaderHints *hints;
    const BatchRow *row;
    bool has_playing_cards;
    int rank; /* of the likeliest suspect so far: 0 for none, and 2 if its name hints at a target */
    Buffer *suspect;
} Search;

/* Whatever its name, a field may count the rows. pandas leaves the name of its index empty. */
static bool counts_rows(const Search *search, const Place *place, int64_t number, unsigned hints) {
    const Record *record = search->walk.record;
    bool is_first_unnamed = !place->parent && place->column == 0 && place->name.length == 0;
    int64_t row = (int64_t)search->row->number;
    if (is_first_unnamed && record->header.names[record->columns->hand[0].at].length > 0)
        return true;
    return (is_first_unnamed || !(hints & HINTS_TARGET)) && (number == row || number == row - 1);
}

/* Lists are full of other numbers, so there only a name makes a suspect. */
static bool look_for_number(Walk *walk, const Place *place) {
    Search *search = (Search *)walk;
    int64_t number;
    if (place_is_used(place, walk->record->columns))
        return false;
    if (!json_as_whole(place->value, &number))
        return true;
    unsigned hints = place_hints(place, walk->record, search->hints);
    int rank = hints & HINTS_TARGET ? 2 : !place->in_list;
    if (rank > search->rank && could_be_target(number, hints, search->has_playing_cards) &&
        !counts_rows(search, place, number, hints)) {
        search->rank = rank;
        *search->suspect = place_path(place);
    }
    return true;
}

Status other_target_check(TargetsSeen *seen, const Record *record, HeaderHints *hints,
                          Scratch *scratch, BatchRow *row, Error *error) {
    if (record->field_count > 0 && record->columns->target.at != NO_COLUMN) {
        if (!seen->other_at && row->question.target != DEFAULT_TARGET)
            seen->other_at = row->line;
        return HAND24_OK;
    }
    if (seen->other_at) {
        row->bad = row->lacks_target = true;
        error_set(
            &row->error,
            "the record has no target, though that at line %zu has; fill it in, or give one for every row with --target",
            seen->other_at);
        return HAND24_OK;
    }
    Buffer suspect;
    Search search = {{look_for_number, "0", scratch, record},
                     hints,
                     row,
                     are_playing_cards(&row->question.cards),
                     .suspect = &suspect};
    walk_record(&search.walk);
    if (search.rank > 0)
        return BAD_INPUT(
            error,
            "no column is named 'target', but '%s' could be it; say so with --target-column '%s', or give --target 24",
            suspect.text, suspect.text);
    seen->assumed_at = seen->assumed_at ? seen->assumed_at : row->line;
    seen->assumed_for_others |= !search.has_playing_cards;
    return HAND24_OK;
}

Status other_target_check_outer(const TargetsSeen *seen, const OuterNumber *outer, Error *error) {
    if (!seen->assumed_at || !outer || !outer->path[0] ||
        !could_be_target(outer->value, outer->hints, !seen->assumed_for_others))
        return HAND24_OK;
    return BAD_INPUT(
        error,
        "the records have no target, but '%s' beside them could be it; give the target with --target, or put it in each record",
        outer->path);
}

Status other_target_finish(const TargetsSeen *seen, Error *error) {
    if (!seen->assumed_at || !seen->other_at)
        return HAND24_OK;
    return BAD_INPUT(
        error,
        "the record at line %zu has no target, though that at line %zu has; fill it in, or give one for every row with --target",
        seen->assumed_at, seen->other_at);
}
