#include "write/output.h"

#include "base/number.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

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

static Status stage(Output *output, const OutputRequest *request, const Place *place,
                    Error *error) {
    if (place->exists && access(place->path, W_OK) != 0)
        return IO_ERROR(error, "write", request->path, errno);
    output->is_staged = true;
    output->staged = (Staged){request->path, request->is_database, .members = request->members};
    Status status = staged_begin(&output->staged, place->path, error);
    output->fd = output->staged.fd;
    return status;
}

static Status open_folder(Output *output, const OutputRequest *request, Error *error) {
    char path[PATH_MAX + 1];
    Place place;
    snprintf(path, sizeof path, "%s", request->path);
    for (size_t end = strlen(path); end > 1 && path[end - 1] == '/';)
        path[--end] = '\0';
    TRY(find_place(path, &place, error));
    if (text_is_any(text_of(base_name(place.path)), WORDS("", ".", "..")))
        return BAD_INPUT(error, "the folder %s is replaced as a whole, so give its name", path);
    for (const char *const *member = request->members; *member; member++) {
        Place inside;
        snprintf(path, sizeof path, "%.*s/%s", PATH_MAX - 32, place.path, *member);
        inside.exists = stat(path, &inside.file) == 0;
        TRY(refuse_inputs(&inside, request, error));
    }
    return stage(output, request, &place, error);
}

Status output_open(Output *output, const OutputRequest *request, Error *error) {
    if (request->members)
        return open_folder(output, request, error);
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
    return stage(output, request, &place, error);
}

Status output_close(Output *output, Status status, Error *error) {
    return output->is_staged ? staged_end(&output->staged, status, error) : status;
}
