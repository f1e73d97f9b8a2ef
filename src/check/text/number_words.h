/* Reads whole numbers up to 999 that are written in words: "twenty-four", 九百五十二. */
#ifndef CHECK_TEXT_NUMBER_WORDS_H
#define CHECK_TEXT_NUMBER_WORDS_H

#include "check/text/token.h"

/* Gives `*whole` the value and the end of the one that starts with `first`. Returns what follows.
 */
const Token *number_words_read(const Token *first, Token *whole);

#endif
