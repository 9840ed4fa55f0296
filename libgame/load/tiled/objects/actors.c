/* Makes the game's objects. Each is written as the tag that an author would write, and read as one; then it
 * is given what a tag cannot say. */
#include <stdio.h>

#include "load/tiled/objects/objects.h"
#include "world/fields.h"

/* An entry on its way to being an object. */
typedef struct Actor {
    const Entry *entry;
    Properties properties; /* Those that become attributes are set to NULL. */
    Outline outline;       /* On the page; it has no points for a point, a tile or a text. */
    Rect bounds;
    ImageDef image; /* Of a tile or a text. */
    Vec at;
} Actor;

static void warn(Map *map, const Actor *actor, const char *message) {
    if (tiled_first_time(map, actor->entry->object.own))
        fault_warning(map->faults, actor->entry->object.own->place, "%s", message);
}

static Rect bounds_of(Outline outline) {
    Point least = outline.points[0], most = least;
    for (const Point *point = outline.points; point < outline.points + outline.count; point++) {
        least = (Point){min32(least.x, point->x), min32(least.y, point->y)};
        most = (Point){max32(most.x, point->x), max32(most.y, point->y)};
    }
    return (Rect){least.x, least.y, most.x - least.x, most.y - least.y};
}

static bool patrols(const Entry *entry) {
    return entry->kind->traits & KIND_CARRIES &&
           (entry->form == FORM_POLYLINE || entry->form == FORM_POLYGON);
}

/* Objects stand on their feet, but what lies flat on the ground is at its middle. */
static bool locate(Map *map, Actor *actor) {
    const Entry *entry = actor->entry;
    bool flat = entry->kind->traits & KIND_SPOT;
    actor->at = vec_add(vec_of(entry->origin), entry->fraction);
    if (entry_has_picture(entry)) {
        if (!image_of_entry(map, entry, &actor->image)) return false;
        actor->bounds =
            rect_moved(rect_at(actor->image.cut_at, actor->image.size), entry->origin.x, entry->origin.y);
    } else if (object_outline(map, &entry->object, layer_slant(map, entry->layer), &actor->outline)) {
        actor->bounds = bounds_of(actor->outline);
        flat |= entry->kind->traits & KIND_AREA || map->layout.orientation == ORIENTATION_ISOMETRIC;
    } else {
        actor->outline.count = 0;
        return true;
    }
    Rect box = actor->bounds;
    actor->at = vec_of(patrols(entry) ? actor->outline.points[0]
                                      : (Point){box.x + box.w / 2, box.y + (flat ? box.h / 2 : box.h)});
    return true;
}

/* The attribute that a property's name means for a kind, or NULL. */
static const char *attribute_named(const Kind *kind, const char *name) {
    static const char *const common[] = {"title", "was",    "image",  "velocity",
                                         "speed", "radius", "facing", "visible"};
    const int32_t spots = 2;
    for (int32_t i = 0; i < (kind->traits & KIND_SPOT ? spots : COUNT_OF(common)); i++)
        if (text_same_folded(name, common[i])) return common[i];
    for (int32_t i = 0; i < kind->fields.count; i++)
        if (text_same_folded(name, kind->fields.items[i].name)) return kind->fields.items[i].name;
    for (const Field *field = fields; field < fields + FIELD_COUNT; field++)
        if (field->flags & FIELD_ATTRIBUTE && field->owners & kind->traits &&
            text_same_folded(name, field->name))
            return field->name;
    return NULL;
}

static const char *spell_position(Map *map, Vec at) {
    Digits x = number_digits(at.x), y = number_digits(at.y);
    char text[2 * sizeof x.text];
    (void)snprintf(text, sizeof text, "%s %s", x.text, y.text);
    return arena_text(&map->loader->scratch, text);
}

