#include "web/jobs.h"

#include "check/judge.h"
#include "check/written.h"
#include "core/deck.h"
#include "game/presentation.h"
#include "game/puzzle_set.h"
#include "game/round.h"
#include "write/worksheet.h"

enum { NEAREST_WITHIN = 1000 };

static Status read_puzzle(const Request *request, Puzzle *puzzle, Error *error) {
    Question question;
    TRY(request_question(request, true, 0, &question, error));
    return question_to_puzzle(&question, puzzle, error);
}

static void put_steps(JsonWriter *json, const Steps *steps) {
    json_open(json, "steps", '[');
    for (int i = 0; i < steps->count; i++)
        json_put_word(json, NULL, step_text(&steps->steps[i]).text);
    json_close(json, ']');
}

static void put_result(JsonWriter *json, const Result *result) {
    const Puzzle *puzzle = &result->puzzle;
    json_open(json, NULL, '{');
    json_put_integer(json, "reached", puzzle->target);
    json_put_integer(json, "count", (int64_t)result->count);
    json_put_hundredths(json, "difficulty", result->difficulty);
    json_open(json, "solutions", '[');
    for (size_t i = 0; i < result->listed; i++) {
        Steps steps = solution_steps(result->solutions[i], &puzzle->hand, puzzle->rules);
        json_open(json, NULL, '{');
        json_put_word(json, "text", solution_text(result->solutions[i], &puzzle->hand).text);
        put_steps(json, &steps);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

static Status solve(Request *request, Error *error) {
    Puzzle puzzle;
    uint64_t limit = 1;
    bool found;
    TRY(read_puzzle(request, &puzzle, error));
    TRY(setting_number(setting_for(request_settings(request), "limit"), 0, INT32_MAX, &limit,
                       error));
    if (request_field(request, "nearest"))
        TRY(engine_nearest(request->engine, &puzzle, NEAREST_WITHIN, &found, error));
    Result result = {0};
    Status status = engine_answer(request->engine, &puzzle, (size_t)limit, &result, error);
    if (status == HAND24_OK)
        put_result(&request->reply, &result);
    result_free(&result);
    return status;
}

static Status targets(Request *request, Error *error) {
    Puzzle puzzle;
    uint64_t bits[TARGET_WORDS(STORED_TARGETS)];
    char ranges[TARGETS_TEXT_MAX(STORED_TARGETS)];
    TRY(read_puzzle(request, &puzzle, error));
    TRY(engine_targets(request->engine, &puzzle.hand, puzzle.rules, STORED_TARGETS, bits, error));
    *targets_format(ranges, bits, STORED_SPAN, true) = '\0';
    JsonWriter *json = &request->reply;
    json_open(json, NULL, '{');
    json_put_word(json, "ranges", ranges);
    json_put_integer(json, "count", targets_count(bits, STORED_SPAN));
    json_close(json, '}');
    return HAND24_OK;
}

/* "Correct!", or why not. */
static Buffer say_verdict(const Judgement *judgement, const Language *language, size_t step) {
    if (judgement->verdict == HAND24_CORRECT)
        return SAY(language, SAY_PAGE_CORRECT, NULL);
    Buffer cause = judgement_for_player(judgement, language);
    return step ? say_around(language, SAY_PAGE_WRONG_STEP, cause.text, WORDS(DIGITS(step)))
                : say_around(language, SAY_PAGE_WRONG, cause.text, WORDS(NULL));
}

static Status check(Request *request, Error *error) {
    Question question;
    Judgement judgement;
    const char *typed = request_field(request, "answer");
    Text answer = text_of(typed ? typed : "");
    TRY(request_question(request, true, CARDS_LARGE, &question, error));
    bool in_steps = rules_allow_brackets(question.rules) && looks_like_working(answer);
    TRY(judge_answer(request->engine, &question, answer,
                     (JudgeOptions){.flags = in_steps ? HAND24_STEPS : 0}, &judgement, error));
    JsonWriter *json = &request->reply;
    json_open(json, NULL, '{');
    json_put_word(json, "verdict", verdict_name(judgement.verdict));
    json_put_text(json, "message",
                  text_of(say_verdict(&judgement, request->language, judgement.step).text));
    json_close(json, '}');
    return HAND24_OK;
}

/* What the player's last move has come to. */
typedef struct {
    enum { MOVE_NONE, MOVE_STEP, MOVE_HINT } kind; /* an undo needs no words */
    bool taken;
    Judgement judgement;
} LastMove;

static Status make_move(Round *round, Engine *engine, Text move, LastMove *last, Error *error) {
    last->kind = text_is(move, "undo") ? MOVE_NONE : text_is(move, "hint") ? MOVE_HINT : MOVE_STEP;
    last->taken = false;
    if (last->kind == MOVE_STEP)
        return round_play(round, engine, move, &last->judgement, &last->taken, error);
    (last->kind == MOVE_HINT ? round_ask_hint : round_undo)(round);
    return HAND24_OK;
}

/* Empty where there is nothing to say but what is left. */
static Buffer say_about(const Round *round, const LastMove *last, const Plan *plan,
                        const Language *language) {
    int64_t target = round->question.target;
    if (round->outcome == ROUND_WON)
        return SAY(language, SAY_PAGE_SCORED, DIGITS(round->worth));
    if (last->kind == MOVE_HINT)
        return plan->solvable ? plan_aim(plan, target, language)
                              : SAY(language, SAY_PAGE_LOST, DIGITS(target));
    if (last->kind == MOVE_STEP && (!last->taken || round_standing(round)->position.count == 1))
        return say_verdict(&last->judgement, language, 0);
    return (Buffer){0};
}

/* The page keeps only the list of moves, so it loses nothing when its worker is stopped. */
static Status play(Request *request, Error *error) {
    Round round;
    Question question;
    LastMove last = {.kind = MOVE_NONE};
    TRY(request_question(request, true, CARDS_POSITION, &question, error));
    TRY(position_check_rules(question.rules, error));
    round_begin(&round, &question, TERMS_FOR_TAPPING);
    for (Text moves = text_if_any(request_field(request, "moves")), move;
         round.outcome == ROUND_OPEN && text_split(&moves, '\n', &move);)
        TRY(make_move(&round, request->engine, move, &last, error));

    Plan plan = last.kind == MOVE_HINT ? round_plan(&round) : (Plan){0};
    Fraction made =
        round.outcome == ROUND_WON ? fraction_of(question.target) : round_standing(&round)->made;
    JsonWriter *json = &request->reply;
    json_open(json, NULL, '{');
    json_put_word(json, "outcome", WORDS("open", "won", "shown")[round.outcome]);
    json_put_integer(json, "worth", round.worth);
    json_put_word(json, "made", last.taken ? fraction_text(made).text : "");
    json_put_text(json, "message",
                  text_of(say_about(&round, &last, &plan, request->language).text));
    put_steps(json, round.outcome == ROUND_GIVEN_UP ? &plan.steps : &(Steps){0});
    json_close(json, '}');
    return HAND24_OK;
}

static Status leave_out(Text lines, Selection *selection, Error *error) {
    for (Text line; text_split(&lines, '\n', &line);) {
        Cards cards;
        if (text_trim(line).length == 0)
            continue;
        if (cards_parse(&line, 1, 0, &cards, error) != HAND24_OK) {
            error_wrap(error, SAY_CANNOT_LEAVE_OUT, WORDS(text_excerpt(line).text));
            return HAND24_BAD_INPUT;
        }
        selection_drop(selection, &cards);
    }
    return HAND24_OK;
}

/* Free the selection even if this fails. */
static Status choose_hands(Request *request, Deal *deal, Error *error) {
    /* The page has no files, so its command names one for the teacher to make. */
    static const char *const LEFT_OUT[] = {"left-out.txt"};
    Text excluded = text_if_any(request_field(request, "exclude"));
    Question game;
    *deal = (Deal){.excluded_files = LEFT_OUT, .excluded_file_count = excluded.bytes != NULL};
    TRY(request_question(request, false, 0, &game, error));
    deal->selection.criteria = (Criteria){game.rules, .wanted = 1};
    TRY(deal_read(request_settings(request), deal, error));
    TRY(selection_begin(&deal->selection, error));
    TRY(leave_out(excluded, &deal->selection, error));
    return selection_finish(&deal->selection, request->engine, error);
}

/* A tile is a face with no rank. */
static void put_hand(JsonWriter *json, const Puzzle *puzzle, const Face *faces) {
    json_open(json, NULL, '{');
    json_put_integer(json, "target", puzzle->target);
    json_put_integer(json, "operators", rules_operator_count(puzzle->rules));
    json_open(json, "cards", '[');
    for (const Face *face = faces; face < faces + puzzle->hand.size; face++) {
        Buffer label = {0};
        BUFFER_ADD(&label, face->rank, face->suit);
        json_open(json, NULL, '{');
        json_put_word(json, "value", DIGITS(face->value));
        json_put_word(json, "face", label.text);
        json_put_truth(json, "red", face->red);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

static Status deal_cards(Request *request, Error *error) {
    Deal deal;
    Status status = choose_hands(request, &deal, error);
    json_open(&request->reply, NULL, '[');
    for (size_t at = 0; status == HAND24_OK && at < deal.selection.count; at++) {
        Puzzle puzzle = selected_puzzle(&deal.selection, at);
        Face faces[MAX_LISTED_SIZE];
        hand_faces(&deal.selection.criteria.deck, &puzzle.hand, deal.selection.criteria.seed,
                   faces);
        put_hand(&request->reply, &puzzle, faces);
    }
    json_close(&request->reply, ']');
    selection_free(&deal.selection);
    return status;
}

static Status put_tiles(JsonWriter *json, PuzzleSet *set, Error *error) {
    json_open(json, NULL, '[');
    for (const DrawnPuzzle *drawn;;) {
        TRY(puzzle_set_next(set, &drawn, error));
        if (!drawn)
            break;
        Face tiles[MAX_LISTED_SIZE] = {0};
        for (int i = 0; i < drawn->dealt.size; i++)
            tiles[i].value = drawn->dealt.numbers[i];
        put_hand(json, &drawn->result.puzzle, tiles);
    }
    json_close(json, ']');
    return HAND24_OK;
}

static Status deal_tiles(Request *request, Error *error) {
    Question game;
    Deal asked = {.selection.criteria.wanted = 1};
    TRY(request_question(request, false, 0, &game, error));
    TRY(deal_read(request_settings(request), &asked, error));
    PuzzleOptions options = {.count = asked.selection.criteria.wanted,
                             .seed = asked.selection.criteria.seed,
                             .rules = game.rules,
                             .tiles = true,
                             .lowest_target = LOWEST_TILE_TARGET,
                             .highest_target = HIGHEST_TILE_TARGET,
                             .jobs = 1};
    PuzzleSet *set;
    Status status = puzzle_set_open(&options, NULL, &set, error);
    if (status == HAND24_OK)
        status = put_tiles(&request->reply, set, error);
    puzzle_set_close(set);
    return status;
}

static Status worksheet(Request *request, Error *error) {
    Deal deal;
    Status status = choose_hands(request, &deal, error);
    if (status == HAND24_OK)
        status = write_worksheet(request->reply.sink, request->engine, &deal, error);
    selection_free(&deal.selection);
    return status;
}

Job *job_named(const char *name) {
    static const struct {
        const char *name;
        Job *run;
    } JOBS[] = {{"solve", solve},        {"targets", targets}, {"check", check},
                {"play", play},          {"deal", deal_cards}, {"tiles", deal_tiles},
                {"worksheet", worksheet}};
    for (size_t i = 0; name && i < COUNT_OF(JOBS); i++)
        if (strcmp(JOBS[i].name, name) == 0)
            return JOBS[i].run;
    return NULL;
}
