/*
 * Runs during the build, and prints one of the files under generated/: the loops of the
 * kernels, the tables that number card orders (see src/store/packing.h), the words and games of the
 * page, or text files as C strings.
 */
#include "emit_flat.h"
#include "emit_reach.h"
#include "game/games.h"
#include "store/packing.h"
#include "words/words.h"

#include <stdio.h>
#include <stdlib.h>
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

/* The file's name, without its folder or ending. */
static Text name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    return (Text){name, strcspn(name, ".")};
}

static int by_name(const void *first, const void *second) {
    Text a = name_of(*(char *const *)first), b = name_of(*(char *const *)second);
    int order = memcmp(a.bytes, b.bytes, a.length < b.length ? a.length : b.length);
    return order ? order : (int)a.length - (int)b.length;
}

/* Prints `{"name", "text"},` for each file, by name. False, after a message, if one is missing. */
static bool emit_files(char **paths, int count) {
    qsort(paths, (size_t)count, sizeof *paths, by_name);
    for (int i = 0; i < count; i++) {
        FILE *file = fopen(paths[i], "r");
        if (!file) {
            perror(paths[i]);
            return false;
        }
        Text name = name_of(paths[i]);
        printf("{\"%.*s\",\n", (int)name.length, name.bytes);
        emit_text(file);
        puts("},");
        fclose(file);
    }
    return true;
}

/* The order of that number, counting in lexicographic order. */
static uint32_t order_at(int number) {
    int unused[MAX_LISTED_SIZE] = {0, 1, 2, 3, 4, 5};
    uint32_t order = 0;
    int orders_per_choice = ORDER_COUNT;
    for (int place = 0; place < MAX_LISTED_SIZE; place++) {
        orders_per_choice /= MAX_LISTED_SIZE - place;
        int choice = number / orders_per_choice;
        number %= orders_per_choice;
        order |= (uint32_t)unused[choice] << PLACE_BITS * place;
        for (int i = choice; i + 1 < MAX_LISTED_SIZE; i++)
            unused[i] = unused[i + 1];
    }
    return order;
}

static void emit_orders(void) {
    puts("static const uint32_t ORDER_BY_NUMBER[ORDER_COUNT] = {");
    for (int number = 0; number < ORDER_COUNT; number++)
        printf("    %#o,\n", (unsigned)order_at(number));
    puts("};\n\nstatic const uint16_t NUMBER_BY_ORDER[FIVE_PLACES + 1] = {");
    for (int number = 0; number < ORDER_COUNT; number++)
        printf("    [%#o] = %d,\n", (unsigned)order_at(number) & FIVE_PLACES, number);
    puts("};");
}

/* Inside a <script>, a `<` could end it. */
static void emit_json_string(const char *text) {
    putchar('"');
    for (; *text; text++)
        printf(strchr("\"\\<\n", *text) ? "\\u%04x" : "%c", *text);
    putchar('"');
}

/* For each language, the phrases that the page shows before the library has started. */
static void emit_page_words(void) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        const char *lead = i == 0 ? "[{" : "},{";
        for (Phrase phrase = SAY_NOTHING; phrase < PHRASE_COUNT; phrase++) {
            const char *name = phrase_name(phrase);
            if (strncmp(name, "PAGE_", 5) != 0 && strncmp(name, "LANGUAGE_", 9) != 0 &&
                phrase != SAY_BETWEEN_SENTENCES)
                continue;
            printf("%s\"%s\":", lead, name);
            emit_json_string(phrase_in(&LANGUAGES[i], phrase));
            lead = ",";
        }
    }
    puts("}]");
}

/* With their settings as the page's forms hold them. */
static void emit_games(void) {
    for (const NamedGame *game = GAMES; game < GAMES + COUNT_OF(GAMES); game++) {
        printf("%c{\"name\":\"%s\",\"label\":\"%s\",\"usualFor\":\"%s\",",
               game == GAMES ? '[' : ',', game->name, phrase_name(game->label), game->usual_for);
        printf(
            "\"settings\":{\"rules\":\"%s\",\"deck\":\"%s\",\"max-card\":\"%d\",\"size\":\"%d\",",
            game->rules, game->deck, game->highest_card, game->size);
        printf("\"target\":\"%d", game->targets.low);
        printf(span_size(game->targets) > 1 ? "-%d\"}}" : "\"}}", game->targets.high);
    }
    puts("]");
}

int main(int argc, char **argv) {
    const char *what = argc > 1 ? argv[1] : "";
    if (strcmp(what, "words") != 0 && strcmp(what, "games") != 0) /* JSON has no comments */
        puts("/* Written by gen/emit during the build. Do not edit. */");
    if (strcmp(what, "words") == 0) {
        emit_page_words();
    } else if (strcmp(what, "games") == 0) {
        emit_games();
    } else if (strcmp(what, "flat_loops") == 0) {
        emit_flat();
    } else if (strcmp(what, "reach_loops") == 0) {
        emit_reach();
    } else if (strcmp(what, "reach_packings") == 0) {
        emit_packings();
    } else if (strcmp(what, "orders") == 0) {
        emit_orders();
    } else if (strcmp(what, "files") == 0) {
        if (!emit_files(argv + 2, argc - 2))
            return 1;
    } else {
        fputs(
            "usage: emit flat_loops | reach_loops | reach_packings | orders | words | games | files FILE...\n",
            stderr);
        return 2;
    }
    return fclose(stdout) != 0;
}
