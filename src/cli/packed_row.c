#include "cli/packed_row.h"

/* After it come the cards, then the Texts of the answers and kept fields, and then their bytes. */
typedef struct {
    int64_t target;
    size_t number;
    size_t line;
    size_t cards;
    size_t answers;
    size_t kept;
    Rules rules;
    bool bad; /* then its message comes last */
    bool lacks_rules;
    bool lacks_target;
} Head;

static size_t size_of_texts(const Text *texts, size_t count) {
    size_t size = count * sizeof(Text);
    for (size_t i = 0; i < count; i++)
        size += texts[i].length;
    return size;
}

size_t packed_size(const BatchRow *row, size_t kept) {
    return sizeof(Head) + row->question.cards.count * sizeof(Fraction) +
           size_of_texts(row->answers, row->answer_count) + size_of_texts(row->kept, kept) +
           (row->bad ? strlen(row->error.message) + 1 : 0);
}

/* A Text keeps its old pointer meanwhile, only to show whether it was NULL. */
static char *pack_texts(const Text *texts, size_t count, Text *copies, char *end) {
    for (size_t i = 0; i < count; end += texts[i++].length) {
        copies[i] = texts[i];
        if (texts[i].length > 0)
            memcpy(end, texts[i].bytes, texts[i].length);
    }
    return end;
}

void row_pack(const BatchRow *row, size_t kept, void *bytes) {
    const Question *question = &row->question;
    Head *head = bytes;
    *head = (Head){question->target,      row->number,       row->line,
                   question->cards.count, row->answer_count, kept,
                   question->rules,       row->bad,          row->lacks_rules,
                   row->lacks_target};
    Fraction *cards = (Fraction *)(head + 1);
    for (size_t i = 0; i < head->cards; i++)
        cards[i] = question->cards.values[i];
    Text *texts = (Text *)(cards + head->cards);
    char *end =
        pack_texts(row->answers, head->answers, texts, (char *)(texts + head->answers + kept));
    end = pack_texts(row->kept, kept, texts + head->answers, end);
    if (row->bad)
        stpcpy(end, row->error.message);
}

void row_unpack(void *bytes, BatchRow *row) {
    Head *head = bytes;
    Fraction *cards = (Fraction *)(head + 1);
    Text *texts = (Text *)(cards + head->cards);
    const char *end = (char *)(texts + head->answers + head->kept);
    for (size_t i = 0; i < head->answers + head->kept; end += texts[i++].length)
        texts[i].bytes = texts[i].bytes ? end : NULL;
    row->number = head->number;
    row->line = head->line;
    row->bad = head->bad;
    row->lacks_rules = head->lacks_rules;
    row->lacks_target = head->lacks_target;
    row->question.rules = head->rules;
    row->question.target = head->target;
    row->question.cards.count = head->cards;
    row->question.cards.mixed_separators = false;
    for (size_t i = 0; i < head->cards; i++)
        row->question.cards.values[i] = cards[i];
    row->answers = texts;
    row->answer_count = head->answers;
    row->kept = texts + head->answers;
    if (row->bad)
        error_set(&row->error, "%s", end);
}
