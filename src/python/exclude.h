/* The hands of the keyword `exclude`. */
#ifndef PYTHON_EXCLUDE_H
#define PYTHON_EXCLUDE_H

#include "python/arguments.h"

#include "game/exclusion.h"

/*
 * `request` is an iterator of hands, `faces_ten`, and `target_last` or -1 if that is not known;
 * or None. Returns lines that say what the hands were.
 */
PyObject *exclude_hands(Exclusion exclusion, PyObject *request);

#endif
