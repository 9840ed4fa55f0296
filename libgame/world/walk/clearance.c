#include "world/walk/clearance.h"

#include "base/limits.h"
#include "world/walk/rows.h"

/* What is no farther than this beyond a walker's reach is in contact with it. */
enum { CONTACT_GAP = 4 * ROUNDING };

typedef struct Sweep {
    const Probe *probe;
    Vec from, to;
    Box box; /* Holds all that can be in the way. */
} Sweep;

typedef struct Contacts {
    const Probe *probe;
    Vec at;
    Number reach;
    ContactVisitor *visit;
    void *context;
} Contacts;

/* True ends the visit. */
typedef bool CellVisitor(const void *context, Box cell);

/* Visits the blocking cells within `reach` of a line on the page, and perhaps some near them. */
static ALWAYS_INLINE bool visit_blocked(const Cells *cells, Vec from, Vec to, Number reach,
                                        CellVisitor *visit, const void *context) {
    if (!cells->any_blocked) return false;
    Rows rows = rows_of_cells(cells, box_grown(box_of(from, to), reach + 1), reach + 1);
    RowBound left, right;
    rows_bounds(&rows, from.y < to.y ? from : to, from.y < to.y ? to : from, &left, &right);
    for (int32_t y = rows.first.y; y <= rows.last.y; y++) {
        int32_t last = row_last(&right, rows.last.x);
        for (int32_t x = row_first(&left, rows.first.x); x <= last; x += WORD_BITS) {
            for (uint64_t some = cells_span(cells, cells->blocked, (Point){x, y}, last); some;
                 some &= some - 1) {
                Vec low = cells_corner(cells, (Point){x + bits_first(some), y});
                if (visit(context, (Box){low, {low.x + cells->side, low.y + cells->side}})) return true;
            }
        }
    }
    return false;
}

static bool cell_stops(const void *context, Box cell) {
    const Sweep *sweep = context;
    Vec from = sweep->from, to = sweep->to;
    Number reach = sweep->probe->reach, reach_at_ends = reach;
    if (sweep->probe->is_point) {
        cell.high = vec_sub(cell.high, (Vec){1, 1}); /* The far borders belong to the next cells. */
        reach_at_ends = 1;
    }
    if (point_is_near(from, box_clamp(cell, from), reach_at_ends) ||
        point_is_near(to, box_clamp(cell, to), reach_at_ends))
        return true;
    if (vec_equal(from, to)) return false;

    Vec along = vec_sub(to, from),
        corners[] = {cell.low, {cell.high.x, cell.low.y}, cell.high, {cell.low.x, cell.high.y}};
    int64_t far = reach * (abs64(along.x) + abs64(along.y));
    bool left = false, right = false;
    for (int32_t i = 0; i < COUNT_OF(corners); i++) {
        int64_t side = short_cross(along, vec_sub(corners[i], from));
        if (abs64(side) < far && point_is_beside(corners[i], from, to, reach)) return true;
        left |= side < 0;
        right |= side > 0;
    }
    return left && right && box_overlaps(cell, box_of(from, to));
}

/* By the even-odd rule. */
static bool body_holds(const Body *body, Vec point) {
    if (!box_contains(body->box, point)) return false;
    bool inside = false;
    Vec a = body_point(body, -1);
    for (int32_t i = 0; i < body->polygon.count; i++) {
        Vec b = body_point(body, i);
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= wide_sign(wide_cross(vec_sub(b, a), vec_sub(point, a))) == sign64(b.y - a.y);
        a = b;
    }
    return inside;
}

/* The edge's first point is left to the edge before. */
static bool edge_is_near(Vec a, Vec b, Vec point, Number reach) {
    return point_is_near(point, b, reach) || point_is_beside(point, a, b, reach);
}

/* Whether a box lies all on one side of the line, and out of reach of it. */
static bool is_aside(const Sweep *sweep, Box box) {
    Vec along = vec_sub(sweep->to, sweep->from), size = vec_sub(box.high, box.low);
    if (vec_extent(size) > number_of(MAX_RADIUS)) return false; /* Its products might not fit. */
    Vec twice_out = vec_sub(vec_add(box.low, box.high), vec_add(sweep->from, sweep->from));
    Number margin = 2 * sweep->probe->reach;
    return abs64(short_cross(along, twice_out)) >
           abs64(along.x) * (size.y + margin) + abs64(along.y) * (size.x + margin);
}

