/* Labels a sheet in one pass. Only the figures that can still grow are kept, so memory goes by its width. */
#include "picture/sheets/parts.h"

#include "picture/sheets/order.h"

enum { NONE = -1 };

typedef struct Piece {
    Rect bounds;
    int32_t parent;
    int32_t renamed;
} Piece;

/* The last run that reached a column. Any earlier one that is still in reach has been joined to it. */
typedef struct Column {
    int32_t piece, y;
} Column;

typedef struct Scan {
    int32_t width, reach;
    uint32_t ground, ground_mask;
    uint32_t *row;
    Column *columns;
    Piece *pieces;
    int32_t count;
} Scan;

static bool is_ground(const Scan *scan, uint32_t pixel) {
    return pixel >> 24 == 0 || (pixel & scan->ground_mask) == scan->ground;
}

static void choose_ground(Scan *scan, const Bitmap *sheet, int32_t key) {
    scan->ground = (uint32_t)key;
    scan->ground_mask = 0xffffff;
    for (int32_t y = sheet->size.h - 1; y >= 0; y--) {
        bitmap_read_row(sheet, y, scan->row);
        for (int32_t x = 0; x < scan->width; x++)
            if (is_ground(scan, scan->row[x])) return;
    }
    scan->ground = scan->row[0];
    scan->ground_mask = UINT32_MAX;
}

static int32_t root_of(Piece *pieces, int32_t piece) {
    while (pieces[piece].parent != piece) piece = pieces[piece].parent = pieces[pieces[piece].parent].parent;
    return piece;
}

/* Each run is widened to the right by the reach, so two are near enough if they share a column. */
static void add_run(Scan *scan, Rect run) {
    Piece *pieces = scan->pieces;
    int32_t own = scan->count++;
    pieces[own] = (Piece){run, own, NONE};
    for (int32_t x = run.x, end = min32(run.x + run.w + scan->reach, scan->width); x < end; x++) {
        Column *column = &scan->columns[x];
        int32_t other = column->piece == NONE ? own : root_of(pieces, column->piece);
        if (other != own) {
            pieces[own].bounds = rect_union(pieces[own].bounds, pieces[other].bounds);
            pieces[other].parent = own;
        }
        *column = (Column){own, run.y};
    }
}

static void add_row(Scan *scan, int32_t y) {
    Rect run = {0, y, 0, 1};
    for (int32_t x = 0; x < scan->width; x++) {
        if (is_ground(scan, scan->row[x])) continue;
        if (run.w && x - (run.x + run.w) >= scan->reach) {
            add_run(scan, run);
            run.w = 0;
        }
        if (!run.w) run.x = x;
        run.w = x - run.x + 1;
    }
    if (run.w) add_run(scan, run);
}

/* Hands over the figures that nothing from row `next` on can reach, and numbers the rest from 0. */
static bool retire(Scan *scan, int32_t next, Rects *parts, Error *error) {
    Piece *pieces = scan->pieces;
    int32_t kept = 0;
    for (int32_t i = 0; i < scan->count; i++) {
        Rect bounds = pieces[i].bounds;
        pieces[i].renamed = NONE;
        if (pieces[i].parent != i) continue;
        if (next - (bounds.y + bounds.h) < scan->reach)
            pieces[i].renamed = kept++;
        else if (parts->count == MAX_SHEET_PARTS)
            return FAIL(error, ERROR_LIMIT,
                        "the sheet has more than %d separate pieces: make its ground clear or of one colour",
                        MAX_SHEET_PARTS);
        else if (!ARRAY_PUSH(parts, bounds))
            return FAIL_MEMORY(error);
    }
    for (Column *column = scan->columns; column < scan->columns + scan->width; column++)
        if (column->piece != NONE)
            column->piece =
                next - column->y > scan->reach ? NONE : pieces[root_of(pieces, column->piece)].renamed;
    for (int32_t i = 0; i < scan->count; i++) {
        int32_t name = pieces[i].renamed;
        if (name != NONE) pieces[name] = (Piece){pieces[i].bounds, name, NONE};
    }
    scan->count = kept;
    return true;
}

bool sheet_find_parts(const Bitmap *sheet, int32_t key, int32_t gap, Rects *parts, Error *error) {
    Size size = sheet->size;
    size_t width = (size_t)size.w;
    /* Each growing figure holds a column, and a row adds fewer runs than it has pixels. */
    Scan scan = {.width = size.w,
                 .reach = clamp32(gap, 0, max32(size.w, size.h)) + 1,
                 .row = calloc(width, sizeof *scan.row),
                 .columns = calloc(width, sizeof *scan.columns),
                 .pieces = calloc(2 * width, sizeof *scan.pieces)};
    parts->count = 0;
    bool ok = (scan.row && scan.columns && scan.pieces) || FAIL_MEMORY(error);
    if (ok) choose_ground(&scan, sheet, key);
    for (int32_t x = 0; ok && x < size.w; x++) scan.columns[x].piece = NONE;
    for (int32_t y = 0; ok && y < size.h; y++) {
        bitmap_read_row(sheet, y, scan.row);
        add_row(&scan, y);
        ok = retire(&scan, y + 1 < size.h ? y + 1 : size.h + scan.reach, parts, error);
    }
    free(scan.row);
    free(scan.columns);
    free(scan.pieces);
    ok = ok && (parts_arrange(parts, size) || FAIL_MEMORY(error));
    if (!ok) ARRAY_FREE(parts);
    return ok;
}
