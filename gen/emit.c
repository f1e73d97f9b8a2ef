/* Runs during the build to write the sources under generated/. */
#include "emit.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    const char *what = argc > 1 ? argv[1] : "";
    puts("/* Written by gen/emit during the build. Do not edit. */");
    if (strcmp(what, "kernels") == 0) {
        emit_kernels();
    } else if (strcmp(what, "orders") == 0) {
        emit_orders();
    } else if (strcmp(what, "files") == 0) {
        if (!emit_files(argv + 2, argc - 2))
            return 1;
    } else {
        fputs("usage: emit kernels | orders | files FILE...\n", stderr);
        return 2;
    }
    return fclose(stdout) != 0;
}
