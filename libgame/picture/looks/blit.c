/* Cuts a blit into pieces whose source fits on the stack, and hands each to the simplest way to draw it. */
#include "picture/looks/samplers.h"

enum {
    MOVED_ROOM = 2048,
    SAMPLED_ROOM = 8192,
    MAX_WASTE = 64, /* Pixels drawn from the source for each one that is picked from them. */
};

static void draw_moved(const Brush *brush, const Canvas *canvas, Point corner) {
    const Look *look = brush->look;
    bool untinted_over = look->blend == BLEND_OVER && !brush->tinted;
    if (untinted_over && look->key == NO_KEY && brush->opaque == brush->picture->opaque) {
        picture_draw(brush->picture, brush->source, canvas, corner);
        return;
    }
    /* The key of an opaque picture is left to the kernel. */
    bool keyed = untinted_over && brush->picture->opaque;
    Brush reader = *brush;
    if (keyed) brush_drop_key(&reader);

    uint32_t room[MOVED_ROOM];
    Rect area = canvas->area;
    Size most = canvas_size(canvas);
    if (!reader.in_place) most = (Size){min32(area.w, MOVED_ROOM), max32(MOVED_ROOM / area.w, 1)};
    for (int32_t y = area.y; y < area.y + area.h; y += most.h) {
        for (int32_t x = area.x; x < area.x + area.w; x += most.w) {
            Canvas part = canvas_part(canvas, rect_intersect(rect_at((Point){x, y}, most), area));
            Patch patch = brush_read(&reader, rect_moved(part.area, -corner.x, -corner.y), room);
            if (keyed)
                brush->kernels->blend_keyed(part.pixels, part.stride, patch.pixels, patch.stride,
                                            canvas_size(&part), (uint32_t)look->key);
            else
                brush_lay(brush, part.pixels, part.stride, patch.pixels, patch.stride, canvas_size(&part),
                          brush->opaque);
        }
    }
}

typedef struct Sampling {
    const Brush *brush;
    const Placement *placement;
    int64_t box_u, box_v; /* 0 unless it is smooth. */
    Cell cell;
    Canvas canvas; /* Counted from the cell's corner. */
    uint32_t *room;
} Sampling;

/* The least and the greatest that a ramp is in an area. */
static void ramp_range(Ramp ramp, Rect area, int64_t range[2]) {
    int64_t start = ramp_at(ramp, area.x, area.y), across = (area.w - 1) * ramp.dx,
            down = (area.h - 1) * ramp.dy;
    range[0] = start + min64(across, 0) + min64(down, 0);
    range[1] = start + max64(across, 0) + max64(down, 0);
}

/* The source's pixels along one axis that an area shows, if any. */
static Span shown(const Ramps *ramps, Rect area, int64_t box, int32_t length) {
    int64_t begin[2], end[2], source[2], reach = box ? box / 2 + FINE : 0;
    ramp_range(ramps->begin, area, begin);
    ramp_range(ramps->end, area, end);
    if (min64(begin[1], end[1]) < -FINE / 2) return (Span){0, 0};
    ramp_range(ramps->source, area, source);
    return (Span){pixel_holding(source[0] - reach, length), pixel_holding(source[1] + reach, length) + 1};
}

static bool too_wide(const Sampling *job, Rect area, Rect source) {
    return job->placement->smooth && job->placement->upright &&
           (source.w > MAX_PATCH_SIDE || area.w * box_taps(job->box_u) > MAX_WEIGHTS);
}

static bool fits(const Sampling *job, Rect area, Rect source) {
    bool smooth = job->placement->smooth;
    if (smooth && max32(source.w, source.h) > MAX_PATCH_SIDE) return false;
    int32_t pixels = source.w * source.h;
    return job->brush->in_place ||
           (pixels <= SAMPLED_ROOM && (smooth || pixels <= area.w * area.h * MAX_WASTE));
}

