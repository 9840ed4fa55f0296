#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for realpath(). */
#include "api/tools/folder.h"

#include <errno.h>
#include <string.h>

#include "api/tools/verdict.h"
#include "base/hash.h"
#include "files/folders.h"
#include "load/tiled/tiled.h"
#include "resource/image_file.h"
#include "resource/sounds.h"

bool tools_accept(gm_engine *engine, Faults *faults) {
    bool ok = engine_accept(engine, faults);
    faults_free(faults);
    return ok;
}

/* With the links to its folder followed, so that it is known by one path however it was named. */
static bool open_disk(gmt_folder *folder, const char *path) {
    Error *error = &folder->engine->error;
    Files *named = files_of_origin(&(FileOrigin){.path = path}, tiled_is_map_path, error);
    if (!named) return false;
    const char *start = files_start(named);
    bool ok = !files_are_packed(named) ||
              FAIL(error, ERROR_REFUSED, "%.800s is a pack; open the folder that it was made from", path);
    ok = ok && (!tiled_is_map_path(start) ||
                FAIL(error, ERROR_REFUSED, "%.800s is a map; open the game whose page shows it", path));
    ok = ok && ((path_beside(folder->name, start, ".") && realpath(folder->name, folder->path)) ||
                system_fail(error, "read", path, errno));
    Buffer whole = {0};
    if (ok) buffer_format(&whole, "%s/%s", folder->path, start + path_folder_length(start));
    if (ok && (!whole.failed || FAIL_MEMORY(error)))
        folder->disk = files_of_origin(&(FileOrigin){.path = buffer_text(&whole)}, tiled_is_map_path, error);
    buffer_free(&whole);
    files_release(named);
    return folder->disk != NULL;
}

gmt_folder *gmt_folder_open(gm_engine *engine, const char *path) {
    gmt_folder *folder = calloc(1, sizeof *folder);
    if (!folder) return (void)FAIL_MEMORY(&engine->error), NULL;
    folder->engine = engine;
    if (open_disk(folder, path)) return folder;
    free(folder);
    return NULL;
}

void gmt_folder_close(gmt_folder *folder) {
    if (!folder) return;
    files_release(folder->disk);
    drafts_free(&folder->drafts);
    memo_free(&folder->memo);
    watch_free(&folder->watch);
    ARRAY_FREE(&folder->stamps);
    free(folder);
}

const char *gmt_folder_path(const gmt_folder *folder) {
    return folder->path;
}

const char *gmt_folder_start(const gmt_folder *folder) {
    return files_name(folder->disk, files_start(folder->disk));
}

bool gmt_folder_find(gmt_folder *folder, const char *holder, const char *written, const char **name,
                     const char **real) {
    *name = folder->name, *real = folder->real;
    return files_locate(folder->disk, holder ? holder : "", written, folder->name, folder->real,
                        &folder->engine->error);
}

bool gmt_folder_lay(gmt_folder *folder, const char *name, const void *bytes, size_t size) {
    Error *error = &folder->engine->error;
    const char *found, *real;
    if (!bytes) return drafts_set(&folder->drafts, name, NULL, NULL, 0);
    if (!gmt_folder_find(folder, NULL, name, &found, &real)) return false;
    Stream *stream = stream_of_memory(bytes, size, name, error);
    bool ok =
        stream && (drafts_set(&folder->drafts, name, real, stream, ++folder->laid) || FAIL_MEMORY(error));
    stream_release(stream);
    return ok;
}

bool gmt_folder_has_stirred(gmt_folder *folder) {
    bool stirred = false;
    for (int32_t i = 0; i < folder->watch.files.count; i++) {
        Watched *file = &folder->watch.files.items[i];
        uint64_t stamp = file_stamp(file->path);
        stirred |= stamp != file->stamp;
        file->stamp = stamp;
    }
    return stirred;
}

gm_status gmt_folder_load(gmt_folder *folder, gm_handle *game) {
    FileOrigin origin = folder_origin(folder);
    return API_CALL(folder->engine, game_load(folder->engine, &origin, false, game));
}

