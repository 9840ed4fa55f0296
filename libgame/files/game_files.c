#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/little_endian.h"
#include "files/layer.h"

/* The longest prefix wins, since a mod's folder may lie in its game's. A path that none begins is absolute.
 */
const Layer *files_layer_of(const Files *files, const char *path, const char **name) {
    const Layer *best = files->layers.items;
    size_t longest = 0;
    for (int32_t i = 0; i < 2 * files->layers.count; i++) {
        const Layer *layer = &files->layers.items[i / 2];
        const char *prefix = i % 2 ? layer->anchored : layer->prefix;
        size_t length = strlen(prefix);
        if (length < longest || (!length && *path == '/') || strncmp(path, prefix, length) != 0) continue;
        best = layer, longest = length;
    }
    *name = path + longest;
    return best;
}

bool files_find(const Files *files, int32_t top, const char *name, const char *written, char path[PATH_BYTES],
                Error *error) {
    while (--top > 0) {
        if (layer_find(files, &files->layers.items[top], name, NULL, path, error)) return true;
        if (error->kind != ERROR_NOT_FOUND) return false;
    }
    return layer_find(files, files->layers.items, name, written, path, error);
}

/* Steps such as "a/.." are taken out by their spelling alone, as on Windows, so a name means the same in a
 * pack.
 */
bool files_name_of(char name[PATH_BYTES], const char *holder, const char *written) {
    bool absolute = *written == '/' || *written == '\\';
    if (!path_beside(name, absolute ? "/" : holder, "")) return false;
    size_t end = strlen(name);
    for (size_t length; *written; written += length + (written[length] != 0)) {
        length = strcspn(written, "/\\");
        if (!length || (length == 1 && *written == '.')) continue;
        size_t last = end ? end - 1 : 0;
        while (last && name[last - 1] != '/') last--;
        if (length == 2 && memcmp(written, "..", 2) == 0 && end && strncmp(name + last, "../", 3) != 0) {
            end = name[last] == '/' ? end : last;
            continue;
        }
        if (end + length + 1 >= PATH_BYTES) return false;
        memcpy(name + end, written, length);
        name[end += length] = '/';
        end++;
    }
    if (!end) name[end++] = '.', end++;
    name[end > 1 ? end - 1 : end] = 0;
    return true;
}

const char *files_name(const Files *files, const char *path) {
    (void)files_layer_of(files, path, &path);
    return path;
}

const char *files_resolve(const Files *files, Arena *arena, const char *holder, const char *written,
                          Error *error) {
    if (!files || !*written) return path_resolve(arena, holder, written, error);
    char name[PATH_BYTES], path[PATH_BYTES];
    if (holder) (void)files_layer_of(files, holder, &holder);
    if (!files_name_of(name, holder ? holder : "", written))
        return (void)system_fail(error, "read", written, ENAMETOOLONG), NULL;
    if (*name == '/' && files->origin.noting)
        return (void)FAIL(
                   error, ERROR_FILE,
                   "\"%.600s\" is a place on this machine alone; write the path from this file's folder",
                   written),
               NULL;
    if (!files_find(files, files->layers.count, name, written, path, error)) return NULL;
    const char *copy = arena_text(arena, path);
    if (!copy) (void)FAIL_MEMORY(error);
    return copy;
}

bool files_differ_in_case(const char *written, const char *path) {
    char name[PATH_BYTES];
    if (!files_name_of(name, "", written)) return false;
    const char *own = name;
    while (strncmp(own, "../", 3) == 0) own += 3;
    size_t length = strlen(own), whole = strlen(path);
    return length <= whole && strcmp(path + whole - length, own) != 0;
}

Stream *files_open(Files *files, const char *path, Error *error) {
    if (!files) return stream_open(path, 0, -1, error);
    const char *name;
    const Layer *layer = files_layer_of(files, path, &name);
    return layer_open(files, layer, name, path, error);
}

bool files_check(Files *files, const char *path, Error *error) {
    const char *name;
    if (files && files_layer_of(files, path, &name)->pack.archive) return true;
    Stream *stream = files_open(files, path, error);
    stream_release(stream);
    return stream != NULL;
}

bool files_read(Files *files, const char *path, size_t limit, Bytes *bytes, Error *error) {
    *bytes = (Bytes){0};
    Stream *stream = files_open(files, path, error);
    bool ok = stream && stream_read_all(stream, limit, bytes, error);
    stream_release(stream);
    return ok;
}

