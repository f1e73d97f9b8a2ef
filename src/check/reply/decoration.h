/* What stands around an answer only to dress it. */
#ifndef CHECK_REPLY_DECORATION_H
#define CHECK_REPLY_DECORATION_H

#include "base/text.h"

/* Takes off quotes, Markdown emphasis and a full stop. */
Text strip_decoration(Text answer);

/* The same where emphasis may have opened before a marker, as in `**Answer:** 3*8`. */
Text without_loose_emphasis(Text text);

/* Takes the `python` off what follows ```. */
Text without_language(Text fenced);

#endif
