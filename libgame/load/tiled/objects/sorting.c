/* Decides what of a map's picture sorts with the characters, and makes that the page's props. The rest of its
 * tile objects and text become scenery. */
#include "load/tiled/objects/objects.h"

typedef struct Sorter {
    Map *map;
    ARRAY(Prop) props;
    int32_t first_free;  /* Layers before this one lie under a picture, so they do not sort unless told to. */
    int32_t last_rider;  /* The last layer that may have something to hang on a prop. */
    const Layer *ground; /* The first. */
    IdTable covered;     /* From a square of the page to the foremost prop of an earlier layer over it. */
    IdTable images;      /* Of the present layer's tiles, by gid and anchor. */
} Sorter;

bool layer_is_still(const Layer *layer) {
    return !layer->blending && vec_equal(layer->parallax, (Vec){NUMBER_ONE, NUMBER_ONE});
}

static bool is_drawn(const Layer *layer) {
    return layer->visible && tiled_layer_alpha(layer);
}

static bool sorts_unasked(const Sorter *sorter, const Layer *layer) {
    return !layer->foreground && layer - sorter->map->layers.items >= sorter->first_free;
}

static bool may_sort(Map *map, const Layer *layer) {
    if (layer_is_still(layer)) return true;
    if (layer->sorts == 1 && tiled_first_time(map, layer))
        fault_warning(map->faults, layer->element->place,
                      "a layer with parallax or a blend mode cannot sort with the characters");
    return false;
}

static bool add_prop(Sorter *sorter, const Layer *layer, int32_t image, Point at) {
    Map *map = sorter->map;
    if (image == NONE) return false;
    if (sorter->props.count < MAX_OBJECTS)
        return map_allocated(map, ARRAY_PUSH(&sorter->props, (Prop){image, at, sorter->props.count}));
    fault_error(map->faults, layer->element->place,
                "more than %d tiles sort with the characters; give this layer a false \"sort\" property",
                MAX_OBJECTS);
    return false;
}

static uint64_t pair(int64_t high, int64_t low) {
    return (uint64_t)high << 32 | (uint32_t)low;
}

/* Notes the squares, of a cell's size, that the props from `first` on touch. */
static void cover(Sorter *sorter, const Layer *layer, int32_t first) {
    Map *map = sorter->map;
    const Size side = map->cell;
    for (int32_t i = first; i < sorter->props.count; i++) {
        const Prop *prop = &sorter->props.items[i];
        Rect box = rect_intersect(prop_bounds(map->game, prop), rect_of_size(map->page->size));
        if (rect_is_empty(box)) continue;
        int32_t left = box.x / side.w, right = (box.x + box.w - 1) / side.w + 1;
        int32_t top = box.y / side.h, bottom = (box.y + box.h - 1) / side.h + 1;
        if (!tiled_spend_cells(map, layer->element->place, (int64_t)(right - left) * (bottom - top))) return;
        for (int32_t y = top; y < bottom; y++) {
            for (int32_t x = left; x < right; x++) {
                int32_t known = id_table_get(&sorter->covered, pair(x, y));
                if (known != NONE && sorter->props.items[known].at.y > prop->at.y) continue;
                if (!map_allocated(map, id_table_set(&sorter->covered, pair(x, y), i))) return;
            }
        }
    }
}

static int32_t tile_says_sort(Map *map, const Layer *layer, uint32_t gid) {
    const Tileset *set = tiled_tileset_of(map, gid);
    const Element *described = tiled_description(set, (int32_t)((gid & GID_ID) - set->first_gid));
    return tiled_says_sort(described, tiled_says_sort(set->element, layer->sorts));
}

static bool is_tall(const Map *map, const MapTile *tile) {
    return -2 * tile_bounds(&tile->def).y >= map->cell.h;
}

/* Where cells are not square, the ground itself is often drawn in tall tiles. */
static bool stands_up(const Sorter *sorter, const Layer *layer, const MapTile *tile) {
    const Map *map = sorter->map;
    bool flat = layer == sorter->ground && map->layout.orientation != ORIENTATION_ORTHOGONAL;
    return sorts_unasked(sorter, layer) && is_tall(map, tile) && (!flat || tile->outline_count);
}

