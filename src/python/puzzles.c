/* The functions of hand24._core that draw puzzle sets. */
#include "python/exclude.h"
#include "python/stream.h"
#include "python/task.h"

#include "api/puzzles.h"
#include "base/cores.h"
#include "pipeline/puzzles.h"

#include <inttypes.h>

/* It lies in a capsule. The generator that holds that keeps threads from sharing it. */
typedef struct {
    hand24_puzzles *puzzles; /* NULL once drawing has failed */
    const hand24_puzzle *next;
} Drawing;

#define CAPSULE "hand24.puzzles"

static hand24_status run_next(void *task, hand24 *Py_UNUSED(handle), hand24_error *error) {
    Drawing *drawing = task;
    return hand24_puzzles_next(drawing->puzzles, &drawing->next, error);
}

static void discard(void *drawing) {
    hand24_puzzles_free(((Drawing *)drawing)->puzzles);
}

static void stop(void *drawing) {
    hand24_puzzles_stop(((Drawing *)drawing)->puzzles);
}

static const TaskKind NEXT = {sizeof(Drawing), run_next, discard, stop};

static void release(PyObject *capsule) {
    Drawing *drawing = PyCapsule_GetPointer(capsule, CAPSULE);
    discard(drawing);
    free(drawing);
}

static int to_drawing(PyObject *capsule, void *out) {
    Drawing *drawing = *(Drawing **)out = PyCapsule_GetPointer(capsule, CAPSULE);
    if (drawing && !drawing->puzzles)
        PyErr_SetString(PyExc_ValueError, "this drawing has ended");
    return drawing && drawing->puzzles;
}

static PyObject *puzzles_start(PyObject *Py_UNUSED(module), PyObject *arguments) {
    hand24_puzzle_options options = hand24_puzzle_defaults();
    unsigned long long count, seed, split_seed;
    hand24_error error;
    if (!PyArg_ParseTuple(arguments, "KKO&Iz(ii)(ii)izpKzzi:puzzles", &count, &seed, to_rules,
                          &options.rules, &options.sizes, &options.deck, &options.lowest_number,
                          &options.highest_number, &options.lowest_target, &options.highest_target,
                          &options.unsolvable_percent, &options.split, &options.split_by_target,
                          &split_seed, &options.part, &options.difficulty, &options.jobs))
        return NULL;
    options.count = count;
    options.seed = seed;
    options.split_seed = split_seed;
    Drawing *drawing = calloc(1, sizeof *drawing);
    PyObject *capsule = drawing ? PyCapsule_New(drawing, CAPSULE, release) : PyErr_NoMemory();
    if (!capsule)
        free(drawing);
    else if (!succeeded(hand24_puzzles_new(&options, &drawing->puzzles, &error), error.message))
        Py_CLEAR(capsule);
    return capsule;
}

static PyObject *list_of(const int *numbers, size_t count) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++) {
        PyObject *card = PyLong_FromLong(numbers[i]);
        if (!card || PyList_Append(list, card) < 0)
            Py_CLEAR(list);
        Py_XDECREF(card);
    }
    return list;
}

static Status exclude(void *puzzles, const Cards *cards, bool *matters, Error *error) {
    int values[MAX_NUMBERS];
    hand24_error cause;
    for (size_t i = 0; i < cards->count; i++)
        values[i] = (int)cards->values[i].numerator;
    size_t before = hand24_puzzles_excluded(puzzles);
    Status status = hand24_puzzles_exclude(puzzles, values, cards->count, &cause);
    *matters = hand24_puzzles_excluded(puzzles) > before;
    return status == HAND24_OK ? status : FAIL(error, status, "%s", cause.message);
}

static PyObject *puzzles_exclude(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Drawing *drawing;
    PyObject *request;
    return PyArg_ParseTuple(arguments, "O&O", to_drawing, &drawing, &request)
               ? exclude_hands((Exclusion){exclude, .state = drawing->puzzles}, request)
               : NULL;
}

