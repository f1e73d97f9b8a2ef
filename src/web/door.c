/*
 * The one function that WebAssembly exports, but for malloc and free. It writes its reply as JSON
 * to one file descriptor, and a worksheet to another. worker.ts catches both.
 */
#include "web/jobs.h"

enum { REPLY_FD = 1, DOCUMENT_FD = 3 };

/* Returns a Status. A failure's reply is its cause, by name and in the request's language. */
int ask(const char *fields);

static Status run(Request *request, Error *error) {
    static const struct {
        const char *name;
        Job *run;
    } JOBS[] = {{"solve", job_solve},       {"nearest", job_nearest},
                {"targets", job_targets},   {"with-extras", job_with_extras},
                {"check", job_check},       {"play", job_play},
                {"task", job_task},         {"deal", job_deal},
                {"left-out", job_left_out}, {"worksheet", job_worksheet}};
    TRY(setting_language(setting_for(request_settings(request), "lang"), &request->language,
                         error));
    if (!request->engine)
        TRY(engine_open((Lookup){0}, KERNEL_FASTEST, &request->engine, error));
    for (size_t i = 0; i < COUNT_OF(JOBS); i++)
        if (text_is(request_text(request, "job"), JOBS[i].name))
            return JOBS[i].run(request, error);
    return BAD_INPUT(error, "there is no such job");
}

static void reply_failure(Request *request, const Error *error) {
    const char *field = request_field_at_fault(request, error);
    request->reply.sink->used = 0;
    request->reply.needs_comma = false;
    json_open(&request->reply, NULL, '{');
    json_put_word(&request->reply, "cause", phrase_name(error->cause.phrase));
    json_put_word(&request->reply, "field", field ? field : "");
    reply_words(request, "message", error_in(error, request->language));
}

int ask(const char *fields) {
    static Sink out, document;
    static Engine *engine; /* kept from call to call, for its tables */
    Request request = {fields, ENGLISH, engine, {.sink = &out}, &document};
    Error error;
    out.fd = REPLY_FD;
    document.fd = DOCUMENT_FD;
    json_open(&request.reply, NULL, '{');
    Status status = run(&request, &error);
    engine = request.engine;
    if (status != HAND24_OK)
        reply_failure(&request, &error);
    json_close(&request.reply, '}');
    sink_flush(&out);
    sink_flush(&document);
    return (int)status;
}
