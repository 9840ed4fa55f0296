/* Finding files in one layer, and holding a game to its folder. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for realpath(). */
#include "files/layer.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/table.h"

static bool join(char path[PATH_BYTES], const char *prefix, const char *name, Error *error) {
    return path_beside(path, *name == '/' ? "" : prefix, name) || system_fail(error, "read", name, errno);
}

static bool lies_in(const char *real, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(real, folder, length) == 0 && (!real[length] || real[length] == '/' || length == 1);
}

/* Tilesets, templates and their pictures. */
static bool may_be_tileset(const char *path) {
    static const char *const suffixes[] = {".tsx", ".tsj", ".tx",   ".tj",  ".xml", ".json", ".png",  ".bmp",
                                           ".gif", ".jpg", ".jpeg", ".tga", ".tif", ".tiff", ".webp", ".svg"};
    for (int32_t i = 0; i < COUNT_OF(suffixes); i++)
        if (path_has_suffix(path, suffixes[i])) return true;
    return false;
}

/* A file that is not there is judged by the nearest folder that is, so that no error tells what lies outside.
 */
static bool may_reach(const Files *files, const Layer *layer, const char *path) {
    char known[PATH_BYTES], real[PATH_BYTES];
    (void)path_beside(known, "", path);
    bool whole = true;
    for (; !realpath(*known ? known : ".", real); whole = false) {
        size_t folder = path_folder_length(known);
        if (!*known || strcmp(known, "/") == 0) return false;
        known[folder > 1 ? folder - 1 : folder] = 0;
    }
    if (lies_in(real, layer->real)) return true;
    for (int32_t i = 0; i < files->allowed.count; i++)
        if (lies_in(real, files->allowed.items[i])) return true;
    return files->reaches_tilesets && layer == files->layers.items && may_be_tileset(whole ? real : path);
}

static bool fail_outside(const char *written, Error *error) {
    return FAIL(
        error, ERROR_FILE,
        "\"%.600s\" leads outside the game's folder; move the file in, or let the game read its folder "
        "with --allow",
        written);
}

bool layer_check_reach(const Files *files, const Layer *layer, const char *path, const char *written,
                       Error *error) {
    return may_reach(files, layer, path) || fail_outside(written, error);
}

static bool find_in_folder(const Files *files, const Layer *layer, const char *name, const char *written,
                           char path[PATH_BYTES], Error *error) {
    char whole[PATH_BYTES];
    if (!join(whole, layer->anchored, name, error)) return false;
    size_t start = strlen(whole) - strlen(name);
    bool found = path_match(whole, start, NULL, error);
    const Draft *draft = found ? NULL : files_draft(files, name);
    if (draft) return join(path, layer->prefix, draft->name, error);
    if (!found && error->kind == ERROR_NOT_FOUND && !written) return false;
    if (!may_reach(files, layer, whole)) return fail_outside(written ? written : name, error);
    if (found) return join(path, layer->prefix, whole + start, error);
    /* The error speaks of the path as the host knows it. */
    if (written && join(path, layer->prefix, name, error))
        (void)path_match(path, strlen(path) - strlen(name), written, error);
    return false;
}

static bool fail_not_packed(const Layer *layer, const char *name, const char *written, Error *error) {
    const Archive *archive = layer->pack.archive;
    NearName near = {.wanted = name};
    for (int32_t i = 0; i < archive_count(archive); i++)
        near_name_offer(&near, archive_entry(archive, i)->name);
    return FAIL(error, ERROR_FILE, "there is no file \"%.300s\" in the pack %.*s%s", written,
                (int)strlen(layer->prefix) - 1, layer->prefix,
                *name == '/' || strncmp(name, "../", 3) == 0 ? ", and a pack reads nothing outside itself"
                                                             : near_name_hint(&near));
}

