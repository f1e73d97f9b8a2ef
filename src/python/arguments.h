/* Python values as the library's, and the library's failures as exceptions. */
#ifndef PYTHON_ARGUMENTS_H
#define PYTHON_ARGUMENTS_H

#define Py_LIMITED_API 0x030A0000 /* NOLINT(readability-identifier-naming) */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "hand24.h"

#include <stdbool.h>

typedef struct {
    int values[HAND24_MAX_NUMBERS];
    size_t count; /* goes on past the array, so that the library's message can name it */
} Numbers;

/* Converters for "O&": each is 0 after it has raised. */
int to_numbers(PyObject *object, void *out);
int to_target(PyObject *object, void *int64);
int to_solver_target(PyObject *object, void *int32);
int to_rules(PyObject *object, void *rules);

/* True for HAND24_OK; else it raises. */
bool succeeded(hand24_status status, const hand24_error *error);

/* Of check.c. */
extern const char CHECK_HELP[];
PyObject *check(PyObject *module, PyObject *arguments, PyObject *keywords);
PyObject *use_judgement(PyObject *module, PyObject *type);

/* Of puzzles.c. */
PyObject *puzzles_start(PyObject *module, PyObject *arguments);
PyObject *puzzles_exclude(PyObject *module, PyObject *arguments);
PyObject *puzzles_next(PyObject *module, PyObject *capsule);

#endif