static PyObject *puzzles_prompt(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Drawing *drawing;
    PyObject *pattern;
    hand24_error error;
    if (!PyArg_ParseTuple(arguments, "O&S", to_drawing, &drawing, &pattern) ||
        !succeeded(hand24_puzzles_prompt(drawing->puzzles, PyBytes_AsString(pattern),
                                         (size_t)PyBytes_Size(pattern), &error),
                   error.message))
        return NULL;
    return Py_NewRef(Py_None);
}

static PyObject *puzzles_next(PyObject *Py_UNUSED(module), PyObject *capsule) {
    Drawing *drawing;
    if (!to_drawing(capsule, &drawing))
        return NULL;
    bool is_ready = hand24_puzzles_ready(drawing->puzzles) > 0;
    if (!task_run(&NEXT, drawing, is_ready ? TAKES_MICROSECONDS : MAY_TAKE_SECONDS)) {
        drawing->puzzles = NULL;
        return NULL;
    }
    const hand24_puzzle *next = drawing->next;
    if (!next)
        return Py_NewRef(Py_None);
    PyObject *prompt = PyBytes_FromStringAndSize(next->prompt, (Py_ssize_t)next->prompt_length);
    return Py_BuildValue("iNKzdzzN", next->target, list_of(next->numbers, next->count),
                         (unsigned long long)next->solution_count, next->example, next->difficulty,
                         next->split, next->steps, prompt);
}

static Status write_set(void *puzzles, Outlet *outlet, Error *error) {
    PuzzleSet *set = puzzles_set_of(puzzles);
    uint64_t wanted = puzzle_set_options(set)->count, written;
    TRY(puzzles_write(set, outlet, &written, error));
    if (written < wanted)
        outlet->note("only %" PRIu64 " of the %" PRIu64 " puzzles could be found", written, wanted);
    return HAND24_OK;
}

static void stop_set(void *puzzles) {
    hand24_puzzles_stop(puzzles);
}

static void discard_set(void *puzzles) {
    hand24_puzzles_free(puzzles);
}

/* The stream takes the drawing over. */
static PyObject *puzzles_stream(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Drawing *drawing;
    int with_solutions, with_steps;
    if (!PyArg_ParseTuple(arguments, "O&pp", to_drawing, &drawing, &with_solutions, &with_steps))
        return NULL;
    const PuzzleSet *set = puzzles_set_of(drawing->puzzles);
    int jobs = puzzle_set_options(set)->jobs;
    ColumnSet asked = {{[COL_SOLUTIONS] = with_solutions, [COL_STEPS] = with_steps}};
    RowSource source = {drawing->puzzles,
                        puzzles_columns(set, asked),
                        jobs ? jobs : default_jobs(),
                        write_set,
                        stop_set,
                        discard_set};
    drawing->puzzles = NULL;
    return stream_new(&source);
}

static PyObject *rules_name(PyObject *Py_UNUSED(module), PyObject *text) {
    hand24_rules rules;
    char name[HAND24_MAX_TEXT];
    hand24_error error;
    if (!to_rules(text, &rules) ||
        !succeeded(hand24_rules_name(rules, name, &error), error.message))
        return NULL;
    return PyUnicode_FromString(name);
}

static PyObject *rules_prompt(PyObject *Py_UNUSED(module), PyObject *text) {
    hand24_rules rules;
    char pattern[HAND24_MAX_PROMPT];
    hand24_error error;
    if (!to_rules(text, &rules) ||
        !succeeded(hand24_rules_prompt(rules, pattern, &error), error.message))
        return NULL;
    return PyUnicode_FromString(pattern);
}

PyMethodDef puzzle_functions[] = {
    FUNCTION(puzzles_start, METH_VARARGS),  FUNCTION(puzzles_exclude, METH_VARARGS),
    FUNCTION(puzzles_prompt, METH_VARARGS), FUNCTION(puzzles_next, METH_O),
    FUNCTION(puzzles_stream, METH_VARARGS), FUNCTION(rules_name, METH_O),
    FUNCTION(rules_prompt, METH_O),         {0}};
