/* Paths as authors write them, on any system, into paths that open on this one. */
#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "files/system.h"

size_t path_folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

bool path_beside(char beside[PATH_BYTES], const char *path, const char *name) {
    size_t folder = path_folder_length(path), length = strlen(name);
    if (folder + length >= PATH_BYTES) {
        errno = ENAMETOOLONG;
        return false;
    }
    memmove(beside, path, folder);
    memcpy(beside + folder, name, length + 1);
    return true;
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_has_suffix(const char *path, const char *suffix) {
    size_t length = strlen(path), suffix_length = strlen(suffix);
    return length >= suffix_length && text_same_folded(path + length - suffix_length, suffix);
}

/* What a folder holds that is like a wanted name. */
typedef struct Likeness {
    int32_t matches;       /* How many names differ from it in letter case alone. */
    char name[PATH_BYTES]; /* One of those, or else the nearest, or else "". */
} Likeness;

/* Whether the names are the same up to their last dot, as "well" and "well.bmp" are with "well.png". */
static bool same_stem(const char *wanted, const char *name) {
    const char *wanted_dot = strrchr(wanted, '.'), *dot = strrchr(name, '.');
    size_t length = wanted_dot ? (size_t)(wanted_dot - wanted) : strlen(wanted);
    return dot && length && (size_t)(dot - name) == length && memcmp(wanted, name, length) == 0;
}

static bool same_but_for_case(const char *a, const char *b) {
    char first[PATH_BYTES], second[PATH_BYTES];
    if (strlen(a) != strlen(b) || !path_beside(first, "", a) || !path_beside(second, "", b)) return false;
    text_make_lower(first);
    text_make_lower(second);
    return strcmp(first, second) == 0;
}

/* Lower is nearer, and INT32_MAX is not near at all. */
static int32_t distance_between(const char *wanted, const char *name) {
    NearName near = {.wanted = wanted};
    if (same_but_for_case(wanted, name)) return 0;
    if (same_stem(wanted, name)) return 1;
    near_name_offer(&near, name);
    return near.best ? near.distance + 1 : INT32_MAX;
}

static bool find_like(const char *path, const char *wanted, bool near_too, Likeness *like) {
    char folder_path[PATH_BYTES];
    like->matches = 0;
    like->name[0] = 0;
    DIR *folder = path_beside(folder_path, path, ".") ? opendir(folder_path) : NULL;
    if (!folder) return errno != ENOMEM;
    int32_t best = INT32_MAX;
    /* NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this stream. */
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        const char *name = entry->d_name;
        if (!near_too && !same_but_for_case(wanted, name)) continue;
        int32_t distance = strspn(name, ".") < strlen(name) ? distance_between(wanted, name) : INT32_MAX;
        like->matches += distance == 0;
        /* Ties go by name, because a folder has no order. */
        if (distance > best || (distance == best && strcmp(name, like->name) > 0)) continue;
        best = distance;
        (void)path_beside(like->name, "", name);
    }
    (void)closedir(folder);
    return true;
}

static bool fail_missing(const char *path, const char *written, bool last, Error *error) {
    Likeness like;
    if (!written) return error->kind = ERROR_NOT_FOUND, false;
    int folder = (int)path_folder_length(path);
    if (!find_like(path, path + folder, true, &like)) return FAIL_MEMORY(error);
    NearName near = {.best = like.name[0] ? like.name : NULL};
    bool from_drive = written[1] == ':' && (written[2] == '\\' || written[2] == '/');
    const char *mend = from_drive  ? "; write the path from this file's folder, with no drive"
                       : near.best ? near_name_hint(&near)
                                   : "; check the name and the folder";
    if (last && strcmp(path, written) == 0)
        return FAIL(error, ERROR_FILE, "there is no file \"%.400s\"%s", written, mend);
    return FAIL(error, ERROR_FILE, "there is no file \"%.300s\" (looked for %s\"%.500s\")%s", written,
                last ? "" : "the folder ", path, mend);
}

/* Gives the last part of `path` the letter case that it has on the disk. */
static bool match_case(char *path, const char *written, bool last, Error *error) {
    struct stat status;
    if (stat(path, &status) == 0) return true;
    if (errno != ENOENT) return system_fail(error, "read", path, errno);
    if (lstat(path, &status) == 0)
        return FAIL(error, ERROR_FILE, "\"%.800s\" is a link to a file that is not there", path);

    Likeness like;
    char *name = path + path_folder_length(path);
    if (!find_like(path, name, false, &like)) return FAIL_MEMORY(error);
    if (like.matches == 0) return fail_missing(path, written, last, error);
    if (like.matches > 1)
        return FAIL(
            error, ERROR_FILE,
            "several names differ from \"%.400s\" only in letter case; write one exactly, such as \"%.400s\"",
            path, like.name);
    memcpy(name, like.name, strlen(name));
    return true;
}

bool path_match(char *path, size_t start, const char *written, Error *error) {
    struct stat status;
    if (stat(path, &status) == 0) return true;
    for (char *slash = path + start; *slash && (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = 0;
        bool found = match_case(path, written, false, error);
        *slash = '/';
        if (!found) return false;
    }
    return match_case(path, written, true, error);
}

static bool resolve(char path[PATH_BYTES], const char *holder, const char *written, Error *error) {
    if (!*written) return FAIL(error, ERROR_FILE, "the file name is empty; name a file");
    if (!holder || *written == '/' || *written == '\\') holder = "";
    if (!path_beside(path, holder, written)) return system_fail(error, "read", written, errno);

    struct stat status;
    if (stat(path, &status) == 0) return true;
    size_t start = path_folder_length(holder);
    for (char *c = path + start; *c; c++)
        if (*c == '\\') *c = '/';
    return path_match(path, start, written, error);
}

const char *path_resolve(Arena *arena, const char *holder, const char *written, Error *error) {
    char path[PATH_BYTES];
    if (!resolve(path, holder, written, error)) return NULL;
    const char *copy = arena_text(arena, path);
    if (!copy) (void)FAIL_MEMORY(error);
    return copy;
}

bool path_anchor_all(Arena *arena, const char **paths, int32_t count) {
    char folder[PATH_BYTES], whole[PATH_BYTES];
    *folder = 0;
    for (int32_t i = 0; i < count; i++) {
        if (*paths[i] == '/') continue;
        if (!*folder) {
            /* Where the working folder cannot be named, the paths are as good as they can be made. */
            if (!getcwd(folder, sizeof folder - 1)) return true;
            memcpy(folder + strlen(folder), "/", 2);
        }
        const char *copy = path_beside(whole, folder, paths[i]) ? arena_text(arena, whole) : paths[i];
        if (!copy) return false;
        paths[i] = copy;
    }
    return true;
}

bool path_anchor(Arena *arena, const char **path) {
    return path_anchor_all(arena, path, 1);
}
