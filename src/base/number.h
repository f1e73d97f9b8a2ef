/* Decimal numbers, read and written the same way in every locale. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/text.h"

enum { NUMBER_TEXT_MAX = 24 };

typedef struct {
    uint64_t value;  /* of the digits before any point; UINT64_MAX if `overflowed` */
    size_t width;    /* in bytes; 0 when no number starts here */
    size_t decimals; /* how many digits follow the point */
    bool fractional; /* one of those is not 0 */
    bool overflowed;
} Number;

/* Reads the `4`, `4.0` or `4.25` that starts at byte `at`. */
Number number_scan(Text text, size_t at);

/* The same, but also `13.` and `1.3E+01`, as spreadsheets and NumPy write numbers. */
Number number_scan_cell(Text text, size_t at);

/* `1.000` is one in some countries and a thousand in others. */
static inline bool number_is_ambiguous(Number number) {
    return number.decimals == 3 && !number.fractional;
}

/* True when all of `text` is one whole number from `least` to `most`. */
bool number_parse(Text text, uint64_t least, uint64_t most, uint64_t *value);

/* These write no terminator, and return the end of what they wrote. */
char *number_format(char *out, uint64_t value);
char *number_format_signed(char *out, int64_t value);
char *number_format_hundredths(char *out, uint64_t hundredths);

typedef struct {
    char text[NUMBER_TEXT_MAX];
} NumberText;

NumberText number_text(int64_t value);

/* Any integer as a detail of a message. It lasts until the end of the statement. */
#define DIGITS(number) (number_text((int64_t)(number)).text)

#endif
