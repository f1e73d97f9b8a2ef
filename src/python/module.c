/* hand24._core, which the files in hand24/ give its names, defaults and types. */
#include "python/check.h"

#define PUZZLE_FORMAT "O&O&O&"
#define READ_PUZZLE(call)                                                                          \
    to_numbers, &(call).cards, to_solver_target, &(call).target, to_rules, &(call).rules

/* Takes `item` over. On failure the list is released, and NULL returned. */
static PyObject *appended(PyObject *list, PyObject *item) {
    if (!item || PyList_Append(list, item) < 0)
        Py_CLEAR(list);
    Py_XDECREF(item);
    return list;
}

static PyObject *solve(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Call call;
    Py_ssize_t limit;
    hand24_solutions *solutions;
    if (!PyArg_ParseTuple(arguments, PUZZLE_FORMAT "n", READ_PUZZLE(call), &limit) ||
        !call_begin(&call, true) ||
        !call_end(&call, hand24_solve(PASS_HAND(call), call.target, (size_t)limit, &solutions,
                                      &call.error)))
        return NULL;
    PyObject *list = PyList_New(0);
    for (const char *text; list && (text = hand24_solutions_next(solutions));)
        list = appended(list, PyUnicode_FromString(text));
    hand24_solutions_free(solutions);
    return list;
}

static PyObject *count(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Call call;
    uint64_t solutions;
    if (!PyArg_ParseTuple(arguments, PUZZLE_FORMAT, READ_PUZZLE(call)) ||
        !call_begin(&call, true) ||
        !call_end(&call, hand24_count(PASS_HAND(call), call.target, &solutions, &call.error)))
        return NULL;
    return PyLong_FromUnsignedLongLong(solutions);
}

static PyObject *solvable(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Call call;
    int can;
    if (!PyArg_ParseTuple(arguments, PUZZLE_FORMAT, READ_PUZZLE(call)) ||
        !call_begin(&call, true) ||
        !call_end(&call, hand24_solvable(PASS_HAND(call), call.target, &can, &call.error)))
        return NULL;
    return PyBool_FromLong(can);
}

static PyObject *targets(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Call call;
    int32_t high;
    if (!PyArg_ParseTuple(arguments, PUZZLE_FORMAT "O&", READ_PUZZLE(call), to_solver_target,
                          &high))
        return NULL;
    unsigned char *reachable = malloc(HAND24_MAX_REACH);
    if (!reachable)
        return PyErr_NoMemory();
    bool found =
        call_begin(&call, true) &&
        call_end(&call, hand24_targets(PASS_HAND(call), call.target, high, reachable, &call.error));
    PyObject *list = found ? PyList_New(0) : NULL;
    for (int32_t target = call.target; list && target <= high; target++)
        if (reachable[target - call.target])
            list = appended(list, PyLong_FromLong(target));
    free(reachable);
    return list;
}

static PyObject *move_fields(const hand24_move *move, size_t count) {
    PyObject *left = PyList_New(0);
    for (size_t i = 0; left && i < count; i++)
        left = appended(left, Py_BuildValue("LL", (long long)move->left[i].numerator,
                                            (long long)move->left[i].denominator));
    return Py_BuildValue("sNO", move->step, left, move->winning ? Py_True : Py_False);
}

static PyObject *moves(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *text;
    int64_t target;
    hand24_rules rules;
    hand24_fraction numbers[HAND24_MAX_POSITION];
    size_t size;
    hand24_moves found;
    hand24_error error;
    if (!PyArg_ParseTuple(arguments, "sO&O&:moves", &text, to_target, &target, to_rules, &rules) ||
        !succeeded(hand24_parse_position(text, 0, numbers, &size, &error), &error))
        return NULL;
    PyThreadState *thread = PyEval_SaveThread();
    hand24_status status = hand24_find_moves(numbers, size, rules, target, &found, &error);
    PyEval_RestoreThread(thread);
    PyObject *list = succeeded(status, &error) ? PyList_New(0) : NULL;
    for (size_t i = 0; list && i < found.count; i++)
        list = appended(list, move_fields(&found.moves[i], size - 1));
    return list;
}

static PyObject *rules_name(PyObject *Py_UNUSED(module), PyObject *text) {
    hand24_rules rules;
    char name[HAND24_MAX_TEXT];
    hand24_error error;
    if (!to_rules(text, &rules) || !succeeded(hand24_rules_name(rules, name, &error), &error))
        return NULL;
    return PyUnicode_FromString(name);
}

