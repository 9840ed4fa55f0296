#include "play/language/shelf.h"

#include <stdio.h>
#include <string.h>

enum { CODE_BYTES = 64 };

static const char *const folders[] = {"", "languages/"};

bool shelf_is_code(const char *text) {
    return *text && strlen(text) < CODE_BYTES && !strpbrk(text, "./\\");
}

static const char *find_exactly(const Files *files, Arena *arena, const char *code, Error *error) {
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        char name[2 * CODE_BYTES];
        (void)snprintf(name, sizeof name, "%s%s.po", folders[i], code);
        const char *path = files_resolve(files, arena, NULL, name, error);
        if (path || error->kind != ERROR_FILE) return path;
    }
    return NULL;
}

const char *shelf_find(const Files *files, Arena *arena, const char *code, Error *error) {
    char other[CODE_BYTES];
    (void)snprintf(other, sizeof other, "%s", code);
    const char *path = find_exactly(files, arena, code, error);
    char *joint = other + strcspn(other, "-_");
    for (int i = 0; i < 2 && *joint && !path && error->kind == ERROR_FILE; i++) {
        *joint = (char)(i ? 0 : *joint == '-' ? '_' : '-');
        path = find_exactly(files, arena, other, error);
    }
    if (!path && error->kind == ERROR_FILE)
        error_set(
            error, ERROR_FILE,
            "there is no %s.po in the game's folder or in its languages folder; \"libgame strings GAME\" "
            "writes a template to translate",
            code);
    return path;
}

bool shelf_list(const Files *files, Arena *arena, Paths *paths, Error *error) {
    for (int32_t i = 0; i < COUNT_OF(folders); i++)
        if (!files_list(files, folders[i], ".po", arena, paths, error)) return false;
    return true;
}
