/* The function of hand24._core that lets the rewards doubt a target just as the command does. */
#include "python/arguments.h"

#include "core/field_names.h"

/* Whether a number in an unused field of this name forbids assuming 24 for these cards. */
static PyObject *doubts_target(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *hand;
    int faces_ten, in_list;
    const char *name;
    long long number;
    Numbers numbers;
    if (!PyArg_ParseTuple(arguments, "OpsLp", &hand, &faces_ten, &name, &number, &in_list) ||
        !to_numbers(hand, flag_if(faces_ten, HAND24_FACES_TEN), &numbers))
        return NULL;
    Cards cards = {0};
    for (size_t i = 0; i < numbers.count && i < MAX_NUMBERS; i++)
        cards_add(&cards, fraction_of(numbers.values[i]));
    return PyBool_FromLong(could_be_target(number, hints_in_name(text_of(name)),
                                           in_list || are_playing_cards(&cards)));
}

/* Whether a field of this name is a prompt, and asks for another target. */
static PyObject *asks_other_target(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *name;
    PyObject *bytes;
    if (!PyArg_ParseTuple(arguments, "sS", &name, &bytes))
        return NULL;
    Text words = {PyBytes_AsString(bytes), (size_t)PyBytes_Size(bytes)};
    return PyBool_FromLong(hints_in_name(text_of(name)) & HINTS_PROMPT &&
                           other_target_in_words(words));
}

PyMethodDef target_functions[] = {
    FUNCTION(doubts_target, METH_VARARGS), FUNCTION(asks_other_target, METH_VARARGS), {0}};
