#include "files/packing.h"

#include <string.h>

#include "base/table.h"
#include "files/layer.h"

enum { SMALLEST_DEFLATED = 4 << 10, LARGEST_DEFLATED = 64 << 20, COMPARED_BYTES = 16 << 10 };

/* The label is the first entry. The notes are the last, since they need the checksums of the rest. */
typedef struct Packer {
    const Packing *packing;
    Arena arena;
    ARRAY(ArchiveEntry) entries;
    Paths paths;
    Table names; /* From an entry's name into `paths`. */
    int64_t deflated;
} Packer;

static Stream *open_converted(const Packing *packing, const char *path, Error *error) {
    Stream *stream = files_open(packing->files, path, error);
    Stream *converted = stream ? packing->convert(stream, error) : NULL;
    stream_release(stream);
    return converted;
}

static bool compare(const Stream *a, const Stream *b, bool *same, Error *error) {
    *same = stream_size(a) == stream_size(b);
    for (int64_t at = 0; *same && at < stream_size(a); at += COMPARED_BYTES) {
        uint8_t first[COMPARED_BYTES], second[COMPARED_BYTES];
        int64_t got = stream_read(a, at, first, sizeof first, error);
        int64_t other = got < 0 ? got : stream_read(b, at, second, sizeof second, error);
        if (other < 0) return false;
        *same = got == other && memcmp(first, second, (size_t)got) == 0;
    }
    return true;
}

/* Whether the game would have the same file without the top layer. */
static bool is_unchanged(const Packing *packing, const char *path, bool *same, Error *error) {
    const Files *files = packing->files;
    const char *name;
    char below[PATH_BYTES];
    int32_t top = files->layers.count - 1;
    *same = files_layer_of(files, path, &name) != &files->layers.items[top];
    if (*same) return true;
    if (!files_find(files, top, name, NULL, below, error)) return error->kind != ERROR_MEMORY;
    Stream *newer = open_converted(packing, path, error);
    Stream *older = newer ? open_converted(packing, below, error) : NULL;
    bool ok = older ? compare(newer, older, same, error) : newer && error->kind != ERROR_MEMORY;
    stream_release(newer);
    stream_release(older);
    return ok;
}

/* Only text and fonts: the rest is compressed already, or must be read where it lies. */
static bool is_worth_deflating(Packer *packer, const char *name, int64_t size) {
    static const char *const suffixes[] = {".xml", ".script", ".txt",  ".po",  ".tmx", ".tsx", ".tx", ".tmj",
                                           ".tsj", ".tj",     ".json", ".ttf", ".otf", ".ttc", ".mid"};
    bool listed = false;
    for (int32_t i = 0; i < COUNT_OF(suffixes); i++) listed |= path_has_suffix(name, suffixes[i]);
    if (!listed || size < SMALLEST_DEFLATED || size > LARGEST_DEFLATED ||
        packer->deflated + size > MAX_UNPACKED_TOTAL)
        return false;
    packer->deflated += size;
    return true;
}

static const char *entry_name_of(const Files *files, const char *path, char room[PATH_BYTES]) {
    const char *name;
    (void)files_layer_of(files, path, &name);
    return pack_entry_name(name, room);
}

static bool add_file(Packer *packer, const char *path, Error *error) {
    const Packing *packing = packer->packing;
    char room[PATH_BYTES];
    const char *name = entry_name_of(packing->files, path, room);
    bool same = false;
    if (table_get(&packer->names, name) != NONE) return true;
    if (!archive_allows_name(name) || (name != room && strncmp(name, PACK_OWN, strlen(PACK_OWN)) == 0))
        return FAIL(error, ERROR_DATA, "%.800s: a pack cannot hold a file of this name; rename it", path);
    if (!table_set(&packer->names, name, packer->paths.count) || !ARRAY_PUSH(&packer->paths, path))
        return FAIL_MEMORY(error);
    if (packing->patch && !is_unchanged(packing, path, &same, error)) return false;
    if (same) return true;
    Stream *stream = files_open(packing->files, path, error);
    if (!stream) return false;
    ArchiveEntry entry = {.name = arena_text(&packer->arena, name), .size = stream_size(stream)};
    stream_release(stream);
    return (entry.name && ARRAY_PUSH(&packer->entries, entry)) || FAIL_MEMORY(error);
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const ArchiveEntry *)a)->name, ((const ArchiveEntry *)b)->name);
}

static bool plan_entries(Packer *packer, Error *error) {
    const Paths *paths = packer->packing->paths;
    if (!ARRAY_PUSH(&packer->entries, (ArchiveEntry){.name = PACK_LABEL})) return FAIL_MEMORY(error);
    for (int32_t i = 0; i < paths->count; i++)
        if (!add_file(packer, paths->items[i], error)) return false;
    qsort(packer->entries.items + 1, (size_t)packer->entries.count - 1, sizeof(ArchiveEntry), by_name);
    for (int32_t i = 1; i < packer->entries.count; i++) {
        ArchiveEntry *entry = &packer->entries.items[i];
        entry->compressed = is_worth_deflating(packer, entry->name, entry->size);
    }
    if (packer->entries.count >= MAX_ARCHIVE_ENTRIES)
        return FAIL(error, ERROR_LIMIT, "a pack has at most %d entries", MAX_ARCHIVE_ENTRIES);
    return ARRAY_PUSH(&packer->entries, (ArchiveEntry){.name = PACK_NOTES}) || FAIL_MEMORY(error);
}

static void write_notes(const Packer *packer, Buffer *out) {
    const Files *files = packer->packing->files;
    ARRAY(Note) notes = {0};
    for (int32_t i = 0; i < files->jottings.count; i++) {
        char room[PATH_BYTES];
        Note note = files->jottings.items[i].note;
        ArchiveEntry wanted = {.name = entry_name_of(files, files->jottings.items[i].path, room)};
        const ArchiveEntry *entry = bsearch(&wanted, packer->entries.items + 1,
                                            (size_t)packer->entries.count - 2, sizeof wanted, by_name);
        if (!entry) continue;
        note.key = pack_note_key(entry, note.key);
        out->failed |= !ARRAY_PUSH(&notes, note);
    }
    pack_write_notes(out, notes.items, notes.count);
    ARRAY_FREE(&notes);
}

static Stream *contents(void *context, int32_t index, Error *error) {
    const Packer *packer = context;
    const Packing *packing = packer->packing;
    const char *name = packer->entries.items[index].name, *start;
    int32_t source = table_get(&packer->names, name);
    if (source != NONE) return open_converted(packing, packer->paths.items[source], error);
    Buffer own = {0};
    (void)files_layer_of(packing->files, packing->files->start, &start);
    if (index == 0)
        pack_write_label(&own, packing->patch ? NULL : start);
    else
        write_notes(packer, &own);
    Stream *stream = !own.failed || FAIL_MEMORY(error)
                         ? stream_of_memory(own.bytes.items, (size_t)own.bytes.count, name, error)
                         : NULL;
    buffer_free(&own);
    return stream;
}

bool packing_write(const Packing *packing, const char *target, Error *error) {
    Packer packer = {.packing = packing};
    bool ok = plan_entries(&packer, error) &&
              archive_write(&(ArchivePlan){packer.entries.items, packer.entries.count, contents, &packer},
                            target, error);
    ARRAY_FREE(&packer.entries);
    ARRAY_FREE(&packer.paths);
    table_free(&packer.names);
    arena_free(&packer.arena);
    return ok;
}
