/* The objects of an object layer or a tile: their templates, and their shapes as outlines. */
#include <string.h>

#include "base/limits.h"
#include "load/tiled/map.h"

enum { CORNER_STEPS = 15 };

/* Gathers an outline from points in the object's own pixels. */
typedef struct Pen {
    Vec position;
    Number rotation;
    Outline *outline;
} Pen;

bool tiled_read_object(Map *map, const Element *element, MapObject *object) {
    if (!element_is(element, "object")) return false;
    *object = (MapObject){element, element, NULL};
    const Attribute *link = element_attribute(element, "template");
    if (!link) return true;
    object->template_root = tiled_follow(map, link, "template");
    if (!object->template_root) return false;
    const Element *base = element_child(object->template_root, "object");
    if (base) object->base = base;
    return true;
}

const Element *tiled_object_holder(const MapObject *object, const char *attribute) {
    return element_attribute(object->own, attribute) ? object->own : object->base;
}

bool tiled_object_is_collision(const MapObject *object) {
    bool own_class = element_attribute(object->own, "class") || element_attribute(object->own, "type");
    return tiled_is_marked_collision(object->own) || (!own_class && tiled_is_marked_collision(object->base));
}

static Number object_number(Map *map, const MapObject *object, const char *name) {
    return tiled_number(map, tiled_object_holder(object, name), name, 0);
}

/* The child that gives the shape, or NULL for a rectangle. */
static const Element *find_shape(const Element *element) {
    static const char *const tags[] = {"polygon", "polyline", "ellipse", "capsule", "point", "text"};
    const Element *shape = NULL;
    for (int32_t i = 0; i < COUNT_OF(tags) && !shape; i++) shape = element_child(element, tags[i]);
    return shape;
}

static void draw(Pen *pen, Vec point) {
    pen->outline->points[pen->outline->count++] =
        nearest_pixel(vec_add(pen->position, vec_turned(point, pen->rotation)));
}

static bool read_coordinate(const char **cursor, Number *number) {
    if (!tiled_read_number(cursor, number) || llabs(*number) > number_of(MAX_COORDINATE)) return false;
    *cursor += strspn(*cursor, ", \t\n");
    return true;
}

static bool draw_points(Map *map, Pen *pen, const Element *shape) {
    const char *text = tiled_text(shape, "points", "");
    for (text += strspn(text, " \t\n"); *text;) {
        Vec point;
        if (pen->outline->count == MAX_SHAPE_POINTS) {
            fault_error(map->faults, shape->place, "a shape has at most %d points; divide this one",
                        MAX_SHAPE_POINTS);
            return false;
        }
        if (!read_coordinate(&text, &point.x) || !read_coordinate(&text, &point.y)) {
            fault_error(map->faults, shape->place, "point %d must be x,y: two numbers from %d to %d",
                        pen->outline->count + 1, -MAX_COORDINATE, MAX_COORDINATE);
            return false;
        }
        draw(pen, point);
    }
    return true;
}

/* A box whose corners are quarters of an ellipse: with no radius a rectangle, with the most an ellipse. */
static void draw_box(Pen *pen, Vec corner, Vec size, Vec radius) {
    const Number unit = number_of(1000);
    int32_t steps = vec_is_zero(radius) ? 0 : CORNER_STEPS;
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        Vec center = {corner.x + (quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x),
                      corner.y + (quarter < 2 ? size.y - radius.y : radius.y)};
        for (int32_t step = 0; step <= steps; step++) {
            Vec way =
                vec_turned((Vec){unit, 0}, number_of(90) * (quarter * CORNER_STEPS + step) / CORNER_STEPS);
            draw(pen, (Vec){center.x + way.x * radius.x / unit, center.y + way.y * radius.y / unit});
        }
    }
}

static const Element *tileset_element(Map *map, const MapObject *object, uint32_t gid) {
    if (tiled_object_holder(object, "gid") == object->own) {
        const Tileset *set = tiled_tileset_of(map, gid);
        return set ? set->element : NULL;
    }
    const Element *named = element_child(object->template_root, "tileset");
    const Attribute *source = named ? element_attribute(named, "source") : NULL;
    return source ? tiled_follow(map, source, "tileset") : named;
}

/* A tile object hangs from the point that its tileset says, by default its bottom left. */
static void draw_tile_box(Map *map, Pen *pen, const Element *tileset, Vec size) {
    static const char *const alignments[] = {"unspecified", "topleft",     "top",   "topright",
                                             "left",        "center",      "right", "bottomleft",
                                             "bottom",      "bottomright", NULL};
    const int32_t bottom_left = 6;
    int32_t chosen = tiled_choice(map, tileset, "objectalignment", alignments);
    int32_t ninth = chosen > 0 ? chosen - 1 : bottom_left;
    if (!size.x) size.x = tiled_number(map, tileset, "tilewidth", 0);
    if (!size.y) size.y = tiled_number(map, tileset, "tileheight", 0);
    draw_box(pen, (Vec){-size.x * (ninth % 3) / 2, -size.y * (ninth / 3) / 2}, size, (Vec){0, 0});
}

static bool draw_object(Map *map, Pen *pen, const MapObject *object, const Element *shape) {
    const char *kind = shape ? shape->tag : "";
    if (!strcmp(kind, "point") || !strcmp(kind, "text")) return false;
    pen->outline->closed = strcmp(kind, "polyline") != 0;
    if (!strcmp(kind, "polygon") || !strcmp(kind, "polyline")) return draw_points(map, pen, shape);

    Vec size = {object_number(map, object, "width"), object_number(map, object, "height")}, radius = {0, 0};
    uint32_t gid = tiled_gid(map, tiled_object_holder(object, "gid"));
    const Element *tileset = gid ? tileset_element(map, object, gid) : NULL;
    if (!strcmp(kind, "ellipse")) radius = (Vec){size.x / 2, size.y / 2};
    if (!strcmp(kind, "capsule")) radius.x = radius.y = min64(size.x, size.y) / 2;
    if (tileset)
        draw_tile_box(map, pen, tileset, size);
    else
        draw_box(pen, (Vec){0, 0}, size, radius);
    return true;
}

bool tiled_object_outline(Map *map, const MapObject *object, Outline *outline) {
    const Element *shape = find_shape(object->own);
    Pen pen = {.outline = outline};
    pen.position.x = object_number(map, object, "x");
    pen.position.y = object_number(map, object, "y");
    pen.rotation = object_number(map, object, "rotation");
    outline->count = 0;
    return draw_object(map, &pen, object, shape ? shape : find_shape(object->base));
}
