/*
 * The one function that WebAssembly exports, but for malloc and free. Its reply goes to standard
 * output, where worker.ts catches it.
 */
#include "web/jobs.h"

#include <unistd.h>

/* Returns a Status. A failure's reply is its cause, by name and in the request's language. */
int ask(const char *fields);

static Status run(Request *request, Error *error) {
    TRY(setting_language(setting_for(request_settings(request), "lang"), &request->language,
                         error));
    if (!request->engine)
        TRY(engine_open((Lookup){0}, KERNEL_FASTEST, &request->engine, error));
    Job *job = job_named(request_field(request, "job"));
    return job ? job(request, error) : BAD_INPUT(error, "there is no such job");
}

int ask(const char *fields) {
    static Sink out;
    static Engine *engine; /* kept from call to call, for its tables */
    Request request = {fields, ENGLISH, engine, {.sink = &out}};
    Error error;
    out.fd = STDOUT_FILENO;
    Status status = run(&request, &error);
    engine = request.engine;
    if (status != HAND24_OK) {
        JsonWriter json = {.sink = &out};
        out.used = 0;
        json_open(&json, NULL, '{');
        json_put_word(&json, "cause", phrase_name(error.cause.phrase));
        json_put_text(&json, "message", text_of(error_in(&error, request.language).text));
        json_close(&json, '}');
    }
    sink_flush(&out);
    return (int)status;
}
