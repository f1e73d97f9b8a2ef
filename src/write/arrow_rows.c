/*
 * Most rows differ from the one before in just two columns: a solution and its number, or a target
 * and its fewest cards. The makers send such a run as one row, with an array in each of those two
 * cells, and the other columns are then filled by copying.
 */
#include "base/cores.h"
#include "write/arrow.h"
#include "write/arrow_vector.h"

/* A batch is short enough to stay in the processor's cache, and slow rows do not wait for more. */
enum { BATCH_ROWS = 1 << 14, BATCH_BYTES = 1 << 24, RUN_ROWS = 512, MOST_RUN_COLUMNS = 8 };
static const double BATCH_SECONDS = 0.25;

typedef struct {
    Vector cells;
    Vector items; /* of lists */
} Column;

typedef struct {
    Vector rows;
    Column *columns;
    size_t bytes;
    double started;
} Batch;

static bool add_numbers(Column *column, Text text, size_t count) {
    int32_t numbers[MAX_NUMBERS];
    size_t size = 0;
    for (Text number; text.length > 0 && text_split(&text, ' ', &number);)
        numbers[size++] = (int32_t)number_scan(number, 0).value;
    column->items.length += (int64_t)(size * count);
    return add_copies(&column->items.values, numbers, size * sizeof *numbers, count) &&
           vector_add_ends(&column->cells, size, count);
}

/* No run has such a list. */
static bool add_texts(Column *column, Text text, char separator) {
    size_t size = 0;
    for (Text item; text.length > 0 && text_split(&text, separator, &item); size++) {
        item = text_trim(item);
        if (!bytes_add(&column->items.values, item) ||
            !vector_add_ends(&column->items, item.length, 1))
            return false;
    }
    column->items.length += (int64_t)size;
    return vector_add_ends(&column->cells, size, 1);
}

static bool add_value(Column *column, ColumnType type, const Value *value, size_t count) {
    Vector *cells = &column->cells;
    Text text = value->kind == VALUE_TEXT ? *value->text : text_of("");
    int64_t number = value->kind == VALUE_NULL ? 0 : value->number;
    double real = value->kind == VALUE_REAL ? value->real : (double)number / 100;
    switch (type) {
    case TYPE_INTEGER: return add_copies(&cells->values, &number, sizeof number, count);
    case TYPE_REAL: return add_copies(&cells->values, &real, sizeof real, count);
    case TYPE_TRUTH: return add_bits(&cells->values, cells->length, (int64_t)count, number);
    case TYPE_TEXT:
        return add_copies(&cells->values, text.bytes, text.length, count) &&
               vector_add_ends(cells, text.length, count);
    case TYPE_NUMBERS: return add_numbers(column, text, count);
    default: return add_texts(column, text, (char)(type == TYPE_STEPS ? STEP_SEPARATOR[0] : ' '));
    }
}

/* An array of integers; or of texts, as a byte for the length of each and then all their bytes. */
static bool add_array(Vector *cells, ColumnType type, Text array, size_t count) {
    if (type == TYPE_INTEGER)
        return bytes_add(&cells->values, array);
    int32_t *ends = vector_extend_ends(cells, count), end = ends ? ends[-1] : 0;
    for (size_t i = 0; ends && i < count; i++)
        ends[i] = end += array.bytes[i];
    return ends && bytes_add(&cells->values, text_from(array, count));
}

static bool hand_column_over(Column *column, ColumnType type, ArrowArray *array) {
    if (!type_is_list(type))
        return vector_hand_over(&column->cells, type == TYPE_TEXT, true, 0, array);
    return vector_hand_over(&column->cells, true, false, 1, array) &&
           vector_hand_over(&column->items, type_of_items(type) == TYPE_TEXT, true, 0,
                            *array->children);
}

static Status send_batch(Rows *rows, Error *error) {
    Batch *batch = rows->state;
    const BatchTaker *taker = rows->subject;
    ArrowArray array = {0};
    bool is_whole = vector_hand_over(&batch->rows, false, false, rows->count, &array);
    for (size_t i = 0; is_whole && i < rows->count; i++)
        is_whole = hand_column_over(&batch->columns[i], rows->columns[i].type, array.children[i]);
    if (!is_whole && array.release)
        array.release(&array);
    Status status = is_whole ? taker->take(taker->context, &array, error) : NO_MEMORY(error);
    batch->bytes = 0;
    batch->started = seconds_now();
    return status;
}