static void check_pictures(Memo *memo, const GameDef *game, Faults *faults) {
    for (int32_t i = 0; i < game->images.count; i++) {
        const ImageDef *def = &game->images.items[i];
        uint64_t question = hash_word(hash_word(hash_text(0, "checked"), def->source), !def->cycle_count);
        Error error;
        if (!def->file || !def->size.w || memo_recall(memo, game->root, def->file, question)) continue;
        if (image_file_check(def, &error))
            (void)memo_note(memo, game->root, def->file, question, NULL, 0);
        else
            fault_from(faults, def->place, &error);
    }
}

static void check_sounds(Memo *memo, const GameDef *game, Faults *faults) {
    uint64_t question = hash_text(0, "heard");
    bool known = true;
    for (int32_t i = 0; known && i < game->sounds.count; i++)
        known = !game->sounds.items[i].file ||
                memo_recall(memo, game->root, game->sounds.items[i].file, question);
    int32_t before = faults->errors + faults->warnings;
    if (!known) sounds_check(game, faults);
    for (int32_t i = 0; !known && faults->errors + faults->warnings == before && i < game->sounds.count; i++)
        if (game->sounds.items[i].file)
            (void)memo_note(memo, game->root, game->sounds.items[i].file, question, NULL, 0);
}

/* After a fault, what is missing may be about to come. */
static void watch_for_mending(gmt_folder *folder, const GameDef *game) {
    for (int32_t i = 0; i < game->files.count; i++)
        (void)(watch_add(&folder->watch, game->files.items[i]) &&
               watch_add_folder_of(&folder->watch, game->files.items[i]));
}

static bool check(gmt_folder *folder, const char **warnings) {
    FileOrigin origin = folder_origin(folder);
    Faults faults = {0};
    origin.thorough = true;
    GameDef *def = game_load_def(folder->engine, &origin, &faults);
    if (def && !faults.out_of_memory) {
        check_pictures(&folder->memo, def, &faults);
        check_sounds(&folder->memo, def, &faults);
    }
    if (def && faults.errors) watch_for_mending(folder, def);
    game_def_destroy(def);
    if (!engine_accept(folder->engine, &faults)) return false;
    engine_give_warnings(folder->engine, &faults, warnings);
    return true;
}

gm_status gmt_folder_check(gmt_folder *folder, const char **warnings) {
    return API_CALL(folder->engine, check(folder, warnings));
}

uint64_t gmt_file_stamp(const char *path) {
    return file_stamp(path);
}

bool gmt_file_read(gm_engine *engine, const char *path, uint8_t **bytes, size_t *size) {
    enum { MOST_BYTES = 1 << 30 };
    Bytes read = {0};
    bool ok = file_read(path, MOST_BYTES, &read, &engine->error);
    *bytes = read.data, *size = read.size;
    return ok;
}

static bool make_holder(const char *path, bool shared, Error *error) {
    char holder[PATH_BYTES];
    if (!path_beside(holder, path, "")) return system_fail(error, "write", path, errno);
    return shared ? folder_make_shared(holder, error) : folder_make(holder, error);
}

bool gmt_files_replace(gm_engine *engine, gmt_writing *files, int32_t count) {
    Error *error = &engine->error;
    Staged *staged = calloc((size_t)count + 1, sizeof *staged);
    if (!staged) return FAIL_MEMORY(error);
    int32_t ready = 0;
    while (ready < count && make_holder(files[ready].path, true, error) &&
           file_stage(files[ready].path, files[ready].bytes, files[ready].size, &staged[ready], error))
        ready++;
    bool ok = ready == count;
    for (int32_t i = 0; i < ready; i++)
        if (ok)
            ok = files[i].done = file_commit(&staged[i], error);
        else
            file_discard(&staged[i]);
    free(staged);
    return ok;
}

bool gmt_file_replace_private(gm_engine *engine, const char *path, const void *bytes, size_t size) {
    return make_holder(path, false, &engine->error) &&
           file_replace_private(path, bytes, size, &engine->error);
}
