/* The jobs about one hand or position. engine.ts has the types of their replies. */
#include "check/judge.h"
#include "check/working.h"
#include "game/hint.h"
#include "web/door.h"

#include <inttypes.h>

enum { NEAREST_WITHIN = 1000 };

static Status read_question(const Request *request, unsigned flags, Question *question,
                            Error *error) {
    *question = (Question){.rules = request->rules};
    TRY(cards_read(&question->cards, text_of(field(request, "hand")), flags, error));
    TRY(cards_finish(&question->cards, flags, error));
    return target_parse(text_of(field(request, "target")), flags, &question->target, error);
}

static Status read_puzzle(const Request *request, Puzzle *puzzle, Error *error) {
    Question question;
    TRY(read_question(request, 0, &question, error));
    return question_to_puzzle(&question, puzzle, error);
}

static Status read_position(const Request *request, Question *question, Error *error) {
    TRY(position_check_rules(request->rules, error));
    return read_question(request, CARDS_POSITION, question, error);
}

static void write_steps(Sink *out, const Steps *steps) {
    sink_string(out, "\"steps\":[");
    for (int i = 0; i < steps->count; i++)
        sink_format(out, "%s\"%s\"", i ? "," : "", step_text(&steps->steps[i]).text);
    sink_char(out, ']');
}

static void write_result(Sink *out, const Result *result) {
    const Puzzle *puzzle = &result->puzzle;
    sink_format(out, "{\"reached\":%d,\"count\":%" PRIu64 ",\"difficulty\":%u.%02u,\"solutions\":[",
                puzzle->target, result->count, result->difficulty / 100, result->difficulty % 100);
    for (size_t i = 0; i < result->listed; i++) {
        Steps steps = solution_steps(result->solutions[i], &puzzle->hand, puzzle->rules);
        sink_format(out, "%s{\"text\":\"%s\",", i ? "," : "",
                    solution_text(result->solutions[i], &puzzle->hand).text);
        write_steps(out, &steps);
        sink_char(out, '}');
    }
    sink_string(out, "]}");
}

Status job_solve(Request *request, Error *error) {
    Puzzle puzzle;
    uint64_t limit = 1;
    bool found;
    TRY(read_puzzle(request, &puzzle, error));
    TRY(field_number(request, "limit", 0, INT32_MAX, &limit, error));
    if (*field(request, "nearest"))
        TRY(engine_nearest(request->engine, &puzzle, NEAREST_WITHIN, &found, error));
    Result result = {0};
    Status status = engine_answer(request->engine, &puzzle, (size_t)limit, &result, error);
    if (status == HAND24_OK)
        write_result(&request->out, &result);
    result_free(&result);
    return status;
}

Status job_targets(Request *request, Error *error) {
    Puzzle puzzle;
    uint64_t bits[TARGET_WORDS(STORED_TARGETS)];
    TRY(read_puzzle(request, &puzzle, error));
    TRY(engine_targets(request->engine, &puzzle.hand, puzzle.rules, STORED_TARGETS, bits, error));
    Sink *out = &request->out;
    sink_string(out, "{\"ranges\":\"");
    sink_advance(out, targets_format(sink_room(out, TARGETS_TEXT_MAX(STORED_SPAN)), bits,
                                     STORED_SPAN, true));
    sink_format(out, "\",\"count\":%d}", targets_count(bits, STORED_SPAN));
    return HAND24_OK;
}

#define AS_NAME(name, verdict, english) #name,

static void write_judgement(Sink *out, const Judgement *judgement, const char *made) {
    static const char *const CAUSE_NAMES[] = {CAUSES(AS_NAME)};
    sink_format(
        out, "{\"verdict\":\"%s\",\"cause\":\"%s\",\"step\":%zu,\"made\":\"%s\",\"details\":[",
        verdict_name(judgement->verdict), CAUSE_NAMES[judgement->cause], judgement->step, made);
    for (int i = 0; i < DETAIL_COUNT; i++) {
        sink_string(out, i ? "," : "");
        write_json_string(out, text_of(judgement->details[i]));
    }
    Reason reason;
    judgement_for_player(judgement, &reason);
    sink_string(out, "],\"reason\":");
    write_json_string(out, text_of(reason.text));
    sink_char(out, '}');
}

Status job_check(Request *request, Error *error) {
    Question question;
    Judgement judgement;
    Text answer = text_of(field(request, "answer"));
    bool in_steps = rules_allow_brackets(request->rules) && looks_like_working(answer);
    TRY(read_question(request, CARDS_LARGE, &question, error));
    TRY(judge_answer(request->engine, &question, answer,
                     (JudgeOptions){.flags = in_steps ? HAND24_STEPS : 0}, &judgement, error));
    write_judgement(&request->out, &judgement, "");
    return HAND24_OK;
}

Status job_step(Request *request, Error *error) {
    Question question;
    Working working;
    Judgement judgement;
    TRY(read_position(request, &question, error));
    working_begin(&working, &question, 0);
    judgement_begin(&judgement, text_of(field(request, "answer")));
    bool sound = working_take(&working, &judgement);
    if (sound)
        working_finish(&working, &judgement);
    write_judgement(&request->out, &judgement,
                    sound ? fraction_text(working.standings.all[0].made).text : "");
    return HAND24_OK;
}

Status job_hint(Request *request, Error *error) {
    Question question;
    TRY(read_position(request, &question, error));
    Plan plan = plan_for(&question.cards, question.rules, question.target);
    sink_format(&request->out, "{\"aim\":\"%s\",",
                WORDS("lost", "won", "oneStep", "fraction", "reach")[plan_aim_kind(&plan)]);
    write_steps(&request->out, &plan.steps);
    sink_char(&request->out, '}');
    return HAND24_OK;
}
