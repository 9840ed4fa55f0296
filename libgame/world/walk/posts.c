#include "world/walk/posts.h"

#include "world/walk/measure.h"
#include "world/walk/outline.h"

typedef struct Planter {
    const Lattice *lattice;
    const Bystanders *bystanders; /* If not NULL, these take the place of the page's bodies. */
    Tile *tile;
    Point first;                  /* The tile's first square. */
    Box box;                      /* The tile's. */
    Box around;                   /* What lies outside this has no outline in the tile. */
    const Body *body;             /* The one being outlined, if that can be in its own way; else NULL. */
    Bend cell_bend;               /* With no points until it is needed. */
    uint64_t outlined[WORD_BITS]; /* The squares with a post, even one where nobody can stand. */
    bool failed;
} Planter;

/* A corner of the cells has posts if a body is this near. */
static Number body_range(const Lattice *lattice) {
    return 2 * lattice->probe.reach + lattice->probe.cells->side;
}

Number posts_range(const Lattice *lattice) {
    return body_range(lattice) + lattice->probe.reach + 3 * lattice->probe.cells->side;
}

static void plant(Planter *planter, Vec at) {
    if (!box_contains(planter->box, at)) return;
    const Probe *probe = &planter->lattice->probe;
    Point square = lattice_square(planter->lattice, at);
    Point bit = {square.x - planter->first.x, square.y - planter->first.y};
    planter->outlined[bit.y] |= UINT64_C(1) << bit.x;

    /* Other bodies are left to the search, since any of them may be the walker's own. */
    if (!rect_contains((Rect){1, 1, TILE_SIDE, TILE_SIDE}, bit)) return;
    if (planter->body && !probe_stands_by_body(probe, planter->body, at)) return;
    if (!probe_stands_on_cells(probe, at)) return;
    planter->tile->posted[bit.y] |= UINT64_C(1) << bit.x;
    planter->failed |= !ARRAY_PUSH(&planter->tile->posts, (Post){at, bit.y * WORD_BITS + bit.x});
}

/* Evenly, and leaving out `from`. */
static void plant_line(Planter *planter, Vec from, Vec to) {
    Vec along = vec_sub(to, from);
    Number extent = vec_extent(along), spacing = planter->lattice->probe.cells->side * 7 / 8;
    int64_t count = extent / spacing + 1, first = 1, last = count;
    if (count == 1) {
        plant(planter, to);
        return;
    }
    if (count > WORD_BITS) {
        /* Only a stretch of it can be in the tile. */
        bool level = abs64(along.x) == extent;
        Vec low = vec_sub(planter->box.low, from), high = vec_sub(planter->box.high, from);
        int32_t way = sign64(level ? along.x : along.y);
        int64_t a = scale64((level ? low.x : low.y) * way, count, extent);
        int64_t b = scale64((level ? high.x : high.y) * way, count, extent);
        first = max64(first, min64(a, b) - 1);
        last = min64(last, max64(a, b) + 1);
    }
    for (int64_t i = first; i <= last; i++) plant(planter, vec_add(from, vec_scale(along, i, count)));
}

/* On one side of each edge that is near, and round the point that the edge leads to. */
static void plant_side(Planter *planter, const Body *body, int32_t side) {
    Number reach = planter->lattice->probe.reach;
    Bend bend;
    bend.count = 0; /* Or it is the last point's. */
    for (int32_t i = 0; i < body->polygon.count; i++) {
        Vec a = body_point(body, i - 1), b = body_point(body, i);
        if (vec_equal(a, b) || !box_overlaps(box_of(a, b), planter->around)) {
            bend.count = 0;
            continue;
        }
        if (!bend.count) outline_body_bend(body, i ? i - 1 : body->polygon.count - 1, side, reach, &bend);
        Vec from = vec_add(a, bend.points[bend.count - 1]);
        outline_body_bend(body, i, side, reach, &bend);
        for (int32_t j = 0; j < bend.count; j++) {
            Vec to = vec_add(b, bend.points[j]);
            plant_line(planter, from, to);
            from = to;
        }
    }
}

/* A polygon that is not convex may cross itself, or be just a line, so either side of an edge may be outside.
 */
static bool plant_body(void *context, const Body *body) {
    Planter *planter = context;
    if (outline_is_convex(body)) {
        plant_side(planter, body, outline_outer_side(body, 0));
        return false;
    }
    planter->body = body;
    plant_side(planter, body, 1);
    plant_side(planter, body, -1);
    planter->body = NULL;
    return false;
}

/* Whether a corner faces another across a gap that the walker fits, but a square as wide as it would not. */
static bool is_pinched(const Lattice *lattice, CellCorner corner) {
    const Cells *cells = lattice->probe.cells;
    Point opposite = {-corner.facing.x, -corner.facing.y};
    int32_t most = lattice->width - 1, least = most + 1;
    for (int32_t dy = 1; dy <= most; dy++) {
        while (least > 1 && !point_is_near(cells_corner(cells, (Point){least - 1, dy}), (Vec){0, 0},
                                           2 * lattice->probe.reach))
            least--;
        Point first = {corner.at.x + (corner.facing.x > 0 ? least : -most),
                       corner.at.y + dy * corner.facing.y};
        for (int32_t left = most - least; left >= 0; left -= WORD_BITS, first.x += WORD_BITS)
            if (cells_corners(cells, first, opposite) & bits_between(0, left)) return true;
    }
    return false;
}

