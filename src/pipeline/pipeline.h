/*
 * The one way from hands or records to a table:
 *
 *   a source      adds tasks, one after another: records of a file, hands of a deck, drawn puzzles
 *   the makers    one on each core, turn tasks into rows of typed values
 *   a sink        gets those in the order of the tasks, in some format (write/rows.h)
 *
 * So the rows, the notes about them and the tally are each the same on any number of threads. A
 * maker holds its rows back until their turn; one with many waits for it, so memory stays bounded.
 */
#ifndef PIPELINE_PIPELINE_H
#define PIPELINE_PIPELINE_H

#include "check/verdict/judgement.h"
#include "engine/engine.h"
#include "pipeline/columns.h"

#include <stdatomic.h>

/* What the rows came to. */
typedef struct {
    size_t bad_rows;
    size_t shortfalls; /* hands that are unsolvable or left out, where a door must say so */
    size_t verdicts[VERDICT_COUNT];
    size_t records; /* with answers */
    size_t records_with_any_correct;
} Tally;

/* What a door provides. The pipeline itself never prints. */
typedef struct {
    int jobs;
    Engine *engine;  /* shared among so many; NULL if the rows need none */
    Rows rows;       /* but for its columns; with no format, there is only the tally */
    ColumnSet asked; /* among the columns that a table has only if asked */
    void (*note)(const char *format, ...);
    void (*watch)(void *watcher, size_t done, size_t total); /* or NULL */
    void *watcher;
    const atomic_bool *stopped; /* by any thread, once the rows are no longer wanted; or NULL */
    Tally tally;
} Outlet;

typedef struct Maker Maker;

typedef struct {
    const int *columns;
    Status (*make)(Maker *maker, void *task, Error *error);
    const void *plan;        /* for `make` */
    size_t task_count;       /* about how many, for the watcher; 0 if that is not known */
    const char *file;        /* whose records the tasks are; or NULL */
    const char *const *kept; /* names of its fields that come before the columns */
    size_t kept_count;
} Job;

/* What one thread makes rows with. */
struct Maker {
    const Job *job;
    const Rows *rows;
    const PickedColumns *picked;
    Engine *engine;
    Tally *tally;
    const atomic_bool *stopped;
    Value
        cells[COLUMN_TOTAL]; /* null again after each row. What they point at must last till then */
    Result result;           /* to reuse from task to task */
    Arena arena;             /* emptied after each task */
    Value *line;
    Sink sink;
};

static inline bool maker_has(const Maker *maker, ColumnId column) {
    return maker->picked->set.has[column];
}

/* For a task with many rows: false once nobody will take them. */
static inline bool maker_goes_on(const Maker *maker) {
    return !maker->sink.failure && !(maker->stopped && *maker->stopped);
}

/* Moves the picked cells into `line`, after the kept fields, and returns that. */
Value *maker_line(Maker *maker, const Text *kept);

/* Where a picked column is in that line. */
size_t maker_place(const Maker *maker, ColumnId column);

/* Makes a row of the cells. */
void maker_emit(Maker *maker, const Text *kept);

/* A line for the outlet's `note`, which keeps its place among those of other makers. */
PRINTF_LIKE(2) void maker_note(Maker *maker, const char *format, ...);

typedef struct Pipeline Pipeline;

/* Begins the outlet's rows, whose output is then the pipeline's. Close it even if this fails. */
Status pipeline_open(const Job *job, Outlet *outlet, Pipeline **opened, Error *error);

/*
 * Gives room for the next task, aligned for any number, to fill before the next call. It fails as
 * the earliest task did, or with HAND24_STOPPED once the output has failed.
 */
Status pipeline_add(Pipeline *pipeline, size_t size, void **task, Error *error);

/* Passes on the rows of all tasks so far. Until the next is added, the output is the caller's. */
Status pipeline_drain(Pipeline *pipeline, Error *error);

/* Finishes the tasks, even if `status` is a failure, and returns the first failure of all. */
Status pipeline_close(Pipeline *pipeline, Status status, Error *error);

#endif