/* A tile's depth, from its cell's top. `stacked` counts the cells from it down that are one thing with it. */
static int32_t foot_of(const Map *map, int32_t stacked) {
    return map->layout.orientation == ORIENTATION_ORTHOGONAL ? map->cell.h * max32(stacked, 1)
                                                             : map->cell.h / 2;
}

static bool lift(Sorter *sorter, Layer *layer, int32_t index, const MapTile *tile, int32_t foot) {
    Map *map = sorter->map;
    Point corner = cell_corner(map, layer, layer_cell(layer, index)), anchor = {map->cell.w / 2, foot};
    uint64_t key = pair(layer->gids[index], foot);
    int32_t known = id_table_get(&sorter->images, key);
    ImageDef image;
    if (known == NONE && image_of_tile(map, layer, tile, &image)) {
        image.anchor = (Point){anchor.x - image.cut_at.x, anchor.y - image.cut_at.y};
        known = share_image(map, image);
        if (known != NONE && !map_allocated(map, id_table_set(&sorter->images, key, known))) return false;
    }
    return add_prop(sorter, layer, known, (Point){corner.x + anchor.x, corner.y + anchor.y}) &&
           tiled_lift_cell(map, layer, index);
}

/* What a layer does with a tile. */
typedef enum Stance { STANCE_LIES, STANCE_RIDES, STANCE_STANDS, STANCE_STACKS } Stance;

static Stance stance_of(Sorter *sorter, const Layer *layer, int32_t index, IdTable *known) {
    Map *map = sorter->map;
    uint32_t gid = layer->gids[index];
    if (!(gid & GID_ID)) return STANCE_LIES;
    int32_t stance = id_table_get(known, gid);
    if (stance != NONE) return (Stance)stance;
    const MapTile *tile = tiled_tile(map, layer, layer_cell(layer, index), gid);
    if (!tile) return STANCE_LIES;
    int32_t said = tile_says_sort(map, layer, gid);
    stance = said == 1                        ? (is_tall(map, tile) ? STANCE_STANDS : STANCE_STACKS)
             : said == 0 || layer->foreground ? STANCE_LIES
             : stands_up(sorter, layer, tile) ? STANCE_STANDS
                                              : STANCE_RIDES;
    (void)map_allocated(map, id_table_set(known, gid, stance));
    return (Stance)stance;
}

/* The foremost prop of an earlier layer in the square that holds a point, or NULL. */
static const Prop *prop_under(const Sorter *sorter, Point point) {
    const Size side = sorter->map->cell;
    int32_t prop =
        id_table_get(&sorter->covered, pair(floor_div(point.x, side.w), floor_div(point.y, side.h)));
    return prop == NONE ? NULL : &sorter->props.items[prop];
}

/* A tile that is painted over a prop goes with it, as a torch does with its wall. False if there is none. */
static bool find_mount(const Sorter *sorter, const Layer *layer, int32_t index, int32_t *foot) {
    const Map *map = sorter->map;
    if (!sorter->covered.count) return false;
    Point corner = cell_corner(map, layer, layer_cell(layer, index));
    const Prop *prop = prop_under(sorter, (Point){corner.x + map->cell.w / 2, corner.y + map->cell.h / 2});
    if (prop) *foot = prop->at.y - corner.y;
    return prop != NULL;
}

/* So does an object whose foot is on one. */
static void mount_image(const Sorter *sorter, Point corner, ImageDef *image) {
    Point foot = {corner.x + image->anchor.x, corner.y + image->anchor.y - 1};
    const Prop *prop = prop_under(sorter, foot);
    if (prop && rect_contains(prop_bounds(sorter->map->game, prop), foot))
        image->anchor.y = max32(image->anchor.y, prop->at.y - corner.y);
}