static bool find_in_pack(const Layer *layer, const char *name, const char *written, char path[PATH_BYTES],
                         Error *error) {
    char room[PATH_BYTES];
    const char *wanted = pack_entry_name(name, room);
    int32_t index;
    if (!archive_find_folded(layer->pack.archive, wanted, &index, error)) return false;
    if (index == NONE && written) return fail_not_packed(layer, name, written, error);
    if (index == NONE) return error->kind = ERROR_NOT_FOUND, false;
    const char *found = archive_entry(layer->pack.archive, index)->name;
    size_t prefix = strlen(layer->prefix), length = strlen(name);
    if (prefix + length >= PATH_BYTES) return system_fail(error, "read", name, ENAMETOOLONG);
    /* Only what follows any steps up is in the entry's name. */
    size_t steps = wanted == name ? 0 : length - strlen(strchr(wanted + strlen(PACK_OWN), '/') + 1);
    memcpy(path, layer->prefix, prefix);
    memcpy(path + prefix, name, steps);
    memcpy(path + prefix + steps, found + strlen(found) - (length - steps), length - steps + 1);
    return true;
}

bool layer_find(const Files *files, const Layer *layer, const char *name, const char *written,
                char path[PATH_BYTES], Error *error) {
    return layer->pack.archive ? find_in_pack(layer, name, written, path, error)
                               : find_in_folder(files, layer, name, written, path, error);
}

static int32_t index_of(const Layer *layer, const char *name) {
    char room[PATH_BYTES];
    return layer->pack.archive ? archive_find(layer->pack.archive, pack_entry_name(name, room)) : NONE;
}

const ArchiveEntry *layer_entry(const Layer *layer, const char *name) {
    int32_t index = index_of(layer, name);
    return index == NONE ? NULL : archive_entry(layer->pack.archive, index);
}

Stream *layer_open(const Files *files, const Layer *layer, const char *name, const char *path, Error *error) {
    if (layer->pack.archive) {
        int32_t index = index_of(layer, name);
        if (index == NONE) return (void)fail_not_packed(layer, name, name, error), NULL;
        return archive_stream(layer->pack.archive, index, path, error);
    }
    const Draft *draft = files_draft(files, name);
    if (draft) return stream_retain(draft->stream);
    /* A link may have been put in the file's place since it was found. */
    char whole[PATH_BYTES];
    if (!join(whole, layer->anchored, name, error) || !layer_check_reach(files, layer, whole, path, error))
        return NULL;
    return stream_open_as(whole, path, error);
}

bool layer_key(const Layer *layer, const char *name, FileKey *key, Error *error) {
    char whole[PATH_BYTES];
    if (!layer->pack.archive) return join(whole, layer->anchored, name, error) && file_key(whole, key, error);
    (void)snprintf(key->text, sizeof key->text, "%p", (const void *)layer_entry(layer, name));
    return true;
}

static bool offer(const char *name, const char *suffix, Arena *arena, Paths *names) {
    if (!path_has_suffix(name, suffix)) return true;
    const char *copy = arena_text(arena, name);
    return copy && ARRAY_PUSH(names, copy);
}

static bool list_pack(const Archive *archive, const char *folder, const char *suffix, Arena *arena,
                      Paths *names) {
    bool ok = true;
    for (int32_t i = 0; ok && i < archive_count(archive); i++) {
        const char *name = archive_entry(archive, i)->name;
        char holder[PATH_BYTES];
        if (path_beside(holder, name, "") && text_same_folded(holder, folder))
            ok = offer(name, suffix, arena, names);
    }
    return ok;
}

bool layer_list(const Layer *layer, const char *folder, const char *suffix, Arena *arena, Paths *names) {
    if (layer->pack.archive) return list_pack(layer->pack.archive, folder, suffix, arena, names);
    char path[PATH_BYTES], name[PATH_BYTES];
    Error absent;
    if (!join(path, layer->anchored, folder, &absent) ||
        !path_match(path, strlen(layer->anchored), NULL, &absent))
        return absent.kind != ERROR_MEMORY;
    DIR *listing = opendir(path);
    if (!listing) return errno != ENOMEM;
    bool ok = true;
    /* NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this stream. */
    for (const struct dirent *entry; ok && (entry = readdir(listing)) != NULL;)
        if (entry->d_name[0] != '.' && path_beside(name, folder, entry->d_name))
            ok = offer(name, suffix, arena, names);
    (void)closedir(listing);
    return ok;
}
