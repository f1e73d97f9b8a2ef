/*
 * hand24._core, the package's C module. The files in hand24/ give its functions their names,
 * defaults and types. Every C file here includes this header first.
 */
#ifndef PYTHON_MODULE_H
#define PYTHON_MODULE_H

/* One wheel serves every Python from 3.10 on, except those with no GIL: they need their own. */
#include <pyconfig.h>
#ifndef Py_GIL_DISABLED
#define Py_LIMITED_API 0x030A0000 /* NOLINT(readability-identifier-naming) */
#endif
#include <Python.h>

/*
 * A wheel that is built on a new Python must run on an old one, and two things would not. Formats
 * with `#` are one, so PY_SSIZE_T_CLEAN is left undefined. These macros, which take no reference
 * from 3.12 on, are the other.
 */
#undef Py_RETURN_NONE
#undef Py_RETURN_TRUE
#undef Py_RETURN_FALSE

#include "hand24.h"

#include <stdbool.h>

extern PyMethodDef check_functions[], find_functions[], puzzle_functions[], solve_functions[],
    table_functions[], target_functions[];

#define FUNCTION(name, takes)                                                                      \
    { #name, name, takes, NULL }

#endif
