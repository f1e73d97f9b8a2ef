#include "python/module.h"

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "hand24._core", .m_size = -1};

PyMODINIT_FUNC PyInit__core(void) { /* NOLINT(readability-identifier-naming) */
    PyObject *module = PyModule_Create(&definition);
    if (module && (PyModule_AddStringConstant(module, "VERSION", hand24_version()) < 0 ||
                   PyModule_AddFunctions(module, check_functions) < 0 ||
                   PyModule_AddFunctions(module, find_functions) < 0 ||
                   PyModule_AddFunctions(module, puzzle_functions) < 0 ||
                   PyModule_AddFunctions(module, solve_functions) < 0 ||
                   PyModule_AddFunctions(module, table_functions) < 0 ||
                   PyModule_AddFunctions(module, target_functions) < 0))
        Py_CLEAR(module);
#ifdef Py_GIL_DISABLED
    if (module && PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED) < 0)
        Py_CLEAR(module);
#endif
    return module;
}
