/* The images of tile objects, tall tiles, text and shapes. */
#include <inttypes.h>
#include <stdio.h>

#include "base/hash.h"
#include "load/tiled/objects/objects.h"
#include "model/label_def.h"

enum { USUAL_TEXT_SIZE = 16, LARGEST_TEXT = 1024, MICROSECONDS_A_MILLISECOND = 1000 };

/* Its frames are wanted, and not how it stands in a cell. */
static const MapTile *plain_tile(Map *map, const MapObject *object) {
    Cast *cast = map->cast;
    uint32_t gid = object->gid & GID_ID;
    uint64_t key = hash_word(hash_word(0, (uintptr_t)object->set), gid);
    int32_t known = id_table_get(&cast->tile_keys, key);
    if (known != NONE) return &cast->tiles.items[known];
    MapTile tile = {0};
    bool ok = tiled_make_tile(map, object->set, gid, &tile) &&
              map_allocated(map, ARRAY_PUSH(&cast->tiles, tile) &&
                                     id_table_set(&cast->tile_keys, key, cast->tiles.count - 1));
    return ok ? &cast->tiles.items[cast->tiles.count - 1] : NULL;
}

/* From a tile object's position to the middle of its box, before it is turned. */
static Vec way_to_middle(Map *map, const Tileset *set, Vec size) {
    static const char *const alignments[] = {"unspecified", "topleft",     "top",   "topright",
                                             "left",        "center",      "right", "bottomleft",
                                             "bottom",      "bottomright", NULL};
    const int32_t bottom_left = 6, bottom = 7;
    int32_t chosen = tiled_choice(map, set->element, "objectalignment", alignments);
    int32_t usual = map->layout.orientation == ORIENTATION_ISOMETRIC ? bottom : bottom_left;
    int32_t ninth = chosen > 0 ? chosen - 1 : usual;
    return (Vec){size.x * (1 - ninth % 3) / 2, size.y * (1 - ninth / 3) / 2};
}

static bool fit_tile(Map *map, const Entry *entry, Vec room, TileDef *def) {
    const MapObject *object = &entry->object;
    const Number far = number_of(MAX_COORDINATE), rotation = object_number(map, object, "rotation");
    Rect own = def->source;
    Vec size = room;
    if (object->set->keeps_shape)
        size = (Vec){min64(size.x, size.y * own.w / own.h), min64(size.y, size.x * own.h / own.w)};
    Vec offset = {clamp64(object->set->offset.x * size.x / own.w, -far, far),
                  clamp64(object->set->offset.y * size.y / own.h, -far, far)};
    def->flips = (uint8_t)((object->gid & GID_FLIP_X ? FLIP_X : 0) | (object->gid & GID_FLIP_Y ? FLIP_Y : 0));
    if (object->gid & GID_FLIP_DIAGONAL && map->layout.orientation != ORIENTATION_HEXAGONAL) {
        def->flips |= FLIP_DIAGONAL;
        size = (Vec){size.y, size.x};
        offset = vec_add(offset, (Vec){(room.y - room.x) / 2, (room.y - room.x) / 2});
    }
    Vec center = vec_turned(vec_add(way_to_middle(map, object->set, room), offset), rotation);
    return tiled_warp_tile(map, object->own->place, def, vec_add(center, entry->fraction), size, rotation);
}

bool entry_stamp(Map *map, Entry *entry) {
    const MapObject *object = &entry->object;
    const MapTile *plain = plain_tile(map, object);
    TileDef own;
    if (!plain ||
        !tiled_cut_tile(map, object->set, (int32_t)((object->gid & GID_ID) - object->set->first_gid), &own))
        return false;
    MapTile *tile = &entry->tile;
    *tile = (MapTile){.def = plain->def, .frame_count = plain->frame_count};
    Vec room = {object_number(map, object, "width"), object_number(map, object, "height")};
    room =
        (Vec){room.x > 0 ? room.x : number_of(own.source.w), room.y > 0 ? room.y : number_of(own.source.h)};
    if (!fit_tile(map, entry, room, &tile->def)) return false;
    if (plain->frames) {
        MapFrame *frames =
            arena_copy(&map->scratch, plain->frames, (size_t)plain->frame_count, sizeof *frames);
        if (!map_allocated(map, frames)) return false;
        for (int32_t i = 0; i < tile->frame_count; i++)
            if (!fit_tile(map, entry, room, &frames[i].def)) return false;
        tile->frames = frames;
    }
    tiled_read_tile_outlines(map, object->set, object->described, entry_collides(entry) == 1, tile);
    return true;
}

