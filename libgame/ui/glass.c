#include "ui/glass.h"

#include "base/hash.h"

Easel glass_begin(Glass *glass, Size size) {
    Marks spare = glass->last;
    marks_clear(&spare);
    glass->last = glass->marks;
    glass->marks = spare;
    return (Easel){.marks = &glass->marks, .clip = rect_of_size(size), .opacity = 1};
}

static uint64_t hash_pair(uint64_t hash, int64_t first, int64_t second) {
    return hash_word(hash, (uint64_t)(uint32_t)first << 32 | (uint32_t)second);
}

static uint64_t hash_rect(uint64_t hash, Rect rect) {
    return hash_pair(hash_pair(hash, rect.x, rect.y), rect.w, rect.h);
}

static uint64_t hash_mark(const Mark *mark) {
    const float lengths[] = {mark->radius, mark->thickness, mark->blur};
    uint64_t hash =
        hash_pair(hash_rect(hash_rect(mark->type, mark->area), mark->seen), mark->color, mark->border_color);
    hash = hash_bytes(hash, lengths, sizeof lengths);
    if (!mark->picture) return hash_bytes(hash, mark->points, (size_t)mark->count * sizeof *mark->points);
    hash = hash_word(hash_word(hash, (uintptr_t)mark->picture), mark->revision);
    return hash_pair(hash_rect(hash, mark->source), mark->opacity, mark->smooth);
}

/* The cells that lie wholly in an area, so far as they are in the window. */
static Rect cells_within(Rect area, Size window) {
    if (rect_is_empty(area)) return (Rect){0};
    int32_t x = (area.x + DAMAGE_CELL - 1) / DAMAGE_CELL, y = (area.y + DAMAGE_CELL - 1) / DAMAGE_CELL;
    int32_t right = area.x + area.w + (area.x + area.w >= window.w ? DAMAGE_CELL - 1 : 0);
    int32_t bottom = area.y + area.h + (area.y + area.h >= window.h ? DAMAGE_CELL - 1 : 0);
    return (Rect){x, y, right / DAMAGE_CELL - x, bottom / DAMAGE_CELL - y};
}

/* Where a mark is solid, a cell's hash starts again, and goes by the colour alone. */
static void hash_into_cells(Glass *glass, const Mark *mark, int32_t columns) {
    uint64_t hash = hash_mark(mark);
    Rect cells = rect_cells(mark->seen, DAMAGE_CELL), solid = cells_within(mark_solid(mark), glass->size);
    Rect hollow = cells_within(rect_intersect(mark_hollow(mark), mark->seen), glass->size);
    for (Point at = {0, cells.y}; at.y < cells.y + cells.h; at.y++) {
        uint64_t *row = glass->hashes.items + (ptrdiff_t)at.y * columns;
        for (at.x = cells.x; at.x < cells.x + cells.w; at.x++) {
            if (rect_contains(solid, at))
                row[at.x] = mark->color;
            else if (!rect_contains(hollow, at) && (row[at.x] || mark->type != MARK_HOLE))
                row[at.x] = hash_word(row[at.x], hash) | 1;
        }
    }
}

typedef struct Gathering {
    GlassRects *rects;
    Rect window;
    bool ok;
} Gathering;

static void gather(void *context, Rect area) {
    Gathering *gathering = context;
    gathering->ok &= ARRAY_PUSH(gathering->rects, rect_intersect(area, gathering->window));
}

/* Lists the cells whose hashes are not those of `others`, or with none are not 0. */
static bool list_cells(Glass *glass, Rect cells, const uint64_t *others, GlassRects *rects) {
    Gathering gathering = {rects, rect_of_size(glass->size), true};
    rects->count = 0;
    if (!damage_reset(&glass->damage, cells)) return false;
    for (int32_t i = 0; i < cells.w * cells.h; i++)
        if (glass->hashes.items[i] != (others ? others[i] : 0))
            damage_add(&glass->damage, (Rect){i % cells.w * DAMAGE_CELL, i / cells.w * DAMAGE_CELL, 1, 1});
    damage_visit(&glass->damage, cells, gather, &gathering);
    return gathering.ok;
}

