#include "bench/inputs.h"

#include "base/number.h"
#include "core/deck.h"
#include "support/scribe.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 1000000 };

static FILE *create(const char *path) {
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}

/* Hands of 4 to 6 random cards; and four-card hands with answers that use the right cards. */
static void write_hands_and_answers(void) {
    Random random = {1};
    FILE *hands = create("hands.txt");
    FILE *answers = create("answers.csv");
    FILE *objects = create("answers.jsonl");
    fputs("hand,answer\n", answers);
    for (int row = 0; row < ROWS; row++) {
        int c[6];
        char op[3];
        for (int i = 0; i < 6; i++)
            c[i] = random_in(&random, 1, RANKS);
        for (int i = 0; i < 3; i++)
            op[i] = "+-*/"[random_in(&random, 0, 3)];
        for (int i = random_in(&random, 4, 6) - 1; i >= 0; i--)
            fprintf(hands, "%d%c", c[i], i ? ' ' : '\n');
        char answer[64];
        snprintf(answer, sizeof answer, "(%d%c%d)%c(%d%c%d)", c[0], op[0], c[1], op[1], c[2], op[2],
                 c[3]);
        fprintf(answers, "%d %d %d %d,%s\n", c[3], c[1], c[0], c[2], answer);
        fprintf(objects, "{\"hand\": [%d, %d, %d, %d], \"answer\": \"%s\"}\n", c[3], c[1], c[0],
                c[2], answer);
    }
    fclose(hands);
    fclose(answers);
    fclose(objects);
}

static void write_search(void) {
    static Scribe scribe = {.random = {4}};
    scribe_write(&scribe, 6, 100, SCRIBE_STEPS - SCRIBE_NUMBERS);
    FILE *search = create("search.csv");
    fputs("hand,target,answer\n", search);
    for (int i = 0; i < scribe.hand.count; i++)
        fprintf(search, "%d ", (int)scribe.hand.values[i].top);
    fprintf(search, ",%lld,\"%s\"\n", (long long)scribe.target, scribe.text);
    fclose(search);
}

void write_document(void) {
    FILE *document = create("document.json");
    fputs("{\"results\": [[3, 8]", document);
    while (ftell(document) < 1000000000)
        fprintf(document, ", {\"hand\": [3, 3, 8, 8], \"response\": \"%900s\"}", "");
    fputs("]}", document);
    fclose(document);
}

static void write_sixes(const char *path, const Deck *deck) {
    FILE *file = create(path);
    Hand hand = deck_first(deck, 6);
    do
        fprintf(file, "%s\n", hand_key(&hand).text);
    while (deck_next(deck, &hand));
    fclose(file);
}

/* A piece of the challenge in docs/performance.md. */
static void write_four_large(void) {
    FILE *file = create("four-large.txt");
    for (int d = 12; d < 40; d++)
        for (int c = 11; c < d; c++)
            for (int a = 1; a <= 10; a++)
                for (int b = a; b <= 10; b++)
                    fprintf(file, "%d %d %d %d 40 75\n", a, b, c, d);
    fclose(file);
}

static void write_random_hands(void) {
    Random random = {6};
    FILE *file = create("random.txt");
    for (int i = 1; i <= 6 * 2000; i++)
        fprintf(file, "%d%c", random_in(&random, 1, 100), i % 6 ? ' ' : '\n');
    fclose(file);
}

static void write_rounds(void) {
    Random random = {2};
    FILE *rounds = create("rounds.csv");
    fputs("target,hand\n", rounds);
    for (int round = 0; round < 200; round++) {
        fprintf(rounds, "%d,", random_in(&random, 101, 999));
        for (unsigned drawn = 0; __builtin_popcount(drawn) < 6;) {
            int tile = random_in(&random, 0, 23);
            if (!(drawn >> tile & 1))
                fprintf(rounds, " %d", tile < 20 ? tile / 2 + 1 : 25 * (tile - 19));
            drawn |= 1U << tile;
        }
        fputc('\n', rounds);
    }
    fclose(rounds);
}

static void write_positions(void) {
    Random random = {3};
    FILE *positions = create("positions.txt");
    for (int row = 0; row < ROWS / 10; row++)
        fprintf(positions, "%d/%d %d %d %d\n", random_in(&random, -RANKS, RANKS),
                random_in(&random, 1, 4), random_in(&random, 1, RANKS),
                random_in(&random, 1, RANKS), random_in(&random, 1, RANKS));
    fclose(positions);
}

/* Joins the numbers by random steps in whole numbers, so that the target can be made. */
static int64_t planted_target(Random *random, int64_t *numbers, int count) {
    for (; count > 1; count--) {
        int at = random_in(random, 0, count - 2);
        int64_t a = numbers[at], b = numbers[count - 1];
        int op = random_in(random, 0, 3);
        numbers[at] = op == 0 && a * b <= 1000000      ? a * b
                      : op == 1 && b > 0 && a % b == 0 ? a / b
                      : op % 2                         ? llabs(a - b)
                                                       : a + b;
    }
    return numbers[0];
}

static void write_long_puzzles(void) {
    Random random = {5};
    FILE *puzzles = create("long.csv");
    fputs("target,hand\n", puzzles);
    for (int row = 0, count = 7; row < 2000;) {
        int64_t numbers[50];
        Buffer hand = {0};
        for (int i = 0; i < count; i++)
            buffer_add_item(&hand, " ", DIGITS(numbers[i] = random_in(&random, 1, 300)));
        int64_t target = planted_target(&random, numbers, count);
        if (target < 1 || target > 1000000)
            continue;
        fprintf(puzzles, "%d,%s\n", (int)target, hand.text);
        count = 7 + ++row % 44;
    }
    fclose(puzzles);
}

void write_inputs(void) {
    FILE *seven = create("seven.txt");
    fputs("1 2 3 4 5 6 7\n", seven);
    fclose(seven);
    write_hands_and_answers();
    write_search();
    write_sixes("six.txt", &PLAYING_CARDS);
    write_sixes("tiles.txt", &TILES);
    write_four_large();
    write_random_hands();
    write_rounds();
    write_positions();
    write_long_puzzles();
}
