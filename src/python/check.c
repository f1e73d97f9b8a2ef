/* The functions of hand24._core that judge answers. */
#include "python/task.h"

static const char CHECK_HELP[] =
    "check(cards, answer, target=24, rules='classic', *, extract=False, steps=False, marker=None,"
    " unary_minus=False, backtrack=False, rounded=False, within=None, faces_ten=False)\n--\n\n"
    "Judges an expression, or a claim that there is no solution.\n\n"
    "`extract` first finds the answer in a longer reply, and `marker` finds it\n"
    "by that text alone, such as \"<answer>\". With `steps` the answer is\n"
    "working, such as \"1+2=3, 3+3=6, 6*4=24\", or a list of its lines. With\n"
    "`backtrack` too it is a search, and with `rounded` its decimals may be\n"
    "rounded. With `within`, a sound answer that misses by at most that is \"near\".";

static PyObject *judgement_type, *fraction_type;
static PyObject *verdict_names[HAND24_NEAR + 1];

static PyObject *use_judgement(PyObject *Py_UNUSED(module), PyObject *types) {
    PyObject *judgement, *fraction;
    if (!PyArg_ParseTuple(types, "O!O", &PyType_Type, &judgement, &fraction))
        return NULL;
    if (!PyType_IsSubtype((PyTypeObject *)judgement, &PyTuple_Type))
        return PyErr_Format(PyExc_TypeError, "a judgement is a named tuple");
    for (hand24_verdict verdict = HAND24_CORRECT; verdict <= HAND24_NEAR; verdict++)
        if (!(verdict_names[verdict] = PyUnicode_InternFromString(hand24_verdict_name(verdict))))
            return NULL;
    judgement_type = Py_NewRef(judgement);
    fraction_type = Py_NewRef(fraction);
    return Py_NewRef(Py_None);
}

typedef struct {
    Numbers cards;
    hand24_rules rules;
    int64_t target;
    const char *answer;
    size_t length;
    const char *marker;
    char *copies; /* of those two, if the task may outlast the call */
    unsigned flags;
    int64_t within; /* -1 for none */
    bool wants_lost_at;

    hand24_judgement *judgement;
    int64_t lost_at;
} Checking;

static hand24_status run_check(void *task, hand24 *handle, hand24_error *error) {
    Checking *checking = task;
    hand24_status status = hand24_judge(
        handle, checking->cards.values, checking->cards.count, checking->rules, checking->target,
        checking->answer, checking->length, checking->flags, checking->marker,
        checking->within < 0 ? 0 : checking->within, &checking->judgement, error);
    checking->lost_at = status == HAND24_OK && checking->wants_lost_at
                            ? hand24_judgement_lost_at(checking->judgement)
                            : -1;
    return status;
}

static void discard(void *task) {
    hand24_judgement_free(((Checking *)task)->judgement);
    free(((Checking *)task)->copies);
}

static const TaskKind CHECK = {sizeof(Checking), run_check, discard, NULL};

/* Working can take far longer than its length suggests, and a claim has the hand solved. */
static Duration duration_of(const Checking *checking) {
    enum { SHORT_WORKING = 512, SHORT_ANSWER = 1024, LONG_ANSWER = 1 << 18, FEW_CARDS = 5 };
    size_t cards = checking->cards.count, length = checking->length;
    bool is_working = checking->flags & HAND24_STEPS;
    if (length > LONG_ANSWER || may_search_for_seconds(&checking->cards, checking->rules) ||
        (is_working && (length > SHORT_WORKING || cards > HAND24_MAX_POSITION)))
        return MAY_TAKE_SECONDS;
    return length > SHORT_ANSWER || cards > FEW_CARDS ? TAKES_MILLISECONDS : TAKES_MICROSECONDS;
}

static bool copy_texts(Checking *checking) {
    size_t marker_size = checking->marker ? strlen(checking->marker) + 1 : 0;
    if (!(checking->copies = malloc(checking->length + marker_size + 1))) {
        PyErr_NoMemory();
        return false;
    }
    checking->answer = memcpy(checking->copies, checking->answer, checking->length);
    if (checking->marker)
        checking->marker =
            memcpy(checking->copies + checking->length, checking->marker, marker_size);
    return true;
}

static PyObject *step_or_none(int64_t step) {
    return step < 0 ? Py_NewRef(Py_None) : PyLong_FromLongLong(step);
}

static PyObject *distance_or_none(const Checking *checking, const char *value) {
    if (checking->within < 0 || !*value)
        return Py_NewRef(Py_None);
    PyObject *exact = PyObject_CallFunction(fraction_type, "s", value);
    PyObject *miss =
        exact ? PyObject_CallMethod(exact, "__sub__", "L", (long long)checking->target) : NULL;
    PyObject *distance = miss ? PyNumber_Absolute(miss) : NULL;
    Py_XDECREF(exact);
    Py_XDECREF(miss);
    return distance;
}

/* Takes `value` over. */
static bool set_field(PyObject *tuple, Py_ssize_t at, PyObject *value) {
    return value && PyTuple_SetItem(tuple, at, value) == 0;
}

/* By tuple.__new__, since a tuple has more to set up than its items, such as a cached hash. */
static PyObject *as_type(PyObject *type, PyObject *fields) {
    newfunc make = (newfunc)PyType_GetSlot(&PyTuple_Type, Py_tp_new);
    PyObject *arguments = PyTuple_Pack(1, fields);
    PyObject *made = arguments ? make((PyTypeObject *)type, arguments, NULL) : NULL;
    Py_XDECREF(arguments);
    return made;
}