/* It lasts as long as the loader, which remembers where each name was given. NULL when memory runs out. */
static const Element *write_tag(Map *map, Actor *actor) {
    const Entry *entry = actor->entry;
    const Place place = entry->object.own->place;
    const size_t own_attributes = 3;
    Arena *arena = &map->loader->scratch;
    Attribute *all = arena_alloc(arena, (size_t)actor->properties.count + own_attributes, sizeof *all),
              *next = all;
    const char *at = spell_position(map, actor->at);
    if (!all || !at) return NULL;
    *next++ = (Attribute){"at", at, place};
    if (entry->name) *next++ = (Attribute){"name", entry->name, place};
    if (entry->prototype != NONE)
        *next++ = (Attribute){"like", map->game->prototypes.items[entry->prototype].name, place};
    for (int32_t i = 0; entry->classed && i < actor->properties.count; i++) {
        const Element *property = actor->properties.items[i];
        const char *name = attribute_named(entry->kind, tiled_text(property, "name", ""));
        const char *value = name ? property_spelling(map, property) : NULL;
        if (value && *value) *next++ = (Attribute){name, value, property->place};
        if (name) actor->properties.items[i] = NULL;
    }
    Element tag = {.tag = entry->kind->name,
                   .place = place,
                   .attributes = all,
                   .attribute_count = (int32_t)(next - all),
                   .text = "",
                   .text_place = place};
    return arena_copy(arena, &tag, 1, sizeof tag);
}

/* The way round a line comes back as it went. */
static int32_t round_count(Outline outline) {
    return outline.closed ? outline.count : max32(2 * outline.count - 2, 1);
}

static Point round_point(Outline outline, int32_t index) {
    index %= round_count(outline);
    return outline.points[index < outline.count ? index : round_count(outline) - index];
}

/* A pixel to the side of a line's point. */
static Point beside(Outline line, int32_t index) {
    Point before = line.points[max32(index - 1, 0)], after = line.points[min32(index + 1, line.count - 1)];
    bool steep = abs(after.y - before.y) > abs(after.x - before.x);
    return (Point){line.points[index].x + steep, line.points[index].y + !steep};
}

/* A line is given a width, or a step could end on it and the next begin there, with neither crossing it. */
static Shape shape_from(Map *map, Outline outline, Point corner) {
    int32_t count = outline.closed && outline.count > 2 ? outline.count : 2 * outline.count;
    Vec *points = arena_alloc(&map->scratch, (size_t)count, sizeof *points);
    if (count < 3 || !map_allocated(map, points)) return (Shape){0};
    for (int32_t i = 0; i < count; i++)
        points[i] = vec_sub(vec_of(i < outline.count ? outline.points[i] : beside(outline, count - 1 - i)),
                            vec_of(corner));
    return (Shape){points, count};
}

/* An image has one polygon, so several shapes are wrapped together. */
static Shape tile_shape(Map *map, const MapTile *tile, Point corner) {
    if (!tile->outline_count) return (Shape){0};
    const Outline *outlines = map->outlines.items + tile->first_outline;
    if (tile->outline_count == 1) return shape_from(map, outlines[0], corner);
    int32_t count = 0;
    for (int32_t i = 0; i < tile->outline_count; i++) count += outlines[i].count;
    Point *points = arena_alloc(&map->scratch, 3 * (size_t)count, sizeof *points), *end = points;
    if (!map_allocated(map, points)) return (Shape){0};
    for (int32_t i = 0; i < tile->outline_count; end += outlines[i++].count)
        memcpy(end, outlines[i].points, (size_t)outlines[i].count * sizeof *end);
    return shape_from(map, (Outline){end, convex_hull(points, count, end), true}, corner);
}

static bool senses(const Kind *kind) {
    return (kind->traits & (KIND_AREA | KIND_SCENERY)) == KIND_AREA;
}