/* Halves an area until it fits, as one pixel always does. */
static void draw_area(const Sampling *job, Rect area) {
    const Placement *placement = job->placement;
    Span u = shown(&job->cell.u, area, job->box_u, placement->u.length);
    Span v = shown(&job->cell.v, area, job->box_v, placement->v.length);
    Rect source = {u.first, v.first, u.end - u.first, v.end - v.first};
    if (rect_is_empty(source)) return;
    bool wide = too_wide(job, area, source);
    if (wide || !fits(job, area, source)) {
        bool sideways = wide || area.h == 1 || area.w > area.h * (placement->upright ? 2 : 1);
        Size half = sideways ? (Size){area.w / 2, 0} : (Size){0, area.h / 2};
        draw_area(job, (Rect){area.x, area.y, sideways ? half.w : area.w, sideways ? area.h : half.h});
        draw_area(job, (Rect){area.x + half.w, area.y + half.h, area.w - half.w, area.h - half.h});
        return;
    }
    Tile tile = {job->brush, &job->cell, canvas_part(&job->canvas, area),
                 brush_read(job->brush, source, job->room)};
    if (placement->smooth)
        (placement->upright ? draw_scaled_smooth : draw_turned_smooth)(&tile, job->box_u, job->box_v);
    else
        (placement->upright ? draw_scaled : draw_turned)(&tile);
}

/* The part of an upright cell's area whose pixels have their middles in the source. */
static Rect middles_inside(const Cell *cell, Rect area) {
    Span x = {area.x, area.x + area.w}, y = {area.y, area.y + area.h};
    x = span_where(span_where(x, cell->u.begin.start, cell->u.begin.dx, 0), cell->u.end.start, cell->u.end.dx,
                   0);
    y = span_where(span_where(y, cell->v.begin.start, cell->v.begin.dy, 0), cell->v.end.start, cell->v.end.dy,
                   0);
    return (Rect){x.first, y.first, x.end - x.first, y.end - y.first};
}

static void draw_sampled(const Brush *brush, const Placement *placement, const Canvas *canvas) {
    uint32_t room[SAMPLED_ROOM];
    Sampling job = {.brush = brush, .placement = placement, .room = room};
    if (placement->smooth) {
        job.box_u = box_of(&placement->u, placement->upright);
        job.box_v = box_of(&placement->v, placement->upright);
    }
    int32_t side = placement->upright ? MAX_CELL_SIDE : MAX_TURNED_SIDE;
    Rect bounds = placement->bounds, cells = rect_cells(rect_moved(canvas->area, -bounds.x, -bounds.y), side);
    for (int32_t row = cells.y; row < cells.y + cells.h; row++) {
        for (int32_t column = cells.x; column < cells.x + cells.w; column++) {
            Point corner = {bounds.x + column * side, bounds.y + row * side};
            job.cell = placement_cell(placement, corner);
            job.canvas = *canvas;
            job.canvas.area = rect_moved(canvas->area, -corner.x, -corner.y);
            Rect area = rect_intersect((Rect){0, 0, side, side}, job.canvas.area);
            if (placement->upright && !placement->smooth) area = middles_inside(&job.cell, area);
            if (!rect_is_empty(area)) draw_area(&job, area);
        }
    }
}

void picture_blit(const Picture *picture, Rect source, const Look *look, double pivot_x, double pivot_y,
                  const Canvas *canvas, double at_x, double at_y) {
    if (rect_is_empty(source) || (look->opacity <= 0 && look->blend != BLEND_COPY)) return;
    Placement placement = placement_of(look, (Size){source.w, source.h}, pivot_x, pivot_y, at_x, at_y);
    Rect bounds = placement.bounds, area = rect_intersect(bounds, canvas->area);
    if (!placement.visible || rect_is_empty(area)) return;
    Brush brush = brush_of(picture, source, look, canvas->kernels);
    Canvas part = canvas_part(canvas, area);
    bool moved = placement.snug && placement.u.x == 1 && placement.v.y == 1 && bounds.w == source.w &&
                 bounds.h == source.h;
    if (moved)
        draw_moved(&brush, &part, (Point){bounds.x, bounds.y});
    else
        draw_sampled(&brush, &placement, &part);
}
