#include "read/batch.h"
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
        require(row->line >= line && row->line > 0);
        line = row->line;
        if (row->bad)
            require_printable(row->error.message);
        else if (row->without_last.count == 0)
            require(row_puzzle(row).hand.size >= MIN_CARDS);
        size_t kept;
        batch_kept_names(batch, &kept);
        for (size_t i = 0; i < kept; i++)
            require(text_count_glyphs(row->kept[i]) <= row->kept[i].length);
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
    read_all(&(BatchOptions){.target_fixed = true, .target_may_be_last = true});
    read_all(&(BatchOptions){
        .target = DEFAULT_TARGET, .needs_answer = true, .keeps_only_utf8 = true, .keep = "all"});
    read_all(&(BatchOptions){.target = DEFAULT_TARGET,
                             .hand_column = "a.hand",
                             .target_column = "a.-1",
                             .keep = "line,a.0",
                             .records = size % 2 ? "a" : NULL,
                             .encoding = size % 3 ? NULL : "gbk"});
    read_all(&(BatchOptions){.target = DEFAULT_TARGET, .hand_column = size % 2 ? "2" : "1,2"});
    read_all(&(BatchOptions){.target_last = true,
                             .hand_column = size % 2 ? NULL : "1",
                             .records = size % 3 ? NULL : "a.*"});
    read_all(&(BatchOptions){
        .target = DEFAULT_TARGET, .needs_answer = true, .answer_column = "a.*.a.*"});
    read_all(&(BatchOptions){.target = DEFAULT_TARGET,
                             .format = (InputFormat)(size % 6),
                             .delimiter = "\0| ;"[size / 6 % 4],
                             .header = (HeaderPlace)(size / 24 % 3),
                             .hand_column = size % 5 ? NULL : "2"});
    return 0;
}
