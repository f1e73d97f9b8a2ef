/* Writes text files, such as the SQL in db/, as C strings. */
#include "emit.h"

#include <stdio.h>
#include <string.h>

static void emit_text(FILE *file) {
    fputs("    \"", stdout);
    for (int byte; (byte = getc(file)) != EOF;) {
        if (byte == '\n')
            fputs("\\n\"\n    \"", stdout);
        else if (byte == '"' || byte == '\\' || byte == '?') /* ? could start a trigraph */
            printf("\\%c", byte);
        else
            putchar(byte);
    }
    putchar('"');
}

bool emit_files(char **paths, int count) {
    for (int i = 0; i < count; i++) {
        FILE *file = fopen(paths[i], "r");
        if (!file) {
            perror(paths[i]);
            return false;
        }
        const char *slash = strrchr(paths[i], '/');
        const char *name = slash ? slash + 1 : paths[i];
        printf("{\"%.*s\",\n", (int)strcspn(name, "."), name);
        emit_text(file);
        puts("},");
        fclose(file);
    }
    return true;
}
