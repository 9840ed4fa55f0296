/* Games that are only looked at, and that an editor loads anew after each change. */
#include <string.h>

#include "api/picture.h"
#include "api/tools/folder.h"
#include "picture/codecs/codecs.h"
#include "picture/kinds/composed.h"
#include "resource/cels.h"

static bool is_still_file(const ImageDef *def) {
    return def->source == IMAGE_FILE && !def->length;
}

static bool reads_alike(const ImageDef *a, const ImageDef *b) {
    return a->source == b->source && a->length == b->length && strcmp(a->file, b->file) == 0 &&
           a->keyed == b->keyed && a->key == b->key && a->compressed == b->compressed &&
           !a->cycle_count == !b->cycle_count && a->cut_at.x == b->cut_at.x && a->cut_at.y == b->cut_at.y;
}

typedef struct Heritage {
    const Game *old;
    const uint64_t *old_stamps, *stamps;
    Table by_file; /* Into the old images, for those with no name or a new one. */
} Heritage;

/* The picture that the last preview had for an image, if it would come out the same. */
static Picture *inherit(const Heritage *heritage, const Game *game, int32_t image) {
    const GameDef *old = heritage->old->def;
    const LibraryImage *had = heritage->old->library.images.items;
    const ImageDef *def = &game->def->images.items[image];
    int32_t index = def->name ? table_get(&old->image_names, def->name) : NONE;
    if (index == NONE) index = table_get(&heritage->by_file, def->file);
    if (index == NONE || index >= heritage->old->library.images.count ||
        !reads_alike(def, &old->images.items[index]) ||
        heritage->stamps[image] != heritage->old_stamps[index])
        return NULL;
    if (def->source != IMAGE_CUTOUT) return had[index].picture;
    const LibraryImage *from = &game->library.images.items[def->from];
    return is_still_file(&game->def->images.items[def->from]) && !(from->traits & RESTLESS) &&
                   from->picture && from->picture == had[old->images.items[index].from].picture
               ? had[index].picture
               : NULL;
}

/* If memory runs out, they are decoded again instead. */
static void share_pictures(Heritage *heritage, Game *game) {
    const Library *old = &heritage->old->library;
    Error unmet;
    for (int32_t i = 0; i < old->images.count; i++)
        if (old->images.items[i].picture && old->game->images.items[i].file)
            (void)table_set(&heritage->by_file, old->game->images.items[i].file, i);
    for (int cutouts = 0; cutouts < 2; cutouts++) {
        for (int32_t i = 0; i < game->def->images.count && library_survey(&game->library, i, &unmet); i++) {
            const ImageDef *def = &game->def->images.items[i];
            LibraryImage *entry = &game->library.images.items[i];
            if (entry->picture || (cutouts ? def->source != IMAGE_CUTOUT : !is_still_file(def))) continue;
            Picture *picture = inherit(heritage, game, i);
            if (picture) entry->picture = picture_retain(picture);
            entry->use.touched = game->library.ledger.grown = true;
        }
    }
    table_free(&heritage->by_file);
}

static bool preview(gmt_folder *folder, gm_handle *handle) {
    gm_engine *engine = folder->engine;
    FileOrigin origin = folder_origin(folder);
    origin.memo = &folder->memo;
    origin.scriptless = true;
    if (!game_load(engine, &origin, false, handle)) return false;
    Game *game = engine_need(engine, *handle, GM_HANDLE_GAME);
    const GameDef *def = game->def;
    ARRAY(uint64_t) stamps = {0};
    bool ok = true;
    for (int32_t i = 0; ok && i < def->images.count; i++) {
        const char *file = def->images.items[i].file;
        ok = ARRAY_PUSH(&stamps, file ? files_stamp(def->root, file) : 0);
    }
    for (int32_t i = 0; ok && i < def->files.count; i++) ok = watch_add(&folder->watch, def->files.items[i]);
    const Game *old = ok && folder->preview ? engine_need(engine, folder->preview, GM_HANDLE_GAME) : NULL;
    if (old && !old->added_to && stamps.items)
        share_pictures(&(Heritage){.old = old, .old_stamps = folder->stamps.items, .stamps = stamps.items},
                       game);
    ARRAY_FREE(&folder->stamps);
    folder->stamps.items = stamps.items;
    folder->preview = ok ? *handle : 0;
    if (!ok) game_destroy(game);
    return ok || FAIL_MEMORY(&engine->error);
}

gm_status gmt_folder_preview(gmt_folder *folder, gm_handle *game) {
    return API_CALL(folder->engine, preview(folder, game));
}

bool gmt_each_definition(gm_engine *engine, gm_handle handle, gmt_definition *tell, void *context) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game) return false;
    const GameDef *def = game->def;
    const World *world = game_world(game);
    for (int32_t i = 0; i < def->images.count + world_slot_count(world); i++) {
        int32_t slot = i - def->images.count;
        Ref ref = {0};
        Place place = slot < 0 ? def->images.items[i].place : world_definition_at(world, slot, &ref);
        gm_handle made;
        if (!place.file) continue;
        if (!(slot < 0 ? game_image_handle(game, i, &made) : game_handle_of(game, ref, &made)) ||
            !tell(context, made, files_name(def->root, place.file), place.line, place.column))
            return false;
    }
    return true;
}

/* A decoder's picture moves on, so what varies is copied. */
static Picture *picture_of(Cel cel, bool varies, Error *error) {
    Picture *whole = picture_compose((Size){cel.source.w, cel.source.h},
                                     &(Layer){cel.picture, cel.source, {0, 0}}, 1, error);
    if (!whole || !varies) return whole;
    Bitmap bitmap;
    bool ok = picture_prepare(whole, error) && picture_to_bitmap(whole, &bitmap, error);
    picture_release(whole);
    return ok ? picture_from_bitmap(&bitmap, NO_KEY, error) : NULL;
}

static bool image_frame(gm_engine *engine, gm_handle handle, int32_t frame, gm_handle *picture) {
    Error *error = &engine->error;
    Target image;
    if (!target_of(engine, handle, KIND_BIT(GM_HANDLE_IMAGE), &image) ||
        !need_whole(frame, 0, image_def_frame_count(&image.game->def->images.items[image.ref.slot]) - 1,
                    "the frame", error))
        return false;
    Lease lease = {0};
    Request request = {.lease = &lease};
    Cel cel;
    lease_begin(&lease, &image.game->library, 0);
    bool ok = cel_of_frame(&request, image.ref.slot, frame, &cel, error) &&
              picture_hand_over(engine, picture_of(cel, request.traits & RESTLESS, error), picture);
    lease_free(&lease);
    return ok;
}

gm_status gmt_image_frame(gm_engine *engine, gm_handle image, int32_t frame, gm_handle *picture) {
    return API_CALL(engine, image_frame(engine, image, frame, picture));
}

bool gmt_picture_encode(gm_engine *engine, gm_handle handle, uint8_t **png, size_t *size) {
    const Picture *picture = picture_need_ready(engine, handle);
    Bitmap bitmap;
    Bytes file = {0};
    if (!picture || !picture_to_bitmap(picture, &bitmap, &engine->error)) return false;
    bool ok = bitmap_encode_png(&bitmap, &file, &engine->error);
    bitmap_free(&bitmap);
    *png = file.data, *size = file.size;
    return ok;
}
