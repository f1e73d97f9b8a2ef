/* Solves and checks hands in parallel, with a handle for each thread. */
#include <hand24.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

static void *solve_and_check(void *hand) {
    int cards[HAND24_MAX_CARDS];
    size_t count;
    hand24 *game = NULL;
    hand24_solutions *solutions = NULL;
    hand24_judgement *judgement = NULL;
    if (!hand24_parse_hand(hand, 0, cards, &count, NULL) && !hand24_open(NULL, &game, NULL) &&
        !hand24_solve(game, cards, count, HAND24_CLASSIC, 24, 1, &solutions, NULL)) {
        const char *first = hand24_solutions_next(solutions);
        const char *answer = first ? first : "none";
        if (!hand24_check(game, cards, count, HAND24_CLASSIC, 24, answer, strlen(answer), 0,
                          &judgement, NULL))
            printf("%s: %d solutions, \"%s\" is %s\n", (char *)hand,
                   (int)hand24_solutions_count(solutions), answer,
                   hand24_verdict_name(hand24_judgement_verdict(judgement)));
    }
    hand24_judgement_free(judgement);
    hand24_solutions_free(solutions);
    hand24_close(game);
    return NULL;
}

int main(void) {
    char hands[3][8] = {"1 2 3 4", "3 3 8 8", "1 1 1 1"};
    pthread_t threads[3];
    for (int i = 0; i < 3; i++)
        if (pthread_create(&threads[i], NULL, solve_and_check, hands[i]) != 0)
            return 1;
    for (int i = 0; i < 3; i++)
        pthread_join(threads[i], NULL);
    return 0;
}
