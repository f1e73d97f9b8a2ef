#include "check/extract.h"
#include "check/judge.h"
#include "check/working.h"
#include "cli/hint.h"
#include "cli/prompt.h"
#include "cli/selection.h"
#include "game/deck.h"

#include <stdio.h>

enum { DEFAULT_HANDS = 5, FULL_POINTS = 10, HINT_PRICE = 4, MISTAKE_PRICE = 1 };

typedef struct {
    Context *context;
    Selection selection;
    Prompt prompt;
    size_t played;
    size_t solved;
    int64_t points;
    double solving_seconds;
    bool quit;
} Game;

typedef struct {
    Puzzle puzzle;
    Question question;
    Working history[MAX_POSITION]; /* the start, and what each line since has led to */
    size_t depth;
    double started;
    int worth;
    bool hinted; /* at the present position */
    bool over;
} Round;

static void draw_cards(Sink *out, const Hand *hand, uint64_t seed) {
    enum { TOP, RANK, SUIT, BOTTOM };
    Face faces[MAX_LISTED_SIZE];
    deck_faces(hand, seed, faces);
    for (int row = TOP; row <= BOTTOM; row++) {
        for (int i = 0; i < hand->size; i++) {
            sink_string(out, row == TOP ? " ┌────┐" : row == BOTTOM ? " └────┘" : " │");
            if (row == TOP || row == BOTTOM)
                continue;
            char inside[16];
            snprintf(inside, sizeof inside, row == RANK ? " %-3s" : "  %s ",
                     row == RANK ? faces[i].rank : faces[i].suit);
            sink_coloured(out, faces[i].red ? COLOUR_RED : COLOUR_BOLD, inside);
            sink_string(out, "│");
        }
        sink_char(out, '\n');
    }
}

static void pay(Round *round, int price) {
    round->worth = round->worth - price > 1 ? round->worth - price : 1;
}

static const Position *in_hand(const Round *round) {
    return &round->history[round->depth].standings.all[0].position;
}

static bool takes_steps(const Game *game) {
    return rules_allow_brackets(game->context->rules);
}

static Plan plan_from_here(const Round *round) {
    return plan_for(in_hand(round), round->question.rules, round->question.target);
}

static Status give_up(Game *game, Round *round, Error *error) {
    round->over = true;
    Plan plan = round->depth > 0 ? plan_from_here(round) : (Plan){0};
    for (int i = 0; i < plan.steps.count; i++)
        sink_format(&game->context->out, "%s\n", step_text(&plan.steps.steps[i]).text);
    return plan.solvable ? HAND24_OK
                         : print_hint(game->context, &round->puzzle, HINT_ALL_STEPS, error);
}

static Status give_hint(Game *game, Round *round, Error *error) {
    round->hinted = true;
    pay(round, HINT_PRICE);
    if (!takes_steps(game))
        return print_hint(game->context, &round->puzzle, HINT_FIRST_STEP, error);
    Plan plan = plan_from_here(round);
    sink_format(&game->context->out, "%s%s\n", plan_aim(&plan, round->question.target).text,
                !plan.solvable && round->depth > 0 ? " Type undo to go back." : "");
    return HAND24_OK;
}

static void move_to(Game *game, Round *round, size_t depth) {
    round->hinted &= depth == round->depth;
    round->depth = depth;
    sink_format(&game->context->out, "Left: %s\n", position_text(in_hand(round)).text);
}

static void win(Game *game, Round *round) {
    Sink *out = &game->context->out;
    double seconds = seconds_now() - round->started;
    round->over = true;
    game->solved++;
    game->points += round->worth;
    game->solving_seconds += seconds;
    sink_coloured(out, COLOUR_GREEN, "Correct!");
    sink_format(out, " %d point%s, in %.1f s.\n", round->worth, round->worth == 1 ? "" : "s",
                seconds);
}

static void print_help_line(Game *game) {
    sink_format(&game->context->out, "Type %s, or: %sno solution, hint, skip, quit.\n",
                takes_steps(game) ? "a step such as 3+5, a whole answer such as (1+2+3)*4"
                                  : "an answer such as 1*2*3*4",
                takes_steps(game) ? "undo, " : "");
}

static void explain(Game *game, Round *round, const Judgement *judgement) {
    Sink *out = &game->context->out;
    bool is_slip = judgement->verdict == HAND24_UNREADABLE;
    Reason reason;
    judgement_for_player(judgement, &reason);
    sink_coloured(out, COLOUR_RED, is_slip ? "That cannot be read" : "Not yet");
    sink_format(out, ": %s.\n", reason.text);
    if (is_slip)
        print_help_line(game);
    else
        pay(round, MISTAKE_PRICE);
}

