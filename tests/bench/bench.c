/*
 * Measures each speed goal, and prints it beside its result. `make bench` runs it in an empty
 * folder, as: bench HAND24 HAND24-GEN SQLITE3 [PEER]
 */
#include "base/number.h"
#include "bench/timing.h"
#include "core/deck.h"
#include "solve/flat.h"
#include "support/plain.h"
#include "support/scribe.h"
#include "write/terminal.h"

#include <sys/stat.h>

enum { ROWS = 1000000, RUNS = 5, SHORT_RUNS = 501 };

typedef struct {
    const char *hand24;
    const char *generator;
    const char *sqlite3;
    double b;
} Bench;

#define JOB(...) ((Job){.argv = WORDS(__VA_ARGS__)})
#define TOOL(bench, ...) JOB((bench)->hand24, "--db", "all.db", __VA_ARGS__)

static void print_row(const char *work, const char *result, const char *goal, bool met) {
    printf("%-46s %-22s %-9s %s\n", work, result, goal, met ? "ok" : "MISSED");
}

static void print_megabytes(const char *work, double megabytes, int goal) {
    char result[32], limit[32];
    snprintf(result, sizeof result, "%.0f MB", megabytes);
    snprintf(limit, sizeof limit, "%d MB", goal);
    print_row(work, result, limit, megabytes <= goal);
}

static double against_b(const Bench *bench, const char *work, Job job, double goal) {
    Timing timing = time_job(job, RUNS);
    if (timing.seconds < 0.05) /* then five runs would all fall in one busy moment, or in none */
        timing = time_job(job, SHORT_RUNS / 5);
    char result[32], limit[32];
    snprintf(result, sizeof result, "B/%.1f (%.3f s)", bench->b / timing.seconds, timing.seconds);
    snprintf(limit, sizeof limit, "B/%g", goal);
    print_row(work, result, limit, timing.seconds * goal <= bench->b);
    return timing.megabytes;
}

static void against_shell(const Bench *bench, const char *work, Job job, double goal) {
    double ratio = time_ratio(job, JOB(bench->sqlite3, ":memory:", "select 1"), SHORT_RUNS);
    char result[32], limit[32];
    snprintf(result, sizeof result, "%.2f x", ratio);
    snprintf(limit, sizeof limit, "%g x", goal);
    print_row(work, result, limit, ratio <= goal);
}

static double file_megabytes(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 ? (double)file.st_size / 1e6 : 1e9;
}

static double measure_b(void) {
    double started = seconds_now();
    uint64_t solutions = 0;
    Hand hand = deck_first(&PLAYING_CARDS, 6);
    do {
        int cards[6];
        for (int i = 0; i < 6; i++)
            cards[i] = hand.cards[i];
        solutions += plain_count(cards, 6, DEFAULT_TARGET);
    } while (deck_next(&PLAYING_CARDS, &hand));
    double seconds = seconds_now() - started;
    printf("B = %.2f s: the plain solver counted %llu six-card solutions. Flat kernel: %s.\n\n",
           seconds, (unsigned long long)solutions,
           kernel_is_avx2(kernel_named(environment_variable("HAND24_KERNEL"))) ? "avx2"
                                                                               : "portable");
    return seconds;
}

static FILE *create(const char *path) {
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}

