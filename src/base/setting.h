/*
 * A setting as a person gave it: an option on the command line, or a field of the page's form. Both
 * doors read numbers and choices through these functions, and so refuse the same texts.
 */
#ifndef BASE_SETTING_H
#define BASE_SETTING_H

#include "base/error.h"

typedef struct {
    const char *name; /* as messages call it */
    const char *text; /* NULL if it was not given */
} Setting;

/* All the settings of a door, by the names of the command line's options without their dashes. */
typedef struct {
    Setting (*find)(const void *door, const char *key);
    const void *door;
} Settings;

static inline Setting setting_for(Settings settings, const char *key) {
    return settings.find(settings.door, key);
}

/* These leave `*value` as it is when the setting was not given. `choices` ends with NULL. */
Status setting_number(Setting setting, uint64_t least, uint64_t most, uint64_t *value,
                      Error *error);
Status setting_choice(Setting setting, const char *const *choices, int *value, Error *error);
Status setting_language(Setting setting, const Language **value, Error *error);

/* Fails if both were given. */
Status settings_exclude(Setting a, Setting b, Error *error);

#endif
