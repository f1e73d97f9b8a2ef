/* What `hand24 verify` does, for a command that is about to read the file past its checksums. */
#ifndef CLI_VERIFY_H
#define CLI_VERIFY_H

#include "base/error.h"

Status verify_database(const char *path, Error *error);

#endif
