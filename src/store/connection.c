#include "store/connection.h"

#include "store/format.h"
#include "store/statement.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* SQLite gives names such as ":memory:" and "file:x" a meaning; "./" takes it away. */
static int open_file(const char *path, int flags, const char *vfs, sqlite3 **db) {
    *db = NULL;
    char *plain = sqlite3_mprintf("%s%s", path[0] == '/' ? "" : "./", path);
    int code = plain ? sqlite3_open_v2(plain, db, flags | SQLITE_OPEN_NOMUTEX, vfs) : SQLITE_NOMEM;
    sqlite3_free(plain);
    return code;
}

/* Only a URI can say so, and in that most bytes of a name must be escaped. */
static int open_without_lock(const char *path, sqlite3 **db) {
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, path[0] == '/' ? "file:" : "file:./");
    for (; *path; path++)
        sqlite3_str_appendf(uri, "%%%02x", (unsigned char)*path);
    sqlite3_str_appendall(uri, "?immutable=1");
    char *name = sqlite3_str_finish(uri);
    int flags = SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
    int code = name ? sqlite3_open_v2(name, db, flags, NULL) : SQLITE_NOMEM;
    sqlite3_free(name);
    return code;
}

int connection_open_any(const char *path, sqlite3 **db) {
    return open_file(path, SQLITE_OPEN_READONLY, NULL, db);
}

Status connection_read_error(sqlite3 *db, const char *path, const char *damage, Error *error) {
    int code = sqlite3_errcode(db);
    if (code == SQLITE_NOMEM || sqlite3_extended_errcode(db) == SQLITE_IOERR_NOMEM ||
        (code == SQLITE_CANTOPEN && sqlite3_system_errno(db) == ENOMEM))
        return NO_MEMORY(error);
    switch (code) {
    case SQLITE_BUSY:
    case SQLITE_IOERR:
    case SQLITE_FULL:
    case SQLITE_CANTOPEN:
        return FAIL(error, HAND24_IO_ERROR, "cannot read %s: %s", path, sqlite3_errstr(code));
    case SQLITE_NOTADB:
        return FAIL(error, HAND24_BAD_DATABASE, "%s is not a hand24 database", path);
    default:
        return FAIL(error, HAND24_BAD_DATABASE, "%s is damaged: %s", path,
                    damage ? damage : sqlite3_errstr(code));
    }
}

static Status check_identity(sqlite3 *db, const char *path, int *format, Error *error) {
    int64_t id = 0;
    int64_t version = 0;
    sqlite3_db_config(db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    /* One transaction for the connection's life spares each lookup its file locks. */
    int code = sqlite3_exec(db, "PRAGMA cell_size_check = ON; BEGIN", NULL, NULL, NULL);
    if (code == SQLITE_OK)
        code = query_integer(db, "PRAGMA application_id", &id);
    if (code == SQLITE_OK)
        code = query_integer(db, "PRAGMA user_version", &version);

    if (code != SQLITE_OK)
        return connection_read_error(db, path, NULL, error);
    if (id != APPLICATION_ID)
        return FAIL(error, HAND24_BAD_DATABASE, "%s is not a hand24 database", path);
    if (version < FIRST_FORMAT || version > FORMAT_VERSION)
        return FAIL(error, HAND24_BAD_DATABASE,
                    "%s has format %lld, and this version of hand24 reads formats up to %d", path,
                    (long long)version, FORMAT_VERSION);
    *format = (int)version;
    return HAND24_OK;
}

Status connection_open_published(const char *path, Locking locking, sqlite3 **db, int *format,
                                 Error *error) {
    *db = NULL;
    struct stat file;
    if (stat(path, &file) != 0 || access(path, R_OK) != 0)
        return IO_ERROR(error, "open the database", path, errno);
    if (!S_ISREG(file.st_mode))
        return FAIL(error, HAND24_BAD_DATABASE, "%s is not a hand24 database", path);

    int code = (locking == TAKES_LOCK ? connection_open_any : open_without_lock)(path, db);
    Status status = code == SQLITE_OK ? check_identity(*db, path, format, error)
                                      : connection_read_error(*db, path, NULL, error);
    if (status != HAND24_OK) {
        sqlite3_close(*db);
        *db = NULL;
    }
    return status;
}

int connection_open_scratch(const char *path, sqlite3 **db) {
    int code = open_file(path, SQLITE_OPEN_READWRITE, "unix-none", db);
    if (code != SQLITE_OK)
        return code;
    return sqlite3_exec(
        *db,
        "PRAGMA page_size = 16384; PRAGMA journal_mode = OFF;"
        "PRAGMA secure_delete = ON;" /* or free space would differ between builds of SQLite */
        "PRAGMA synchronous = OFF; PRAGMA cache_size = -1024; BEGIN",
        NULL, NULL, NULL);
}

/* Not through SQLite, which refuses to open a file that was cut short. */
static bool read_header(const char *path, unsigned char *header, size_t size) {
    struct stat kind;
    FILE *file = stat(path, &kind) == 0 && S_ISREG(kind.st_mode) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    bool whole = fread(header, size, 1, file) == 1;
    fclose(file);
    return whole;
}

bool file_is_sqlite(const char *path) {
    static const char MAGIC[] = "SQLite format 3";
    unsigned char header[sizeof MAGIC];
    return read_header(path, header, sizeof header) && memcmp(header, MAGIC, sizeof MAGIC) == 0;
}

bool file_claims_to_be_hand24(const char *path) {
    enum { APPLICATION_ID_AT = 68 };
    unsigned char header[APPLICATION_ID_AT + 4];
    bool whole = read_header(path, header, sizeof header);
    uint32_t id = 0;
    for (size_t i = APPLICATION_ID_AT; whole && i < sizeof header; i++)
        id = id << 8 | header[i];
    return id == APPLICATION_ID;
}

Status connection_write_error(sqlite3 *db, int code, const char *path, Error *error) {
    if (code == SQLITE_NOMEM)
        return NO_MEMORY(error);
    if (code == SQLITE_IOERR && db && sqlite3_system_errno(db) != 0)
        return IO_ERROR(error, "write", path, sqlite3_system_errno(db));
    return FAIL(error, HAND24_IO_ERROR, "cannot write %s: %s", path, sqlite3_errstr(code));
}