/* A puzzle set is in a capsule. The generator that holds it keeps threads from sharing it. */
#define CAPSULE "hand24.puzzles"

static void release(PyObject *capsule) {
    hand24_puzzles_free(PyCapsule_GetPointer(capsule, CAPSULE));
}

static PyObject *puzzles_start(PyObject *Py_UNUSED(module), PyObject *arguments) {
    hand24_puzzle_options options = hand24_puzzle_defaults();
    unsigned long long count, seed;
    hand24_puzzles *puzzles;
    hand24_error error;
    if (!PyArg_ParseTuple(arguments, "KKO&Ip(ii)(ii)izpi:puzzles", &count, &seed, to_rules,
                          &options.rules, &options.sizes, &options.tiles, &options.lowest_number,
                          &options.highest_number, &options.lowest_target, &options.highest_target,
                          &options.unsolvable_percent, &options.split, &options.split_by_target,
                          &options.jobs))
        return NULL;
    options.count = count;
    options.seed = seed;
    if (!succeeded(hand24_puzzles_new(&options, &puzzles, &error), &error))
        return NULL;
    PyObject *capsule = PyCapsule_New(puzzles, CAPSULE, release);
    if (!capsule)
        hand24_puzzles_free(puzzles);
    return capsule;
}

static PyObject *puzzles_exclude(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule;
    Numbers cards;
    hand24_error error;
    if (!PyArg_ParseTuple(arguments, "OO&", &capsule, to_numbers, &cards))
        return NULL;
    hand24_puzzles *puzzles = PyCapsule_GetPointer(capsule, CAPSULE);
    if (!puzzles ||
        !succeeded(hand24_puzzles_exclude(puzzles, cards.values, cards.count, &error), &error))
        return NULL;
    Py_RETURN_NONE;
}

static PyObject *puzzles_prompt(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule;
    const char *pattern;
    Py_ssize_t length;
    hand24_error error;
    if (!PyArg_ParseTuple(arguments, "Oy#", &capsule, &pattern, &length))
        return NULL;
    hand24_puzzles *puzzles = PyCapsule_GetPointer(capsule, CAPSULE);
    if (!puzzles ||
        !succeeded(hand24_puzzles_prompt(puzzles, pattern, (size_t)length, &error), &error))
        return NULL;
    Py_RETURN_NONE;
}

static PyObject *puzzles_next(PyObject *Py_UNUSED(module), PyObject *capsule) {
    hand24_puzzles *puzzles = PyCapsule_GetPointer(capsule, CAPSULE);
    if (!puzzles)
        return NULL;
    const hand24_puzzle *next;
    hand24_error error;
    PyThreadState *thread = PyEval_SaveThread();
    hand24_status status = hand24_puzzles_next(puzzles, &next, &error);
    PyEval_RestoreThread(thread);
    if (!succeeded(status, &error))
        return NULL;
    if (!next)
        Py_RETURN_NONE;
    const int *at = next->numbers;
    return Py_BuildValue("i[iiiiii]nKzdzzy#", next->target, at[0], at[1], at[2], at[3], at[4],
                         at[5], (Py_ssize_t)next->count, (unsigned long long)next->solution_count,
                         next->example, next->difficulty, next->split, next->steps, next->prompt,
                         (Py_ssize_t)next->prompt_length);
}

#define METHOD(name, takes)                                                                        \
    { #name, name, takes, NULL }

static PyMethodDef methods[] = {
    METHOD(solve, METH_VARARGS),
    METHOD(count, METH_VARARGS),
    METHOD(solvable, METH_VARARGS),
    METHOD(targets, METH_VARARGS),
    METHOD(use_judgement, METH_VARARGS),
    {"check", (PyCFunction)(void (*)(void))check, METH_VARARGS | METH_KEYWORDS, CHECK_HELP},
    METHOD(moves, METH_VARARGS),
    METHOD(rules_name, METH_O),
    METHOD(puzzles_start, METH_VARARGS),
    METHOD(puzzles_exclude, METH_VARARGS),
    METHOD(puzzles_prompt, METH_VARARGS),
    METHOD(puzzles_next, METH_O),
    {0}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "hand24._core", .m_size = -1,
                                 .m_methods = methods};

PyMODINIT_FUNC PyInit__core(void) { /* NOLINT(readability-identifier-naming) */
    PyObject *module = PyModule_Create(&definition);
    if (module && PyModule_AddStringConstant(module, "VERSION", hand24_version()) < 0)
        Py_CLEAR(module);
    return module;
}