static void sort_tiles(Sorter *sorter, Layer *layer) {
    Map *map = sorter->map;
    const int32_t width = layer->area.w, count = width * layer->area.h;
    int32_t *stacked = calloc((size_t)width + 1, sizeof *stacked); /* In each column, from this row down. */
    IdTable stances = {0};
    for (int32_t i = 0; map_allocated(map, stacked) && i < count && map_is_sound(map); i++) {
        Stance stance = stance_of(sorter, layer, i, &stances);
        int32_t *stack = &stacked[i % width];
        if (*stack) --*stack;
        if (stance == STANCE_STACKS && !*stack)
            for (int32_t j = i; j < count && stance_of(sorter, layer, j, &stances) == STANCE_STACKS;
                 j += width)
                ++*stack;
        int32_t foot = foot_of(map, *stack);
        if (stance == STANCE_LIES || (stance == STANCE_RIDES && !find_mount(sorter, layer, i, &foot)))
            continue;
        const MapTile *tile = tiled_tile(map, layer, layer_cell(layer, i), layer->gids[i]);
        if (tile) (void)lift(sorter, layer, i, tile, foot);
    }
    free(stacked);
    id_table_free(&stances);
    id_table_free(&sorter->images);
}

static void sort_objects(Sorter *sorter, const Layer *layer, bool may) {
    Map *map = sorter->map;
    bool unasked = sorts_unasked(sorter, layer) && layer_is_top_down(map, layer);
    for (int32_t i = layer->first_entry; i < layer->end_entry && !loader_is_done(map->loader); i++) {
        Entry *entry = &map->cast->entries.items[i];
        ImageDef image;
        if (entry->kind || !entry->visible || !entry_has_picture(entry) ||
            !image_of_entry(map, entry, &image))
            continue;
        Point corner = {entry->origin.x + image.cut_at.x, entry->origin.y + image.cut_at.y};
        int32_t said = entry_sorts(entry);
        bool sorts = may && (said == NONE ? unasked : said);
        if (sorts) mount_image(sorter, corner, &image);
        int32_t shared = share_image(map, image);
        if (sorts)
            (void)add_prop(sorter, layer, shared,
                           (Point){corner.x + image.anchor.x, corner.y + image.anchor.y});
        else
            entry->scenery = (SceneryDef){.image = shared, .at = corner};
    }
}

static void survey(Sorter *sorter) {
    for (int32_t i = 0; i < sorter->map->layers.count; i++) {
        const Layer *layer = &sorter->map->layers.items[i];
        if (!is_drawn(layer) || layer->foreground) continue;
        if (layer->kind == LAYER_IMAGE) sorter->first_free = i;
        if (layer->kind == LAYER_TILES || layer->first_entry < layer->end_entry) sorter->last_rider = i;
        if (layer->kind == LAYER_TILES && !sorter->ground) sorter->ground = layer;
    }
}

void tiled_sort(Map *map) {
    Sorter sorter = {.map = map};
    survey(&sorter);
    for (int32_t i = 0; i < map->layers.count && map_is_sound(map); i++) {
        Layer *layer = &map->layers.items[i];
        if (!is_drawn(layer)) continue;
        int32_t first = sorter.props.count;
        bool may = !map->loading->as_picture && may_sort(map, layer);
        if (layer->kind == LAYER_OBJECT_GROUP) sort_objects(&sorter, layer, may);
        if (layer->kind == LAYER_TILES && may) sort_tiles(&sorter, layer);
        if (i < sorter.last_rider) cover(&sorter, layer, first);
    }
    if (sorter.props.count) {
        map->page->props = props_create(map->game, map->page->size, sorter.props.items, sorter.props.count);
        (void)map_allocated(map, map->page->props);
    }
    ARRAY_FREE(&sorter.props);
    id_table_free(&sorter.covered);
}

void tiled_add_object_scenery(Map *map, const Layer *layer) {
    for (int32_t i = layer->first_entry; i < layer->end_entry; i++)
        if (map->cast->entries.items[i].scenery.image != NONE)
            tiled_push_scenery(map, layer, map->cast->entries.items[i].scenery);
}
