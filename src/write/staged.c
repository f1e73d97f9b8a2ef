#include "write/staged.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define RANDOM_PART "XXXXXX"
#define SUFFIX ".hand24-partial-" RANDOM_PART

static const int ENDING_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
static _Atomic(const Staged *) remove_on_signal;

/* Safe in a signal handler. A folder that holds anything but its members stays. */
static void remove_in(int parent, const char *name, const char *const *members) {
    int folder = members ? openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW) : -1;
    for (const char *const *member = members; folder >= 0 && *member; member++)
        unlinkat(folder, *member, 0);
    if (folder >= 0)
        close(folder);
    unlinkat(parent, name, members ? AT_REMOVEDIR : 0);
}

static void clean_up_and_die(int number) {
    const Staged *staged = remove_on_signal;
    if (staged)
        remove_in(AT_FDCWD, staged->temporary, staged->members);
    signal(number, SIG_DFL);
    raise(number);
}

static void catch_ending_signals(void) {
    for (size_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++)
        if (signal(ENDING_SIGNALS[i], clean_up_and_die) == SIG_IGN)
            signal(ENDING_SIGNALS[i], SIG_IGN); /* as under nohup */
}

static DIR *open_folder_of(const char *path) {
    char *name = strndup(path, (size_t)(base_name(path) - path));
    DIR *folder = name ? opendir(*name ? name : ".") : NULL;
    free(name);
    return folder;
}

/* A live writer holds a lock on its file, so one that can be locked has been abandoned. */
static void remove_abandoned(const char *template, const char *const *members) {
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
            remove_in(dirfd(folder), entry->d_name, members);
        close(fd);
    }
    closedir(folder);
}

/* Another run may sweep the file away before it is locked; then try again. */
static int create_locked(char *template, bool is_folder) {
    char *random_part = template + strlen(template) - strlen(RANDOM_PART);
    for (;;) {
        int fd = !is_folder ? mkstemp(template) : mkdtemp(template) ? open(template, O_RDONLY) : -1;
        struct stat file;
        if (fd < 0 || flock(fd, LOCK_EX) != 0 || fstat(fd, &file) != 0 || file.st_nlink > 0)
            return fd;
        close(fd);
        memcpy(random_part, RANDOM_PART, sizeof RANDOM_PART);
    }
}

/* The mode of what is being replaced, or that of any new one. */
static mode_t mode_for(const char *path, bool is_folder) {
    struct stat old;
    if (stat(path, &old) == 0)
        return old.st_mode & 0777;
    mode_t mask = umask(0);
    umask(mask);
    return (is_folder ? 0777 : 0666) & ~mask;
}

Status staged_begin(Staged *staged, const char *place, Error *error) {
    enum { MOST_KEPT = 100 }; /* bytes of the name, so that there is always room for the suffix */
    size_t size = strlen(place) + sizeof SUFFIX;
    staged->place = strdup(place);
    staged->temporary = malloc(size);
    staged->fd = -1;
    if (!staged->place || !staged->temporary)
        return NO_MEMORY(error);
    Text base = text_of(base_name(place));
    size_t cut = base.length > MOST_KEPT ? base.length - text_glyph_start(base, MOST_KEPT) : 0;
    snprintf(staged->temporary, size, "%.*s" SUFFIX, (int)(strlen(place) - cut), place);
    remove_abandoned(staged->temporary, staged->members);

    catch_ending_signals();
    remove_on_signal = staged;
    staged->fd = create_locked(staged->temporary, staged->members);
    return staged->fd >= 0 ? HAND24_OK : IO_ERROR(error, "write", staged->name, errno);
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

/*
 * A folder with files cannot be renamed over, so the old one steps aside. No signal is taken
 * meanwhile, and after a crash it has a name that no later run removes. Returns an errno, or 0.
 */
static int replace_folder(const Staged *staged) {
    char old[PATH_MAX + sizeof SUFFIX];
    snprintf(old, sizeof old, "%.*s.hand24-old-" RANDOM_PART,
             (int)(strlen(staged->temporary) - strlen(SUFFIX)), staged->temporary);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool has_room = mkdtemp(old), has_moved = has_room && rename(staged->place, old) == 0;
    int failure = has_moved && rename(staged->temporary, staged->place) == 0 ? 0 : errno;
    if (failure && has_moved)
        rename(old, staged->place);
    else if (has_room)
        remove_in(AT_FDCWD, old, staged->members);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return failure;
}

static Status publish(const Staged *staged, Error *error) {
    fchmod(staged->fd,
           mode_for(staged->place, staged->members)); /* some file systems have no modes */
    if (fsync(staged->fd) != 0)
        return IO_ERROR(error, "write", staged->name, errno);
    if (staged->is_database)
        TRY(remove_journals(staged->place, error));
    int failure = rename(staged->temporary, staged->place) == 0 ? 0 : errno;
    if (staged->members && (failure == ENOTEMPTY || failure == EEXIST))
        failure = replace_folder(staged);
    if (failure)
        return IO_ERROR(error, "write", staged->name, failure);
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
            remove_in(AT_FDCWD, staged->temporary, staged->members);
        close(staged->fd);
    }
    remove_on_signal = NULL;
    free(staged->temporary);
    free(staged->place);
    return status;
}
