/* Nothing of the machine or the moment goes into an archive: every entry has one date and one mode. */
#include <errno.h>
#include <stdlib.h>
#include <zip.h>
#include <zlib.h>

#include "files/archive.h"
#include "files/system.h"

/* Noon on 2 January 1980, which exists in every time zone. */
enum { DOS_DATE = 1 << 5 | 2, DOS_TIME = 12 << 11, ORDINARY_MODE = 0100644 };

typedef struct Writing {
    const ArchivePlan *plan;
    Error *error;
    bool failed; /* And `error` says why. */
} Writing;

/* What libzip draws one entry from. */
typedef struct Supply {
    Writing *writing;
    int32_t index;
    Stream *stream;
    bool measured;
    int64_t at;
} Supply;

static bool fetch(Supply *supply) {
    const ArchivePlan *plan = supply->writing->plan;
    if (!supply->stream)
        supply->stream = plan->contents(plan->context, supply->index, supply->writing->error);
    if (supply->stream) plan->entries[supply->index].size = stream_size(supply->stream);
    supply->writing->failed |= !supply->stream;
    return supply->measured = supply->stream != NULL;
}

static zip_int64_t pour(Supply *supply, ArchiveEntry *entry, void *data, size_t size) {
    int64_t got = stream_read(supply->stream, supply->at, data, size, supply->writing->error);
    supply->writing->failed |= got < 0;
    if (got <= 0) return got;
    entry->checksum = (uint32_t)crc32_z(supply->at ? entry->checksum : 0, data, (size_t)got);
    supply->at += got;
    return got;
}

static zip_int64_t serve(void *context, void *data, zip_uint64_t size, zip_source_cmd_t command) {
    Supply *supply = context;
    ArchiveEntry *entry = &supply->writing->plan->entries[supply->index];
    switch (command) {
    case ZIP_SOURCE_OPEN: supply->at = 0; return fetch(supply) ? 0 : -1;
    case ZIP_SOURCE_READ: return pour(supply, entry, data, (size_t)size);
    case ZIP_SOURCE_STAT:
        if (!supply->measured && !fetch(supply)) return -1;
        ((zip_stat_t *)data)->size = (zip_uint64_t)entry->size;
        ((zip_stat_t *)data)->valid |= ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_CLOSE:
    case ZIP_SOURCE_FREE:
        stream_release(supply->stream);
        supply->stream = NULL;
        return 0;
    case ZIP_SOURCE_ERROR: return zip_error_to_data(&(zip_error_t){.zip_err = ZIP_ER_READ}, data, size);
    case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_READABLE;
    default: return -1;
    }
}

static bool add_entry(zip_t *zip, const ArchiveEntry *entry, Supply *supply) {
    zip_source_t *source = zip_source_function(zip, serve, supply);
    zip_int64_t added = source ? zip_file_add(zip, entry->name, source, ZIP_FL_ENC_GUESS) : -1;
    if (added < 0) return zip_source_free(source), false;
    zip_uint64_t index = (zip_uint64_t)added;
    return zip_set_file_compression(zip, index, entry->compressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 0) == 0 &&
           zip_file_set_dostime(zip, index, DOS_TIME, DOS_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX,
                                            (zip_uint32_t)ORDINARY_MODE << 16) == 0;
}

static bool fail_writing(const zip_error_t *cause, const char *path, Error *error) {
    if (zip_error_code_zip(cause) == ZIP_ER_MEMORY) return FAIL_MEMORY(error);
    return system_fail(error, "write", path,
                       zip_error_code_system(cause) ? zip_error_code_system(cause) : EIO);
}

static zip_t *create(const char *path, Error *error) {
    char target[PATH_BYTES];
    if (!system_find_target(path, target, error)) return NULL;
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *file = zip_source_file_create(target, 0, -1, &cause);
    zip_t *zip = file ? zip_open_from_source(file, ZIP_CREATE | ZIP_TRUNCATE, &cause) : NULL;
    if (!zip) zip_source_free(file), (void)fail_writing(&cause, path, error);
    zip_error_fini(&cause);
    return zip;
}

bool archive_write(const ArchivePlan *plan, const char *path, Error *error) {
    Writing writing = {.plan = plan, .error = error};
    Supply *supplies = calloc((size_t)plan->count + 1, sizeof *supplies);
    if (!supplies) return FAIL_MEMORY(error);
    zip_t *zip = create(path, error);
    bool ok = zip != NULL;
    for (int32_t i = 0; ok && i < plan->count; i++) {
        supplies[i] = (Supply){.writing = &writing, .index = i};
        ok = add_entry(zip, &plan->entries[i], &supplies[i]);
    }
    ok = ok && zip_close(zip) == 0;
    if (zip && !ok) {
        if (!writing.failed) (void)fail_writing(zip_get_error(zip), path, error);
        zip_discard(zip);
    }
    free(supplies);
    return ok;
}
