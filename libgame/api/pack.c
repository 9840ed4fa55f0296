/* Games with overlays, and packing them. */
#include "api/arguments.h"
#include "api/game.h"
#include "files/packing.h"
#include "picture/codecs/codecs.h"
#include "play/language/po.h"
#include "play/language/shelf.h"
#include "resource/first_picture.h"

static const gm_load_desc defaults = {0};

void gm_load_desc_init(gm_load_desc *desc, size_t size) {
    desc_init(desc, size, &defaults, sizeof defaults);
}

static bool need_paths(const char *const *paths, int32_t count, const char *what, Error *error) {
    if (count > MAX_OVERLAYS) return FAIL(error, ERROR_LIMIT, "%s has at most %d paths", what, MAX_OVERLAYS);
    bool ok = need_array((const void *)paths, count, what, error);
    for (int32_t i = 0; ok && i < count; i++)
        ok = paths[i] || FAIL(error, ERROR_ARGUMENT, "%s has a NULL in it", what);
    return ok;
}

static bool take_origin(const gm_load_desc *given, FileOrigin *origin, Error *error) {
    gm_load_desc desc = defaults;
    if (!DESC_READ(&desc, given, error)) return false;
    *origin = (FileOrigin){.path = desc.path,
                           .overlays = desc.overlays,
                           .allowed = desc.allowed,
                           .overlay_count = desc.overlay_count,
                           .allowed_count = desc.allowed_count};
    return need_paths(desc.overlays, desc.overlay_count, "the list of overlays", error) &&
           need_paths(desc.allowed, desc.allowed_count, "the list of what is allowed", error);
}

gm_status gm_game_load_with(gm_engine *engine, const gm_load_desc *desc, gm_handle *game) {
    FileOrigin origin;
    gm_load_desc read = defaults;
    return API_CALL(engine, need_result(game, &engine->error) && take_origin(desc, &origin, &engine->error) &&
                                DESC_READ(&read, desc, &engine->error) &&
                                game_load(engine, &origin, read.preload, game));
}

gm_status gm_game_check_with(gm_engine *engine, const gm_load_desc *desc, const char **warnings) {
    FileOrigin origin;
    if (warnings) *warnings = "";
    return API_CALL(engine,
                    take_origin(desc, &origin, &engine->error) && game_check(engine, &origin, warnings));
}

/* No markup names a translation, so loading has neither listed nor read them. */
static void add_translations(GameDef *def, Paths *paths, Faults *faults) {
    Error error;
    if (!shelf_list(def->root, &def->arena, paths, &error)) fault_from(faults, (Place){0}, &error);
    Table read = {0};
    for (int32_t i = 0; i < paths->count; i++) {
        if (table_get(&read, paths->items[i]) != NONE) continue;
        if (!table_set(&read, paths->items[i], i)) fault_memory(faults);
        Catalog catalog = {0};
        po_read(def->root, paths->items[i], &catalog, faults);
        catalog_free(&catalog);
    }
    table_free(&read);
}

static bool pack(gm_engine *engine, const gm_load_desc *desc, bool patch, const char *target,
                 const char **warnings) {
    Error *error = &engine->error;
    FileOrigin origin;
    if (warnings) *warnings = "";
    if (!take_origin(desc, &origin, error) || !need_pointer(target, "the path to write", error)) return false;
    if (patch && !origin.overlay_count)
        return FAIL(error, ERROR_ARGUMENT, "a patch is made of an overlay; give one");
    origin.noting = true;
    Faults faults = {0};
    GameDef *def = game_check_def(engine, origin, &faults);
    if (!def) return false;
    Paths paths = {0};
    add_translations(def, &paths, &faults);
    for (int32_t i = 0; i < def->files.count; i++)
        if (!ARRAY_PUSH(&paths, def->files.items[i])) fault_memory(&faults);
    bool ok = engine_accept(engine, &faults) && first_picture_note(def, error) &&
              packing_write(&(Packing){def->root, &paths, patch, bitmap_quicken}, target, error);
    if (ok) engine_give_warnings(engine, &faults, warnings);
    faults_free(&faults);
    ARRAY_FREE(&paths);
    game_def_destroy(def);
    return ok;
}

gm_status gm_game_pack(gm_engine *engine, const gm_load_desc *desc, const char *target,
                       const char **warnings) {
    return API_CALL(engine, pack(engine, desc, false, target, warnings));
}

gm_status gm_game_pack_patch(gm_engine *engine, const gm_load_desc *desc, const char *target,
                             const char **warnings) {
    return API_CALL(engine, pack(engine, desc, true, target, warnings));
}
