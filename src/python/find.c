/* The function of hand24._core that finds one solution. */
#include "python/task.h"

#include <stdatomic.h>

typedef struct {
    Numbers numbers;
    hand24_rules rules;
    int64_t target;
    hand24_find_options options;
    atomic_int is_stopped;
    hand24_finding *finding;
} Finding;

static int is_stopped(void *task) {
    return ((Finding *)task)->is_stopped;
}

static hand24_status run_find(void *task, hand24 *Py_UNUSED(handle), hand24_error *error) {
    Finding *finding = task;
    finding->options.is_stopped = is_stopped;
    finding->options.context = task;
    return hand24_find(finding->numbers.values, finding->numbers.count, finding->rules,
                       finding->target, &finding->options, &finding->finding, error);
}

static void discard(void *task) {
    hand24_finding_free(((Finding *)task)->finding);
}

static void stop(void *task) {
    ((Finding *)task)->is_stopped = true;
}

static const TaskKind FIND = {sizeof(Finding), run_find, discard, stop};

/* The outcome, the example, its value and its steps. */
static PyObject *find(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Finding task = {0};
    PyObject *cards;
    int faces_ten;
    long long within, effort;
    if (!PyArg_ParseTuple(arguments, "OO&O&pLL", &cards, to_target, &task.target, to_rules,
                          &task.rules, &faces_ten, &within, &effort) ||
        !to_numbers(cards, flag_if(faces_ten, HAND24_FACES_TEN), &task.numbers))
        return NULL;
    task.options = (hand24_find_options){.within = within, .effort = effort};
    if (!task_run(&FIND, &task,
                  may_search_for_seconds(&task.numbers, task.rules) ? MAY_TAKE_SECONDS
                                                                    : TAKES_MILLISECONDS))
        return NULL;
    PyObject *fields = Py_BuildValue(
        "izLz", (int)hand24_finding_outcome(task.finding), hand24_finding_example(task.finding),
        (long long)hand24_finding_reached(task.finding), hand24_finding_steps(task.finding));
    discard(&task);
    return fields;
}

PyMethodDef find_functions[] = {FUNCTION(find, METH_VARARGS), {0}};
