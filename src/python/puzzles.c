/* The functions of hand24._core that draw puzzle sets. */
#include "python/task.h"

#include "game/exclusion.h"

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
    if (!PyArg_ParseTuple(arguments, "KKO&Iz(ii)(ii)izpKzi:puzzles", &count, &seed, to_rules,
                          &options.rules, &options.sizes, &options.deck, &options.lowest_number,
                          &options.highest_number, &options.lowest_target, &options.highest_target,
                          &options.unsolvable_percent, &options.split, &options.split_by_target,
                          &split_seed, &options.part, &options.jobs))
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

/* If there is another reading, a ValueError only leaves this one with no cards. */
static bool to_reading(PyObject *hand, unsigned flags, bool has_other, Cards *cards) {
    Numbers numbers;
    cards->count = 0;
    bool good = to_numbers(hand, flags, &numbers);
    if (good && (numbers.count < MIN_CARDS || numbers.count > MAX_NUMBERS))
        good = PyErr_Format(PyExc_ValueError, "a hand has %d to %d cards, not %zu", MIN_CARDS,
                            MAX_NUMBERS, numbers.count);
    for (size_t i = 0; good && i < numbers.count; i++)
        cards_add(cards, fraction_of(numbers.values[i]));
    if (!good && has_other && PyErr_ExceptionMatches(PyExc_ValueError))
        PyErr_Clear();
    return !PyErr_Occurred();
}

static void add_line(void *lines, const char *line) {
    buffer_add_item(lines, "\n", line);
}

/* Takes an iterator, and returns lines that say what it held. `target_last` is -1 if not known. */
static PyObject *puzzles_exclude(PyObject *Py_UNUSED(module), PyObject *arguments) {
    static const ExclusionAdvice ADVICE = {"say target_last=True or False", "take them out",
                                           "target_last and faces_ten"};
    Drawing *drawing;
    PyObject *hands;
    int faces_ten, target_last;
    if (!PyArg_ParseTuple(arguments, "O&Opi", to_drawing, &drawing, &hands, &faces_ten,
                          &target_last))
        return NULL;
    Exclusion exclusion = {exclude, drawing->puzzles, .name = "exclude"};
    unsigned flags = flag_if(faces_ten, HAND24_FACES_TEN);
    Error error;
    for (PyObject *hand; (hand = PyIter_Next(hands));) {
        Cards whole, shorter = {0};
        bool good =
            (target_last >= 0 || to_reading(hand, flags | HAND24_TARGET_LAST, true, &shorter)) &&
            to_reading(hand, flags | flag_if(target_last > 0, HAND24_TARGET_LAST),
                       shorter.count > 0, &whole);
        Py_DECREF(hand);
        if (!good ||
            !succeeded(exclusion_add(&exclusion, &whole, &shorter, false, &error), error.message) ||
            PyErr_CheckSignals() < 0)
            return NULL;
    }
    Buffer lines = {0};
    if (PyErr_Occurred() ||
        !succeeded(exclusion_finish(&exclusion, &ADVICE, add_line, &lines, &error), error.message))
        return NULL;
    return PyUnicode_FromString(lines.text);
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

PyMethodDef puzzle_functions[] = {FUNCTION(puzzles_start, METH_VARARGS),
                                  FUNCTION(puzzles_exclude, METH_VARARGS),
                                  FUNCTION(puzzles_prompt, METH_VARARGS),
                                  FUNCTION(puzzles_next, METH_O),
                                  FUNCTION(rules_name, METH_O),
                                  FUNCTION(rules_prompt, METH_O),
                                  {0}};