bool files_key(const Files *files, const char *path, FileKey *key, Error *error) {
    if (!files) return file_key(path, key, error);
    const char *name;
    const Layer *layer = files_layer_of(files, path, &name);
    if (layer_key(layer, name, key, error)) return true;
    const Draft *draft = files_draft(files, name);
    if (draft) (void)snprintf(key->text, sizeof key->text, "%p", (const void *)draft);
    return draft != NULL;
}

/* Those that are not on the disk yet. */
static bool list_drafts(const Files *files, const char *folder, const char *suffix, Paths *names) {
    for (int32_t i = 0; i < files->drafts.list.count; i++) {
        const Draft *draft = &files->drafts.list.items[i];
        char holder[PATH_BYTES];
        if (path_has_suffix(draft->name, suffix) && path_beside(holder, draft->name, "") &&
            text_same_folded(holder, folder) && !file_stamp(draft->real) && !ARRAY_PUSH(names, draft->name))
            return false;
    }
    return true;
}

bool files_list(const Files *files, const char *folder, const char *suffix, Arena *arena, Paths *paths,
                Error *error) {
    int32_t first = paths->count;
    for (int32_t i = 0; i < files->layers.count; i++)
        if (!layer_list(&files->layers.items[i], folder, suffix, arena, paths)) return FAIL_MEMORY(error);
    if (!list_drafts(files, folder, suffix, paths)) return FAIL_MEMORY(error);
    for (int32_t i = first; i < paths->count; i++) {
        paths->items[i] = files_resolve(files, arena, NULL, paths->items[i], error);
        if (!paths->items[i]) return paths->count = first, false;
    }
    return true;
}

bool files_are_noting(const Files *files) {
    return files && (files->origin.noting || files->origin.memo);
}

bool files_note(Files *files, const char *path, uint64_t question, const void *bytes, size_t size,
                Error *error) {
    if (!files_are_noting(files)) return true;
    if (files->origin.memo)
        return memo_note(files->origin.memo, files, path, question, bytes, size) || FAIL_MEMORY(error);
    Jotting jotting = {arena_text(&files->arena, path),
                       {question, arena_copy(&files->arena, bytes, size, 1), size}};
    return (jotting.path && jotting.note.bytes && ARRAY_PUSH(&files->jottings, jotting)) ||
           FAIL_MEMORY(error);
}

/* It is copied, since the memo may forget it while the files last. */
static bool recall_from_memo(Files *files, const char *path, uint64_t question, const uint8_t **bytes,
                             size_t *size) {
    const Buffer *answer = memo_recall(files->origin.memo, files, path, question);
    *size = answer ? (size_t)answer->bytes.count : 0;
    *bytes = answer ? arena_copy(&files->arena, buffer_text(answer), *size + 1, 1) : NULL;
    return *bytes != NULL;
}

bool files_recall(const Files *files, const char *path, uint64_t question, const uint8_t **bytes,
                  size_t *size) {
    if (!files) return false;
    if (files->origin.memo) return recall_from_memo((Files *)files, path, question, bytes, size);
    const char *name;
    const Layer *layer = files_layer_of(files, path, &name);
    const ArchiveEntry *entry = layer_entry(layer, name);
    Note note = entry ? pack_find_note(&layer->pack, pack_note_key(entry, question)) : (Note){0};
    *bytes = note.bytes, *size = note.size;
    return note.bytes != NULL;
}

bool files_note_numbers(Files *files, const char *path, const char *question, const int64_t *numbers,
                        int32_t count, Error *error) {
    uint8_t bytes[MAX_NOTED_NUMBERS][sizeof *numbers];
    for (int32_t i = 0; i < count; i++) little_endian_write(bytes[i], (uint64_t)numbers[i], sizeof *numbers);
    return files_note(files, path, hash_text(0, question), bytes, (size_t)count * sizeof *numbers, error);
}

bool files_recall_numbers(const Files *files, const char *path, const char *question, int64_t *numbers,
                          int32_t count) {
    const uint8_t *bytes;
    size_t size;
    if (!files_recall(files, path, hash_text(0, question), &bytes, &size) ||
        size != (size_t)count * sizeof *numbers)
        return false;
    for (int32_t i = 0; i < count; i++, bytes += sizeof *numbers)
        numbers[i] = (int64_t)little_endian_read(bytes, sizeof *numbers);
    return true;
}
