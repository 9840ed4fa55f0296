#include "files/folders.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "files/system.h"

/* As the XDG Base Directory Specification has it. */
bool folder_of_user(Buffer *path, Error *error) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && *data == '/')
        buffer_add(path, data);
    else if (home && *home)
        buffer_format(path, "%s/.local/share", home);
    else
        return FAIL(error, ERROR_FILE,
                    "there is no folder for saves and settings; set HOME or XDG_DATA_HOME");
    return !path->failed || FAIL_MEMORY(error);
}

static bool make(const char *path, mode_t mode, Error *error) {
    char part[PATH_BYTES];
    if (path_is_folder(path)) return true;
    if (!path_beside(part, "", path)) return system_fail(error, "make", path, errno);
    for (size_t end = 0; path[end];) {
        end += strspn(path + end, "/");
        end += strcspn(path + end, "/");
        part[end] = 0;
        if (!path_is_folder(part) && mkdir(part, mode) != 0 && errno != EEXIST)
            return system_fail(error, "make", path, errno);
        part[end] = path[end];
    }
    return path_is_folder(path) || system_fail(error, "make", path, ENOTDIR);
}

bool folder_make(const char *path, Error *error) {
    return make(path, S_IRWXU, error);
}

bool folder_make_shared(const char *path, Error *error) {
    return make(path, S_IRWXU | S_IRWXG | S_IRWXO, error);
}

bool folder_list(const char *path, const char *suffix, Arena *arena, Paths *names, Error *error) {
    DIR *folder = opendir(path);
    if (!folder) return errno == ENOENT || errno == ENOTDIR || system_fail(error, "read", path, errno);
    bool ok = true;
    for (const struct dirent *entry; ok && (entry = readdir(folder));) {
        size_t length = strlen(entry->d_name), end = strlen(suffix);
        if (length < end || strcmp(entry->d_name + length - end, suffix) != 0) continue;
        const char *name = arena_text(arena, entry->d_name);
        ok = (name && ARRAY_PUSH(names, name)) || FAIL_MEMORY(error);
    }
    (void)closedir(folder);
    return ok;
}

bool file_is_there(const char *path) {
    return access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

bool file_remove(const char *path, Error *error) {
    return unlink(path) == 0 || errno == ENOENT || system_fail(error, "remove", path, errno);
}

bool file_rename(const char *path, const char *to, Error *error) {
    return rename(path, to) == 0 || system_fail(error, "rename", path, errno);
}
