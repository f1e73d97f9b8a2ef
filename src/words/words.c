#include "words/words.h"

#define PHRASE(name, text) [SAY_##name] = (text),
const Language LANGUAGES[] = {
    {{
#include "words/en.def"
    }},
    {{
#include "words/zh.def"
    }},
};
#undef PHRASE

const size_t LANGUAGE_COUNT = sizeof LANGUAGES / sizeof LANGUAGES[0];
_Static_assert(sizeof LANGUAGES <= MAX_LANGUAGES * sizeof(Language), "raise MAX_LANGUAGES");

const char *phrase_in(const Language *language, Phrase phrase) {
    const char *words = language->phrases[phrase];
    return words ? words : phrase == SAY_NOTHING ? "" : ENGLISH->phrases[phrase];
}

const char *phrase_name(Phrase phrase) {
#define PHRASE(name, text) #name,
    static const char *const NAMES[PHRASE_COUNT] = {
        "NOTHING",
#include "words/en.def"
    };
    return NAMES[phrase];
}
