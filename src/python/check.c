#include "python/check.h"

const char CHECK_HELP[] =
    "check(cards, answer, target=24, rules='classic', *, extract=False, steps=False, marker=None,"
    " unary_minus=False, backtrack=False, rounded=False, within=None)\n--\n\n"
    "Judges an expression, or a claim that there is no solution.\n\n"
    "`extract` first finds the answer in a longer reply, and `marker` finds it\n"
    "by that text alone, such as \"<answer>\". With `steps` the answer is\n"
    "working, such as \"1+2=3, 3+3=6, 6*4=24\". With `backtrack` too it is a\n"
    "search, and with `rounded` its decimals may be rounded. With `within`, a\n"
    "sound answer that misses by at most that is \"near\".";

/* Releasing the GIL would cost a short answer more than judging it. */
enum { LONG_ANSWER = 1024, FEW_CARDS = 5, FIELD_COUNT = 7 };

/* The second also remembers the target, and so can give the distance. */
static PyObject *judgement_types[2];
static PyObject *verdict_names[HAND24_NEAR + 1];

PyObject *use_judgement(PyObject *Py_UNUSED(module), PyObject *types) {
    PyObject *plain, *measured;
    if (!PyArg_ParseTuple(types, "O!O!", &PyType_Type, &plain, &PyType_Type, &measured))
        return NULL;
    if (!PyType_IsSubtype((PyTypeObject *)plain, &PyTuple_Type) ||
        !PyType_IsSubtype((PyTypeObject *)measured, &PyTuple_Type))
        return PyErr_Format(PyExc_TypeError, "a judgement is a named tuple");
    for (hand24_verdict verdict = HAND24_CORRECT; verdict <= HAND24_NEAR; verdict++)
        if (!(verdict_names[verdict] = PyUnicode_InternFromString(hand24_verdict_name(verdict))))
            return NULL;
    judgement_types[0] = Py_NewRef(plain);
    judgement_types[1] = Py_NewRef(measured);
    Py_RETURN_NONE;
}

static PyObject *step_or_none(int64_t step) {
    return step < 0 ? Py_NewRef(Py_None) : PyLong_FromLongLong(step);
}

/* Takes `value` over. */
static bool set_field(PyObject *tuple, Py_ssize_t at, PyObject *value) {
    return value && PyTuple_SetItem(tuple, at, value) == 0;
}

static PyObject *to_python(const hand24_judgement *judgement, const char *answer, int64_t lost_at,
                           bool is_measured) {
    hand24_verdict verdict = hand24_judgement_verdict(judgement);
    const char *value = hand24_judgement_value(judgement);
    size_t start, length = hand24_judgement_answer(judgement, &start);
    PyObject *made = PyType_GenericAlloc((PyTypeObject *)judgement_types[is_measured], FIELD_COUNT);
    if (made &&
        !(set_field(made, 0, PyBool_FromLong(verdict == HAND24_CORRECT)) &&
          set_field(made, 1, Py_NewRef(verdict_names[verdict])) &&
          set_field(made, 2, *value ? PyUnicode_FromString(value) : Py_NewRef(Py_None)) &&
          set_field(made, 3, PyUnicode_FromString(hand24_judgement_reason(judgement))) &&
          set_field(made, 4, PyUnicode_DecodeUTF8(answer + start, (Py_ssize_t)length, "replace")) &&
          set_field(made, 5, step_or_none(hand24_judgement_step(judgement))) &&
          set_field(made, 6, step_or_none(lost_at))))
        Py_CLEAR(made);
    return made;
}

/* Takes `judgement` over. */
static PyObject *with_target(PyObject *judgement, int64_t target) {
    PyObject *number = judgement ? PyLong_FromLongLong(target) : NULL;
    if (!number || PyObject_SetAttrString(judgement, "_target", number) < 0)
        Py_CLEAR(judgement);
    Py_XDECREF(number);
    return judgement;
}

/* Half of a surrogate pair is judged like any other bytes that are not UTF-8. */
static PyObject *answer_bytes(PyObject *answer) {
    if (PyUnicode_Check(answer))
        return PyUnicode_AsEncodedString(answer, NULL, "surrogatepass");
    return PyBytes_Check(answer) ? Py_NewRef(answer)
                                 : PyErr_Format(PyExc_TypeError, "an answer is text, not %R",
                                                (PyObject *)Py_TYPE(answer));
}

PyObject *check(PyObject *Py_UNUSED(module), PyObject *arguments, PyObject *keywords) {
    static char *names[] = {"cards",  "answer",      "target",    "rules",   "extract", "steps",
                            "marker", "unary_minus", "backtrack", "rounded", "within",  NULL};
    Call call;
    call.rules = HAND24_CLASSIC;
    int64_t target = 24, within = -1;
    PyObject *answer;
    const char *marker = NULL;
    int extract = 0, steps = 0, unary_minus = 0, backtrack = 0, rounded = 0;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "O&O|O&O&$ppzpppO&:check", names,
                                     to_numbers, &call.cards, &answer, to_target, &target, to_rules,
                                     &call.rules, &extract, &steps, &marker, &unary_minus,
                                     &backtrack, &rounded, to_within, &within))
        return NULL;
    PyObject *bytes = answer_bytes(answer), *found = NULL;
    if (!bytes)
        return NULL;
    const char *text = PyBytes_AsString(bytes);
    size_t length = (size_t)PyBytes_Size(bytes);
    unsigned flags = (extract ? HAND24_EXTRACT : 0) | (steps ? HAND24_STEPS : 0) |
                     (unary_minus ? HAND24_UNARY_MINUS : 0) | (backtrack ? HAND24_BACKTRACK : 0) |
                     (rounded ? HAND24_ROUNDED : 0);
    hand24_judgement *judgement = NULL;
    if (call_begin(&call, length > LONG_ANSWER || call.cards.count > FEW_CARDS)) {
        hand24_status status = hand24_judge(PASS_HAND(call), target, text, length, flags, marker,
                                            within < 0 ? 0 : within, &judgement, &call.error);
        int64_t lost_at = judgement ? hand24_judgement_lost_at(judgement) : -1;
        if (call_end(&call, status))
            found = to_python(judgement, text, lost_at, within >= 0);
    }
    found = within >= 0 ? with_target(found, target) : found;
    hand24_judgement_free(judgement);
    Py_DECREF(bytes);
    return found;
}
