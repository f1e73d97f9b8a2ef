#include "request.h"

#include "base/number.h"
#include "config.h"
#include "read/command_line.h"
#include "write/terminal.h"

static const char HELP[] =
    "Usage: hand24-gen -o FILE [OPTION]...\n"
    "Solve every hand of ranks 1 to 13, and write the solutions to an SQLite database.\n"
    "\n"
    "  -o, --output FILE  the database to write; it appears whole or not at all\n"
    "  --rules LIST       any of flat,classic,whole (default: all three)\n"
    "  --size LIST        hand sizes from 2 to 6 (default 4,5,6)\n"
    "  --target LIST      targets, such as 24 or 1-100,240 (default 24)\n"
    "  --reach LIST|none  the rules for which to store every target from 1 to 1000 (default:\n"
    "                     those of --rules, and countdown too when that is not given)\n"
    "  --counts-only      keep counts, scores and one example, but no solution lists\n"
    "  -j, --jobs N       solver threads (default: one for each core)\n"
    "  --force            replace FILE even if it is no hand24 database, or has added tables\n"
    "  -h, --help         show this help\n"
    "  --version          show the version\n"
    "\n"
    "Examples:\n"
    "  hand24-gen -o hand24.db\n"
    "  hand24-gen -o targets.db --size 4 --target 1-100 --counts-only\n";

static const struct option OPTIONS[] = {
    {"output", required_argument, NULL, 'o'},
    {"rules", required_argument, NULL, 'R'},
    {"size", required_argument, NULL, 'S'},
    {"target", required_argument, NULL, 'T'},
    {"counts-only", no_argument, NULL, 'C'},
    {"jobs", required_argument, NULL, 'j'},
    {"force", no_argument, NULL, 'F'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'V'},
    {"reach", required_argument, NULL, 'A'},
    {0},
};

static Status parse_rules(const char *list, unsigned *set, Error *error) {
    *set = 0;
    for (Text rest = text_of(list), name; text_split(&rest, ',', &name);) {
        Rules rules;
        TRY(rules_parse(name, &rules, error));
        unsigned at = rules_listed_at(rules);
        if (at == LISTED_RULES_COUNT)
            return BAD_INPUT(
                error,
                "solutions are stored only for flat, classic and whole; hand24 solves %s live",
                rules_text(rules).text);
        *set |= 1U << at;
    }
    return HAND24_OK;
}

static Status add_reach(Request *request, Rules rules, Error *error) {
    size_t at = 0;
    while (at < request->reach_count && request->reach[at] < rules)
        at++;
    if (at < request->reach_count && request->reach[at] == rules)
        return HAND24_OK;
    if (request->reach_count == MAX_REACH_RULES)
        return BAD_INPUT(error, "--reach takes at most %d rules", MAX_REACH_RULES);
    memmove(request->reach + at + 1, request->reach + at,
            (request->reach_count++ - at) * sizeof rules);
    request->reach[at] = rules;
    return HAND24_OK;
}

static Status parse_reach(const char *list, Request *request, Error *error) {
    for (Text rest = text_of(list), name;
         !text_is(text_of(list), "none") && text_split(&rest, ',', &name);) {
        Rules rules;
        TRY(rules_parse(name, &rules, error));
        TRY(add_reach(request, rules, error));
    }
    return HAND24_OK;
}

static Status parse_jobs(const char *text, int *jobs, Error *error) {
    uint64_t number;
    if (!number_parse(text_of(text), 1, MAX_JOBS, &number))
        return BAD_INPUT(error, "--jobs takes a number from 1 to %d, not '%s'", MAX_JOBS,
                         text_excerpt(text_of(text)).text);
    *jobs = (int)number;
    return HAND24_OK;
}

static Status apply(int option, Request *request, Error *error) {
    Plan *plan = &request->plan;
    switch (option) {
    case 'R': return parse_rules(optarg, &plan->rules, error);
    case 'S': return sizes_parse(optarg, MAX_LISTED_SIZE, &plan->sizes, error);
    case 'T': return ranges_parse("--target", optarg, 1, HAND24_MAX_TARGET, &plan->targets, error);
    case 'j': return parse_jobs(optarg, &plan->jobs, error);
    case 'o': request->output = optarg; break;
    case 'A': break;
    case 'C': plan->limit = 1; break;
    case 'F': request->force = true; break;
    case 'h': request->reply = HELP; break;
    default: request->reply = "hand24-gen " PACKAGE_VERSION "\n";
    }
    return HAND24_OK;
}

Status request_parse(int argc, char **argv, Request *request, Error *error) {
    *request = (Request){.plan = {.rules = (1U << LISTED_RULES_COUNT) - 1,
                                  .sizes = DEFAULT_SIZES,
                                  .targets = {{DEFAULT_TARGET}, 1},
                                  .limit = LIST_ALL,
                                  .jobs = default_jobs(),
                                  .kernel = kernel_named(environment_variable("HAND24_KERNEL"))}};
    const char *reach = "flat,classic,whole,countdown";
    bool names_reach = false;
    OptionReader reader = {argc, argv, "-:o:j:h", OPTIONS, 0};
    for (int option;;) {
        TRY(next_option(&reader, &option, error));
        if (option < 0)
            break;
        if (option == 'A' || (option == 'R' && !names_reach))
            reach = optarg;
        names_reach |= option == 'A';
        TRY(apply(option, request, error));
    }
    TRY(parse_reach(reach, request, error));
    if (request->reply)
        return HAND24_OK;
    if (reader.operand_count > 0)
        return BAD_INPUT(error, "unexpected argument '%s'; name the file with -o",
                         text_excerpt(text_of(argv[1])).text);
    if (!request->output || !*request->output)
        return BAD_INPUT(error, "name the database to write with -o FILE; see --help");
    return HAND24_OK;
}