static bool any_body(void *context, const Body *body) {
    (void)context;
    (void)body;
    return true;
}

static bool visit_bodies(Planter *planter, Box box, BodyVisitor *visit) {
    if (planter->bystanders) return bystanders_visit(planter->bystanders, box, visit, planter);
    Region region;
    region_of_box(&region, box);
    return bodies_visit(planter->lattice->probe.bodies, &region, visit, planter);
}

static bool is_by_body(Planter *planter, Box box) {
    return visit_bodies(planter, box_grown(box, body_range(planter->lattice)), any_body);
}

static void plant_corner(void *context, CellCorner corner) {
    Planter *planter = context;
    const Lattice *lattice = planter->lattice;
    Vec at = cells_corner(lattice->probe.cells, corner.at), from = at;
    if ((planter->bystanders || !is_pinched(lattice, corner)) && !is_by_body(planter, box_of(at, at))) return;
    Bend *bend = &planter->cell_bend;
    if (!bend->count) outline_cell_bend(lattice->probe.reach, bend);
    for (int32_t i = 0; i < bend->count; i++) {
        Vec to = {at.x + bend->points[i].x * corner.facing.x, at.y + bend->points[i].y * corner.facing.y};
        plant_line(planter, i ? from : to, to);
        from = to;
    }
}

/* The point of the page's right edge, or else of its bottom one, that is level with a line of nodes. */
static Vec edge_point(const Lattice *lattice, bool right, int32_t line) {
    Box page = lattice->probe.cells->page;
    Vec node = box_clamp(page, lattice_node(lattice, (Point){line, line}));
    return right ? (Vec){page.high.x, node.y} : (Vec){node.x, page.high.y};
}

static void plant_page_edge(Planter *planter, bool right) {
    const Lattice *lattice = planter->lattice;
    const Cells *cells = lattice->probe.cells;
    int32_t first = right ? planter->first.y : planter->first.x;
    if (!box_overlaps(planter->box, box_of(edge_point(lattice, right, first),
                                           edge_point(lattice, right, first + WORD_BITS))))
        return;
    for (int32_t line = first - 1; line <= first + WORD_BITS; line++) {
        Vec edge = edge_point(lattice, right, line), node = edge;
        Number *across = right ? &node.x : &node.y;
        *across = floor_div(*across - lattice->origin, cells->side) * cells->side + lattice->origin;
        if (!probe_stands_on_cells(&lattice->probe, edge) || probe_stands_on_cells(&lattice->probe, node))
            continue;
        for (int32_t near = line - 1; near <= line + 1; near++)
            plant(planter, edge_point(lattice, right, near));
    }
}

static int compare_posts(const void *first, const void *second) {
    const Post *a = first, *b = second;
    return a->square != b->square ? a->square - b->square : vec_compare(a->at, b->at);
}

/* Bodies are visited in no certain order, and many may lie in one place. So the posts after the first
 * `sorted` are sorted, merged with those, and kept once each. False when memory runs out. */
static bool sort_posts(Tile *tile, int32_t sorted) {
    int32_t count = tile->posts.count, kept = 0;
    if (count == sorted) return true;
    Post *posts = tile->posts.items, *merged = malloc((size_t)count * sizeof *merged);
    if (!merged) return false;
    qsort(posts + sorted, (size_t)(count - sorted), sizeof *posts, compare_posts);
    for (int32_t a = 0, b = sorted; a < sorted || b < count;) {
        bool takes_a = b == count || (a < sorted && compare_posts(&posts[a], &posts[b]) < 0);
        Post post = posts[takes_a ? a++ : b++];
        if (!kept || !vec_equal(post.at, merged[kept - 1].at)) merged[kept++] = post;
    }
    free(posts);
    tile->posts.items = merged;
    tile->posts.count = kept;
    tile->posts.capacity = count;
    return true;
}

bool posts_plant(const Lattice *lattice, const Bystanders *bystanders, Point index, Tile *tile) {
    const Probe *probe = &lattice->probe;
    Planter planter = {.lattice = lattice,
                       .bystanders = bystanders,
                       .tile = tile,
                       .first = tile_first_square(index),
                       .box = lattice_tile_box(lattice, index)};
    planter.around = box_grown(planter.box, probe->reach + STANDOFF + OUTLINE_BULGE);
    int32_t sorted = tile->posts.count;
    visit_bodies(&planter, planter.around, plant_body);
    if (lattice->width > 1 || is_by_body(&planter, planter.around))
        cells_visit_corners(probe->cells, planter.around, plant_corner, &planter);
    if (!bystanders) {
        plant_page_edge(&planter, true);
        plant_page_edge(&planter, false);
    }
    planter.failed |= !sort_posts(tile, sorted);

    for (int32_t y = 1; y <= TILE_SIDE; y++) {
        uint64_t near = planter.outlined[y - 1] | planter.outlined[y] | planter.outlined[y + 1];
        tile->cramped[y] |= near | near << 1 | near >> 1;
    }
    return !planter.failed;
}