ImageDef image_in(ImageSource source, Place place, Rect bounds) {
    Size size = {max32(bounds.w, 1), max32(bounds.h, 1)};
    return (ImageDef){.place = place,
                      .source = source,
                      .from = NONE,
                      .cut_at = {bounds.x, bounds.y},
                      .size = size,
                      .frame = size,
                      .anchor = {size.w / 2, size.h}};
}

/* An animation that stops has its last frame for an instant, and does not loop. */
static void time_image(const MapTile *tile, ImageDef *image) {
    const MapFrame *last = &tile->frames[tile->frame_count - 1];
    image->loops = last->end != ENDLESS_FRAME;
    int64_t end = image->loops ? last->end : last[-1].end + 1;
    image->length = min64(end, MAX_IMAGE_LENGTH / MICROSECONDS_A_MILLISECOND) * MICROSECONDS_A_MILLISECOND;
}

bool image_of_tile(Map *map, const Layer *layer, const MapTile *tile, ImageDef *image) {
    Rect bounds = tile_bounds(&tile->def);
    for (int32_t i = 0; i < tile->frame_count; i++)
        bounds = rect_union(bounds, tile_bounds(&tile->frames[i].def));
    *image = image_in(IMAGE_TILE, layer->element->place, bounds);
    image->tile = tiled_share_shown(map, layer, tile);
    if (tile->frames) time_image(tile, image);
    return image->tile != NONE;
}

static void warn_of_text(Map *map, const Element *text, bool justified) {
    bool kerned = tiled_flag(map, text, "kerning", true);
    if ((justified || !kerned) && tiled_first_time(map, text))
        fault_warning(map->faults, text->place, "%s",
                      justified ? "justified text is not supported; this is aligned to the left"
                                : "text without kerning is not supported; this is kerned");
}

static LabelDef read_label(Map *map, const Element *text) {
    static const char *const across[] = {"left", "center", "right", "justify", NULL};
    static const char *const down[] = {"top", "center", "bottom", NULL};
    const int32_t justify = 3;
    int32_t aligned = max32(0, tiled_choice(map, text, "halign", across));
    LabelDef label = {.text = text->text, .font = tiled_text(text, "fontfamily", NULL), .color = 0xff000000};
    label.size = element_attribute(text, "pixelsize") ? tiled_whole(map, text, "pixelsize", 1, LARGEST_TEXT)
                                                      : USUAL_TEXT_SIZE;
    (void)tiled_color(map, text, "color", &label.color);
    label.bold = tiled_flag(map, text, "bold", false);
    label.italic = tiled_flag(map, text, "italic", false);
    label.underline = tiled_flag(map, text, "underline", false);
    label.strikeout = tiled_flag(map, text, "strikeout", false);
    label.wraps = tiled_flag(map, text, "wrap", false);
    label.across = aligned % justify;
    label.down = max32(0, tiled_choice(map, text, "valign", down));
    warn_of_text(map, text, aligned == justify);
    return label;
}

/* A box with no size is given room for all of its text. */
static int32_t box_side(Number given, int64_t enough) {
    return (int32_t)clamp64(given > 0 ? number_floor(given + NUMBER_ONE - 1) : enough, 1, MAX_PICTURE_SIDE);
}

static bool image_of_text(Map *map, const Entry *entry, const Layer *layer, ImageDef *image) {
    const MapObject *object = &entry->object;
    LabelDef *label = arena_alloc(&map->scratch, 1, sizeof *label);
    if (!map_allocated(map, label)) return false;
    *label = read_label(map, object_shape(object));
    int64_t lines = 1;
    for (const char *at = label->text; *at; at++) lines += *at == '\n';
    Size box = {
        box_side(object_number(map, object, "width"), (int64_t)label->size * text_length(label->text)),
        box_side(object_number(map, object, "height"), lines * label->size * 3 / 2)};
    label->box = (TileDef){.image = NONE,
                           .source = rect_of_size(box),
                           .opacity = tiled_layer_alpha(layer),
                           .shade = ~layer->tint};
    Vec size = vec_of((Point){box.w, box.h});
    Number rotation = object_number(map, object, "rotation");
    Vec center = vec_add(entry->fraction, vec_turned((Vec){size.x / 2, size.y / 2}, rotation));
    if (!tiled_warp_tile(map, object->own->place, &label->box, center, size, rotation)) return false;
    *image = image_in(IMAGE_LABEL, object->own->place, tile_bounds(&label->box));
    image->label = label;
    return true;
}

