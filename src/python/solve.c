/* The functions of hand24._core that solve hands and positions. */
#include "python/task.h"

typedef struct {
    Numbers cards;
    hand24_rules rules;
    int32_t target; /* or the lowest of a range */
    int32_t high;
    size_t limit;
    int fewest;

    hand24_solutions *solutions;
    int solvable;
    unsigned char *reachable;
} Solving;

#define PASS_HAND(solving) (solving)->cards.values, (solving)->cards.count, (solving)->rules

static hand24_status run_solve(void *task, hand24 *handle, hand24_error *error) {
    Solving *solving = task;
    return (solving->fewest ? hand24_solve_fewest : hand24_solve)(
        handle, PASS_HAND(solving), solving->target, solving->limit, &solving->solutions, error);
}

static hand24_status run_solvable(void *task, hand24 *handle, hand24_error *error) {
    Solving *solving = task;
    return hand24_solvable(handle, PASS_HAND(solving), solving->target, &solving->solvable, error);
}

static hand24_status run_targets(void *task, hand24 *handle, hand24_error *error) {
    Solving *solving = task;
    return hand24_targets(handle, PASS_HAND(solving), solving->target, solving->high,
                          solving->reachable, error);
}

static void discard(void *task) {
    hand24_solutions_free(((Solving *)task)->solutions);
    free(((Solving *)task)->reachable);
}

static const TaskKind SOLVE = {sizeof(Solving), run_solve, discard, NULL};
static const TaskKind SOLVABLE = {sizeof(Solving), run_solvable, discard, NULL};
static const TaskKind TARGETS = {sizeof(Solving), run_targets, discard, NULL};

/* The arguments are the cards, the target, the rules and faces_ten; and for some, one more. */
static bool read_puzzle(PyObject *arguments, Solving *solving, PyObject **more) {
    PyObject *cards;
    int faces_ten;
    *solving = (Solving){0};
    return PyArg_ParseTuple(arguments, more ? "OO&O&pO" : "OO&O&p", &cards, to_solver_target,
                            &solving->target, to_rules, &solving->rules, &faces_ten, more) &&
           to_numbers(cards, flag_if(faces_ten, HAND24_FACES_TEN), &solving->cards);
}

static bool solve_by(const TaskKind *kind, Solving *solving) {
    return task_run(kind, solving,
                    may_search_for_seconds(&solving->cards, solving->rules) ? MAY_TAKE_SECONDS
                                                                            : TAKES_MILLISECONDS);
}

/* Takes `item` over. On failure, or Ctrl-C, the list is released and NULL returned. */
static PyObject *appended(PyObject *list, PyObject *item) {
    enum { BETWEEN_CHECKS = 1 << 16 };
    if (!item || PyList_Append(list, item) < 0 ||
        (PyList_Size(list) % BETWEEN_CHECKS == 0 && PyErr_CheckSignals() < 0))
        Py_CLEAR(list);
    Py_XDECREF(item);
    return list;
}

static PyObject *solve(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Solving solving;
    PyObject *listing;
    Py_ssize_t limit;
    if (!read_puzzle(arguments, &solving, &listing) ||
        !PyArg_ParseTuple(listing, "np", &limit, &solving.fewest))
        return NULL;
    solving.limit = (size_t)limit;
    if (!solve_by(&SOLVE, &solving))
        return NULL;
    PyObject *list = PyList_New(0);
    for (const char *text; list && (text = hand24_solutions_next(solving.solutions));)
        list = appended(list, PyUnicode_FromString(text));
    discard(&solving);
    return list;
}

/* The count and the difficulty. */
static PyObject *measure(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Solving solving;
    if (!read_puzzle(arguments, &solving, NULL) || !solve_by(&SOLVE, &solving))
        return NULL;
    PyObject *pair =
        Py_BuildValue("Kd", (unsigned long long)hand24_solutions_count(solving.solutions),
                      hand24_solutions_difficulty(solving.solutions));
    discard(&solving);
    return pair;
}

static PyObject *solvable(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Solving solving;
    if (!read_puzzle(arguments, &solving, NULL) || !solve_by(&SOLVABLE, &solving))
        return NULL;
    return PyBool_FromLong(solving.solvable);
}

static PyObject *targets(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Solving solving;
    PyObject *high;
    if (!read_puzzle(arguments, &solving, &high) || !to_solver_target(high, &solving.high))
        return NULL;
    if (!(solving.reachable = malloc(HAND24_MAX_REACH)))
        return PyErr_NoMemory();
    if (!solve_by(&TARGETS, &solving))
        return NULL;
    PyObject *list = PyList_New(0);
    for (int32_t target = solving.target; list && target <= solving.high; target++)
        if (solving.reachable[target - solving.target])
            list = appended(list, PyLong_FromLong(target));
    discard(&solving);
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
    int faces_ten;
    hand24_fraction numbers[HAND24_MAX_POSITION];
    size_t size;
    hand24_moves found;
    hand24_error error;
    if (!PyArg_ParseTuple(arguments, "sO&O&p:moves", &text, to_target, &target, to_rules, &rules,
                          &faces_ten) ||
        !succeeded(hand24_parse_position(text, flag_if(faces_ten, HAND24_FACES_TEN), numbers, &size,
                                         &error),
                   error.message))
        return NULL;
    PyThreadState *thread = PyEval_SaveThread();
    hand24_status status = hand24_find_moves(numbers, size, rules, target, &found, &error);
    PyEval_RestoreThread(thread);
    PyObject *list = succeeded(status, error.message) ? PyList_New(0) : NULL;
    for (size_t i = 0; list && i < found.count; i++)
        list = appended(list, move_fields(&found.moves[i], size - 1));
    return list;
}

PyMethodDef solve_functions[] = {FUNCTION(solve, METH_VARARGS),    FUNCTION(measure, METH_VARARGS),
                                 FUNCTION(solvable, METH_VARARGS), FUNCTION(targets, METH_VARARGS),
                                 FUNCTION(moves, METH_VARARGS),    {0}};
