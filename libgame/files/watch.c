#include "files/watch.h"

#include "base/clock.h"
#include "base/geometry.h"
#include "base/hash.h"
#include "files/system.h"

#define MILLISECOND INT64_C(1000000)

/* With very many files the pause grows, so that looking takes a small share of the time. */
enum { USUAL_PAUSE = 200, LONGEST_PAUSE = 600, SETTLING_PAUSE = 60, PAUSE_A_LOOK = 20 };

uint64_t file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    const int64_t parts[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    uint64_t stamp = 1;
    for (int32_t i = 0; i < COUNT_OF(parts); i++) stamp = hash_word(stamp, (uint64_t)parts[i]);
    return stamp;
}

const Watched *watch_find(const Watch *watch, const char *path) {
    int32_t index = table_get(&watch->paths, path);
    return index == NONE ? NULL : &watch->files.items[index];
}

bool watch_add(Watch *watch, const char *path) {
    if (watch_find(watch, path)) return true;
    Watched file = {text_copy(path), file_stamp(path), false};
    if (!file.path || !ARRAY_RESERVE(&watch->files, watch->files.count + 1) ||
        !table_set(&watch->paths, path, watch->files.count)) {
        free(file.path);
        return false;
    }
    watch->files.items[watch->files.count++] = file;
    return true;
}

bool watch_add_folder_of(Watch *watch, const char *path) {
    char folder[PATH_BYTES];
    return !path_beside(folder, path, ".") || watch_add(watch, folder);
}

bool watch_look(Watch *watch) {
    int64_t start = clock_now();
    if (start < watch->due) return false;
    bool stirred = watch->stirring;
    watch->stirring = false;
    for (int32_t i = 0; i < watch->files.count; i++) {
        Watched *file = &watch->files.items[i];
        uint64_t stamp = file_stamp(file->path);
        if (stamp != file->stamp) watch->stirring = file->changed = true;
        file->stamp = stamp;
    }
    int64_t end = clock_now();
    watch->due = end + (watch->stirring ? SETTLING_PAUSE * MILLISECOND
                                        : clamp64((end - start) * PAUSE_A_LOOK, USUAL_PAUSE * MILLISECOND,
                                                  LONGEST_PAUSE * MILLISECOND));
    return stirred && !watch->stirring;
}

void watch_free(Watch *watch) {
    for (int32_t i = 0; i < watch->files.count; i++) free(watch->files.items[i].path);
    ARRAY_FREE(&watch->files);
    table_free(&watch->paths);
    *watch = (Watch){0};
}
