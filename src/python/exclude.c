#include "python/exclude.h"

/* If there is another reading, a ValueError only leaves this one with no cards. */
static bool to_reading(PyObject *hand, unsigned flags, bool has_other, Cards *cards) {
    Numbers numbers;
    cards->count = 0;
    bool good = to_numbers(hand, flags, &numbers);
    if (good && (numbers.count < MIN_CARDS || numbers.count > MAX_NUMBERS))
        good = PyErr_Format(PyExc_ValueError, "a hand has %d to %d cards, not %zu", MIN_CARDS,
                            MAX_NUMBERS, numbers.count);
    for (size_t i = 0; good && i < numbers.count; i++)
        cards_add(cards, fraction_of(numbers.values[i]));
    if (!good && has_other && PyErr_ExceptionMatches(PyExc_ValueError))
        PyErr_Clear();
    return !PyErr_Occurred();
}

static void add_line(void *lines, const char *line) {
    buffer_add_item(lines, "\n", line);
}

PyObject *exclude_hands(Exclusion exclusion, PyObject *request) {
    static const ExclusionAdvice ADVICE = {"say target_last=True or False", "take them out",
                                           "target_last and faces_ten"};
    PyObject *hands;
    int faces_ten, target_last;
    if (request == Py_None)
        return PyUnicode_FromString("");
    if (!PyArg_ParseTuple(request, "Opi", &hands, &faces_ten, &target_last))
        return NULL;
    exclusion.name = "exclude";
    exclusion.faces_are_ten = faces_ten;
    unsigned flags = flag_if(faces_ten, HAND24_FACES_TEN);
    Error error;
    for (PyObject *hand; (hand = PyIter_Next(hands));) {
        Cards whole, shorter = {0};
        bool good =
            (target_last >= 0 || to_reading(hand, flags | HAND24_TARGET_LAST, true, &shorter)) &&
            to_reading(hand, flags | flag_if(target_last > 0, HAND24_TARGET_LAST),
                       shorter.count > 0, &whole);
        Py_DECREF(hand);
        if (!good ||
            !succeeded(exclusion_add(&exclusion, &whole, &shorter, false, &error), error.message) ||
            PyErr_CheckSignals() < 0)
            return NULL;
    }
    Buffer lines = {0};
    if (PyErr_Occurred() ||
        !succeeded(exclusion_finish(&exclusion, &ADVICE, add_line, &lines, &error), error.message))
        return NULL;
    return PyUnicode_FromString(lines.text);
}
