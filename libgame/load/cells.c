/* A page's walk cells, from rows of text or from a picture. A page is changed only by cells that are sound.
 */
#include "base/hash.h"
#include "load/loader.h"

enum { ASCII = 128, SPARE_CELLS = 4 << 20 };

/* A line that is not blank, without the blanks around it. */
typedef struct Row {
    const char *start, *end;
    Place place;
    int32_t number; /* From 1. */
} Row;

static Row before_rows(const char *rows, Place place) {
    return (Row){rows, rows, place, 0};
}

static bool next_row(Row *row) {
    const char *start = row->end + strspn(row->end, BLANKS), *end = start + strcspn(start, "\r\n");
    if (start == end) return false;
    while (end[-1] == ' ' || end[-1] == '\t') end--;
    *row = (Row){start, end, place_after(row->place, row->start, start), row->number + 1};
    return true;
}

static int32_t row_width(const Row *row) {
    int32_t width = 0;
    for (const char *at = row->start; at < row->end; width++) (void)text_next(&at);
    return width;
}

/* Gives the columns and rows, and where the first row stands. */
static bool measure_rows(Faults *faults, Row row, int32_t side, Size *size, Place *first) {
    int32_t most = min32(MAX_CELLS_ACROSS, MAX_PAGE_SIDE / side);
    *size = (Size){0, 0};
    *first = row.place;
    while (next_row(&row)) {
        int32_t width = row_width(&row);
        if (row.number == 1) {
            size->w = width;
            *first = row.place;
        }
        size->h = row.number;
        if (width == size->w) continue;
        fault_error(faults, row.place,
                    "row %d of the walk has %d cells, and the first has %d; make all rows as long",
                    row.number, width, size->w);
        return false;
    }
    if (size->h && max32(size->w, size->h) <= most) return true;
    fault_error(faults, *first, "the walk is %d by %d cells; give from 1 to %d each way", size->w, size->h,
                most);
    return false;
}

/* Where a side is not a whole number of cells, the last, partial one may be left out. */
static bool covers(int32_t cells, int32_t side, int32_t pixels) {
    return abs(cells * side - pixels) < side;
}

typedef struct Legend {
    const GameDef *game;
    int32_t ascii[ASCII];     /* Grounds by symbol, or NONE. */
    bool reported[ASCII + 1]; /* The last stands for all beyond ASCII. */
} Legend;

static int32_t search_symbol(const GameDef *game, int32_t symbol) {
    for (int32_t i = 0; symbol > 0 && i < game->grounds.count; i++)
        if (game->grounds.items[i].symbol == symbol) return i;
    return NONE;
}

static void report_symbol(Faults *faults, const Row *row, const char *symbol, const char *end) {
    fault_error(
        faults, place_after(row->place, row->start, symbol),
        "\"%.*s\" in row %d of the walk is no ground's symbol; use . for flat, a comma for grass, # for an "
        "obstacle, or define it with <ground>",
        (int)(end - symbol), symbol, row->number);
}

static bool fill_row(Faults *faults, Legend *legend, const Row *row, uint8_t *cells) {
    bool sound = true;
    for (const char *at = row->start; at < row->end; cells++) {
        const char *start = at;
        int32_t symbol = text_next(&at), slot = symbol >= 0 && symbol < ASCII ? symbol : ASCII;
        int32_t ground = slot < ASCII ? legend->ascii[slot] : search_symbol(legend->game, symbol);
        *cells = (uint8_t)ground;
        if (ground != NONE) continue;
        if (!legend->reported[slot]) report_symbol(faults, row, start, at);
        legend->reported[slot] = true;
        sound = false;
    }
    return sound;
}

/* Fills `all` cells from rows that give `given`; a partial cell that was left out copies its neighbour. */
static bool fill_rows(const Loading *loading, Row row, Size given, Size all, uint8_t *cells) {
    Legend legend = {.game = loading->game};
    for (int32_t symbol = 0; symbol < ASCII; symbol++)
        legend.ascii[symbol] = search_symbol(loading->game, symbol);
    bool sound = true;
    for (; next_row(&row); cells += all.w) {
        sound = fill_row(loading->faults, &legend, &row, cells) && sound;
        if (given.w < all.w) cells[given.w] = cells[given.w - 1];
    }
    if (given.h < all.h) memcpy(cells, cells - all.w, (size_t)all.w);
    return sound;
}

bool load_check_cells(const Loading *loading, PageDef *page, Place place) {
    int32_t longest = max32(page->size.w, page->size.h);
    if (longest <= MAX_CELLS_ACROSS * page_def_cell_side(page)) return true;
    fault_error(
        loading->faults, place,
        "a page has at most %d walk cells each way, so one of %d by %d pixels needs a cell of %d or more",
        MAX_CELLS_ACROSS, page->size.w, page->size.h, (longest - 1) / MAX_CELLS_ACROSS + 1);
    page->cell = 0;
    return false;
}

