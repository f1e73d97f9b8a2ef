/*
 * Short texts that hand24 makes itself. A Buffer is text being put together. A Message is a phrase
 * with its details, kept apart so that it can be worded later, in any language.
 */
#ifndef BASE_MESSAGE_H
#define BASE_MESSAGE_H

#include "base/text.h"
#include "words/words.h"

/* Starts as all zeros. It is always terminated, and drops what does not fit. */
typedef struct {
    size_t length;
    char text[1024];
} Buffer;

/* Quicker than setting it to all zeros. */
static inline void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
    buffer->text[0] = '\0';
}

static inline Text buffer_text(const Buffer *buffer) {
    return (Text){buffer->text, buffer->length};
}

/* These all add to the end. */
void buffer_add_words(Buffer *buffer, const char *const *words);
#define BUFFER_ADD(buffer, ...) buffer_add_words(buffer, WORDS(__VA_ARGS__))
PRINTF_LIKE(2) void buffer_format(Buffer *buffer, const char *format, ...);

/* Adds `item` to a list, after `separator` unless it is the first. */
void buffer_add_item(Buffer *buffer, const char *separator, const char *item);

enum { DETAIL_COUNT = 4, DETAIL_MAX = 200 };

typedef struct {
    Phrase phrase;
    char details[DETAIL_COUNT][DETAIL_MAX];
} Message;

/* `details` ends with NULL. One that is too long is cut, and ends in "...". */
void message_set(Message *message, Phrase phrase, const char *const *details);

/* `inner` stands for %0. */
void message_say(const Message *message, const Language *language, const char *inner, Buffer *out);

/* A phrase worded at once: `SAY(language, SAY_AIM_WON, "24").text`. For no details, give NULL. */
Buffer say_around(const Language *language, Phrase phrase, const char *inner,
                  const char *const *details);
#define SAY(language, phrase, ...) say_around(language, phrase, "", WORDS(__VA_ARGS__))

#endif