static int32_t image_of_picture(Map *map, const Actor *actor) {
    const Entry *entry = actor->entry;
    ImageDef image = actor->image;
    MapTile tile = entry->tile;
    if (entry->form == FORM_TILE && senses(entry->kind)) {
        tiled_read_tile_outlines(map, entry->object.set, entry->object.described, true, &tile);
        image.trigger = tile_shape(map, &tile, image.cut_at);
    }
    /* Walkers step round each other by their radius, and an item that blocked would keep its finder off. */
    bool solid = !(entry->kind->traits & (KIND_CARRIES | KIND_PORTABLE));
    int32_t said = entry_collides(entry);
    if (said == NONE ? solid && !senses(entry->kind) : said)
        image.body = tile_shape(map, &entry->tile, image.cut_at);
    return share_image(map, image);
}

static int32_t image_of_shape(Map *map, const Actor *actor) {
    const Entry *entry = actor->entry;
    if (max32(actor->bounds.w, actor->bounds.h) > MAX_PICTURE_SIDE) {
        fault_error(map->faults, entry->object.own->place,
                    "this shape is %d by %d pixels, and an object is at most %d a side; divide it",
                    actor->bounds.w, actor->bounds.h, MAX_PICTURE_SIDE);
        return NONE;
    }
    Point corner = {actor->bounds.x, actor->bounds.y}, at = vec_pixel(actor->at);
    ImageDef image =
        image_in(IMAGE_SHAPE, entry->object.own->place, rect_moved(actor->bounds, -corner.x, -corner.y));
    Shape shape = shape_from(map, actor->outline, corner);
    int32_t said = entry->classed ? entry_collides(entry) : 0;
    image.anchor = (Point){at.x - corner.x, at.y - corner.y};
    if (said == NONE ? entry->kind == kind_thing() : said) image.body = shape;
    if (senses(entry->kind)) image.trigger = shape;
    if (!(entry->kind->traits & KIND_AREA)) image.outline = shape;
    return share_image(map, image);
}

static bool is_upright_box(Outline outline, Rect bounds) {
    for (int32_t i = 0; i < outline.count; i++) {
        Point from = outline.points[i], to = outline.points[(i + 1) % outline.count];
        if (from.x != to.x && from.y != to.y) return false;
    }
    return outline.count == 4 && outline.closed && !rect_is_empty(bounds);
}

static void give_shape(Map *map, const Actor *actor, ObjectDef *def) {
    const Entry *entry = actor->entry;
    bool has_image = def->image != NONE || def->kind->image,
         box = is_upright_box(actor->outline, actor->bounds);
    bool blocks = entry->classed && entry_collides(entry) == 1;
    bool by_area = def->kind->traits & KIND_AREA && (box || has_image || !senses(def->kind));
    def->area = by_area ? actor->bounds : (Rect){0};
    if (by_area && !box)
        warn(map, actor, "this object covers the upright rectangle round its shape, not the shape");
    if (has_image && blocks) warn(map, actor, "this object's body is its image's, not its shape");
    if (!has_image && (!by_area || blocks)) def->image = image_of_shape(map, actor);
}

static void give_route(Map *map, const Actor *actor, ObjectDef *def) {
    int32_t count = round_count(actor->outline), made = 0;
    Value *stops = calloc((size_t)count, sizeof *stops), route = {0};
    Error error;
    bool ok = stops || FAIL_MEMORY(&error);
    for (; ok && made < count; made += ok) {
        Point stop = round_point(actor->outline, made + 1);
        Value pair[] = {value_whole(clamp32(stop.x, -MAX_COORDINATE, MAX_COORDINATE)),
                        value_whole(clamp32(stop.y, -MAX_COORDINATE, MAX_COORDINATE))};
        ok = value_list(pair, COUNT_OF(pair), &stops[made], &error);
    }
    if (ok && value_list(stops, count, &route, &error))
        (void)map_allocated(map, params_set(&def->own.properties, "patrols", route));
    else
        fault_from(map->faults, def->place, &error);
    value_release(&route);
    while (made) value_release(&stops[--made]);
    free(stops);
}

