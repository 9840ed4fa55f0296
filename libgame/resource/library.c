#include "resource/library.h"

#include "files/scratch.h"
#include "resource/cels.h"
#include "resource/fetcher.h"
#include "resource/holdings.h"
#include "resource/image_file.h"
#include "resource/sounds.h"
#include "resource/takes.h"
#include "resource/tile.h"

static void free_image(LibraryImage *image) {
    holding_empty(image);
    if (image->hosts) {
        picture_unwatch(image->hosts->picture, &image->hosts->watcher);
        picture_release(image->hosts->picture);
    }
    free(image->hosts);
    ARRAY_FREE(&image->takes);
}

void library_free(Library *library) {
    fetcher_free(library);
    scratch_release(library->scratch);
    library->scratch = NULL;
    derived_cache_free(&library->derived);
    takes_free(library);
    for (int32_t i = 0; i < library->tiles.count; i++) sprite_destroy(library->tiles.items[i].sprite);
    for (int32_t i = 0; i < library->images.count; i++) free_image(&library->images.items[i]);
    for (int32_t i = 0; i < library->sounds.count; i++)
        if (library->sounds.items[i].clip) clip_release(library->sounds.items[i].clip);
    ARRAY_FREE(&library->sounds);
    ARRAY_FREE(&library->tiles);
    ARRAY_FREE(&library->images);
    free(library->hosts_changes);
    library->hosts_changes = NULL;
}

Library library_like(const Library *library, const GameDef *game) {
    return (Library){.game = game,
                     .kernels = library->kernels,
                     .typesetter = library->typesetter,
                     .transcript = library->transcript,
                     .warn = library->warn,
                     .owner = library->owner};
}

static bool reach_image(Library *library, int32_t image, Error *error) {
    while (library->images.count <= image)
        if (!ARRAY_PUSH(&library->images, (LibraryImage){0})) return FAIL_MEMORY(error);
    return true;
}

static void count_change(Watcher *watcher, Rect area) {
    (void)area;
    ++*(uint64_t *)watcher->owner;
}

bool library_watch(Library *library, Picture *picture, Watcher *watcher, Error *error) {
    if (!library->hosts_changes) library->hosts_changes = calloc(1, sizeof *library->hosts_changes);
    if (!library->hosts_changes) return FAIL_MEMORY(error);
    *watcher = (Watcher){.changed = count_change, .owner = library->hosts_changes};
    picture_watch(picture, watcher);
    return true;
}

bool library_adopt(Library *library, int32_t image, Picture *picture, int32_t key, Error *error) {
    HostsPicture *hosts = malloc(sizeof *hosts);
    if (!hosts) return FAIL_MEMORY(error);
    if (!reach_image(library, image, error) || !library_watch(library, picture, &hosts->watcher, error)) {
        free(hosts);
        return false;
    }
    hosts->picture = picture_retain(picture);
    hosts->key = key;
    hosts->revision = picture->revision;
    hosts->offset = NONE;
    library->images.items[image].use.touched = library->ledger.grown = true;
    library->images.items[image].hosts = hosts;
    return true;
}

void library_warn(Library *library, int32_t image, const Error *fault) {
    Error told;
    if (!library->warn || !reach_image(library, image, &told) || library->images.items[image].warned) return;
    library->images.items[image].warned = true;
    Place place = library->game->images.items[image].place;
    told = *fault;
    /* A fault in a script has a place of its own. */
    if (place.file && library->game->images.items[image].source != IMAGE_SCRIPT)
        error_set(&told, told.kind, "%s:%d:%d: %s", place.file, place.line, place.column, told.message);
    library->warn(library->owner, told.message);
}

static uint8_t survey(Library *library, int32_t image) {
    if (library->images.items[image].traits) return library->images.items[image].traits;
    const ImageDef *def = &library->game->images.items[image];
    unsigned traits = HAS_BEEN_SURVEYED | (def->length ? HAS_REEL : 0) | (def->cycle_count ? HAS_CYCLES : 0);
    if (def->source == IMAGE_SCRIPT) traits |= HAS_STROKES;
    if (def->source == IMAGE_HOST) traits |= def->cycle_count ? HAS_HOSTS | HAS_HOSTS_CYCLES : HAS_HOSTS;
    if (def->source == IMAGE_CUTOUT) traits |= HAS_CUTOUT;
    if (def->source == IMAGE_CUTOUT || def->source == IMAGE_PART) traits |= survey(library, def->from);
    for (int32_t i = 0; i < def->layer_count; i++) traits |= survey(library, def->layers[i].image);
    return library->images.items[image].traits = (uint8_t)traits;
}

uint8_t library_survey(Library *library, int32_t image, Error *error) {
    return reach_image(library, library->game->images.count - 1, error) ? survey(library, image) : 0;
}

bool library_load(Library *library, int32_t image, Error *error) {
    uint8_t traits = library_survey(library, image, error);
    if (!traits || traits & VARIES) return traits != 0;
    /* It takes no decoder, so it need not count as a painting. */
    Lease lease = {.library = library};
    Cel cel;
    bool ok = cel_of_frame(&(Request){.lease = &lease}, image, 0, &cel, error);
    lease_free(&lease);
    return ok;
}

static bool prepare_tile(Library *library, const TileDef *def, LibraryTile *tile, Error *error) {
    Cel sheet;
    if (!library_survey(library, def->image, error) || !cel_of_file(library, def->image, &sheet, error) ||
        !picture_prepare(sheet.picture, error))
        return false;
    Picture *picture =
        tile_is_plain(def) ? picture_retain(sheet.picture) : tile_bake(def, sheet.picture, error);
    if (!picture) return false;
    Sprite *sprite = sprite_create(picture, tile_is_plain(def) ? def->source : rect_of_size(picture->size));
    picture_release(picture);
    if (sprite ? sprite_prepare(sprite, true, library_kernels(library), error) : FAIL_MEMORY(error))
        tile->sprite = sprite;
    else
        sprite_destroy(sprite);
    if (!tile->sprite) return false;
    library->images.items[def->image].tile_bytes +=
        sprite_bytes(sprite) + (tile_is_plain(def) ? 0 : sprite->picture->bytes);
    library->ledger.grown = true;
    return true;
}

const Sprite *library_tile(Library *library, int32_t tile, Error *error) {
    while (library->tiles.count <= tile) {
        if (ARRAY_PUSH(&library->tiles, (LibraryTile){0})) continue;
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    LibraryTile *entry = &library->tiles.items[tile];
    if (entry->sprite) library->images.items[library->game->tiles.items[tile].image].use.touched = true;
    return entry->sprite || prepare_tile(library, &library->game->tiles.items[tile], entry, error)
               ? entry->sprite
               : NULL;
}

void library_check(const GameDef *game, Faults *faults) {
    for (int32_t i = 0; i < game->images.count; i++) {
        const ImageDef *def = &game->images.items[i];
        Error error;
        if (def->file && def->size.w && !image_file_check(def, &error))
            fault_from(faults, def->place, &error);
    }
    sounds_check(game, faults);
}
