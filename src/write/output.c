#include "write/output.h"

#include "base/number.h"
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

static const char *base_name(const char *path) {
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

/* Also removes what killed runs left behind for this place. */
static Status staged_begin(Staged *staged, const char *name, const char *place, bool is_database,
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

static Status staged_end(Staged *staged, Status status, Error *error) {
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

enum { MAX_LINKS = 40 };

/* Where a path leads. */
typedef struct {
    char path[PATH_MAX];
    bool names_descriptor; /* as /dev/fd/3 does */
    bool exists;
    struct stat file;
} Place;

static bool is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

static bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_open_as(const Place *place, int fd) {
    struct stat open_file;
    return place->exists && fstat(fd, &open_file) == 0 && same_file(&place->file, &open_file);
}

/* Unlike realpath, it follows a link to a file that does not exist yet. Returns an errno, or 0. */
static int follow_links(const char *path, Place *place) {
    struct stat descriptors, link;
    bool has_descriptors = stat("/dev/fd", &descriptors) == 0;
    char target[PATH_MAX];
    size_t folder = 0;
    for (int followed = 0; followed <= MAX_LINKS; followed++) {
        size_t room = sizeof place->path - folder;
        if ((size_t)snprintf(place->path + folder, room, "%s", path) >= room)
            return ENAMETOOLONG;
        if (lstat(place->path, &link) != 0)
            return errno == ENOENT ? 0 : errno;
        place->names_descriptor = has_descriptors && link.st_dev == descriptors.st_dev;
        if (place->names_descriptor || !S_ISLNK(link.st_mode))
            return 0;
        ssize_t length = readlink(place->path, target, sizeof target - 1);
        if (length < 0)
            return errno;
        target[length] = '\0';
        path = target;
        folder = target[0] == '/' ? 0 : (size_t)(base_name(place->path) - place->path);
    }
    return ELOOP;
}

/* A descriptor that already leads there, whose position and flags must be kept; or -1. */
static int descriptor_for(const Place *place) {
    uint64_t number;
    if (place->names_descriptor &&
        number_parse(text_of(base_name(place->path)), 0, INT_MAX, &number) &&
        is_open_as(place, (int)number))
        return (int)number;
    for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO; fd++)
        if (is_open_as(place, fd) && (fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY)
            return fd;
    return -1;
}

static Status refuse_inputs(const Place *place, const OutputRequest *request, Error *error) {
    if (!place->exists || !S_ISREG(place->file.st_mode))
        return HAND24_OK;
    for (const char *const *input = request->inputs; input && *input; input++) {
        struct stat file;
        if (is_standard(*input) ? is_open_as(place, STDIN_FILENO)
                                : stat(*input, &file) == 0 && same_file(&place->file, &file))
            return BAD_INPUT(error, "the output would overwrite %s, which is being read",
                             is_standard(*input) ? "standard input" : *input);
    }
    return HAND24_OK;
}

static Status find_place(const char *path, Place *place, Error *error) {
    int failure = follow_links(path, place);
    place->exists = !failure && stat(place->path, &place->file) == 0;
    return failure ? IO_ERROR(error, "write", path, failure) : HAND24_OK;
}

Status output_open(Output *output, const OutputRequest *request, Error *error) {
    const char *path = request->path;
    Place place = {.names_descriptor = is_standard(path)};
    if (is_standard(path))
        place.exists = fstat(STDOUT_FILENO, &place.file) == 0;
    else
        TRY(find_place(path, &place, error));
    TRY(refuse_inputs(&place, request, error));

    bool is_stream = place.names_descriptor || (place.exists && !S_ISREG(place.file.st_mode));
    if (is_stream && request->is_database)
        return FAIL(error, HAND24_IO_ERROR, "cannot write %s: it is not a regular file", path);
    output->fd = is_standard(path) ? STDOUT_FILENO : descriptor_for(&place);
    if (output->fd >= 0 && !request->is_database)
        return HAND24_OK;
    if (is_stream) {
        output->fd = open(path, O_WRONLY | O_APPEND);
        return output->fd >= 0 ? HAND24_OK : IO_ERROR(error, "write", path, errno);
    }
    if (place.exists && access(place.path, W_OK) != 0)
        return IO_ERROR(error, "write", path, errno);
    output->is_staged = true;
    Status status = staged_begin(&output->staged, path, place.path, request->is_database, error);
    output->fd = output->staged.fd;
    return status;
}

Status output_close(Output *output, Status status, Error *error) {
    return output->is_staged ? staged_end(&output->staged, status, error) : status;
}
