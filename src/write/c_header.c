/*
 * Rows as one C99 header, which looks solutions up with no dependencies. The one column is the
 * example, the hands are in ascending order, and the subject is a TableName.
 */
#include "write/rows.h"

static const char OPENING[] =
    "/*\n"
    " * Solutions of the 24 game under %s rules, for the target %d. Written by hand24 export.\n"
    " *\n"
    " * hand24_table_lookup takes cards of ranks 1 to 13 in any order. It returns one solution, or\n"
    " * NULL if the hand has none or was not exported. Any thread may call it. Each source file\n"
    " * that calls it gets its own copy of the table.\n"
    " */\n"
    "#ifndef HAND24_TABLE_H\n"
    "#define HAND24_TABLE_H\n\n"
    "#include <stddef.h>\n\n"
    "static inline const char *hand24_table_lookup(const int *cards, int count) {\n"
    "    /* A key has one hex digit for each card, in ascending order. */\n"
    "    static const struct {\n"
    "        unsigned long key;\n"
    "        const char *solution;\n"
    "    } table[] = {\n";

static const char CLOSING[] =
    "        {0xffffffff, NULL}};\n"
    "    unsigned long key = 0;\n"
    "    size_t low = 0, high = sizeof table / sizeof table[0] - 1;\n"
    "    int rank, i, found = 0;\n"
    "    if (!cards || count < 2 || count > 6)\n"
    "        return NULL;\n"
    "    for (rank = 1; rank <= 13; rank++) {\n"
    "        for (i = 0; i < count; i++) {\n"
    "            if (cards[i] == rank) {\n"
    "                key = key * 16 + (unsigned long)rank;\n"
    "                found++;\n"
    "            }\n"
    "        }\n"
    "    }\n"
    "    while (low < high) {\n"
    "        size_t middle = low + (high - low) / 2;\n"
    "        if (table[middle].key < key)\n"
    "            low = middle + 1;\n"
    "        else\n"
    "            high = middle;\n"
    "    }\n"
    "    return found == count && table[low].key == key ? table[low].solution : NULL;\n"
    "}\n\n"
    "#endif\n";

static Status begin(Rows *rows, Error *error) {
    (void)error;
    const TableName *table = rows->subject;
    sink_format(rows->out, OPENING, rules_text(table->rules).text, table->target);
    return HAND24_OK;
}

static void encode(const Rows *rows, const Value *example, Sink *sink) {
    (void)rows;
    if (example->kind == VALUE_NULL)
        return;
    const Hand *hand = &example->result->puzzle.hand;
    sink_format(sink, "        {0x%x, \"%s\"},\n", hand_number(hand),
                solution_text(example->result->solutions[0], hand).text);
}

static Status end(Rows *rows, Status status, Error *error) {
    (void)error;
    sink_string(rows->out, status == HAND24_OK ? CLOSING : "");
    return status;
}

const RowFormat C_HEADER_ROWS = {.begin = begin, .encode = encode, .end = end};
