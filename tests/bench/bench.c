/*
 * Measures each speed goal, and prints it beside its result. `make bench` runs it in an empty
 * folder, as: bench HAND24 SQLITE3. It takes AGAINST, PEER and TARGETS_PEER from the environment;
 * docs/performance.md explains them.
 */
#include "bench/inputs.h"
#include "bench/report.h"
#include "core/deck.h"
#include "core/question.h"
#include "solve/shared/kernel.h"
#include "support/plain.h"
#include "write/terminal.h"

#include <stdlib.h>
#include <sys/stat.h>

#define TOOL(bench, ...) JOB((bench)->hand24, "--db", "all.db", __VA_ARGS__)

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
    printf("B = %.2f s: the plain solver counted %llu six-card solutions. Kernel: %s.\n\n", seconds,
           (unsigned long long)solutions,
           kernel_is_avx2(kernel_named(environment_variable("HAND24_KERNEL"))) ? "avx2"
                                                                               : "portable");
    return seconds;
}

static void bench_generator(const Bench *bench) {
    Job flat = JOB(bench->generator.text, "-o", "flat.db", "--rules", "flat", "--reach", "none");
    Job plain = JOB(bench->generator.text, "-o", "plain.db", "--reach", "none");
    plain.makes = "plain.db";
    Job all = JOB(bench->generator.text, "-o", "all.db");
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

    job = JOB(bench->hand24, "check", "--batch", "search.csv", "--steps", "--backtrack");
    print_megabytes("  memory",
                    against_b(bench, "A search of 10,000 steps on six numbers", job, 20), 150);
}

static void bench_document(const Bench *bench) {
    write_document();
    Job job =
        JOB(bench->hand24, "--batch", "document.json", "--records", "results", "--source", "live");
    print_megabytes("Memory for a JSON document of 1 GB", time_job(job, 1).megabytes, 64);
    remove("document.json");
}

static void bench_live(const Bench *bench) {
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
    against_b(
        bench, "Targets of all of Countdown, live",
        TOOL(bench, "targets", "--batch", "tiles.txt", "--rules", "countdown", "--source", "live"),
        40);
    Job six =
        TOOL(bench, "targets", "--batch", "six.txt", "--rules", "classic", "--source", "live");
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
    /* So few of these hands are unsolvable that the set falls short. */
    Job all_there_are = JOB(bench->hand24, "puzzles", "-n", "1000", "--seed", "0", "--size", "6",
                            "--numbers", "1-16", "--target", "24", "--unsolvable-share", "50");
    all_there_are.worst_exit = EXIT_NEGATIVE;
    against_b(bench, "  of six numbers for 24, half unsolvable", all_there_are, 5);
}

static void bench_moves(const Bench *bench) {
    against_b(bench, "100,000 positions through moves --batch",
              JOB(bench->hand24, "moves", "--batch", "positions.txt"), 10);
    against_b(bench, "  with every move, as JSON Lines",
              JOB(bench->hand24, "moves", "--batch", "positions.txt", "--format", "jsonl"), 10);
}

static void bench_find(const Bench *bench) {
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

/* These are on one thread but for the database, and name their rules, so that any build agrees. */
#define ALONE(bench, ...) JOB((bench)->hand24, __VA_ARGS__, "--jobs", "1")
#define LIVE(bench, ...) ALONE(bench, __VA_ARGS__, "--source", "live")
#define FOUR_LARGE_TILES(bench)                                                                    \
    LIVE(bench, "targets", "--batch", "four-large.txt", "--rules", "countdown", "--range",         \
         "100-999")
#define LISTING(bench, hands)                                                                      \
    LIVE(bench, "--batch", hands, "--rules", "classic", "--with-solutions")
#define PUZZLES(bench, count, size)                                                                \
    ALONE(bench, "puzzles", "-n", count, "--size", size, "--rules", "classic", "--seed", "0")

/* Their goals are multiples of the speed of commit ca8d60f. */
static void bench_any_numbers(const Bench *bench) {
    print_megabytes("  memory",
                    against_other(bench, "Countdown targets, 22,330 hands of four large",
                                  FOUR_LARGE_TILES(bench), 13),
                    32);
    against_other(bench, "Classic targets, 2,000 random hands",
                  LIVE(bench, "targets", "--batch", "random.txt", "--rules", "classic"), 5);
    print_megabytes(
        "  memory",
        against_other(bench, "puzzles -n 2000 --size 6", PUZZLES(bench, "2000", "6"), 4), 100);
    print_megabytes(
        "  memory",
        against_other(bench, "puzzles -n 20000 --size 5", PUZZLES(bench, "20000", "5"), 4), 100);
    against_other(bench, "List 2,000 random hands for 317",
                  LIVE(bench, "--batch", "random.txt", "--rules", "classic", "--target", "317",
                       "--with-solutions"),
                  2.5);
    against_other(bench, "List all six-card classic hands", LISTING(bench, "six.txt"), 1.5);
    against_other(bench, "List 1 2 3 4 5 6 7, classic",
                  JOB(bench->hand24, "1 2 3 4 5 6 7", "--rules", "classic"), 1.3);
    Job database = JOB(bench->generator.text, "-o", "all.db");
    database.makes = "all.db";
    against_other(bench, "The default database, on all cores", database, 1.5);
    against_other(bench, "moves, 100,000 positions of four numbers",
                  ALONE(bench, "moves", "--batch", "positions.txt", "--rules", "classic"), 2);
}

static void bench_peers(const Bench *bench) {
    const char *lister = environment_variable("PEER"),
               *reacher = environment_variable("TARGETS_PEER");
    if (lister) {
        against_peer("Peer, classic, 1 to 7", LISTING(bench, "seven.txt"), lister, "seven.txt", 11);
        against_peer("Peer, classic, all six-card hands", LISTING(bench, "six.txt"), lister,
                     "six.txt", 1);
    }
    if (reacher)
        against_peer("Peer, Countdown targets, four large", FOUR_LARGE_TILES(bench), reacher,
                     "four-large.txt", 1);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: bench HAND24 SQLITE3\n", stderr);
        return EXIT_BAD_INPUT;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    Bench bench = bench_for(argv[1], argv[2], environment_variable("AGAINST"));
    write_inputs();
    bench.b = measure_b();
    print_heading(&bench);
    bench_any_numbers(&bench);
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
    bench_peers(&bench);
    return EXIT_SUCCESS;
}
