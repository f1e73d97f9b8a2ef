#include "io/batch.h"
#include "fuzz/fuzz.h"

#include <stdio.h>
#include <unistd.h>

static void read_all(const BatchOptions *options) {
    Batch *batch;
    Error error;
    require(lseek(STDIN_FILENO, 0, SEEK_SET) == 0);
    Status status = batch_open("-", options, &batch, &error);
    size_t line = 0;
    for (const BatchRow *row;
         status == HAND24_OK && (status = batch_next(batch, &row, &error)) == HAND24_OK && row;) {
        require(row->line > line);
        line = row->line;
        if (row->bad)
            require_printable(row->error.message);
        else
            require(row->puzzle.hand.size >= MIN_CARDS && row->puzzle.target > 0);
        for (size_t i = 0; !row->bad && i < row->answer_count; i++)
            require(text_count_glyphs(row->answers[i]) <= row->answers[i].length);
    }
    if (status != HAND24_OK)
        require_printable(error.message);
    batch_close(batch);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static FILE *file;
    require(file || ((file = tmpfile()) && dup2(fileno(file), STDIN_FILENO) == STDIN_FILENO));
    require(ftruncate(STDIN_FILENO, 0) == 0 &&
            pwrite(STDIN_FILENO, data, size, 0) == (ssize_t)size);
    read_all(&(BatchOptions){.target = DEFAULT_TARGET});
    read_all(&(BatchOptions){.target = DEFAULT_TARGET, .needs_answer = true});
    read_all(&(BatchOptions){.target = DEFAULT_TARGET, .hand_column = size % 2 ? "2" : "1,2"});
    return 0;
}
