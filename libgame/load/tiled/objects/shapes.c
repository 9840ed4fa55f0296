/* The shapes of objects, as outlines. */
#include "load/tiled/objects/objects.h"

enum { CORNER_STEPS = 15 };

/* Gathers an outline from points in the object's own pixels. */
typedef struct Pen {
    Slant slant;
    Vec position;
    Number rotation;
    Outline *outline;
} Pen;

static const Element *find_shape(const Element *element) {
    static const char *const tags[] = {"polygon", "polyline", "ellipse", "capsule", "point", "text"};
    const Element *shape = NULL;
    for (int32_t i = 0; i < COUNT_OF(tags) && !shape; i++) shape = element_child(element, tags[i]);
    return shape;
}

const Element *object_shape(const MapObject *object) {
    const Element *shape = find_shape(object->own);
    return shape ? shape : find_shape(object->base);
}

Form object_form(Map *map, const MapObject *object) {
    const Element *shape = object_shape(object);
    const char *tag = shape ? shape->tag : "";
    if (object->set) return FORM_TILE;
    if (!strcmp(tag, "text")) return FORM_TEXT;
    if (!strcmp(tag, "polygon")) return FORM_POLYGON;
    if (!strcmp(tag, "polyline")) return FORM_POLYLINE;
    if (!strcmp(tag, "point") ||
        !(object_number(map, object, "width") | object_number(map, object, "height")))
        return FORM_POINT;
    return shape ? FORM_ROUND : FORM_BOX;
}

Slant layer_slant(const Map *map, const Layer *layer) {
    return (Slant){.map = map, .zero = object_on_page(map, layer, (Vec){0, 0})};
}

/* However flat the cells, a point stays near enough to be turned. */
static Vec slanted(Slant slant, Vec way) {
    const Number far = number_of(4 * MAX_COORDINATE);
    if (slant.map) way = tiled_project_way(slant.map, way);
    if (slant.cell.h)
        way = (Vec){(way.x - way.y) * slant.cell.w / (2 * (int64_t)slant.cell.h), (way.x + way.y) / 2};
    return (Vec){clamp64(way.x, -far, far), clamp64(way.y, -far, far)};
}

static void draw(Pen *pen, Vec point) {
    pen->outline->points[pen->outline->count++] =
        nearest_pixel(vec_add(pen->position, vec_turned(slanted(pen->slant, point), pen->rotation)));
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
static void draw_box(Pen *pen, Vec size, Vec radius) {
    const Number unit = number_of(1000);
    int32_t steps = vec_is_zero(radius) ? 0 : CORNER_STEPS;
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        Vec center = {quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x,
                      quarter < 2 ? size.y - radius.y : radius.y};
        for (int32_t step = 0; step <= steps; step++) {
            Vec way =
                vec_turned((Vec){unit, 0}, number_of(90) * (quarter * CORNER_STEPS + step) / CORNER_STEPS);
            draw(pen, (Vec){center.x + way.x * radius.x / unit, center.y + way.y * radius.y / unit});
        }
    }
}

bool object_outline(Map *map, const MapObject *object, Slant slant, Outline *outline) {
    Form form = object_form(map, object);
    if (form == FORM_POINT || form == FORM_TILE || form == FORM_TEXT) return false;
    Vec position = {object_number(map, object, "x"), object_number(map, object, "y")};
    Pen pen = {slant, vec_add(slant.zero, slanted(slant, position)), object_number(map, object, "rotation"),
               outline};
    const Element *shape = object_shape(object);
    outline->count = 0;
    outline->closed = form != FORM_POLYLINE;
    if (form == FORM_POLYGON || form == FORM_POLYLINE) return draw_points(map, &pen, shape) && outline->count;

    Vec size = {object_number(map, object, "width"), object_number(map, object, "height")}, radius = {0, 0};
    if (shape) radius = (Vec){size.x / 2, size.y / 2};
    if (shape && element_is(shape, "capsule")) radius.x = radius.y = min64(radius.x, radius.y);
    draw_box(&pen, size, radius);
    return true;
}

static int compare_points(const void *left, const void *right) {
    const Point *a = left, *b = right;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

static bool turns_clockwise(Point a, Point b, Point c) {
    return ((int64_t)b.x - a.x) * ((int64_t)c.y - a.y) > ((int64_t)b.y - a.y) * ((int64_t)c.x - a.x);
}

/* Along the top from left to right, and back along the bottom. */
int32_t convex_hull(Point *points, int32_t count, Point *hull) {
    int32_t used = 0;
    qsort(points, (size_t)count, sizeof *points, compare_points);
    for (int32_t side = 0; side < 2; side++) {
        int32_t first = used;
        for (int32_t i = 0; i < count; i++) {
            Point next = points[side ? count - 1 - i : i];
            while (used - first >= 2 && !turns_clockwise(hull[used - 2], hull[used - 1], next)) used--;
            hull[used++] = next;
        }
        used--;
    }
    return used;
}
