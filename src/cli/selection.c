#include "cli/selection.h"

#include "base/hash.h"
#include "core/ranges.h"

#include <inttypes.h>
#include <unistd.h>

static Status read_criteria(const Context *context, Criteria *criteria, Error *error) {
    const Arguments *arguments = &context->arguments;
    uint64_t max_card = RANKS;
    int level = NO_LEVEL;
    TRY(options_exclude(arguments, OPT_SOLVABLE, OPT_UNSOLVABLE, error));
    TRY(options_exclude(arguments, OPT_LEVEL, OPT_UNSOLVABLE, error));
    TRY(option_number(arguments, OPT_MAX_CARD, &max_card, error));
    TRY(option_number(arguments, OPT_SEED, &criteria->seed, error));
    TRY(option_choice(arguments, OPT_LEVEL, LEVEL_NAMES, &level, error));
    criteria->rules = context->rules;
    criteria->target = context->target;
    criteria->max_card = (int)max_card;
    criteria->level = (Level)level;
    if (given(context, OPT_UNSOLVABLE))
        criteria->solvability = UNSOLVABLE_HAND;
    return HAND24_OK;
}

static Status select_hands(Context *context, Selection *selection, Error *error) {
    TRY(read_criteria(context, &selection->criteria, error));
    TRY(selection_begin(selection, error));
    TRY(drop_excluded(context, selection, error));
    if (given(context, OPT_WHERE))
        TRY(drop_unless_where(context, selection, error));
    TRY(context_open_engine(context, error));
    announce_rules(context);
    TRY(selection_finish(selection, context->engine, error));
    if (selection->count < selection->criteria.wanted)
        report("only %zu such hand%s, fewer than the %" PRIu64 " asked for", selection->count,
               selection->count == 1 ? " exists" : "s exist", selection->criteria.wanted);
    return HAND24_OK;
}

Status select_for_export(Context *context, Selection *selection, Error *error) {
    Criteria *criteria = &selection->criteria;
    criteria->sizes = DEFAULT_SIZES;
    criteria->solvability = given(context, OPT_SOLVABLE) ? SOLVABLE_HAND : ANY_HAND;
    if (given(context, OPT_SIZE))
        TRY(sizes_parse(given(context, OPT_SIZE), &criteria->sizes, error));
    TRY(option_number(&context->arguments, OPT_SAMPLE, &criteria->wanted, error));
    TRY(select_hands(context, selection, error));
    selection_sort(selection);
    return HAND24_OK;
}

Status select_for_deal(Context *context, uint64_t default_count, Selection *selection,
                       Error *error) {
    enum { SEEDS = 1000000 }; /* short enough to copy from a worksheet */
    Criteria *criteria = &selection->criteria;
    *criteria = dealing_criteria();
    criteria->wanted = default_count;
    criteria->seed = hash_add((uint64_t)getpid(), (uint64_t)(seconds_now() * 1e9)) % SEEDS;
    criteria->ramp = given(context, OPT_RAMP);
    uint64_t size = 4;
    TRY(option_number(&context->arguments, OPT_SIZE, &size, error));
    TRY(option_number(&context->arguments, OPT_HANDS, &criteria->wanted, error));
    TRY(option_number(&context->arguments, OPT_SHEETS, &criteria->sheets, error));
    TRY(options_exclude(&context->arguments, OPT_RAMP, OPT_UNSOLVABLE, error));
    criteria->wanted *= criteria->sheets;
    criteria->sizes = 1U << size;
    return select_hands(context, selection, error);
}
