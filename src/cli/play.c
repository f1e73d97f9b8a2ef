/*
 * hand24 play: draws a round of game/round.h in the terminal, and passes it what the player types.
 */
#include "cli/choosing.h"
#include "cli/hint.h"
#include "cli/keyboard.h"
#include "game/presentation.h"
#include "game/round.h"

#include <stdio.h>

enum { DEFAULT_HANDS = 5 };

typedef struct {
    Context *context;
    Deal deal;
    Keyboard keyboard;
    Puzzle puzzle;
    Round round;
    double started; /* this round */
    size_t played;
    size_t solved;
    int64_t points;
    double solving_seconds;
    bool quit;
} Game;

static void draw_cards(Sink *out, const Hand *hand, const Criteria *criteria) {
    enum { TOP, RANK, SUIT, BOTTOM };
    Face faces[MAX_LISTED_SIZE];
    hand_faces(&criteria->deck, hand, criteria->seed, faces);
    for (int row = TOP; row <= BOTTOM; row++) {
        if (row == SUIT && !faces->suit)
            continue;
        for (int i = 0; i < hand->size; i++) {
            sink_string(out, row == TOP ? " ┌────┐" : row == BOTTOM ? " └────┘" : " │");
            if (row == TOP || row == BOTTOM)
                continue;
            char inside[16];
            if (faces[i].rank)
                snprintf(inside, sizeof inside, row == RANK ? " %-3s" : "  %s ",
                         row == RANK ? faces[i].rank : faces[i].suit);
            else
                snprintf(inside, sizeof inside, faces[i].value < 1000 ? "%3d " : "%d",
                         faces[i].value);
            sink_coloured(out, faces[i].red ? COLOUR_RED : COLOUR_BOLD, inside);
            sink_string(out, "│");
        }
        sink_char(out, '\n');
    }
}

static void print_help_line(Game *game) {
    bool in_steps = rules_allow_brackets(game->context->rules);
    sink_format(&game->context->out, "Type %s, or: %sno solution, hint, skip, quit.\n",
                in_steps ? "a step such as 3+5, a whole answer such as (1+2+3)*4"
                         : "an answer such as 1*2*3*4",
                in_steps ? "undo, " : "");
}

static void print_left(Game *game) {
    sink_format(&game->context->out, "Left: %s\n",
                position_text(&round_standing(&game->round)->position).text);
}

/* From where the player has got to if that can be won, and else from the start. */
static Status print_solution(Game *game, Error *error) {
    Plan plan = {0};
    if (game->round.depth > 0)
        TRY(round_plan(&game->round, &plan, error));
    for (int i = 0; i < plan.steps.count; i++)
        sink_format(&game->context->out, "%s\n", step_text(&plan.steps.steps[i]).text);
    return plan.solvable ? HAND24_OK
                         : print_hint(game->context, &game->puzzle, HINT_ALL_STEPS, error);
}

static Status give_hint(Game *game, Error *error) {
    Round *round = &game->round;
    round_ask_hint(round);
    if (round->outcome == ROUND_GIVEN_UP)
        return print_solution(game, error);
    if (!round_takes_steps(round))
        return print_hint(game->context, &game->puzzle, HINT_FIRST_STEP, error);
    Plan plan;
    TRY(round_plan(round, &plan, error));
    sink_format(&game->context->out, "%s%s\n",
                plan_aim(&plan, round->question.target, ENGLISH).text,
                !plan.solvable && round->depth > 0 ? " Type undo to go back." : "");
    return HAND24_OK;
}

static void count_win(Game *game) {
    Sink *out = &game->context->out;
    int worth = game->round.worth;
    double seconds = seconds_now() - game->started;
    game->solved++;
    game->points += worth;
    game->solving_seconds += seconds;
    sink_coloured(out, COLOUR_GREEN, "Correct!");
    sink_format(out, " %d point%s, in %.1f s.\n", worth, worth == 1 ? "" : "s", seconds);
}

static void print_fault(Game *game, const Judgement *judgement) {
    Sink *out = &game->context->out;
    bool is_slip = judgement->verdict == HAND24_UNREADABLE;
    sink_coloured(out, COLOUR_RED, is_slip ? "That cannot be read" : "Not yet");
    sink_format(out, ": %s.\n", judgement_for_player(judgement, ENGLISH).text);
    if (is_slip)
        print_help_line(game);
}

static Status take_answer(Game *game, Text answer, Error *error) {
    Judgement judgement;
    bool taken;
    TRY(round_play(&game->round, game->context->engine, answer, &judgement, &taken, error));
    if (game->round.outcome == ROUND_WON)
        count_win(game);
    else if (taken)
        print_left(game);
    else
        print_fault(game, &judgement);
    return HAND24_OK;
}

static Status take_turn(Game *game, Error *error) {
    Line line;
    TRY(keyboard_ask(&game->keyboard, game->started, &line, error));
    Text typed = text_trim(line.text);
    if (line.at_end || text_is_any(typed, WORDS("quit", "exit", "q"))) {
        game->quit = true;
    } else if (text_is(typed, "skip")) {
        round_give_up(&game->round);
        return print_solution(game, error);
    } else if (text_is(typed, "hint")) {
        return give_hint(game, error);
    } else if (text_is(typed, "undo")) {
        round_undo(&game->round);
        print_left(game);
    } else if (typed.length == 0 || text_is_any(typed, WORDS("help", "?"))) {
        print_help_line(game);
    } else {
        return take_answer(game, typed, error);
    }
    return HAND24_OK;
}

static Status play_hand(Game *game, Error *error) {
    Sink *out = &game->context->out;
    const Selection *selection = &game->deal.selection;
    game->puzzle = selected_puzzle(selection, game->played);
    game->started = seconds_now();
    Question question = question_of(&game->puzzle);
    round_begin(&game->round, &question, TERMS_FOR_TYPING);
    sink_format(out, "\nHand %zu of %zu: %s\n", game->played + 1, selection->count,
                hand_key(&game->puzzle.hand).text);
    draw_cards(out, &game->puzzle.hand, &selection->criteria);
    if (deal_has_own_targets(&game->deal))
        sink_format(out, "Make %d.\n", game->puzzle.target);
    while (game->round.outcome == ROUND_OPEN && !game->quit && !out->failure)
        TRY(take_turn(game, error));
    if (game->round.outcome != ROUND_OPEN && ++game->played < selection->count)
        sink_format(out, "So far: %lld of %zu points.\n", (long long)game->points,
                    game->played * FULL_POINTS);
    return HAND24_OK;
}

static Status play(Game *game, Error *error) {
    Context *context = game->context;
    Sink *out = &context->out;
    TRY(select_for_deal(context, DEFAULT_HANDS, &game->deal, error));
    TRY(keyboard_open(&game->keyboard, out, error));
    sink_format(out, "Make %s with %.*s, using each card %sonce. %s\n",
                deal_target_text(&game->deal).text, 2 * rules_operator_count(context->rules) - 1,
                "+ - * /", rules_let_cards_go_unused(context->rules) ? "at most " : "",
                rules_for_players(context->rules, true, ENGLISH).text);
    print_help_line(game);
    while (game->played < game->deal.selection.count && !game->quit && !out->failure)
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
    keyboard_close(&game.keyboard);
    selection_free(&game.deal.selection);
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
    .options = OPTION_USES(DEALING_OPTIONS, TAKES(hands, HELP("N", "how many hands (default 5)"))),
    .target_is_range = true,
    .run = run,
};
