/* hand24._core, which hand24/__init__.py gives its names, defaults and types. */
#include "python/arguments.h"

/*
 * Idle handles, guarded by the GIL. A call has its own while it runs, so threads never wait for
 * each other, and a fork never inherits a locked one.
 */
static hand24 *idle[64];
static size_t idle_count;

typedef struct {
    Numbers cards;
    int32_t target;
    hand24_rules rules;
    hand24 *handle;
    PyThreadState *thread; /* while the GIL is released */
    hand24_error error;
} Call;

static bool call_begin(Call *call, bool may_be_long) {
    if (idle_count > 0)
        call->handle = idle[--idle_count];
    else if (!succeeded(hand24_new(&call->handle, &call->error), &call->error))
        return false;
    call->thread = may_be_long ? PyEval_SaveThread() : NULL;
    return true;
}

static bool call_end(Call *call, hand24_status status) {
    if (call->thread)
        PyEval_RestoreThread(call->thread);
    if (idle_count < sizeof idle / sizeof(hand24 *))
        idle[idle_count++] = call->handle;
    else
        hand24_close(call->handle);
    return succeeded(status, &call->error);
}

#define PUZZLE_FORMAT "O&O&O&"
#define READ_PUZZLE(call)                                                                          \
    to_numbers, &(call).cards, to_solver_target, &(call).target, to_rules, &(call).rules
#define PASS_HAND(call) (call).handle, (call).cards.values, (call).cards.count, (call).rules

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

static PyObject *step_or_none(int64_t step) {
    return step < 0 ? Py_NewRef(Py_None) : PyLong_FromLongLong(step);
}

static PyObject *judgement_fields(const hand24_judgement *judgement, const char *answer) {
    hand24_verdict verdict = hand24_judgement_verdict(judgement);
    const char *value = hand24_judgement_value(judgement);
    size_t start, length = hand24_judgement_answer(judgement, &start);
    return Py_BuildValue("OszsNNN", verdict == HAND24_CORRECT ? Py_True : Py_False,
                         hand24_verdict_name(verdict), *value ? value : NULL,
                         hand24_judgement_reason(judgement),
                         PyUnicode_DecodeUTF8(answer + start, (Py_ssize_t)length, "replace"),
                         step_or_none(hand24_judgement_step(judgement)),
                         step_or_none(hand24_judgement_lost_at(judgement)));
}

/* Releasing the GIL would cost a short answer more than judging it. */
enum { LONG_ANSWER = 1024, FEW_CARDS = 5 };

static PyObject *check(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Call call;
    int64_t target;
    const char *answer, *marker;
    Py_ssize_t length;
    int extract, steps, unary_minus;
    hand24_judgement *judgement;
    if (!PyArg_ParseTuple(arguments, "O&s#O&O&ppzp:check", to_numbers, &call.cards, &answer,
                          &length, to_target, &target, to_rules, &call.rules, &extract, &steps,
                          &marker, &unary_minus))
        return NULL;
    unsigned flags = (extract ? HAND24_EXTRACT : 0) | (steps ? HAND24_STEPS : 0) |
                     (unary_minus ? HAND24_UNARY_MINUS : 0);
    if (!call_begin(&call, length > LONG_ANSWER || call.cards.count > FEW_CARDS) ||
        !call_end(&call, hand24_check_marked(PASS_HAND(call), target, answer, (size_t)length, flags,
                                             marker, &judgement, &call.error)))
        return NULL;
    PyObject *fields = judgement_fields(judgement, answer);
    hand24_judgement_free(judgement);
    return fields;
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

#define METHOD(name, takes)                                                                        \
    { #name, name, takes, NULL }

static PyMethodDef methods[] = {METHOD(solve, METH_VARARGS),
                                METHOD(count, METH_VARARGS),
                                METHOD(solvable, METH_VARARGS),
                                METHOD(targets, METH_VARARGS),
                                METHOD(check, METH_VARARGS),
                                METHOD(moves, METH_VARARGS),
                                METHOD(rules_name, METH_O),
                                METHOD(puzzles_start, METH_VARARGS),
                                METHOD(puzzles_exclude, METH_VARARGS),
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
