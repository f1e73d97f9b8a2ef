/* The functions of hand24._core that stream an export. */
#include "python/exclude.h"
#include "python/stream.h"

#include "pipeline/export.h"
#include "sqlite/where.h"

typedef struct {
    Export export;
    Where where;
} Exporting;

static Status write_export(void *rows, Outlet *outlet, Error *error) {
    Export *export = &((Exporting *)rows)->export;
    export->selection.stopped = outlet->stopped;
    return export_write(export, outlet, error);
}

static void discard(void *rows) {
    Exporting *exporting = rows;
    selection_free(&exporting->export.selection);
    free((char *)exporting->where.condition);
    free(exporting);
}

/* From a dict that has a keyword and its text for each option that was given. */
static Setting find_setting(const void *options, const char *key) {
    PyObject *pair = PyDict_GetItemString((PyObject *)options, key);
    Setting setting = {key, NULL};
    if (pair) {
        setting.name = PyBytes_AsString(PyTuple_GetItem(pair, 0));
        setting.text = PyBytes_AsString(PyTuple_GetItem(pair, 1));
    }
    return setting;
}

static Status read_options(Settings settings, Exporting *exporting, int *jobs, Error *error) {
    Export *export = &exporting->export;
    Selection *selection = &export->selection;
    Setting where = setting_for(settings, "where");
    uint64_t threads = (uint64_t)default_jobs();
    TRY(setting_number(setting_for(settings, "jobs"), 1, MAX_JOBS, &threads, error));
    *jobs = (int)threads;
    TRY(rules_parse_any(text_if_any(setting_for(settings, "rules").text),
                        &selection->criteria.rules, error));
    TRY(export_read(settings, export, error));
    if (where.text) {
        exporting->where = (Where){"where", strdup(where.text), .targets = &export->targets};
        if (!exporting->where.condition)
            return NO_MEMORY(error);
        selection->sieve = where_sift;
        selection->sieve_context = &exporting->where;
    }
    return selection_begin(selection, error);
}

/* Returns the stream, and what was excluded. For `where`, SQLite must have loaded this module. */
static PyObject *export_stream(PyObject *Py_UNUSED(module), PyObject *arguments) {
    int view;
    PyObject *options, *excluded;
    if (!PyArg_ParseTuple(arguments, "iO!O", &view, &PyDict_Type, &options, &excluded))
        return NULL;
    Exporting *exporting = calloc(1, sizeof *exporting);
    if (!exporting)
        return PyErr_NoMemory();
    Selection *selection = &exporting->export.selection;
    RowSource source = {exporting, .write = write_export, .discard = discard};
    Error error;
    exporting->export.view = (View)view;
    PyObject *lines =
        succeeded(read_options((Settings){find_setting, options}, exporting, &source.jobs, &error),
                  error.message)
            ? exclude_hands(selection_exclusion(selection), excluded)
            : NULL;
    if (!lines) {
        discard(exporting);
        return NULL;
    }
    source.columns = export_columns(&exporting->export);
    return Py_BuildValue("NN", stream_new(&source), lines);
}

PyMethodDef table_functions[] = {FUNCTION(export_stream, METH_VARARGS), {0}};
