#include "check/judge.h"
#include "cli/hint.h"
#include "cli/prompt.h"
#include "cli/selection.h"
#include "dataset/deck.h"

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
    double started;
    int worth;
    bool hinted;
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

static Status give_up(Game *game, Round *round, Error *error) {
    round->over = true;
    return print_hint(game->context, &round->puzzle, HINT_ALL_STEPS, error);
}

static Status take_answer(Game *game, Round *round, Text answer, Error *error) {
    Sink *out = &game->context->out;
    Judgement judgement;
    Question question = question_of(&round->puzzle);
    TRY(judge_answer(game->context->engine, &question, answer, (JudgeOptions){0}, &judgement,
                     error));
    if (judgement.verdict == HAND24_CORRECT) {
        double seconds = seconds_now() - round->started;
        round->over = true;
        game->solved++;
        game->points += round->worth;
        game->solving_seconds += seconds;
        sink_coloured(out, COLOUR_GREEN, "Correct!");
        sink_format(out, " %d point%s, in %.1f s.\n", round->worth, round->worth == 1 ? "" : "s",
                    seconds);
        return HAND24_OK;
    }
    /* A slip of the finger is free; and the checker's reason for a missed solution shows one. */
    if (judgement.verdict != HAND24_UNREADABLE)
        pay(round, MISTAKE_PRICE);
    Reason reason;
    judgement_reason(&judgement, &PLAIN_WORDING, &reason);
    sink_coloured(out, COLOUR_RED, "Not yet");
    sink_format(out, ": %s.\n",
                judgement.verdict == HAND24_MISSED_SOLUTION ? "there is a solution" : reason.text);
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
        round->hinted = true;
        pay(round, HINT_PRICE);
        return print_hint(game->context, &round->puzzle, HINT_FIRST_STEP, error);
    } else if (typed.length == 0 || text_is_any(typed, WORDS("help", "?"))) {
        sink_string(&game->context->out,
                    "Type an expression such as (1+2+3)*4, or: no solution, hint, skip, quit.\n");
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
    sink_format(out, "\nHand %zu of %zu: %s\n", game->played + 1, game->selection.count,
                hand_key(&round.puzzle.hand).text);
    draw_cards(out, &round.puzzle.hand, game->selection.criteria.seed);
    while (!round.over && !game->quit && !out->failure)
        TRY(take_turn(game, &round, error));
    game->played += round.over;
    return HAND24_OK;
}

static Status play(Game *game, Error *error) {
    Context *context = game->context;
    Sink *out = &context->out;
    TRY(select_for_deal(context, DEFAULT_HANDS, &game->selection, error));
    TRY(prompt_open(&game->prompt, out, error));
    sink_format(out,
                "Make %d with %.*s, using each card %sonce. %s\n"
                "Type your answer, or: hint, skip, quit.\n",
                context->target, 2 * rules_operator_count(context->rules) - 1, "+ - * /",
                rules_let_cards_go_unused(context->rules) ? "at most " : "",
                rules_for_players(context->rules));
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
        "Play in the terminal. Type an expression, 'no solution', 'hint', 'skip' or 'quit'.\n"
        "A hand is worth 10 points, less 4 for a hint and 1 for each wrong answer, and at least 1.\n"
        "A second hint shows the solution, and ends the hand with none.\n",
    .examples = "  hand24 play\n"
                "  hand24 play -n 10 --level easy --max-card 10\n",
    .rewordings = {[OPT_HANDS] = {"N", "how many hands (default 5)"}, DEALING_HELP},
    .options = PUZZLE_OPTIONS | FILTER_OPTIONS | TAKES(HANDS),
    .rules = HAND24_CLASSIC,
    .run = run,
};
