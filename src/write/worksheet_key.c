#include "write/worksheet_key.h"

#include "write/html.h"

#include <inttypes.h>

#define SAY(english, chinese) in_language(worksheet->language, english, chinese)

void write_sheet_name(Sink *out, const Worksheet *worksheet, size_t first) {
    const Criteria *criteria = &worksheet->selection->criteria;
    if (worksheet->title)
        html_text(out, text_of(worksheet->title));
    else
        sink_format(out, SAY("Make %d", "算 %d 点"), criteria->target);
    if (criteria->sheets > 1)
        sink_format(out, SAY(" <small>Sheet %zu</small>", " <small>第 %zu 份</small>"),
                    first / selection_sheet_size(worksheet->selection) + 1);
}

static void write_argument(Sink *out, const char *argument) {
    size_t safe = 0;
    while (is_letter(argument[safe]) || is_digit(argument[safe]) ||
           is_one_of(argument[safe], "-_.,:/"))
        safe++;
    const char *quote = safe > 0 && !argument[safe] ? "" : "'";
    sink_format(out, " %s", quote);
    for (Text rest = text_of(argument), part; text_split(&rest, '\'', &part);) {
        html_text(out, part);
        sink_string(out, rest.bytes ? "'\\''" : quote);
    }
}

static void write_command(Sink *out, const Worksheet *worksheet) {
    const Criteria *criteria = &worksheet->selection->criteria;
    sink_format(
        out,
        "<p><small>%s<code>hand24 deal --format html --rules %s --target %d --size %d --max-card %d -n %zu --seed %" PRIu64,
        SAY("To make this again: ", "再次生成："), rules_text(criteria->rules).text,
        criteria->target, __builtin_ctz(criteria->sizes), criteria->max_card,
        selection_sheet_size(worksheet->selection), criteria->seed);
    if (criteria->sheets > 1)
        sink_format(out, " --sheets %" PRIu64, criteria->sheets);
    if (criteria->level != NO_LEVEL)
        sink_format(out, " --level %s", LEVEL_NAMES[criteria->level]);
    sink_format(out, "%s%s%s%s", criteria->solvability == UNSOLVABLE_HAND ? " --unsolvable" : "",
                criteria->ramp ? " --ramp" : "",
                worksheet->all_solutions ? " --with-solutions" : "", SAY("", " --lang zh"));
    if (worksheet->title) {
        write_argument(out, "--title");
        write_argument(out, worksheet->title);
    }
    for (const char *const *argument = worksheet->more_arguments; *argument; argument++)
        write_argument(out, *argument);
    sink_string(out, "</code></small></p>\n");
}

static void write_answer(Sink *out, const Worksheet *worksheet, const Result *result) {
    sink_format(out, "<li><b>%s</b><span>%s", hand_key(&result->puzzle.hand).text,
                result->count ? "" : SAY("no solution", "无解"));
    for (size_t i = 0; i < result->listed; i++) {
        sink_string(out, i > 0 ? "<br>" : "");
        html_solution(out, result->solutions[i], &result->puzzle.hand);
        sink_format(out, " = %d", result->puzzle.target);
    }
    if (result->count > result->listed)
        sink_format(out,
                    SAY(" <small>(one of %" PRIu64 " solutions)</small>",
                        " <small>（共 %" PRIu64 " 种解法）</small>"),
                    result->count);
    sink_string(out, "</span></li>\n");
}

Status write_key(Sink *out, Engine *engine, const Worksheet *worksheet, Error *error) {
    const Selection *selection = worksheet->selection;
    size_t size = selection_sheet_size(selection);
    Result result = {0};
    Status status = HAND24_OK;
    sink_format(out, "<section class=\"answers\"><h2>%s</h2>\n", SAY("Answers", "答案"));
    write_command(out, worksheet);
    for (size_t first = 0; status == HAND24_OK && first < selection->count; first += size) {
        sink_string(out, "<div><h3>");
        write_sheet_name(out, worksheet, first);
        sink_string(out, "</h3><ol>\n");
        for (size_t i = first; status == HAND24_OK && i < first + size && i < selection->count;
             i++) {
            Puzzle puzzle = selected_puzzle(selection, i);
            status = engine_answer(engine, &puzzle, worksheet->all_solutions ? LIST_ALL : 1,
                                   &result, error);
            if (status == HAND24_OK)
                write_answer(out, worksheet, &result);
        }
        sink_string(out, "</ol></div>\n");
    }
    sink_string(out, "</section>\n");
    result_free(&result);
    return status;
}
