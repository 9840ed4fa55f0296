#include "files/archive.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zip.h>

#include "base/table.h"
#include "base/thread.h"
#include "files/system.h"

enum {
    LARGEST_HELD = 1 << 20, /* A larger entry that is not compressed is read where it lies. */
    PIECE_BYTES =
        64 << 10, /* The lock is left between pieces, so that a sound does not wait for a picture. */
    AMBIGUOUS = NONE - 1,
};

struct Archive {
    _Atomic int32_t owners;
    Lock *lock; /* Of `zip`, `folded` and each entry's `sound`. */
    zip_t *zip;
    char *path;
    ArchiveEntry *entries;
    int32_t count, folded_count;
    Table folded; /* The first `folded_count` names, in lower case. Few games need it. */
};

static bool fail_zip(const Archive *archive, const char *entry, int code, Error *error) {
    if (code == ZIP_ER_MEMORY) return FAIL_MEMORY(error);
    if (!entry)
        return FAIL(error, ERROR_DATA,
                    "%.800s: this is not a pack, or it is cut short or damaged; copy it again",
                    archive->path);
    return FAIL(error, ERROR_DATA, "%.500s: the entry \"%.300s\" is damaged; copy or make the pack again",
                archive->path, entry);
}

static bool open_zip(Archive *archive, int64_t *size, Error *error) {
    int descriptor = system_open_ordinary(archive->path, size, error);
    if (descriptor < 0) return false;
    FILE *file = fdopen(descriptor, "rb");
    if (!file) return (void)close(descriptor), FAIL_MEMORY(error);
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_filep_create(file, 0, -1, &cause);
    if (!source) (void)fclose(file);
    archive->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (!archive->zip) zip_source_free(source);
    int code = zip_error_code_zip(&cause);
    zip_error_fini(&cause);
    return archive->zip || fail_zip(archive, NULL, code, error);
}

bool archive_allows_name(const char *name) {
    if (!*name || strchr(name, '\\') || name[1] == ':' || strlen(name) >= PATH_BYTES) return false;
    for (size_t length; *name; name += length + (name[length] == '/')) {
        length = strcspn(name, "/");
        if (length <= 2 && strspn(name, ".") >= length) return false;
    }
    return true;
}

static bool check_entry(const Archive *archive, const zip_stat_t *status, int64_t room, Error *error) {
    bool stored = status->comp_method == ZIP_CM_STORE;
    if (!archive_allows_name(status->name))
        return FAIL(
            error, ERROR_DATA,
            "%.500s: the name \"%.300s\" may lead outside the pack; a name has no \"..\", backslash or "
            "drive, and no slash at its start",
            archive->path, status->name);
    if (status->encryption_method != ZIP_EM_NONE || (!stored && status->comp_method != ZIP_CM_DEFLATE))
        return FAIL(error, ERROR_DATA,
                    "%.500s: the entry \"%.300s\" is encrypted, or compressed by a method other than deflate",
                    archive->path, status->name);
    if (!stored && status->size > MAX_UNPACKED_BYTES)
        return FAIL(error, ERROR_LIMIT,
                    "%.500s: the entry \"%.300s\" unpacks to %ju bytes, and the limit is %d; store it "
                    "uncompressed",
                    archive->path, status->name, (uintmax_t)status->size, MAX_UNPACKED_BYTES);
    return (status->comp_size <= (uint64_t)room && (!stored || status->size == status->comp_size)) ||
           fail_zip(archive, status->name, ZIP_ER_INCONS, error);
}