/* True if the line is sound and leaves more to do. Else `judgement` has the verdict on it. */
static bool take_steps(Game *game, Round *round, Text line, Judgement *judgement) {
    Working working = round->history[round->depth];
    judgement_begin(judgement, strip_decoration(line));
    if (!working_take(&working, judgement))
        return false;
    working_finish(&working, judgement);
    size_t count = working.standings.all[0].position.count;
    if (judgement->verdict == HAND24_CORRECT || count == 1)
        return false;
    size_t depth = round->depth + (count < in_hand(round)->count);
    if (depth > round->depth)
        round->history[depth] = working;
    move_to(game, round, depth);
    return true;
}

/* A whole answer, or a claim that there is none, is taken at any point. */
static Status take_answer(Game *game, Round *round, Text answer, Error *error) {
    Judgement judgement;
    TRY(judge_answer(game->context->engine, &round->question, answer, (JudgeOptions){0}, &judgement,
                     error));
    if (takes_steps(game) && judgement.verdict != HAND24_CORRECT &&
        judgement.verdict != HAND24_MISSED_SOLUTION && take_steps(game, round, answer, &judgement))
        return HAND24_OK;
    if (judgement.verdict == HAND24_CORRECT)
        win(game, round);
    else
        explain(game, round, &judgement);
    return HAND24_OK;
}

static Status take_turn(Game *game, Round *round, Error *error) {
    Line line;
    TRY(prompt_ask(&game->prompt, round->started, &line, error));
    Text typed = text_trim(line.text);
    if (line.at_end || text_is_any(typed, WORDS("quit", "exit", "q"))) {
        game->quit = true;
    } else if (text_is(typed, "skip") || (text_is(typed, "hint") && round->hinted)) {
        return give_up(game, round, error);
    } else if (text_is(typed, "hint")) {
        return give_hint(game, round, error);
    } else if (text_is(typed, "undo")) {
        move_to(game, round, round->depth - (round->depth > 0));
    } else if (typed.length == 0 || text_is_any(typed, WORDS("help", "?"))) {
        print_help_line(game);
    } else {
        return take_answer(game, round, typed, error);
    }
    return HAND24_OK;
}

static Status play_hand(Game *game, Error *error) {
    Sink *out = &game->context->out;
    Round round = {.puzzle = selected_puzzle(&game->selection, game->played),
                   .started = seconds_now(),
                   .worth = FULL_POINTS};
    round.question = question_of(&round.puzzle);
    working_begin(round.history, &round.question, 0);
    sink_format(out, "\nHand %zu of %zu: %s\n", game->played + 1, game->selection.count,
                hand_key(&round.puzzle.hand).text);
    draw_cards(out, &round.puzzle.hand, game->selection.criteria.seed);
    while (!round.over && !game->quit && !out->failure)
        TRY(take_turn(game, &round, error));
    game->played += round.over;
    if (round.over && game->played < game->selection.count)
        sink_format(out, "So far: %lld of %zu points.\n", (long long)game->points,
                    game->played * FULL_POINTS);
    return HAND24_OK;
}

static Status play(Game *game, Error *error) {
    Context *context = game->context;
    Sink *out = &context->out;
    TRY(select_for_deal(context, DEFAULT_HANDS, &game->selection, error));
    TRY(prompt_open(&game->prompt, out, error));
    sink_format(out, "Make %d with %.*s, using each card %sonce. %s\n", context->target,
                2 * rules_operator_count(context->rules) - 1, "+ - * /",
                rules_let_cards_go_unused(context->rules) ? "at most " : "",
                rules_for_players(context->rules, true, ENGLISH));
    print_help_line(game);
    while (game->played < game->selection.count && !game->quit && !out->failure)
        TRY(play_hand(game, error));

    sink_format(out, "\nScore: %lld of %zu points. Solved %zu of %zu", (long long)game->points,
                game->played * FULL_POINTS, game->solved, game->played);
    if (game->solved > 0)
        sink_format(out, ", in %.1f s on average", game->solving_seconds / (double)game->solved);
    sink_string(out, ".\n");
    return HAND24_OK;
}

static Status run(Context *context, Error *error) {
    Game game = {.context = context};
    Status status = play(&game, error);
    prompt_close(&game.prompt);
    free(game.selection.picks);
    return status;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .summary = "play in the terminal",
    .usage =
        "Usage: hand24 play [OPTION]...\n"
        "Play in the terminal. Type a step, an answer, 'undo', 'no solution', 'hint', 'skip' or 'quit'.\n"
        "A hand is worth 10 points, less 4 for a hint and 1 for each wrong answer, and at least 1.\n"
        "A second hint at one position shows the solution, and ends the hand with none.\n",
    .examples = "  hand24 play\n"
                "  hand24 play -n 10 --level easy --max-card 10\n",
    .rewordings = {[OPT_HANDS] = {"N", "how many hands (default 5)"}, DEALING_HELP},
    .options = PUZZLE_OPTIONS | FILTER_OPTIONS | TAKES(HANDS),
    .rules = HAND24_CLASSIC,
    .run = run,
};
