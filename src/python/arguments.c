#include "python/arguments.h"

bool succeeded(hand24_status status, const char *message) {
    if (status != HAND24_OK)
        PyErr_Format(status == HAND24_NO_MEMORY ? PyExc_MemoryError : PyExc_ValueError, "%s",
                     message);
    return status == HAND24_OK;
}

static bool refuse_type(const char *expected, PyObject *object) {
    PyErr_Format(PyExc_TypeError, "%s, not %R", expected, (PyObject *)Py_TYPE(object));
    return false;
}

static const char *to_text(PyObject *object, const char *expected) {
    Py_ssize_t length;
    if (!PyUnicode_Check(object) && !refuse_type(expected, object))
        return NULL;
    const char *text = PyUnicode_AsUTF8AndSize(object, &length);
    if (text && strlen(text) != (size_t)length) {
        PyErr_SetString(PyExc_ValueError, "the text holds a null character");
        return NULL;
    }
    return text;
}

static bool to_whole(PyObject *object, const char *expected, int64_t most, int64_t *whole) {
    if (!PyLong_CheckExact(object) && (PyBool_Check(object) || !PyIndex_Check(object)))
        return refuse_type(expected, object);
    int overflow;
    *whole = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (*whole == -1 && PyErr_Occurred())
        return false;
    if (!overflow && *whole <= most && *whole >= -most)
        return true;
    PyErr_Format(PyExc_ValueError, "%s, and this one is too large", expected);
    return false;
}

static bool to_card(PyObject *object, unsigned flags, int *card) {
    hand24_error error;
    if (!PyLong_CheckExact(object) && PyUnicode_Check(object)) {
        const char *text = to_text(object, "");
        return text && succeeded(hand24_parse_card(text, flags, card, &error), error.message);
    }
    int64_t value = 0;
    bool good = to_whole(object, "a card is a whole number or text", INT_MAX, &value);
    *card = (int)value;
    return good;
}

bool to_numbers(PyObject *object, unsigned flags, Numbers *numbers) {
    hand24_error error;
    if (PyUnicode_Check(object)) {
        const char *text = to_text(object, "");
        return text && succeeded(hand24_parse_judged(text, flags | HAND24_AS_GIVEN, numbers->values,
                                                     &numbers->count, &error),
                                 error.message);
    }
    if (!PySequence_Check(object) || PyBytes_Check(object) || PyByteArray_Check(object))
        return refuse_type("cards are text or a sequence", object);
    /* Not by index, since that of a pandas series need not count from 0. */
    PyObject *items = PySequence_Tuple(object);
    bool good = items;
    numbers->count = good ? (size_t)PyTuple_Size(items) : 0;
    numbers->count -= numbers->count > 0 && flags & HAND24_TARGET_LAST;
    for (size_t i = 0; good && i < numbers->count && i < HAND24_MAX_JUDGED; i++)
        good = to_card(PyTuple_GetItem(items, (Py_ssize_t)i), flags & HAND24_FACES_TEN,
                       &numbers->values[i]);
    Py_XDECREF(items);
    return good;
}

static bool to_target_within(PyObject *object, int64_t most, int64_t *target) {
    PyObject *number = PyUnicode_Check(object) ? PyNumber_Long(object) : Py_NewRef(object);
    bool good = number && to_whole(number, "a target is a whole number", most, target);
    Py_XDECREF(number);
    return good;
}

int to_target(PyObject *object, void *int64) {
    return to_target_within(object, INT64_MAX, int64);
}

int to_solver_target(PyObject *object, void *int32) {
    int64_t target = 0;
    bool good = to_target_within(object, INT32_MAX, &target);
    *(int32_t *)int32 = (int32_t)target;
    return good;
}

int to_within(PyObject *object, void *int64) {
    int64_t *within = int64;
    *within = -1;
    if (object == Py_None)
        return true;
    if (!to_whole(object, "within is a whole number", INT64_MAX, within))
        return false;
    if (*within < 0)
        PyErr_SetString(PyExc_ValueError, "within cannot be negative");
    return *within >= 0;
}

int to_rules(PyObject *object, void *rules) {
    hand24_error error;
    const char *text = to_text(object, "rules are text such as 'classic'");
    return text && succeeded(hand24_parse_rules(text, rules, &error), error.message);
}