static Status begin(Rows *rows, Error *error) {
    Batch *batch = rows->state;
    batch->started = seconds_now();
    batch->columns = calloc(rows->count, sizeof *batch->columns);
    return batch->columns ? HAND24_OK : NO_MEMORY(error);
}

static Status take(Rows *rows, const Value *values, Error *error) {
    Batch *batch = rows->state;
    size_t run_at = 0;
    while (run_at < rows->count &&
           (rows->columns[run_at].type != TYPE_INTEGER || values[run_at].kind != VALUE_TEXT))
        run_at++;
    size_t count = run_at < rows->count ? values[run_at].text->length / sizeof(int64_t) : 1;
    for (size_t i = 0; i < rows->count; i++) {
        Column *column = &batch->columns[i];
        ColumnType type = rows->columns[i].type;
        batch->bytes += values[i].kind == VALUE_TEXT ? values[i].text->length : 0;
        bool is_added = i == run_at || i == run_at + 1
                            ? add_array(&column->cells, type, *values[i].text, count)
                            : add_value(column, type, &values[i], count);
        if (!is_added || !vector_count(&column->cells, values[i].kind != VALUE_NULL, count))
            return NO_MEMORY(error);
    }
    batch->rows.length += (int64_t)count;
    bool is_due = batch->rows.length >= BATCH_ROWS || batch->bytes >= BATCH_BYTES ||
                  seconds_now() > batch->started + BATCH_SECONDS;
    return is_due ? send_batch(rows, error) : HAND24_OK;
}

static void encode_run(const Rows *rows, const Value *values, size_t at, Text first, Text second,
                       Sink *sink) {
    Value run[MOST_RUN_COLUMNS];
    assert(rows->count <= MOST_RUN_COLUMNS);
    memcpy(run, values, rows->count * sizeof *run);
    run[at] = text_value(&first);
    run[at + 1] = text_value(&second);
    rows_encode(rows, run, sink);
}

static Text bytes_of(const int64_t *numbers, size_t count) {
    return (Text){(const char *)numbers, count * sizeof *numbers};
}

static void encode_solutions(const Rows *rows, const Value *values, size_t seq_at,
                             const Result *result, Sink *sink) {
    Printer printer = printer_for(&result->puzzle.hand);
    int64_t numbers[RUN_ROWS];
    char texts[RUN_ROWS * (1 + SOLUTION_TEXT_MAX)];
    for (size_t from = 0; from < result->listed; from += RUN_ROWS) {
        size_t count = result->listed - from < RUN_ROWS ? result->listed - from : RUN_ROWS;
        char *end = texts + count;
        for (size_t i = 0; i < count; i++) {
            char *start = end;
            end = printer_write(&printer, result->solutions[from + i], start);
            texts[i] = (char)(end - start);
            numbers[i] = (int64_t)(from + i + 1);
        }
        encode_run(rows, values, seq_at, bytes_of(numbers, count),
                   (Text){texts, (size_t)(end - texts)}, sink);
    }
}

static void encode_targets(const Rows *rows, const Value *values, size_t target_at,
                           const uint8_t *fewest, Span span, Sink *sink) {
    int64_t targets[RUN_ROWS], cards[RUN_ROWS];
    size_t count = 0;
    for (int32_t target = span.low; target <= span.high; target++) {
        targets[count] = target;
        cards[count] = fewest[target];
        count += fewest[target] > 0;
        if (count == RUN_ROWS || (target == span.high && count > 0)) {
            encode_run(rows, values, target_at, bytes_of(targets, count), bytes_of(cards, count),
                       sink);
            count = 0;
        }
    }
}

static Status end(Rows *rows, Status status, Error *error) {
    Batch *batch = rows->state;
    if (status == HAND24_OK && batch->rows.length > 0)
        status = send_batch(rows, error);
    for (size_t i = 0; batch->columns && i < rows->count; i++) {
        vector_free(&batch->columns[i].cells);
        vector_free(&batch->columns[i].items);
    }
    vector_free(&batch->rows);
    free(batch->columns);
    return status;
}

const RowFormat ARROW_ROWS = {.state_size = sizeof(Batch),
                              .begin = begin,
                              .take = take,
                              .encode_solutions = encode_solutions,
                              .encode_targets = encode_targets,
                              .end = end};
