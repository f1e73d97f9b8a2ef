#include "write/arrow.h"

/* A reader may have moved a child out, and then releases that itself. */
static void release(ArrowSchema *schema) {
    for (int64_t i = 0; i < schema->n_children; i++)
        if (schema->children[i]->release)
            schema->children[i]->release(schema->children[i]);
    free(schema->children);
    schema->release = NULL;
}

/* The children lie after the pointers to them, and start as released. */
static bool start(ArrowSchema *schema, const char *format, const char *name, size_t count) {
    *schema = (ArrowSchema){format, name, .flags = ARROW_NULLABLE, .release = release};
    if (count > 0 && !(schema->children = calloc(count, sizeof(void *) + sizeof *schema)))
        return false;
    for (size_t i = 0; i < count; i++)
        schema->children[i] = (ArrowSchema *)(schema->children + count) + i;
    schema->n_children = (int64_t)count;
    return true;
}

static bool describe(const Heading *column, ArrowSchema *schema) {
    static const char *const FORMATS[] = {
        [TYPE_TEXT] = "u", [TYPE_INTEGER] = "l", [TYPE_TRUTH] = "b", [TYPE_REAL] = "g"};
    /* As 64 bits each, the cards would be half of all that a stream of solutions holds. */
    const char *format = column->type == TYPE_NUMBERS ? "i" : FORMATS[type_of_items(column->type)];
    return type_is_list(column->type)
               ? start(schema, "+l", column->name, 1) && start(*schema->children, format, "item", 0)
               : start(schema, format, column->name, 0);
}

bool arrow_schema(const Heading *columns, size_t count, ArrowSchema *schema) {
    bool is_whole = start(schema, "+s", "", count);
    schema->flags = 0;
    for (size_t i = 0; is_whole && i < count; i++)
        is_whole = describe(&columns[i], schema->children[i]);
    if (!is_whole)
        release(schema);
    return is_whole;
}
