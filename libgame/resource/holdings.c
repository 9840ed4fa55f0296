#include "resource/holdings.h"

#include "picture/kinds/kinds.h"
#include "picture/kinds/spilled.h"
#include "resource/cycles.h"
#include "resource/image_file.h"
#include "resource/sounds.h"
#include "resource/takes.h"

enum { LEAST_TO_SPILL = 4096, LONGEST_HELD_SECONDS = 4, MILLION = 1000000 };

bool library_reach_all(Library *library, Error *error) {
    return (!library->game->images.count || library_survey(library, 0, error)) &&
           library_reach_sounds(library, error);
}

int32_t holding_source(const Library *library, int32_t image, int32_t index) {
    const ImageDef *def = &library->game->images.items[image];
    if (def->source == IMAGE_CUTOUT || def->source == IMAGE_PART) return index ? NONE : def->from;
    if (def->source == IMAGE_TILE) {
        const TileDef *tiles = library->game->tiles.items, *tile = &tiles[def->tile];
        return index < tile->frame_count ? tiles[tile->frames[index].tile].image : index ? NONE : tile->image;
    }
    return index < def->layer_count ? def->layers[index].image : NONE;
}

static size_t image_bytes(const LibraryImage *image) {
    const Picture *own = image->hosts ? image->hosts->picture : image->picture;
    size_t bytes = image->tile_bytes + (own ? own->bytes : 0);
    if (image->mask) bytes += image->mask->stride * (size_t)image->mask->size.h;
    for (int32_t i = 0; i < image->frame_count; i++) bytes += sprite_bytes(image->frames[i]);
    for (int32_t i = 0; i < image->takes.count; i++) bytes += image->takes.items[i]->picture->bytes;
    return bytes;
}

int64_t holding_bytes(const Library *library, Resource resource) {
    if (resource.shelf == SHELF_PICTURES) return (int64_t)image_bytes(&library->images.items[resource.index]);
    const Clip *clip = library->sounds.items[resource.index].clip;
    return clip ? (int64_t)clip_bytes(clip) : 0;
}

int64_t holding_spilled_bytes(const Library *library, Resource resource) {
    const HostsPicture *hosts =
        resource.shelf == SHELF_PICTURES ? library->images.items[resource.index].hosts : NULL;
    return hosts ? (int64_t)picture_spilled_bytes(hosts->picture) : 0;
}

int64_t holding_expected_bytes(const Library *library, Resource resource) {
    int64_t largest = library_use(library, resource)->largest;
    if (largest) return largest;
    if (resource.shelf == SHELF_SOUNDS) {
        const int64_t longest = (int64_t)LONGEST_HELD_SECONDS * MILLION;
        int64_t length = library->game->sounds.items[resource.index].length;
        return (length ? min64(length, longest) : longest) * SOUND_RATE / MILLION * (int64_t)sizeof(Stereo);
    }
    const ImageDef *def = &library->game->images.items[resource.index];
    int64_t pixels = (int64_t)def->size.w * def->size.h;
    return def->source == IMAGE_FILE ? pixels * 4 : def->source == IMAGE_CUTOUT ? pixels / 8 : 0;
}

void holding_empty(LibraryImage *image) {
    for (int32_t frame = 0; frame < image->frame_count; frame++) sprite_destroy(image->frames[frame]);
    free((void *)image->frames);
    picture_release(image->picture);
    cycles_free(image->cycled);
    image_file_free_mask(image->mask);
    image->frames = NULL;
    image->frame_count = 0;
    image->picture = NULL;
    image->cycled = NULL;
    image->mask = NULL;
}

static bool spill(Library *library, HostsPicture *hosts, Error *error) {
    if (!library->scratch) library->scratch = scratch_create(error);
    if (!library->scratch) return false;
    if (hosts->offset == NONE) hosts->offset = scratch_reserve(library->scratch, hosts->picture->bytes);
    return picture_spill(hosts->picture, library->scratch, hosts->offset, error);
}

/* Whatever else watches the picture may be on show. */
static bool watches_alone(const HostsPicture *hosts) {
    return hosts->picture->watchers == &hosts->watcher && !hosts->watcher.next;
}

bool holding_can_spill(const HostsPicture *hosts) {
    return watches_alone(hosts) && hosts->picture->bytes >= LEAST_TO_SPILL &&
           picture_can_spill(hosts->picture);
}

static void put_away(Library *library, HostsPicture *hosts) {
    Error error;
    if (watches_alone(hosts) && hosts->picture->kind->form == PICTURE_COMPRESSED)
        (void)picture_unload(hosts->picture);
    if (!holding_can_spill(hosts) || spill(library, hosts, &error) || library->warned_of_scratch) return;
    library->warned_of_scratch = true;
    error_set(&error, error.kind, "%s; pictures stay in memory, unless TMPDIR names a folder with room",
              error.message);
    if (library->warn) library->warn(library->owner, error.message);
}

void holding_release(Library *library, Resource resource) {
    if (resource.shelf == SHELF_SOUNDS) {
        clip_release(library->sounds.items[resource.index].clip);
        library->sounds.items[resource.index].clip = NULL;
        return;
    }
    LibraryImage *image = &library->images.items[resource.index];
    holding_empty(image);
    takes_drop(library, resource.index);
    image->tile_bytes = 0;
    if (image->hosts) put_away(library, image->hosts);
}

void holdings_drop_tiles(Library *library) {
    for (int32_t i = 0; i < library->tiles.count; i++) {
        LibraryTile *tile = &library->tiles.items[i];
        if (!tile->sprite || library->images.items[library->game->tiles.items[i].image].tile_bytes) continue;
        sprite_destroy(tile->sprite);
        tile->sprite = NULL;
    }
}