static bool body_stops(void *context, const Body *body) {
    const Sweep *sweep = context;
    if (body->id == sweep->probe->own_body || !box_overlaps(body->box, sweep->box) ||
        is_aside(sweep, body->box))
        return false;
    Vec from = sweep->from, to = sweep->to, a = body_point(body, -1);
    Number reach = sweep->probe->reach;
    bool moves = !vec_equal(from, to);
    for (int32_t i = 0; i < body->polygon.count; i++) {
        Vec b = body_point(body, i);
        if (box_overlaps(box_of(a, b), sweep->box)) {
            if (edge_is_near(a, b, to, reach)) return true;
            if (moves && (edge_is_near(a, b, from, reach) || point_is_beside(b, from, to, reach) ||
                          segments_cross(a, b, from, to)))
                return true;
        }
        a = b;
    }
    return body_holds(body, from);
}

static Sweep sweep_of(const Probe *probe, Vec from, Vec to) {
    return (Sweep){probe, from, to, box_grown(box_of(from, to), probe->reach)};
}

static bool is_clear_of_cells(const Probe *probe, Vec from, Vec to) {
    if (!box_contains(probe->cells->page, from) || !box_contains(probe->cells->page, to)) return false;
    Sweep sweep = sweep_of(probe, from, to);
    return !visit_blocked(probe->cells, from, to, probe->reach, cell_stops, &sweep);
}

static bool is_clear_of_bodies(const Probe *probe, Vec from, Vec to) {
    if (!probe_has_bodies(probe)) return true;
    Sweep sweep = sweep_of(probe, from, to);
    Region region;
    region_of_segment(&region, from, to, probe->reach);
    return !probe_visit_bodies(probe, &region, body_stops, &sweep);
}

bool probe_is_clear(const Probe *probe, Vec from, Vec to) {
    return is_clear_of_cells(probe, from, to) && is_clear_of_bodies(probe, from, to);
}

bool probe_stands_on_cells(const Probe *probe, Vec at) {
    return is_clear_of_cells(probe, at, at);
}

bool probe_stands_by_body(const Probe *probe, const Body *body, Vec at) {
    Sweep sweep = sweep_of(probe, at, at);
    return box_contains(probe->cells->page, at) && !body_stops(&sweep, body);
}

static void touch_point(const Contacts *contacts, Vec point) {
    if (point_is_near(contacts->at, point, contacts->reach) && !vec_equal(contacts->at, point))
        contacts->visit(contacts->context, vec_unit(vec_sub(contacts->at, point)));
}

static bool touch_cell(const void *context, Box cell) {
    const Contacts *contacts = context;
    touch_point(contacts, box_clamp(cell, contacts->at));
    return false;
}

static bool touch_body(void *context, const Body *body) {
    const Contacts *contacts = context;
    if (body->id == contacts->probe->own_body) return false;
    for (int32_t i = 0; i < body->polygon.count; i++) {
        Vec a = body_point(body, i - 1), b = body_point(body, i);
        touch_point(contacts, b);
        if (!point_is_beside(contacts->at, a, b, contacts->reach)) continue;
        Vec along = vec_unit(vec_sub(b, a));
        int32_t side = wide_sign(wide_cross(vec_sub(b, a), vec_sub(contacts->at, a)));
        contacts->visit(contacts->context, (Vec){-along.y * side, along.x * side});
    }
    return false;
}

void probe_visit_contacts(const Probe *probe, Vec at, ContactVisitor *visit, void *context) {
    Box inner = box_grown(probe->cells->page, -CONTACT_GAP);
    if (at.x < inner.low.x) visit(context, (Vec){UNIT, 0});
    if (at.x > inner.high.x) visit(context, (Vec){-UNIT, 0});
    if (at.y < inner.low.y) visit(context, (Vec){0, UNIT});
    if (at.y > inner.high.y) visit(context, (Vec){0, -UNIT});

    Contacts contacts = {probe, at, probe->reach + CONTACT_GAP, visit, context};
    Region region;
    region_of_segment(&region, at, at, contacts.reach);
    visit_blocked(probe->cells, at, at, contacts.reach, touch_cell, &contacts);
    probe_visit_bodies(probe, &region, touch_body, &contacts);
}
