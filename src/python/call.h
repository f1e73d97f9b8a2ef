/*
 * One call of the library from Python: its arguments as the library's values, a handle to itself,
 * and its failure as an exception.
 */
#ifndef PYTHON_CALL_H
#define PYTHON_CALL_H

#define Py_LIMITED_API 0x030A0000 /* NOLINT(readability-identifier-naming) */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "hand24.h"

#include <stdbool.h>
typedef struct {
    int values[HAND24_MAX_JUDGED];
    size_t count; /* goes on past the array, so that the library's message can name it */
} Numbers;

/* Converters for "O&": each is 0 after it has raised. */
int to_numbers(PyObject *object, void *out);
int to_target(PyObject *object, void *int64);
int to_solver_target(PyObject *object, void *int32);
int to_within(PyObject *object, void *int64); /* None is -1 */
int to_rules(PyObject *object, void *rules);

/* True for HAND24_OK; else it raises. */
bool succeeded(hand24_status status, const hand24_error *error);

typedef struct {
    Numbers cards;
    int32_t target;
    hand24_rules rules;
    hand24 *handle;
    PyThreadState *thread; /* while the GIL is released */
    hand24_error error;
} Call;

/* Both are false after they have raised. No Python may be called between them. */
bool call_begin(Call *call, bool may_be_long);
bool call_end(Call *call, hand24_status status);

#define PASS_HAND(call) (call).handle, (call).cards.values, (call).cards.count, (call).rules

#endif
