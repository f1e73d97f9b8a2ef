/* The one function that WebAssembly exports, but for malloc and free. js/door.ts calls it. */
#include "wasm/jobs.h"

/* The JSON lasts until the next call. That of a failure has its cause, by name and in words. */
typedef struct {
    const char *json;
    size_t length;
    Status status;
} Reply;

const Reply *ask(const char *fields);

static Status run(Request *request, Error *error) {
#define ROW(function, name) {name, job_##function},
    static const struct {
        const char *name;
        Job *run;
    } ROWS[] = {JOBS(ROW)};
    const char *lang = request_field(request, "lang");
    if (lang)
        TRY(setting_language((Setting){"lang", lang}, &request->language, error));
    if (!request->engine)
        TRY(engine_open((Lookup){0}, KERNEL_FASTEST, &request->engine, error));
    for (size_t i = 0; i < COUNT_OF(ROWS); i++)
        if (strcmp(request->job, ROWS[i].name) == 0)
            return ROWS[i].run(request, error);
    return BAD_INPUT(error, "there is no such job");
}

static void begin_reply(Request *request, Bytes *json) {
    json->length = 0;
    sink_into_bytes(request->reply.sink, json);
    request->reply.needs_comma = false;
    json_open(&request->reply, NULL, '{');
}

static Status end_reply(Request *request, Error *error) {
    json_close(&request->reply, '}');
    sink_flush(request->reply.sink);
    return request->reply.sink->failure ? NO_MEMORY(error) : HAND24_OK;
}

static void reply_failure(Request *request, const Error *error) {
    const char *field = request_field_at_fault(request, error);
    json_put_word(&request->reply, "cause", phrase_name(error->cause.phrase));
    json_put_word(&request->reply, "field", field ? field : "");
    /* The English message may add advice that is only for programs. */
    if (request_field(request, "lang"))
        reply_words(request, "message", error_in(error, request->language));
    else
        json_put_text(&request->reply, "message", text_of(error->message));
}

const Reply *ask(const char *fields) {
    static Sink sink;
    static Bytes json;
    static Request request = {.reply.sink = &sink}; /* it keeps its engine, for the tables */
    static Reply reply;
    Error error;
    request_begin(&request, fields);
    begin_reply(&request, &json);
    Status status = run(&request, &error);
    if (status == HAND24_OK)
        status = end_reply(&request, &error);
    if (status != HAND24_OK) {
        begin_reply(&request, &json);
        reply_failure(&request, &error);
        end_reply(&request, NULL);
    }
    reply = (Reply){json.bytes, json.length, status};
    return &reply;
}
