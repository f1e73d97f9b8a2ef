#include "write/staged.h"

#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define RANDOM_PART "XXXXXX"
#define SUFFIX ".hand24-partial-" RANDOM_PART

static const int ENDING_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
static _Atomic(const char *) remove_on_signal;

static void clean_up_and_die(int number) {
    const char *path = remove_on_signal;
    if (path)
        unlink(path);
    signal(number, SIG_DFL);
    raise(number);
}

static void catch_ending_signals(void) {
    for (size_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++)
        if (signal(ENDING_SIGNALS[i], clean_up_and_die) == SIG_IGN)
            signal(ENDING_SIGNALS[i], SIG_IGN); /* as under nohup */
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static DIR *open_folder_of(const char *path) {
    char *name = strndup(path, (size_t)(base_name(path) - path));
    DIR *folder = name ? opendir(*name ? name : ".") : NULL;
    free(name);
    return folder;
}

/* A live writer holds a lock on its file, so one that can be locked has been abandoned. */
static void remove_abandoned(const char *template) {
    DIR *folder = open_folder_of(template);
    if (!folder)
        return;
    const char *pattern = base_name(template);
    for (struct dirent *entry; (entry = readdir(folder));) {
        if (strlen(entry->d_name) != strlen(pattern) ||
            strncmp(entry->d_name, pattern, strlen(pattern) - strlen(RANDOM_PART)) != 0)
            continue;
        int fd = openat(dirfd(folder), entry->d_name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
        if (fd < 0)
            continue;
        if (flock(fd, LOCK_EX | LOCK_NB) == 0)
            unlinkat(dirfd(folder), entry->d_name, 0);
        close(fd);
    }
    closedir(folder);
}

/* Another run may sweep the file away before it is locked; then try again. */
static int create_locked(char *template) {
    char *random_part = template + strlen(template) - strlen(RANDOM_PART);
    for (;;) {
        int fd = mkstemp(template);
        struct stat file;
        if (fd < 0 || flock(fd, LOCK_EX) != 0 || fstat(fd, &file) != 0 || file.st_nlink > 0)
            return fd;
        close(fd);
        memcpy(random_part, RANDOM_PART, sizeof RANDOM_PART);
    }
}

/* The mode of the file being replaced, or that of any new file. */
static mode_t mode_for(const char *path) {
    struct stat old;
    if (stat(path, &old) == 0)
        return old.st_mode & 0777;
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

Status staged_begin(Staged *staged, const char *name, const char *place, bool is_database,
                    Error *error) {
    enum { MOST_KEPT = 100 }; /* bytes of the name, so that there is always room for the suffix */
    size_t size = strlen(place) + sizeof SUFFIX;
    *staged = (Staged){name, strdup(place), malloc(size), -1, is_database};
    if (!staged->place || !staged->temporary)
        return NO_MEMORY(error);
    Text base = text_of(base_name(place));
    size_t cut = base.length > MOST_KEPT ? base.length - text_glyph_start(base, MOST_KEPT) : 0;
    snprintf(staged->temporary, size, "%.*s" SUFFIX, (int)(strlen(place) - cut), place);
    remove_abandoned(staged->temporary);

    catch_ending_signals();
    remove_on_signal = staged->temporary;
    staged->fd = create_locked(staged->temporary);
    return staged->fd >= 0 ? HAND24_OK : IO_ERROR(error, "write", name, errno);
}

/* SQLite would apply the old file's journal to the new one. */
static Status remove_journals(const char *place, Error *error) {
    for (const char *const *suffix = WORDS("-journal", "-wal", "-shm"); *suffix; suffix++) {
        char path[PATH_MAX + sizeof "-journal"];
        snprintf(path, sizeof path, "%s%s", place, *suffix);
        if (unlink(path) != 0 && errno != ENOENT && errno != ENAMETOOLONG)
            return IO_ERROR(error, "remove", path, errno);
    }
    return HAND24_OK;
}

static Status publish(const Staged *staged, Error *error) {
    fchmod(staged->fd, mode_for(staged->place)); /* some file systems have no modes */
    if (fsync(staged->fd) != 0)
        return IO_ERROR(error, "write", staged->name, errno);
    if (staged->is_database)
        TRY(remove_journals(staged->place, error));
    if (rename(staged->temporary, staged->place) != 0)
        return IO_ERROR(error, "write", staged->name, errno);
    DIR *folder = open_folder_of(staged->place);
    if (folder) {
        fsync(dirfd(folder));
        closedir(folder);
    }
    return HAND24_OK;
}

Status staged_end(Staged *staged, Status status, Error *error) {
    if (staged->fd >= 0) {
        if (status == HAND24_OK)
            status = publish(staged, error);
        if (status != HAND24_OK)
            unlink(staged->temporary);
        close(staged->fd);
    }
    remove_on_signal = NULL;
    free(staged->temporary);
    free(staged->place);
    return status;
}
