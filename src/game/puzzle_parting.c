#include "game/puzzle_parting.h"

#include "base/setting.h"

Status parting_read(const PuzzleOptions *options, Parting *parting, Error *error) {
    int only = PART_COUNT;
    TRY(setting_choice((Setting){"the part", options->part}, PART_NAMES, &only, error));
    *parting = (Parting){options->split || options->part,
                         options->split_by_target,
                         {{90, 5, 5}, options->split_seed},
                         (SplitPart)only};
    if (options->split)
        TRY(split_parse(text_of(options->split), &parting->split, error));
    if (options->part && parting->split.percents[only] == 0)
        return BAD_INPUT(error, "the split gives the part %s no share", PART_NAMES[only]);
    for (int32_t target = options->lowest_target; target <= options->highest_target; target++)
        if (parting_takes_target(parting, target))
            return HAND24_OK;
    return BAD_INPUT(error, "none of the targets is in the part %s; widen their range",
                     PART_NAMES[only]);
}

static SplitPart part_of_numbers(const Parting *parting, const Dealt *dealt) {
    Question question = dealt_question(dealt, HAND24_CLASSIC, DEFAULT_TARGET);
    return part_of_cards(&parting->split, &question.cards);
}

const char *parting_name(const Parting *parting, const Dealt *dealt, int32_t target) {
    if (!parting->is_split)
        return NULL;
    return PART_NAMES[parting->by_target ? part_of_target(&parting->split, target)
                                         : part_of_numbers(parting, dealt)];
}

bool parting_takes_numbers(const Parting *parting, const Dealt *dealt) {
    return parting->only == PART_COUNT || parting->by_target ||
           part_of_numbers(parting, dealt) == parting->only;
}

bool parting_takes_target(const Parting *parting, int32_t target) {
    return !parting_limits_targets(parting) ||
           part_of_target(&parting->split, target) == parting->only;
}