static PyObject *to_python(const Checking *checking) {
    enum { FIELD_COUNT = 8 };
    const hand24_judgement *judgement = checking->judgement;
    hand24_verdict verdict = hand24_judgement_verdict(judgement);
    const char *value = hand24_judgement_value(judgement);
    size_t start, length = hand24_judgement_answer(judgement, &start);
    PyObject *fields = PyTuple_New(FIELD_COUNT);
    bool good =
        fields && set_field(fields, 0, PyBool_FromLong(verdict == HAND24_CORRECT)) &&
        set_field(fields, 1, Py_NewRef(verdict_names[verdict])) &&
        set_field(fields, 2, *value ? PyUnicode_FromString(value) : Py_NewRef(Py_None)) &&
        set_field(fields, 3, PyUnicode_FromString(hand24_judgement_reason(judgement))) &&
        set_field(fields, 4,
                  PyUnicode_DecodeUTF8(checking->answer + start, (Py_ssize_t)length, "replace")) &&
        set_field(fields, 5, step_or_none(hand24_judgement_step(judgement))) &&
        set_field(fields, 6, step_or_none(checking->lost_at)) &&
        set_field(fields, 7, distance_or_none(checking, value));
    PyObject *made = good ? as_type(judgement_type, fields) : NULL;
    Py_XDECREF(fields);
    return made;
}

static PyObject *join_lines(PyObject *lines) {
    PyObject *line_end = PyUnicode_FromString("\n");
    PyObject *joined = line_end ? PyUnicode_Join(line_end, lines) : NULL;
    Py_XDECREF(line_end);
    return joined;
}

/* Points `checking` at the answer's bytes, and returns the object that holds them. */
static PyObject *read_answer(PyObject *answer, Checking *checking) {
    Py_ssize_t length;
    PyObject *made;
    if (PyUnicode_Check(answer)) {
        checking->answer = PyUnicode_AsUTF8AndSize(answer, &length);
        if (checking->answer) {
            checking->length = (size_t)length;
            return Py_NewRef(answer);
        }
        /* Half of a surrogate pair is judged like any other bytes that are not UTF-8. */
        PyErr_Clear();
        made = PyUnicode_AsEncodedString(answer, NULL, "surrogatepass");
    } else if (PyBytes_Check(answer)) {
        checking->answer = PyBytes_AsString(answer);
        checking->length = (size_t)PyBytes_Size(answer);
        return Py_NewRef(answer);
    } else if (checking->flags & HAND24_STEPS && PySequence_Check(answer)) {
        made = join_lines(answer);
    } else {
        return PyErr_Format(PyExc_TypeError, "an answer is text, not %R",
                            (PyObject *)Py_TYPE(answer));
    }
    PyObject *holder = made ? read_answer(made, checking) : NULL;
    Py_XDECREF(made);
    return holder;
}

static PyObject *judge_read(Checking *checking) {
    checking->copies = NULL;
    checking->judgement = NULL;
    Duration duration = duration_of(checking);
    if ((duration == MAY_TAKE_SECONDS && !copy_texts(checking)) ||
        !task_run(&CHECK, checking, duration))
        return NULL;
    PyObject *found = to_python(checking);
    discard(checking);
    return found;
}

static PyObject *judge(PyObject *arguments, PyObject *keywords, bool wants_lost_at) {
    static char *names[] = {"cards",  "answer",    "target",      "rules",     "extract",
                            "steps",  "marker",    "unary_minus", "backtrack", "rounded",
                            "within", "faces_ten", NULL};
    Checking checking;
    checking.rules = HAND24_CLASSIC;
    checking.target = 24;
    checking.within = -1;
    checking.marker = NULL;
    checking.wants_lost_at = wants_lost_at;
    PyObject *cards, *answer;
    int extract = 0, steps = 0, unary_minus = 0, backtrack = 0, rounded = 0, faces_ten = 0;
    /* Going through the whole format takes a twentieth of a short call. */
    bool is_plain = !keywords && PyTuple_Size(arguments) == 2;
    if (!(is_plain ? PyArg_UnpackTuple(arguments, "check", 2, 2, &cards, &answer)
                   : PyArg_ParseTupleAndKeywords(
                         arguments, keywords, "OO|O&O&$ppzpppO&p:check", names, &cards, &answer,
                         to_target, &checking.target, to_rules, &checking.rules, &extract, &steps,
                         &checking.marker, &unary_minus, &backtrack, &rounded, to_within,
                         &checking.within, &faces_ten)) ||
        !to_numbers(cards, flag_if(faces_ten, HAND24_FACES_TEN), &checking.cards))
        return NULL;
    checking.flags = flag_if(extract, HAND24_EXTRACT) | flag_if(steps, HAND24_STEPS) |
                     flag_if(unary_minus, HAND24_UNARY_MINUS) |
                     flag_if(backtrack, HAND24_BACKTRACK) | flag_if(rounded, HAND24_ROUNDED) |
                     flag_if(faces_ten, HAND24_FACES_TEN);
    PyObject *holder = read_answer(answer, &checking);
    PyObject *found = holder ? judge_read(&checking) : NULL;
    Py_XDECREF(holder);
    return found;
}

static PyObject *check(PyObject *Py_UNUSED(module), PyObject *arguments, PyObject *keywords) {
    return judge(arguments, keywords, true);
}

/* The same without `lost_at`, which can take a search and which a reward has no use for. */
static PyObject *grade(PyObject *Py_UNUSED(module), PyObject *arguments, PyObject *keywords) {
    return judge(arguments, keywords, false);
}

#define WITH_KEYWORDS(name) #name, (PyCFunction)(void (*)(void))(name), METH_VARARGS | METH_KEYWORDS

PyMethodDef check_functions[] = {FUNCTION(use_judgement, METH_VARARGS),
                                 {WITH_KEYWORDS(check), CHECK_HELP},
                                 {WITH_KEYWORDS(grade), NULL},
                                 {0}};