/* Entries cannot share bytes, since each uses up `room`. */
static bool list_entries(Archive *archive, int64_t room, Error *error) {
    int64_t count = zip_get_num_entries(archive->zip, 0), unpacked = 0;
    if (count > MAX_ARCHIVE_ENTRIES)
        return FAIL(error, ERROR_LIMIT, "%.800s: it has %jd entries, and the limit is %d", archive->path,
                    (intmax_t)count, MAX_ARCHIVE_ENTRIES);
    archive->entries = calloc((size_t)count + 1, sizeof *archive->entries);
    if (!archive->entries) return FAIL_MEMORY(error);
    for (; archive->count < count; archive->count++) {
        zip_stat_t status;
        if (zip_stat_index(archive->zip, (zip_uint64_t)archive->count, ZIP_FL_ENC_RAW, &status) != 0)
            return fail_zip(archive, NULL, zip_error_code_zip(zip_get_error(archive->zip)), error);
        if (!check_entry(archive, &status, room, error)) return false;
        bool compressed = status.comp_method != ZIP_CM_STORE;
        archive->entries[archive->count] =
            (ArchiveEntry){status.name, (int64_t)status.size, status.crc, compressed, false};
        room -= (int64_t)status.comp_size;
        if (compressed) unpacked += (int64_t)status.size;
    }
    return unpacked <= MAX_UNPACKED_TOTAL ||
           FAIL(error, ERROR_LIMIT,
                "%.800s: its compressed entries unpack to %jd bytes, and the limit is %jd", archive->path,
                (intmax_t)unpacked, (intmax_t)MAX_UNPACKED_TOTAL);
}

static void destroy(Archive *archive) {
    if (archive->zip) zip_discard(archive->zip);
    if (archive->lock) lock_destroy(archive->lock);
    table_free(&archive->folded);
    free(archive->entries);
    free(archive->path);
    free(archive);
}

Archive *archive_open(const char *path, Error *error) {
    Archive *archive = malloc(sizeof *archive);
    if (!archive) return (void)FAIL_MEMORY(error), NULL;
    *archive = (Archive){.owners = 1, .lock = lock_create(error), .path = text_copy(path)};
    int64_t size = 0;
    if (archive->lock && (archive->path || FAIL_MEMORY(error)) && open_zip(archive, &size, error) &&
        list_entries(archive, size, error))
        return archive;
    destroy(archive);
    return NULL;
}

void archive_release(Archive *archive) {
    if (archive && !--archive->owners) destroy(archive);
}

int32_t archive_count(const Archive *archive) {
    return archive->count;
}

const ArchiveEntry *archive_entry(const Archive *archive, int32_t index) {
    return &archive->entries[index];
}

int32_t archive_find(Archive *archive, const char *name) {
    lock_take(archive->lock);
    int64_t index = zip_name_locate(archive->zip, name, 0);
    lock_leave(archive->lock);
    return index < 0 ? NONE : (int32_t)index;
}

static const char *fold(char folded[PATH_BYTES], const char *name) {
    (void)snprintf(folded, PATH_BYTES, "%s", name);
    text_make_lower(folded);
    return folded;
}

bool archive_find_folded(Archive *archive, const char *name, int32_t *index, Error *error) {
    if ((*index = archive_find(archive, name)) != NONE) return true;
    char key[PATH_BYTES];
    lock_take(archive->lock);
    for (; archive->folded_count < archive->count; archive->folded_count++) {
        bool taken =
            table_get(&archive->folded, fold(key, archive->entries[archive->folded_count].name)) != NONE;
        if (!table_set(&archive->folded, key, taken ? AMBIGUOUS : archive->folded_count)) break;
    }
    bool complete = archive->folded_count == archive->count;
    *index = table_get(&archive->folded, fold(key, name));
    lock_leave(archive->lock);
    if (!complete) return FAIL_MEMORY(error);
    return *index != AMBIGUOUS ||
           FAIL(error, ERROR_FILE,
                "several names in %.400s differ from \"%.400s\" only in letter case; write one exactly",
                archive->path, name);
}

/* An entry that is open. */
typedef struct Reading {
    Archive *archive;
    const ArchiveEntry *entry;
    zip_file_t *file;
    int64_t at;
} Reading;

