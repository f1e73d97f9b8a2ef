/*
 * What the page, worksheets, hints and the judge say, as one table for each language. Code names a
 * phrase, such as SAY_NO_CARDS, and base/message.h fills in its details. What only the command line
 * says, about its options and files and in `play`, is in English where it is said.
 */
#ifndef WORDS_WORDS_H
#define WORDS_WORDS_H

#include <stddef.h>

typedef enum {
    SAY_NOTHING,
#define PHRASE(name, text) SAY_##name,
#include "words/en.def"
#undef PHRASE
    PHRASE_COUNT
} Phrase;

typedef struct {
    const char *phrases[PHRASE_COUNT];
} Language;

enum { MAX_LANGUAGES = 32 };

extern const Language LANGUAGES[];
extern const size_t LANGUAGE_COUNT;

#define ENGLISH (&LANGUAGES[0])

/* In English, if the language's table lacks it. */
const char *phrase_in(const Language *language, Phrase phrase);

/* Such as "NO_CARDS". */
const char *phrase_name(Phrase phrase);

#endif
