/* hand24.check. It is all C, since a wrapper in Python would take as long as the judging. */
#ifndef PYTHON_CHECK_H
#define PYTHON_CHECK_H

#include "python/call.h"

extern const char CHECK_HELP[];
PyObject *check(PyObject *module, PyObject *arguments, PyObject *keywords);

/* Takes the named tuple that `check` is to return. */
PyObject *use_judgement(PyObject *module, PyObject *type);

#endif
