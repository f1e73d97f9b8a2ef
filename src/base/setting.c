#include "base/setting.h"

#include "base/number.h"

Status setting_number(Setting setting, uint64_t least, uint64_t most, uint64_t *value,
                      Error *error) {
    if (!setting.text || number_parse(text_of(setting.text), least, most, value))
        return HAND24_OK;
    NumberText highest;
    *number_format(highest.text, most) = '\0';
    return REFUSE(error, SAY_SETTING_RANGE, setting.name, DIGITS(least), highest.text,
                  text_excerpt(text_of(setting.text)).text);
}

Status setting_choice(Setting setting, const char *const *choices, int *value, Error *error) {
    if (!setting.text)
        return HAND24_OK;
    Buffer list = {0};
    int last = 0;
    for (int i = 0; choices[i]; last = i++) {
        if (text_is(text_of(setting.text), choices[i])) {
            *value = i;
            return HAND24_OK;
        }
        if (choices[i + 1])
            buffer_add_item(&list, ", ", choices[i]);
    }
    return REFUSE(error, last ? SAY_SETTING_CHOICES : SAY_SETTING_CHOICE, setting.name,
                  choices[last], text_excerpt(text_of(setting.text)).text, list.text);
}

Status setting_language(Setting setting, const Language **value, Error *error) {
    const char *codes[MAX_LANGUAGES + 1] = {0};
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        codes[i] = phrase_in(&LANGUAGES[i], SAY_LANGUAGE_CODE);
    int chosen = (int)(*value - LANGUAGES);
    TRY(setting_choice(setting, codes, &chosen, error));
    *value = &LANGUAGES[chosen];
    return HAND24_OK;
}

Status settings_exclude(Setting a, Setting b, Error *error) {
    return a.text && b.text ? REFUSE(error, SAY_SETTINGS_CLASH, a.name, b.name) : HAND24_OK;
}