/* Hands of 4 to 6 random cards; and four-card hands with answers that use the right cards. */
static void write_inputs(void) {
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

static void bench_generator(const Bench *bench) {
    Job flat = JOB(bench->generator, "-o", "flat.db", "--rules", "flat", "--reach", "none");
    Job plain = JOB(bench->generator, "-o", "plain.db", "--reach", "none");
    plain.makes = "plain.db";
    Job all = JOB(bench->generator, "-o", "all.db");
    flat.makes = "flat.db";
    all.makes = "all.db";
    against_b(bench, "Generate flat, sizes 4 to 6", flat, 15);
    print_megabytes("  file", file_megabytes("flat.db"), 135);
    setenv("HAND24_KERNEL", "portable", 1);
    against_b(bench, "  with the portable kernel", flat, 10);
    unsetenv("HAND24_KERNEL");
    against_b(bench, "Generate all three rules", plain, 3);
    print_megabytes("  file", file_megabytes("plain.db"), 160);
    double memory = against_b(bench, "Generate the default database", all, 2.5);
    print_megabytes("  memory", memory, 512);
    print_megabytes("  file", file_megabytes("all.db"), 170);
}

static void bench_lookups(const Bench *bench) {
    against_shell(bench, "Look up 1 1 2 3 4 5, flat", TOOL(bench, "1 1 2 3 4 5", "--rules", "flat"),
                  1.25);
    against_shell(bench, "Look up 1 1 2 3 4 5, classic",
                  TOOL(bench, "1 1 2 3 4 5", "--rules", "classic"), 1.25);
    against_shell(bench, "Look up 1 2 10 11 12 13, the longest list",
                  TOOL(bench, "1 2 10 11 12 13", "--rules", "flat"), 1.25);
    against_shell(
        bench, "Flat 1 1 2 3 4 5 from the view, in sqlite3",
        JOB(bench->sqlite3, "all.db",
            "select expr from solutions where rules='flat' and target=24 and hand='1 1 2 3 4 5' order by seq"),
        5);
}

static void bench_bulk(const Bench *bench) {
    write_inputs();
    against_b(bench, "A million hands through solve --batch",
              TOOL(bench, "--batch", "hands.txt", "--rules", "flat"), 15);
    Job check = TOOL(bench, "check", "--batch", "answers.csv");
    check.worst_exit = EXIT_NEGATIVE;
    against_b(bench, "A million answers through check --batch", check, 10);
    check.argv = WORDS(bench->hand24, "check", "--batch", "answers.jsonl");
    against_b(bench, "  the same as JSON Lines", check, 18);
    against_b(bench, "Export all flat solutions as CSV",
              TOOL(bench, "export", "solutions", "--rules", "flat"), 5);
}

static void bench_working(const Bench *bench) {
    static char idle[1000 * sizeof "55=55" + 1];
    for (char *end = idle; end < idle + sizeof idle - 1;)
        end = stpcpy(end, "55=55\n");
    Job job = JOB(bench->hand24, "check", "55 65 86 25 39 37", "--target", "77115", "--steps",
                  "--format", "json", "--answer", idle);
    job.worst_exit = EXIT_NEGATIVE;
    against_b(bench, "1,000 steps that change nothing", job, 200);

    static Scribe scribe = {.random = {4}};
    scribe_write(&scribe, 6, 100, SCRIBE_STEPS - SCRIBE_NUMBERS);
    FILE *search = create("search.csv");
    fputs("hand,target,answer\n", search);
    for (int i = 0; i < scribe.hand.count; i++)
        fprintf(search, "%d ", (int)scribe.hand.values[i].top);
    fprintf(search, ",%lld,\"%s\"\n", (long long)scribe.target, scribe.text);
    fclose(search);
    job = JOB(bench->hand24, "check", "--batch", "search.csv", "--steps", "--backtrack");
    print_megabytes("  memory",
                    against_b(bench, "A search of 10,000 steps on six numbers", job, 20), 150);
}

static void bench_document(const Bench *bench) {
    FILE *document = create("document.json");
    fputs("{\"results\": [[3, 8]", document);
    while (ftell(document) < 1000000000)
        fprintf(document, ", {\"hand\": [3, 3, 8, 8], \"response\": \"%900s\"}", "");
    fputs("]}", document);
    fclose(document);
    Job job =
        JOB(bench->hand24, "--batch", "document.json", "--records", "results", "--source", "live");
    print_megabytes("Memory for a JSON document of 1 GB", time_job(job, 1).megabytes, 64);
    remove("document.json");
}

static void write_puzzles(void) {
    FILE *six = create("six.txt");
    Hand hand = deck_first(&PLAYING_CARDS, 6);
    do
        fprintf(six, "%s\n", hand_key(&hand).text);
    while (deck_next(&PLAYING_CARDS, &hand));
    fclose(six);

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

static void bench_live(const Bench *bench) {
    write_puzzles();
    against_b(bench, "200 Countdown puzzles, listed",
              TOOL(bench, "--batch", "rounds.csv", "--rules", "countdown", "--with-solutions"),
              150);
    for (int jobs = 1; jobs <= 2; jobs++)
        against_b(bench,
                  jobs == 1 ? "All six-card classic hands, live, one thread" : "  on two threads",
                  TOOL(bench, "--batch", "six.txt", "--rules", "classic", "--source", "live",
                       "--with-solutions", "--jobs", jobs == 1 ? "1" : "2"),
                  jobs == 1 ? 8 : 14);
    against_b(bench, "Live, classic, 1 to 7, listed",
              TOOL(bench, "1 2 3 4 5 6 7", "--rules", "classic"), 1300);
    for (Rules rules = HAND24_FLAT; rules <= HAND24_WHOLE; rules++) {
        Buffer work = {0};
        buffer_format(&work, "Live, %s, 1 to 8, counted", rules_text(rules).text);
        Job job = TOOL(bench, "1 2 3 4 5 6 7 8", "--count", "--rules", rules_text(rules).text);
        print_megabytes("  memory", against_b(bench, work.text, job, 4), 512);
    }
}

static void bench_targets(const Bench *bench) {
    FILE *tiles = create("tiles.txt");
    Hand hand = deck_first(&TILES, TILES_DRAWN);
    do
        fprintf(tiles, "%s\n", hand_key(&hand).text);
    while (deck_next(&TILES, &hand));
    fclose(tiles);
    against_b(
        bench, "Targets of all of Countdown, live",
        TOOL(bench, "targets", "--batch", "tiles.txt", "--rules", "countdown", "--source", "live"),
        40);
    Job six = TOOL(bench, "targets", "--batch", "six.txt", "--source", "live");
    print_megabytes("  memory",
                    against_b(bench, "Targets of all six-card classic hands, live", six, 8), 512);
}

static void bench_sql(const Bench *bench) {
    against_b(bench, "A full scan of solutions in hand24 sql",
              TOOL(bench, "sql", "select count(*), sum(instr(expr,'/')>0) from solutions"), 2.5);
    against_b(bench, "operator-use --size 6",
              TOOL(bench, "sql", "--named", "operator-use", "--size", "6"), 5);
    const char *full_sets =
        "select count(*) from (select hand from reach where rules = 'countdown' "
        "and target between 101 and 999 group by hand having count(*) = 899)";
    against_b(bench, "The tile sets that make 101 to 999, from reach",
              TOOL(bench, "sql", full_sets), 8);
    against_b(
        bench, "hand24_reach on the tiles, by fewest_cards",
        TOOL(bench, "sql",
             "select fewest_cards, count(*) from hand24_reach('countdown', 6, 'tiles') group by 1"),
        3);
    against_b(bench, "The solvable hands of 8 cards, in hand24_hands",
              TOOL(bench, "sql", "select sum(solvable) from hand24_hands('classic', 24, 8)"), 4);
}

static void bench_puzzles(const Bench *bench) {
    against_b(bench, "puzzles -n 500000",
              JOB(bench->hand24, "puzzles", "-n", "500000", "--seed", "0"), 3);
    against_b(bench, "  of six numbers for 24, half unsolvable",
              JOB(bench->hand24, "puzzles", "-n", "1000", "--seed", "0", "--size", "6", "--numbers",
                  "1-16", "--target", "24", "--unsolvable-share", "50"),
              5);
}

static void bench_moves(const Bench *bench) {
    Random random = {3};
    FILE *positions = create("positions.txt");
    for (int row = 0; row < ROWS / 10; row++)
        fprintf(positions, "%d/%d %d %d %d\n", random_in(&random, -RANKS, RANKS),
                random_in(&random, 1, 4), random_in(&random, 1, RANKS),
                random_in(&random, 1, RANKS), random_in(&random, 1, RANKS));
    fclose(positions);
    against_b(bench, "100,000 positions through moves --batch",
              JOB(bench->hand24, "moves", "--batch", "positions.txt"), 10);
    against_b(bench, "  with every move, as JSON Lines",
              JOB(bench->hand24, "moves", "--batch", "positions.txt", "--format", "jsonl"), 10);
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

static void bench_find(const Bench *bench) {
    write_long_puzzles();
    against_b(bench, "find, 2,000 puzzles of 7 to 50 numbers",
              JOB(bench->hand24, "find", "--batch", "long.csv", "-o", "found.tsv"), 10);
    /* It fails, and so ends the benchmark, unless every one was found. */
    time_job(JOB(bench->hand24, "check", "--batch", "found.tsv", "--answer-column", "example",
                 "--quiet"),
             1);
    Job digits = JOB(bench->hand24, "targets", "1 2 3 4 5 6 7 8 9", "--rules",
                     "classic:pow:join:ordered", "--range", "1-11111");
    print_megabytes("  memory",
                    against_b(bench, "targets of 1 to 9 in order, with :pow:join", digits, 8),
                    1000);
    for (Rules rules = HAND24_FLAT; rules <= HAND24_CLASSIC; rules++)
        against_b(bench, rules ? "  classic" : "Eight cards, --within 1000, flat",
                  TOOL(bench, "2 3 5 7 11 13 17 19", "--target", "999999000", "--within", "1000",
                       "--rules", rules_text(rules).text),
                  1);
    Job hopeless =
        JOB(bench->hand24, "find", "1 2 3 4 5 6 7 8 9 10 11 12", "--target", "987654321987653",
            "--rules", "classic:some:pow:sqrt:fact:join", "--within", "1000");
    print_megabytes("  memory", against_b(bench, "find, until it gives up", hopeless, 1), 1000);
}

/* Both sides read hands, one a line, and list all classic solutions. Ours runs on one thread. */
static void race(const Bench *bench, const char *peer, const char *work, const char *input,
                 int runs) {
    Job ours = TOOL(bench, "--batch", "-", "--rules", "classic", "--source", "live",
                    "--with-solutions", "--jobs", "1");
    Job theirs = JOB("/bin/sh", "-c", peer);
    ours.input = theirs.input = input;
    double our_seconds = time_job(ours, runs).seconds;
    double their_seconds = time_job(theirs, runs).seconds;
    printf("%-46s peer %.3f s, hand24 %.3f s: %.1f x\n", work, their_seconds, our_seconds,
           their_seconds / our_seconds);
}

static void bench_peer(const Bench *bench, const char *peer) {
    FILE *seven = create("seven.txt");
    fputs("1 2 3 4 5 6 7\n", seven);
    fclose(seven);
    race(bench, peer, "Peer, classic, 1 to 7", "seven.txt", 11);
    race(bench, peer, "Peer, classic, all six-card hands", "six.txt", 1);
}

int main(int argc, char **argv) {
    if (argc < 4) {
        fputs("usage: bench HAND24 HAND24-GEN SQLITE3 [PEER]\n", stderr);
        return EXIT_BAD_INPUT;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    Bench bench = {argv[1], argv[2], argv[3], measure_b()};
    printf("%-46s %-22s %s\n", "Work", "Result", "Goal");
    bench_generator(&bench);
    bench_lookups(&bench);
    bench_bulk(&bench);
    bench_working(&bench);
    bench_document(&bench);
    bench_live(&bench);
    bench_targets(&bench);
    bench_sql(&bench);
    bench_moves(&bench);
    bench_puzzles(&bench);
    bench_find(&bench);
    if (argc > 4 && *argv[4])
        bench_peer(&bench, argv[4]);
    return EXIT_SUCCESS;
}