bool image_of_entry(Map *map, const Entry *entry, ImageDef *image) {
    Layer layer = *entry->layer;
    Number opacity = tiled_number(map, object_holder(&entry->object, "opacity"), "opacity", NUMBER_ONE);
    layer.opacity = layer.opacity * clamp64(opacity, 0, NUMBER_ONE) / NUMBER_ONE;
    return entry->form == FORM_TEXT ? image_of_text(map, entry, &layer, image)
                                    : image_of_tile(map, &layer, &entry->tile, image);
}

static uint64_t hash_all(uint64_t hash, const int64_t *words, int32_t count) {
    for (int32_t i = 0; i < count; i++) hash = hash_word(hash, (uint64_t)words[i]);
    return hash;
}

static uint64_t hash_tile(uint64_t hash, const TileDef *tile) {
    const int64_t words[] = {tile->source.x,    tile->source.y,    tile->source.w,      tile->source.h,
                             tile->flips,       tile->opacity,     tile->shade,         tile->warp.turn,
                             tile->warp.size.x, tile->warp.size.y, tile->warp.center.x, tile->warp.center.y};
    return hash_all(hash, words, COUNT_OF(words));
}

static uint64_t hash_label(uint64_t hash, const LabelDef *label) {
    const int64_t words[] = {label->size,      label->color, label->bold,   label->italic, label->underline,
                             label->strikeout, label->wraps, label->across, label->down};
    hash = hash_text(hash_text(hash_tile(hash, &label->box), label->text), label->font);
    return hash_all(hash, words, COUNT_OF(words));
}

/* Of nothing that depends on the machine or on the rest of the game, since saves go by an image's name. */
static uint64_t hash_image(const GameDef *game, const ImageDef *image) {
    const Shape shapes[] = {image->body, image->trigger, image->outline};
    const int64_t words[] = {image->source,   image->size.w,   image->size.h,   image->anchor.x,
                             image->anchor.y, image->cut_at.x, image->cut_at.y, image->length};
    uint64_t hash = hash_all(0, words, COUNT_OF(words));
    for (const Shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        hash = hash_word(hash, (uint64_t)shape->count);
        for (int32_t i = 0; i < shape->count; i++)
            hash = hash_word(hash_word(hash, (uint64_t)shape->points[i].x), (uint64_t)shape->points[i].y);
    }
    if (image->source != IMAGE_TILE) return image->label ? hash_label(hash, image->label) : hash;
    const TileDef *tile = &game->tiles.items[image->tile];
    const char *file = game->images.items[tile->image].file, *slash = strrchr(file, '/');
    return hash_tile(hash_text(hash, slash ? slash + 1 : file), tile);
}

static bool keep_label(Arena *arena, ImageDef *image) {
    LabelDef *label = arena_copy(arena, image->label, 1, sizeof *label);
    if (!label) return false;
    image->label = label;
    label->text = arena_text(arena, label->text);
    return label->text && (!label->font || (label->font = arena_text(arena, label->font)) != NULL);
}

static int32_t add_image(Map *map, ImageDef image, const char *name) {
    GameDef *game = map->game;
    Shape *const shapes[] = {&image.body, &image.trigger, &image.outline};
    Error error;
    for (int32_t i = 0; i < COUNT_OF(shapes); i++) {
        if (!shapes[i]->count || image_def_set_polygon(shapes[i], &game->arena, *shapes[i], &error)) continue;
        fault_from(map->faults, image.place, &error);
        return NONE;
    }
    image.name = arena_text(&game->arena, name);
    game->has_animations |= image.length > 0;
    bool ok = image.name && (!image.label || keep_label(&game->arena, &image)) &&
              ARRAY_PUSH(&game->images, image) && table_set(&game->image_names, name, game->images.count - 1);
    return map_allocated(map, ok) ? game->images.count - 1 : NONE;
}

/* The name has a space, so it is none of the author's. Pictures in two folders may share a file's name. */
int32_t share_image(Map *map, ImageDef image) {
    const GameDef *game = map->game;
    for (uint64_t hash = hash_image(game, &image);; hash++) {
        char name[sizeof "map 0123456789abcdef"];
        (void)snprintf(name, sizeof name, "map %016" PRIx64, hash);
        int32_t known = table_get(&game->image_names, name);
        if (known == NONE) return add_image(map, image, name);
        if (game->images.items[known].tile == image.tile) return known;
    }
}
