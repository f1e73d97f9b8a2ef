#include "web/door.h"

#include "base/number.h"

#include <inttypes.h>
#include <unistd.h>

const char *field(const Request *request, const char *name) {
    for (const char *at = request->fields; *at;) {
        const char *value = at + strlen(at) + 1;
        if (strcmp(at, name) == 0)
            return value;
        at = value + strlen(value) + 1;
    }
    return "";
}

Status field_number(const Request *request, const char *name, uint64_t least, uint64_t most,
                    uint64_t *value, Error *error) {
    Text text = text_of(field(request, name));
    if (text.length == 0 || number_parse(text, least, most, value))
        return HAND24_OK;
    return BAD_INPUT(error, "%s is a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", name,
                     least, most, text_excerpt(text).text);
}

static Status run(Request *request, Error *error) {
    static const struct {
        const char *name;
        Job *run;
    } JOBS[] = {{"solve", job_solve}, {"targets", job_targets},    {"check", job_check},
                {"step", job_step},   {"hint", job_hint},          {"deal", job_deal},
                {"tiles", job_tiles}, {"worksheet", job_worksheet}};
    if (!request->engine)
        TRY(engine_open((Lookup){0}, KERNEL_FASTEST, &request->engine, error));
    TRY(rules_parse(text_of(field(request, "rules")), &request->rules, error));
    for (size_t i = 0; i < COUNT_OF(JOBS); i++)
        if (strcmp(JOBS[i].name, field(request, "job")) == 0)
            return JOBS[i].run(request, error);
    return BAD_INPUT(error, "there is no such job");
}

Status ask(const char *fields) {
    static Request request; /* keeps its engine, and so its tables */
    Error error;
    request.fields = fields;
    request.out.fd = STDOUT_FILENO;
    Status status = run(&request, &error);
    if (status != HAND24_OK) {
        request.out.used = 0;
        sink_string(&request.out, error.message);
    }
    sink_flush(&request.out);
    return status;
}
