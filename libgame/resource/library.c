#include "resource/library.h"

#include "picture/codecs/codecs.h"
#include "resource/stand_in.h"
#include "resource/tile.h"

void library_free(Library *library) {
    for (int32_t i = 0; i < library->tiles.count; i++) {
        sprite_destroy(library->tiles.items[i].sprite);
        picture_release(library->tiles.items[i].own);
    }
    for (int32_t i = 0; i < library->images.count; i++) {
        LibraryImage *image = &library->images.items[i];
        for (int32_t frame = 0; frame < image->frame_count; frame++) sprite_destroy(image->frames[frame]);
        free((void *)image->frames);
        picture_release(image->picture);
    }
    ARRAY_FREE(&library->tiles);
    ARRAY_FREE(&library->images);
}

static bool reach_image(Library *library, int32_t image, Error *error) {
    while (library->images.count <= image)
        if (!ARRAY_PUSH(&library->images, (LibraryImage){0})) return FAIL_MEMORY(error);
    return true;
}

/* The picture itself if there is no key, and otherwise a keyed copy. Either way the caller owns it. */
static Picture *with_key(Picture *picture, int32_t key, Error *error) {
    if (key == NO_KEY) return picture_retain(picture);
    Bitmap bitmap;
    return picture_to_bitmap(picture, &bitmap, error) ? picture_from_bitmap(&bitmap, key, error) : NULL;
}

bool library_adopt(Library *library, int32_t image, Picture *picture, int32_t key, Error *error) {
    Picture *keyed = reach_image(library, image, error) ? with_key(picture, key, error) : NULL;
    if (keyed) library->images.items[image].picture = keyed;
    return keyed != NULL;
}

static bool read_file(const ImageDef *def, Bitmap *bitmap, Error *error) {
    if (!bitmap_load(def->file, bitmap, error)) return false;
    if (bitmap->size.w == def->size.w && bitmap->size.h == def->size.h) return true;
    bitmap_free(bitmap);
    return FAIL(error, ERROR_DATA, "%s has changed its size since the game was loaded; load the game again",
                def->file);
}

/* A cut-out's source has been made already. */
static Picture *make_picture(const Library *library, const ImageDef *def, Error *error) {
    int32_t key = def->keyed ? (int32_t)def->key : NO_KEY;
    Bitmap bitmap;
    if (!(def->source == IMAGE_STAND_IN ? stand_in_draw(&bitmap, error) : read_file(def, &bitmap, error)))
        return NULL;
    if (def->source != IMAGE_CUTOUT) return picture_from_bitmap(&bitmap, key, error);

    Picture *cutout = picture_cut(library->images.items[def->from].picture, &bitmap, def->cut_at, error);
    bitmap_free(&bitmap);
    return cutout;
}

/* Follows cut-outs to their sources, as far as the last that has not been made. */
static int32_t first_needed(const Library *library, int32_t image) {
    const ImageDef *defs = library->game->images.items;
    while (defs[image].source == IMAGE_CUTOUT && !library->images.items[defs[image].from].picture)
        image = defs[image].from;
    return image;
}

static const Picture *fail_at(Place place, Error *error) {
    if (place.file && error->kind != ERROR_MEMORY)
        error_set(error, error->kind, "%s:%d:%d: %s", place.file, place.line, place.column, error->message);
    return NULL;
}

const Picture *library_picture(Library *library, int32_t image, Error *error) {
    const ImageDef *defs = library->game->images.items;
    if (!reach_image(library, library->game->images.count - 1, error)) return NULL;
    while (!library->images.items[image].picture) {
        int32_t next = first_needed(library, image);
        library->images.items[next].picture = make_picture(library, &defs[next], error);
        if (!library->images.items[next].picture) return fail_at(defs[next].place, error);
    }
    return library->images.items[image].picture;
}

const Sprite *library_prepare_frame(Library *library, int32_t image, int32_t frame, Error *error) {
    const ImageDef *def = &library->game->images.items[image];
    const Picture *picture = library_picture(library, image, error);
    if (!picture) return NULL;
    LibraryImage *entry = &library->images.items[image];
    if (!entry->frames)
        entry->frames = (Sprite **)calloc((size_t)image_def_frame_count(def), sizeof(Sprite *));
    Sprite *sprite = entry->frames ? sprite_create(picture, image_def_frame_rect(def, frame)) : NULL;
    if (!sprite) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    entry->frame_count = max32(entry->frame_count, frame + 1);
    return entry->frames[frame] = sprite;
}

static bool prepare_tile(Library *library, const TileDef *def, LibraryTile *tile, Error *error) {
    const Picture *picture = library_picture(library, def->image, error);
    if (!picture) return false;
    if (!tile->own && !tile_is_plain(def)) {
        tile->own = tile_bake(def, picture, error);
        if (!tile->own) return false;
    }
    tile->sprite = tile->own ? sprite_create(tile->own, rect_of_size(tile->own->size))
                             : sprite_create(picture, def->source);
    return tile->sprite || FAIL_MEMORY(error);
}

const Sprite *library_tile(Library *library, int32_t tile, Error *error) {
    while (library->tiles.count <= tile) {
        if (ARRAY_PUSH(&library->tiles, (LibraryTile){0})) continue;
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    LibraryTile *entry = &library->tiles.items[tile];
    return entry->sprite || prepare_tile(library, &library->game->tiles.items[tile], entry, error)
               ? entry->sprite
               : NULL;
}

static bool check_image(const ImageDef *def, Error *error) {
    Bitmap bitmap;
    if (!read_file(def, &bitmap, error)) return false;
    bitmap_free(&bitmap);
    return true;
}

void library_check(const GameDef *game, Faults *faults) {
    for (int32_t i = 0; i < game->images.count; i++) {
        const ImageDef *def = &game->images.items[i];
        Error error;
        if (def->file && def->size.w && !check_image(def, &error)) fault_from(faults, def->place, &error);
    }
}