/* An image that the game gives it wins, so a tile can stand for a character while the map is edited. */
static void give_looks(Map *map, const Actor *actor, const Element *tag, ObjectDef *def) {
    const Entry *entry = actor->entry;
    const Layer *layer = entry->layer;
    bool shows = def->image != NONE || def->kind->image;
    if (!shows && entry_has_picture(entry)) def->image = image_of_picture(map, actor);
    shows |= entry_has_picture(entry);
    if (shows && !entry->visible && !element_attribute(tag, "visible")) def->visible = false;
    if (shows && !layer_is_still(layer) && tiled_first_time(map, layer))
        fault_warning(map->faults, def->place,
                      "the game's objects take no parallax or blend mode from the layer \"%.60s\"",
                      tiled_text(layer->element, "name", ""));
    if (def->kind->traits & KIND_SCENERY && layer->foreground &&
        !params_get(&def->own.properties, "over").type)
        (void)map_allocated(map, params_set(&def->own.properties, "over", value_truth(true)));
    if (actor->outline.count) (patrols(entry) ? give_route : give_shape)(map, actor, def);
}

static void give_title(Map *map, const Entry *entry, ObjectDef *def) {
    const char *title = entry_written_name(entry);
    if (!*title) title = object_class(&entry->object);
    if (def->title || !entry->name || !*title || !strcmp(title, entry->name)) return;
    def->title = arena_text(&map->game->arena, title);
    (void)map_allocated(map, def->title);
}

static void warn_if_idle(Map *map, const Entry *entry, const Element *property) {
    const char *name = tiled_text(property, "name", "");
    int32_t field = field_named(name);
    if (text_same_folded(name, "script") && tiled_first_time(map, property))
        fault_warning(
            map->faults, property->place,
            "this script is only a parameter; to run it, give the object a class such as thing or trigger");
    if (entry->classed && field != NONE && fields[field].flags & FIELD_CORE &&
        tiled_first_time(map, property))
        fault_warning(map->faults, property->place,
                      "scripts cannot read this property, since every object has its own \"%s\"; rename it",
                      name);
}

static void give_properties(Map *map, const Actor *actor, ObjectDef *def) {
    const Entry *entry = actor->entry;
    const char *word = object_class(&entry->object);
    const Owner owner = {entry->index, entry->name ? entry->name : word, &def->own};
    bool scripted = entry->classed && def->kind->traits & KIND_OBJECT;
    if (!entry->classed && *word)
        (void)map_allocated(map, params_set(&def->own.params, "class", value_text(word)));
    for (int32_t i = 0; i < actor->properties.count; i++) {
        const Element *property = actor->properties.items[i];
        if (!property || property_steers(property) || (scripted && add_script(map, &owner, property)))
            continue;
        warn_if_idle(map, entry, property);
        add_parameter(map, &owner, property);
    }
}

/* False if there is no such object, so that the later ones would have the wrong indices. */
static bool add_actor(Map *map, const Entry *entry) {
    Point points[MAX_SHAPE_POINTS];
    Actor actor = {entry, object_properties(map, &entry->object), .outline = {.points = points}};
    bool located = locate(map, &actor);
    const Element *tag = located ? write_tag(map, &actor) : NULL;
    if (located && map_allocated(map, tag)) read_object(map->loader, tag, entry->kind, map->page_index);
    bool added = tag && map->game->objects.count > entry->index;
    if (added) {
        ObjectDef *def = &map->game->objects.items[entry->index];
        if (def->kind->traits & KIND_OBJECT) give_looks(map, &actor, tag, def);
        give_title(map, entry, def);
        give_properties(map, &actor, def);
    }
    ARRAY_FREE(&actor.properties);
    return added;
}

void tiled_add_objects(Map *map) {
    if (map->loading->as_picture) return;
    for (int32_t i = 0; i < map->cast->entries.count; i++) {
        const Entry *entry = &map->cast->entries.items[i];
        if (loader_is_done(map->loader) || (entry->kind && !add_actor(map, entry))) return;
    }
    tiled_read_page_properties(map);
    map->has_all_names = true;
}
