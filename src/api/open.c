/* The one public function that needs SQLite. */
#include "api/handle.h"
#include "store/database.h"

static void keep_warning(void *handle, const char *message) {
    stpcpy(((hand24 *)handle)->warning.message, message); /* it comes from an Error */
}

hand24_status hand24_open(const char *database, hand24 **opened, hand24_error *error) {
    Error cause;
    REQUIRE(opened);
    TRY(hand24_new(opened, error));
    if (!database)
        return HAND24_OK;
    hand24 *handle = *opened;
    engine_close(handle->engine);
    DatabaseOptions options = {.path = database, .warn = keep_warning, .context = handle};
    Status status = database_open_engine(&options, &handle->engine, &cause);
    if (status != HAND24_OK) {
        hand24_close(handle);
        *opened = NULL;
    }
    return reported(status, &cause, error);
}
