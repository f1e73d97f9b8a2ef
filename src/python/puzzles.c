/* A puzzle set in a capsule. The generator that holds it keeps threads from sharing it. */
#include "python/arguments.h"

#define CAPSULE "hand24.puzzles"

static void release(PyObject *capsule) {
    hand24_puzzles_free(PyCapsule_GetPointer(capsule, CAPSULE));
}

PyObject *puzzles_start(PyObject *Py_UNUSED(module), PyObject *arguments) {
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

PyObject *puzzles_exclude(PyObject *Py_UNUSED(module), PyObject *arguments) {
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

PyObject *puzzles_next(PyObject *Py_UNUSED(module), PyObject *capsule) {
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
    return Py_BuildValue("i[iiiiii]nKzdzz", next->target, at[0], at[1], at[2], at[3], at[4], at[5],
                         (Py_ssize_t)next->count, (unsigned long long)next->solution_count,
                         next->example, next->difficulty, next->split, next->steps);
}
