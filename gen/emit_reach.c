#include "emit_reach.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *results[2];
} Join;

/*
 * What a value `a` of the small run makes with the values `b` of the large one. Of a fraction those
 * are the numerators, over `a_below` and `b_below`.
 */
static const Join JOINS[] = {
    {"sums", {"keep(&out, a + b)", "keep(&out, magnitude(a - b))"}},
    {"signed_sums", {"keep(&out, b + a)", "keep(&out, b - a)"}},
    {"products", {"keep(&out, a * b)"}},
    {"whole_quotients", {"keep_whole(&out, larger_over_smaller(a, b))"}},
    {"truncated_quotients", {"keep(&out, truncated(b / a))"}},
    {"fraction_sums",
     {"keep_fraction(&out, a * b_below + b * a_below, a_below * b_below)",
      "keep_fraction(&out, magnitude(a * b_below - b * a_below), a_below * b_below)"}},
    {"fraction_products", {"keep_fraction(&out, a * b, a_below * b_below)"}},
    {"fraction_quotients",
     {"keep_fraction(&out, a * b_below, b * a_below)",
      "keep_fraction(&out, b * a_below, a * b_below)"}},
    {"whole_fraction_sums",
     {"keep_whole(&out, (a * b_below + b * a_below) / (a_below * b_below))",
      "keep_whole(&out, magnitude(a * b_below - b * a_below) / (a_below * b_below))"}},
    {"whole_fraction_products", {"keep_whole(&out, a * b / (a_below * b_below))"}},
    {"whole_fraction_quotients",
     {"keep_whole(&out, larger_over_smaller(a * b_below, b * a_below))"}},
};

static bool reads_fractions(const Join *join) {
    return strstr(join->results[0], "_below");
}

static void emit_step(const Join *join, const char *live) {
    printf("                out.live = %s;\n", live);
    puts("                const Lanes b = load(large);");
    if (reads_fractions(join))
        puts("                const Lanes b_below = load(large + DENOMINATORS);");
    for (int i = 0; i < 2 && join->results[i]; i++)
        printf("                %s;\n", join->results[i]);
}

/* Only the last vector of a run can be short, so the others have a loop that need not ask. */
static void emit_join(const Join *join) {
    printf("\nKERNEL_ATTRIBUTES static void %s(Pool *pool, const RunPair *pairs, size_t count) {\n",
           join->name);
    puts(
        "    const Lane *lanes = pool->lanes;\n"
        "    PoolEnd out = pool_end(pool);\n"
        "    for (const RunPair *pair = pairs; pair < pairs + count; pair++) {\n"
        "        const Lane *small = lanes + pair->small.first, *end = small + pair->small.count;\n"
        "        const Lane *first = lanes + pair->large.first;\n"
        "        const unsigned rest = pair->large.count % LANE_COUNT;\n"
        "        const Lane *last = first + pair->large.count - rest;\n"
        "        for (; small < end; small++) {\n"
        "            const Lanes a = spread(*small);");
    if (reads_fractions(join))
        puts("            const Lanes a_below = spread(small[DENOMINATORS]);");
    puts("            const Lane *large = first;\n"
         "            for (; large < last; large += LANE_COUNT) {");
    emit_step(join, "LANE_COUNT");
    puts("            }\n            {");
    emit_step(join, "rest");
    puts("            }\n        }\n    }\n"
         "    pool->end = (uint32_t)(out.next - lanes);\n}");
}

void emit_reach(void) {
    const Join *end = JOINS + sizeof JOINS / sizeof *JOINS;
    for (const Join *join = JOINS; join < end; join++)
        emit_join(join);
    puts("\nconst ReachKernel KERNEL_NAME = {");
    puts("    .put_card = put_card,\n    .drop_repeats = drop_repeats,\n    .mark = mark,");
    for (const Join *join = JOINS; join < end; join++)
        printf("    .%s = %s,\n", join->name, join->name);
    puts("};");
}

/* For each set of lanes, the eight 32-bit pieces that a vector must take to have those first. */
static void emit_packing(const char *name, int lanes) {
    int pieces = 8 / lanes;
    printf("static const _Alignas(32) int32_t %s[%d][8] = {\n", name, 1 << lanes);
    for (int set = 0; set < 1 << lanes; set++) {
        printf("    {%s", set ? "" : "0");
        for (int piece = 0; piece < 8; piece++)
            if (set >> piece / pieces & 1)
                printf("%d, ", piece);
        puts("},");
    }
    puts("};");
}

void emit_packings(void) {
    puts("#if LANE_COUNT == 8");
    emit_packing("PACKINGS", 8);
    puts("#else");
    emit_packing("PACKINGS", 4);
    puts("#endif");
}
