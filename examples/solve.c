#include <hand24.h>
#include <stdio.h>

int main(int argc, char **argv) {
    int cards[HAND24_MAX_CARDS];
    size_t count;
    hand24 *game = NULL;
    hand24_solutions *solutions;
    hand24_error error;
    if (hand24_parse_hand(argc > 1 ? argv[1] : "", 0, cards, &count, &error) ||
        hand24_open(NULL, &game, &error) ||
        hand24_solve(game, cards, count, HAND24_CLASSIC, 24, HAND24_ALL, &solutions, &error)) {
        fprintf(stderr, "%s\n", error.message);
        hand24_close(game);
        return 1;
    }
    for (const char *text; (text = hand24_solutions_next(solutions));)
        puts(text);
    hand24_solutions_free(solutions);
    hand24_close(game);
    return 0;
}
