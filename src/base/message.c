#include "base/message.h"

#include <stdarg.h>
#include <stdio.h>

static void buffer_add_text(Buffer *buffer, Text text) {
    size_t room = sizeof buffer->text - 1 - buffer->length;
    if (text.length > room)
        text.length = text_glyph_start(text, room);
    memcpy(buffer->text + buffer->length, text.bytes, text.length);
    buffer->length += text.length;
    buffer->text[buffer->length] = '\0';
}

void buffer_add_words(Buffer *buffer, const char *const *words) {
    for (; *words; words++)
        buffer_add_text(buffer, text_of(*words));
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    char added[2 * sizeof buffer->text]; /* so that it is cut between characters, not here */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(added, sizeof added, format, arguments);
    va_end(arguments);
    BUFFER_ADD(buffer, added);
}

void buffer_add_item(Buffer *buffer, const char *separator, const char *item) {
    BUFFER_ADD(buffer, buffer->length ? separator : "", item);
}

static void set_detail(char *detail, Text text) {
    const size_t room = DETAIL_MAX - sizeof "...";
    if (text.length <= room)
        memcpy(detail, text.bytes, text.length + 1);
    else
        stpcpy(text_clean(text_slice(text, 0, text_glyph_start(text, room)), detail), "...");
}

void message_set(Message *message, Phrase phrase, const char *const *details) {
    message->phrase = phrase;
    for (int i = 0; i < DETAIL_COUNT; i++) {
        message->details[i][0] = '\0';
        if (*details)
            set_detail(message->details[i], text_of(*details++));
    }
}

/* Not by printf, which would take a fifth of the time of a large batch of answers. */
void message_say(const Message *message, const Language *language, const char *inner, Buffer *out) {
    Text rest = text_of(phrase_in(language, message->phrase));
    for (Text words; text_split(&rest, '%', &words);) {
        buffer_add_text(out, words);
        if (!rest.bytes)
            break;
        int number = rest.bytes[0] - '0';
        bool is_detail = number >= 0 && number <= DETAIL_COUNT;
        buffer_add_text(out, text_of(!is_detail    ? "%"
                                     : number == 0 ? inner
                                                   : message->details[number - 1]));
        rest = text_from(rest, is_detail);
    }
}

Buffer say_around(const Language *language, Phrase phrase, const char *inner,
                  const char *const *details) {
    Message message;
    Buffer said;
    message_set(&message, phrase, details);
    buffer_clear(&said);
    message_say(&message, language, inner, &said);
    return said;
}
