/* Python's values as the library's, and the library's failures as exceptions. */
#ifndef PYTHON_ARGUMENTS_H
#define PYTHON_ARGUMENTS_H

#include "python/module.h"

typedef struct {
    size_t count; /* goes on past the array, so that the library's message can name it */
    int values[HAND24_MAX_JUDGED];
} Numbers;

/* With the flags of hand24_parse_judged. False after it has raised. */
bool to_numbers(PyObject *object, unsigned flags, Numbers *numbers);

static inline unsigned flag_if(int wanted, unsigned flag) {
    return wanted ? flag : 0;
}

/* Converters for "O&": each is 0 after it has raised. */
int to_target(PyObject *object, void *int64);
int to_solver_target(PyObject *object, void *int32);
int to_within(PyObject *object, void *int64); /* None is -1 */
int to_rules(PyObject *object, void *rules);

/* True for HAND24_OK; else it raises. */
bool succeeded(hand24_status status, const char *message);

#endif
