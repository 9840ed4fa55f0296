#include "files/game_files.h"

#include <stdatomic.h>
#include <stdlib.h>

struct Files {
    _Atomic int32_t owners;
};

Files *files_of_folder(const char *path, Error *error) {
    (void)path;
    Files *files = malloc(sizeof *files);
    if (files) atomic_init(&files->owners, 1);
    if (!files) (void)FAIL_MEMORY(error);
    return files;
}

Files *files_retain(Files *files) {
    if (files) files->owners++;
    return files;
}

void files_release(Files *files) {
    if (files && !--files->owners) free(files);
}

const char *files_resolve(const Files *files, Arena *arena, const char *holder, const char *written,
                          Error *error) {
    (void)files;
    return path_resolve(arena, holder, written, error);
}

Stream *files_open(Files *files, const char *path, Error *error) {
    (void)files;
    return stream_open(path, 0, -1, error);
}

bool files_read(Files *files, const char *path, size_t limit, Bytes *bytes, Error *error) {
    (void)files;
    return file_read(path, limit, bytes, error);
}

bool files_key(const Files *files, const char *path, FileKey *key, Error *error) {
    (void)files;
    return file_key(path, key, error);
}