static uint8_t *make_cells(const Loading *loading, const PageDef *page) {
    Size size = page_def_cells(page);
    uint8_t *cells = arena_alloc(&loading->game->arena, (size_t)size.w, (size_t)size.h);
    if (!cells) fault_memory(loading->faults);
    return cells;
}

bool load_walk_rows(const Loading *loading, PageDef *page, const char *rows, Place place) {
    Size given;
    Place first;
    int32_t side = page_def_cell_side(page);
    if (!measure_rows(loading->faults, before_rows(rows, place), side, &given, &first)) return false;
    PageDef result = *page;
    Size own = {given.w * side, given.h * side};
    bool fits = !page->size.w || (covers(given.w, side, page->size.w) && covers(given.h, side, page->size.h));
    if (!fits) {
        Size needed = page_def_cells(page);
        fault_error(
            loading->faults, first,
            "the walk is %d by %d cells, but a page of %d by %d pixels has %d by %d; write that many, or "
            "change the page's size or cell",
            given.w, given.h, page->size.w, page->size.h, needed.w, needed.h);
    }
    if (!fits || !page->size.w) result.size = own;
    result.cells = make_cells(loading, &result);
    if (!result.cells ||
        !fill_rows(loading, before_rows(rows, place), given, page_def_cells(&result), result.cells) || !fits)
        return false;
    *page = result;
    return true;
}

/* A picture alone cannot say whether it is a pixel a cell. It is taken so only if that fills the view. */
static Size size_from_picture(const GameDef *game, int32_t cell, Size picture) {
    Size cells = page_def_cells(&(PageDef){.size = game->view, .cell = cell});
    return picture.w == cells.w && picture.h == cells.h ? game->view : picture;
}

/* All that a picture's cells depend on, besides the picture. */
static uint64_t cells_question(const GameDef *game, const PageDef *page) {
    uint64_t hash =
        hash_word(hash_word(hash_text(0, "cells"), (uint64_t)page->size.w), (uint64_t)page->size.h);
    for (int32_t i = 0; i < game->grounds.count; i++)
        hash =
            hash_word(hash_word(hash, (uint64_t)game->grounds.items[i].color), !game->grounds.items[i].cost);
    return hash_word(hash, (uint64_t)page_def_cell_side(page));
}

/* The room is cut from a large block, which costs no memory until it is written. */
static bool put_off_cells(GameDef *game, PageDef *page, CellRuns runs, Error *error) {
    Size size = page_def_cells(page);
    size_t count = (size_t)size.w * (size_t)size.h;
    if (count > game->spare_cell_count) {
        size_t block = count > SPARE_CELLS ? count : SPARE_CELLS;
        game->spare_cells = arena_alloc(&game->arena, block, 1);
        game->spare_cell_count = game->spare_cells ? block : 0;
    }
    page->runs = game->spare_cells ? arena_copy(&game->arena, &runs, 1, sizeof runs) : NULL;
    if (!page->runs) return FAIL_MEMORY(error);
    page->cells = game->spare_cells;
    game->spare_cells += count;
    game->spare_cell_count -= count;
    return true;
}

static bool read_cells(const Loading *loading, PageDef *page, const char *path, Error *error) {
    GameDef *game = loading->game;
    uint64_t question = cells_question(game, page);
    CellRuns runs = {.ground_count = game->grounds.count};
    if (files_recall(loading->files, path, question, &runs.bytes, &runs.size))
        return put_off_cells(game, page, runs, error);
    Size size = page_def_cells(page);
    page->cells = arena_alloc(&game->arena, (size_t)size.w, (size_t)size.h);
    if (!page->cells) return FAIL_MEMORY(error);
    if (!loading->pictures->read_cells(loading->files, path, game, page, page->cells, error)) return false;
    if (!files_are_noting(loading->files)) return true;
    Buffer note = {0};
    cell_runs_write(&note, page->cells, size);
    bool ok = note.failed ? FAIL_MEMORY(error)
                          : files_note(loading->files, path, question, note.bytes.items,
                                       (size_t)note.bytes.count, error);
    buffer_free(&note);
    return ok;
}

bool load_walk_picture(const Loading *loading, PageDef *page, const char *path, Place place) {
    PageDef result = *page;
    Size picture;
    Error error;
    if (loading->pictures->measure(loading->files, path, &picture, &error)) {
        if (!page->size.w) result.size = size_from_picture(loading->game, page->cell, picture);
        if (!load_check_cells(loading, &result, place)) return false;
        if (read_cells(loading, &result, path, &error)) {
            *page = result;
            return true;
        }
    }
    fault_from(loading->faults, place, &error);
    return false;
}
