/* The jobs that choose hands: for a game, or for a worksheet. */
#include "game/puzzle_set.h"
#include "web/door.h"
#include "write/worksheet.h"

static Status exclude_hands(Text lines, Selection *selection, Error *error) {
    for (Text line; text_split(&lines, '\n', &line);) {
        Hand hand;
        if (text_trim(line).length == 0)
            continue;
        if (hand_parse(line, 0, &hand, error) != HAND24_OK)
            return BAD_INPUT(error, "cannot leave out '%s': %s", text_excerpt(line).text,
                             error->message);
        Pick *pick = selection_find(selection, &hand);
        if (pick)
            pick->dropped = true;
    }
    return HAND24_OK;
}

static Status select_hands(Request *request, Selection *selection, Error *error) {
    Criteria *criteria = &selection->criteria;
    uint64_t count = 1, size = 4, max_card = RANKS, target = DEFAULT_TARGET;
    *criteria = dealing_criteria();
    TRY(field_number(request, "hands", 1, INT32_MAX, &count, error));
    TRY(field_number(request, "sheets", 1, MAX_SHEETS, &criteria->sheets, error));
    TRY(field_number(request, "size", MIN_CARDS, MAX_LISTED_SIZE, &size, error));
    TRY(field_number(request, "max-card", 1, RANKS, &max_card, error));
    TRY(field_number(request, "target", 1, HAND24_MAX_TARGET, &target, error));
    TRY(field_number(request, "seed", 0, UINT64_MAX, &criteria->seed, error));
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++)
        if (strcmp(field(request, "level"), LEVEL_NAMES[level]) == 0)
            criteria->level = level;
    criteria->rules = request->rules;
    criteria->target = (int32_t)target;
    criteria->sizes = 1U << size;
    criteria->max_card = (int)max_card;
    criteria->wanted = count * criteria->sheets;
    criteria->ramp = *field(request, "ramp");
    TRY(selection_begin(selection, error));
    TRY(exclude_hands(text_of(field(request, "exclude")), selection, error));
    return selection_finish(selection, request->engine, error);
}

static void write_dealt(Sink *out, const Selection *selection) {
    sink_char(out, '[');
    for (size_t at = 0; at < selection->count; at++) {
        Puzzle puzzle = selected_puzzle(selection, at);
        Face faces[MAX_LISTED_SIZE];
        deck_faces(&puzzle.hand, selection->criteria.seed, faces);
        sink_format(out, "%s{\"target\":%d,\"cards\":[", at ? "," : "", puzzle.target);
        for (int i = 0; i < puzzle.hand.size; i++)
            sink_format(out, "%s{\"value\":\"%d\",\"face\":\"%s%s\",\"red\":%s}", i ? "," : "",
                        faces[i].value, faces[i].rank, faces[i].suit,
                        faces[i].red ? "true" : "false");
        sink_string(out, "]}");
    }
    sink_char(out, ']');
}

Status job_deal(Request *request, Error *error) {
    Selection selection = {0};
    Status status = select_hands(request, &selection, error);
    if (status == HAND24_OK)
        write_dealt(&request->out, &selection);
    free(selection.picks);
    return status;
}

static Status write_tiles(Sink *out, PuzzleSet *set, Error *error) {
    sink_char(out, '[');
    for (const char *lead = "";; lead = ",") {
        const DrawnPuzzle *drawn;
        TRY(puzzle_set_next(set, &drawn, error));
        if (!drawn)
            break;
        sink_format(out, "%s{\"target\":%d,\"cards\":[", lead, drawn->result.puzzle.target);
        for (int i = 0; i < drawn->dealt.size; i++)
            sink_format(out, "%s{\"value\":\"%d\"}", i ? "," : "", drawn->dealt.numbers[i]);
        sink_string(out, "]}");
    }
    sink_char(out, ']');
    return HAND24_OK;
}

Status job_tiles(Request *request, Error *error) {
    PuzzleOptions options = {.rules = request->rules,
                             .tiles = true,
                             .lowest_target = 101,
                             .highest_target = 999,
                             .jobs = 1};
    TRY(field_number(request, "hands", 1, INT32_MAX, &options.count, error));
    TRY(field_number(request, "seed", 0, UINT64_MAX, &options.seed, error));
    PuzzleSet *set;
    Status status = puzzle_set_open(&options, &set, error);
    if (status == HAND24_OK)
        status = write_tiles(&request->out, set, error);
    puzzle_set_close(set);
    return status;
}

Status job_worksheet(Request *request, Error *error) {
    Selection selection = {0};
    const char *title = field(request, "title");
    Worksheet worksheet = {&selection, *title ? title : NULL,
                           strcmp(field(request, "lang"), LANGUAGE_NAMES[CHINESE]) == 0 ? CHINESE
                                                                                        : ENGLISH,
                           *field(request, "with-solutions"),
                           *field(request, "exclude") ? WORDS("--exclude", "left-out.txt")
                                                      : (const char *const[]){NULL}};
    Status status = select_hands(request, &selection, error);
    if (status == HAND24_OK)
        status = write_worksheet(&request->out, request->engine, &worksheet, error);
    free(selection.picks);
    return status;
}
