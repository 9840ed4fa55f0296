#include "files/pack.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/little_endian.h"
#include "base/table.h"

#define LABEL_MARK "libgame pack "
#define START_MARK "\nstart "

enum { ALWAYS_VERIFIED_BYTES = 1 << 20, LABEL_BYTES = 2 * PATH_BYTES };

/* The notes are a count, a row for each in order of key, and then their bytes. */
enum { COUNT_BYTES = 4, KEY_BYTES = 8, OFFSET_BYTES = 4, ROW_BYTES = KEY_BYTES + 2 * OFFSET_BYTES };

bool pack_is_at(const char *path) {
    Bytes start;
    Error unread;
    if (path_has_suffix(path, ".pak")) return true;
    if (!file_read_start(path, 4, &start, &unread)) return false;
    bool is_zip = strcmp((const char *)start.data, "PK\3\4") == 0;
    free(start.data);
    return is_zip;
}

/* An entry that is not there gives no bytes. */
static bool read_own(Pack *pack, const char *name, size_t limit, Bytes *bytes, Error *error) {
    int32_t index = archive_find(pack->archive, name);
    if (index == NONE) return true;
    Stream *stream = archive_stream(pack->archive, index, name, error);
    bool ok = stream && stream_read_start(stream, limit, bytes, error);
    stream_release(stream);
    return ok;
}

static bool take_label(Pack *pack, char *label, const char *path, Error *error) {
    bool marked = label && strncmp(label, LABEL_MARK, strlen(LABEL_MARK)) == 0;
    long format = marked ? strtol(label + strlen(LABEL_MARK), NULL, 10) : 0;
    if (format < 1)
        return FAIL(error, ERROR_DATA,
                    "%.800s: this ZIP file is not a pack, for it has no version in " PACK_LABEL
                    "; unpack it, and use the folder or \"libgame pack\"",
                    path);
    if (format > PACK_FORMAT)
        return FAIL(
            error, ERROR_DATA,
            "%.800s: this pack has format %ld, and this libgame reads up to %d; install a newer libgame",
            path, format, PACK_FORMAT);
    char *start = strstr(label, START_MARK);
    if (!start) return true;
    start += strlen(START_MARK);
    start[strcspn(start, "\r\n")] = 0;
    return (pack->start = text_copy(start)) != NULL || FAIL_MEMORY(error);
}

static bool verify(Archive *archive, bool thorough, Error *error) {
    int64_t size = 0;
    for (int32_t i = 0; i < archive_count(archive); i++) size += archive_entry(archive, i)->size;
    for (int32_t i = 0; (thorough || size <= ALWAYS_VERIFIED_BYTES) && i < archive_count(archive); i++)
        if (!archive_verify(archive, i, error)) return false;
    return true;
}

bool pack_open(Pack *pack, const char *path, bool thorough, Error *error) {
    Bytes label = {0};
    *pack = (Pack){.archive = archive_open(path, error)};
    bool ok = pack->archive && read_own(pack, PACK_LABEL, LABEL_BYTES, &label, error) &&
              take_label(pack, (char *)label.data, path, error) && verify(pack->archive, thorough, error) &&
              (thorough || read_own(pack, PACK_NOTES, MAX_UNPACKED_BYTES, &pack->notes, error));
    free(label.data);
    return ok;
}

void pack_close(Pack *pack) {
    archive_release(pack->archive);
    free(pack->start);
    free(pack->notes.data);
}

void pack_write_label(Buffer *label, const char *start) {
    buffer_format(label, LABEL_MARK "%d%s%s\n", PACK_FORMAT, start ? START_MARK : "", start ? start : "");
}

const char *pack_entry_name(const char *name, char room[PATH_BYTES]) {
    int up = 0;
    for (; strncmp(name, "../", 3) == 0; name += 3) up++;
    if (!up) return name;
    (void)snprintf(room, PATH_BYTES, PACK_OWN "up%d/%s", up, name);
    return room;
}

uint64_t pack_note_key(const ArchiveEntry *entry, uint64_t question) {
    return hash_word(hash_text(question, entry->name), entry->checksum);
}

Note pack_find_note(const Pack *pack, uint64_t key) {
    const Bytes notes = pack->notes;
    size_t low = 0, high = notes.size < COUNT_BYTES ? 0 : (size_t)little_endian_read(notes.data, COUNT_BYTES);
    if (high && high > (notes.size - COUNT_BYTES) / ROW_BYTES) high = 0;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const uint8_t *row = notes.data + COUNT_BYTES + middle * ROW_BYTES;
        uint64_t found = little_endian_read(row, KEY_BYTES);
        if (found < key) low = middle + 1;
        if (found > key) high = middle;
        if (found != key) continue;
        uint64_t offset = little_endian_read(row + KEY_BYTES, OFFSET_BYTES);
        uint64_t size = little_endian_read(row + KEY_BYTES + OFFSET_BYTES, OFFSET_BYTES);
        if (offset + size > notes.size) break;
        return (Note){key, notes.data + offset, (size_t)size};
    }
    return (Note){0};
}

static int by_key(const void *a, const void *b) {
    uint64_t first = ((const Note *)a)->key, second = ((const Note *)b)->key;
    return (first > second) - (first < second);
}

static void add_number(Buffer *out, uint64_t number, int count) {
    uint8_t bytes[8];
    little_endian_write(bytes, number, count);
    buffer_add_bytes(out, (const char *)bytes, (size_t)count);
}

void pack_write_notes(Buffer *out, Note *notes, int32_t count) {
    if (count) qsort(notes, (size_t)count, sizeof *notes, by_key);
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++)
        if (!kept || notes[i].key != notes[kept - 1].key) notes[kept++] = notes[i];
    add_number(out, (uint64_t)kept, COUNT_BYTES);
    size_t offset = COUNT_BYTES + (size_t)kept * ROW_BYTES;
    for (int32_t i = 0; i < kept; offset += notes[i++].size) {
        add_number(out, notes[i].key, KEY_BYTES);
        add_number(out, offset, OFFSET_BYTES);
        add_number(out, notes[i].size, OFFSET_BYTES);
    }
    for (int32_t i = 0; i < kept; i++) buffer_add_bytes(out, (const char *)notes[i].bytes, notes[i].size);
}