static bool find_changes(Glass *glass, Size size) {
    Rect cells = rect_cells(rect_of_size(size), DAMAGE_CELL);
    int32_t count = cells.w * cells.h;
    size_t bytes = (size_t)count * sizeof(uint64_t);
    if (!ARRAY_RESERVE(&glass->hashes, count) || !ARRAY_RESERVE(&glass->before, count)) return false;
    if (!size_equal(size, glass->size)) {
        free(glass->pixels);
        glass->pixels = NULL;
        glass->size = size;
        memset(glass->hashes.items, 0, bytes);
    }
    memcpy(glass->before.items, glass->hashes.items, bytes);
    memset(glass->hashes.items, 0, bytes);
    for (int32_t i = 0; i < glass->marks.count; i++) hash_into_cells(glass, &glass->marks.items[i], cells.w);
    return list_cells(glass, cells, glass->before.items, &glass->changed) &&
           (!(glass->changed.count || !glass->pixels) || list_cells(glass, cells, NULL, &glass->covered));
}

static bool paint_area(Glass *glass, Rect area, const Kernels *kernels) {
    Canvas canvas =
        canvas_part(&(Canvas){glass->pixels, glass->size.w, rect_of_size(glass->size), kernels}, area);
    int32_t first = glass->marks.count - 1;
    while (first >= 0 && !rect_covers(mark_solid(&glass->marks.items[first]), area)) first--;
    if (first < 0) canvas_fill(&canvas, 0);
    for (int32_t i = max32(first, 0); i < glass->marks.count; i++)
        if (!mark_paint(&glass->marks.items[i], &canvas)) return false;
    return true;
}

static bool prepare_pictures(Glass *glass, Error *error) {
    for (int32_t i = 0; i < glass->marks.count; i++) {
        Mark *mark = &glass->marks.items[i];
        if (!mark->picture) continue;
        if (!picture_prepare(mark->picture, error)) return false;
        mark->revision = mark->picture->revision;
    }
    return true;
}

static bool paint_changes(Glass *glass, Size size, const Kernels *kernels) {
    if (!find_changes(glass, size)) return false;
    if (!glass->changed.count) return true;
    if (!glass->pixels) glass->pixels = calloc((size_t)size.w * (size_t)size.h, sizeof *glass->pixels);
    for (int32_t i = 0; i < glass->changed.count; i++)
        if (!glass->pixels || !paint_area(glass, glass->changed.items[i], kernels)) return false;
    return true;
}

bool glass_paint(Glass *glass, Size size, const Kernels *kernels, Error *error) {
    bool ok = prepare_pictures(glass, error) && (paint_changes(glass, size, kernels) || FAIL_MEMORY(error));
    marks_clear(&glass->last);
    if (!ok) glass_free(glass);
    return ok;
}

bool glass_is_stale(const Glass *glass) {
    for (int32_t i = 0; i < glass->marks.count; i++) {
        const Mark *mark = &glass->marks.items[i];
        if (mark->picture && mark->picture->revision != mark->revision) return true;
    }
    return false;
}

Veil glass_veil(const Glass *glass, const Kernels *kernels) {
    return (Veil){glass->pixels,        glass->covered.items, glass->changed.items,
                  glass->covered.count, glass->changed.count, kernels->blend};
}

void glass_free(Glass *glass) {
    marks_clear(&glass->marks);
    marks_clear(&glass->last);
    ARRAY_FREE(&glass->marks);
    ARRAY_FREE(&glass->last);
    ARRAY_FREE(&glass->hashes);
    ARRAY_FREE(&glass->before);
    ARRAY_FREE(&glass->changed);
    ARRAY_FREE(&glass->covered);
    damage_free(&glass->damage);
    free(glass->pixels);
    *glass = (Glass){0};
}
