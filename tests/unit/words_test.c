#include "check/judge.h"
#include "support/unit.h"

/* A bit for each of %0 to %9. */
static unsigned placeholders(const char *text) {
    unsigned found = 0;
    for (; (text = strchr(text, '%')); text++)
        found |= is_digit(text[1]) ? 1U << (text[1] - '0') : 0;
    return found;
}

TEST(every_language_has_every_phrase_and_no_detail_that_english_lacks) {
    for (const Language *language = LANGUAGES; language < LANGUAGES + LANGUAGE_COUNT; language++) {
        for (Phrase phrase = SAY_NOTHING + 1; phrase < PHRASE_COUNT; phrase++) {
            const char *code = phrase_in(language, SAY_LANGUAGE_CODE),
                       *text = language->phrases[phrase];
            unsigned english = placeholders(ENGLISH->phrases[phrase]);
            if (!text)
                fail_msg("%s lacks %s", code, phrase_name(phrase));
            else if (placeholders(text) & ~english || (placeholders(text) ^ english) & 1)
                fail_msg("%s has other details than English in %s", code, phrase_name(phrase));
        }
        for (const Language *other = LANGUAGES; other < language; other++)
            assert_string_not_equal(phrase_in(other, SAY_LANGUAGE_CODE),
                                    phrase_in(language, SAY_LANGUAGE_CODE));
    }
}

TEST(a_cause_is_worded_in_any_language_with_what_is_around_it) {
    const Language *chinese = &LANGUAGES[1];
    Hand hand;
    Error error;
    assert_int_equal(hand_parse(text_of("1 2.5"), 0, &hand, &error), HAND24_BAD_INPUT);
    assert_string_equal(error.message, "'2.5' is not a whole number");
    assert_string_equal(error_in(&error, chinese).text, "“2.5”不是整数");
    error_wrap(&error, SAY_CANNOT_LEAVE_OUT, WORDS("%1"));
    assert_string_equal(error.message, "cannot leave out '%1': '2.5' is not a whole number");
    assert_string_equal(error_in(&error, chinese).text, "无法排除“%1”：“2.5”不是整数");
    error_set(&error, "line 3: %s", "it is odd");
    assert_string_equal(error_in(&error, chinese).text, "line 3: it is odd");
}

TEST(a_full_buffer_ends_between_characters) {
    Buffer buffer = {0};
    BUFFER_ADD(&buffer, "a");
    for (int i = 0; i < 400; i++)
        buffer_format(&buffer, "%s", "算");
    assert_int_equal(buffer.length, 1 + 340 * 3);
    assert_int_equal(strlen(buffer.text), buffer.length);
}

RUN_TESTS(CASE(every_language_has_every_phrase_and_no_detail_that_english_lacks),
          CASE(a_cause_is_worded_in_any_language_with_what_is_around_it),
          CASE(a_full_buffer_ends_between_characters))