static Reading *reading_open(Archive *archive, int32_t index, Error *error) {
    Reading *reading = malloc(sizeof *reading);
    if (!reading) return (void)FAIL_MEMORY(error), NULL;
    lock_take(archive->lock);
    *reading = (Reading){archive, &archive->entries[index],
                         zip_fopen_index(archive->zip, (zip_uint64_t)index, 0), 0};
    int code = zip_error_code_zip(zip_get_error(archive->zip));
    lock_leave(archive->lock);
    if (reading->file) return reading;
    (void)fail_zip(archive, reading->entry->name, code, error);
    free(reading);
    return NULL;
}

static void reading_close(Reading *reading) {
    lock_take(reading->archive->lock);
    (void)zip_fclose(reading->file);
    lock_leave(reading->archive->lock);
    free(reading);
}

/* A stream keeps its archive open. */
static void end_stream(void *reading) {
    Archive *archive = ((Reading *)reading)->archive;
    reading_close(reading);
    archive_release(archive);
}

/* Asks for `size` bytes, and fails unless just `expected` come. */
static bool read_piece(Reading *reading, int64_t offset, void *bytes, size_t size, int64_t expected,
                       Error *error) {
    lock_take(reading->archive->lock);
    bool ok = (offset == reading->at || zip_fseek(reading->file, offset, SEEK_SET) == 0) &&
              zip_fread(reading->file, bytes, size) == expected;
    reading->at = ok ? offset + expected : NONE;
    int code = zip_error_code_zip(zip_file_get_error(reading->file));
    lock_leave(reading->archive->lock);
    return ok || fail_zip(reading->archive, reading->entry->name, code, error);
}

static bool reading_read(void *context, int64_t offset, void *bytes, size_t size, Error *error) {
    for (size_t done = 0, piece; done < size; done += piece) {
        piece = size - done < PIECE_BYTES ? size - done : PIECE_BYTES;
        if (!read_piece(context, offset + (int64_t)done, (uint8_t *)bytes + done, piece, (int64_t)piece,
                        error))
            return false;
    }
    return true;
}

/* Reads all of an entry, into `bytes` unless that is NULL. The read past its end tests the checksum. */
static bool read_through(Archive *archive, int32_t index, uint8_t *bytes, Error *error) {
    Reading *reading = reading_open(archive, index, error);
    if (!reading) return false;
    int64_t size = reading->entry->size;
    uint8_t spare[16 << 10];
    bool ok = !bytes || reading_read(reading, 0, bytes, (size_t)size, error);
    for (int64_t at = 0; ok && !bytes && at < size; at += (int64_t)sizeof spare)
        ok = reading_read(reading, at, spare,
                          size - at < (int64_t)sizeof spare ? (size_t)(size - at) : sizeof spare, error);
    ok = ok && read_piece(reading, size, spare, 1, 0, error);
    lock_take(archive->lock);
    archive->entries[index].sound = ok;
    lock_leave(archive->lock);
    reading_close(reading);
    return ok;
}

bool archive_verify(Archive *archive, int32_t index, Error *error) {
    lock_take(archive->lock);
    bool sound = archive->entries[index].sound;
    lock_leave(archive->lock);
    return sound || read_through(archive, index, NULL, error);
}

Stream *archive_stream(Archive *archive, int32_t index, const char *name, Error *error) {
    const ArchiveEntry *entry = &archive->entries[index];
    if (!entry->compressed && entry->size > LARGEST_HELD) {
        Reading *reading = archive_verify(archive, index, error) ? reading_open(archive, index, error) : NULL;
        if (reading) archive->owners++;
        return reading ? stream_of_reader((StreamReader){reading, reading_read, end_stream}, entry->size,
                                          name, error)
                       : NULL;
    }
    uint8_t *bytes;
    Stream *stream = stream_to_fill((size_t)entry->size, name, &bytes, error);
    if (stream && read_through(archive, index, bytes, error)) return stream;
    stream_release(stream);
    return NULL;
}
