#include "read/other_target.h"

#include "base/number.h"
#include "core/field_names.h"
#include "read/answer_field.h"

typedef struct {
    Walk walk;
    KnownHints *hints;
    const BatchRow *row;
    bool has_playing_cards;
    int rank; /* of the likeliest suspect so far: 0 for none, and 2 if its name hints at a target */
    Buffer *suspect;
    int64_t asked; /* by the suspect, if that is a prompt; else 0 */
} Search;

static bool is_first_unnamed(const Place *place) {
    return !place->parent && place->column == 0 && place->name.length == 0;
}

/* Whatever its name, a field may count the rows. pandas leaves the name of its index empty. */
static bool counts_rows(const Search *search, const Place *place, int64_t number, unsigned hints) {
    const Record *record = search->walk.record;
    int64_t row = (int64_t)search->row->number;
    if (is_first_unnamed(place) && record->header.names[record->columns->hand[0].at].length > 0)
        return true;
    return !(hints & HINTS_TARGET) && (number == row || number == row - 1);
}

static void accuse(Search *search, const Place *place, int rank, int64_t asked) {
    if (rank <= search->rank)
        return;
    search->rank = rank;
    search->asked = asked;
    *search->suspect = place_path(place);
}

/* Once a column of answers has held anything else, a number there is only a poor answer. */
static void look_at_text(Search *search, const Place *place, unsigned hints) {
    if (!place->parent && hints & HINTS_REPLY && place->value.text.length > 0)
        search->hints->by_column[place->column] = (uint8_t)(hints & ~(unsigned)HINTS_TARGET);
    bool is_prompt =
        hints & HINTS_PROMPT || (place->parent && place->parent->value.kind == JSON_OBJECT &&
                                 !is_from_the_model(place->parent->value));
    int64_t asked = is_prompt ? other_target_in_words(place->value.text) : 0;
    accuse(search, place, asked != 0, asked);
}

/* Digits with the marks of any country, as in `78,00` or `3 750`, unless they start with 24. */
static bool is_other_local_number(Text text) {
    text = text_trim(text);
    for (size_t at = 0; at < text.length; at += text_glyph(text, at).width)
        if (!is_one_of(text_glyph(text, at).code, "0123456789,.' "))
            return false;
    Number first = number_scan(text, 0);
    return first.width > 0 && first.value != DEFAULT_TARGET;
}

/* Lists are full of other numbers, so there only a name makes a suspect. */
static bool look_for_number(Walk *walk, const Place *place) {
    Search *search = (Search *)walk;
    unsigned hints = is_first_unnamed(place) ? 0 : place_hints(place, walk->record, search->hints);
    if (hints & HINTS_NO_TARGET)
        return false;
    int64_t number;
    if (json_as_whole(place->value, &number)) {
        if (could_be_target(number, hints, search->has_playing_cards) &&
            !counts_rows(search, place, number, hints))
            accuse(search, place, hints & HINTS_TARGET ? 2 : !place->in_list, 0);
    } else if (hints & NAMES_TARGET && place->value.kind == JSON_STRING &&
               is_other_local_number(place->value.text)) {
        accuse(search, place, 2, 0);
    } else if (place->value.kind == JSON_STRING) {
        look_at_text(search, place, hints);
    }
    return true;
}

Status other_target_check(TargetsSeen *seen, const Record *record, KnownHints *hints,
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
    Search search = {{look_for_number, "0", scratch, record, true},
                     hints,
                     row,
                     are_playing_cards(&row->question.cards),
                     .suspect = &suspect};
    walk_record(&search.walk);
    if (search.asked)
        return BAD_INPUT(
            error,
            "no column is named 'target', but '%s' asks for %s; add that column, or give --target",
            suspect.text, DIGITS(search.asked));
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
