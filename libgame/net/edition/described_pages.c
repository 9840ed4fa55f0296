/* Grounds, and of each page its scenery and its walk cells. */
#include <stdio.h>
#include <string.h>

#include "base/limits.h"
#include "model/props.h"
#include "net/edition/description.h"

enum { FAR = 1 << 27, MOST_DRIFT = 1 << 20 };

/* For finding the tiles that each grid uses. */
typedef struct Paving {
    GameDef *game;
    int32_t *last_grid; /* For each tile, the number of the last grid that has had it. */
    int32_t grids;
    ARRAY(int32_t) used;
} Paving;

static void note_used(Coder *coder, Paving *paving, TileGrid *grid, int32_t index) {
    if (index == NONE || paving->last_grid[index] == paving->grids) return;
    const TileDef *tile = &paving->game->tiles.items[index];
    paving->last_grid[index] = paving->grids;
    grid->animated |= tile->frames != NULL;
    if (tile->frames && !coder_spend(coder, tile->frame_count)) return;
    for (int32_t i = 0; tile->frames && i < tile->frame_count; i++)
        note_used(coder, paving, grid, tile->frames[i].tile);
    if (tile->frames) return;
    grid->reach = rect_union(grid->reach, tile_bounds(tile));
    (void)coder_got(coder, ARRAY_PUSH(&paving->used, index));
}

static bool is_laid_out_soundly(const TileGrid *grid) {
    int64_t steps = (int64_t)grid->columns + grid->rows;
    int32_t step = max32(max32(grid->cell.w, grid->cell.h), max32(abs(grid->skew.x), abs(grid->skew.y)));
    bool skewed = grid->skew.x || grid->skew.y;
    return steps * step <= FAR &&
           (int64_t)grid->cell.w * grid->cell.h > (int64_t)grid->skew.x * grid->skew.y &&
           !(skewed && (grid->stagger.x || grid->stagger.y));
}

static const TileGrid *code_grid(Coder *coder, Paving *paving, const TileGrid *given) {
    TileGrid *grid = code_items(coder, given, 1, sizeof *grid);
    if (!grid) return NULL;
    grid->columns = code_whole(coder, grid->columns, 1, MAX_DESCRIBED);
    grid->rows = code_whole(coder, grid->rows, 1, MAX_DESCRIBED);
    grid->cell = code_size(coder, grid->cell, 1, MAX_COORDINATE);
    grid->stagger = code_point(coder, grid->stagger, MAX_COORDINATE);
    grid->skew = code_point(coder, grid->skew, MAX_COORDINATE);
    grid->leftward = code_flag(coder, grid->leftward);
    grid->upward = code_flag(coder, grid->upward);
    grid->repeats_x = code_flag(coder, grid->repeats_x);
    grid->repeats_y = code_flag(coder, grid->repeats_y);
    if (!coder_need(coder, is_laid_out_soundly(grid))) return NULL;
    int64_t count = (int64_t)grid->columns * grid->rows;
    int32_t *cells = code_items(coder, grid->cells, count, sizeof *cells);
    paving->grids++;
    paving->used.count = 0;
    grid->reach = (Rect){0};
    for (int64_t i = 0; i < count && !coder->failed; i++)
        note_used(coder, paving, grid, cells[i] = code_option(coder, cells[i], paving->game->tiles.count));
    grid->cells = cells;
    grid->used_count = paving->used.count;
    grid->used = arena_copy(coder->arena, paving->used.items, (size_t)grid->used_count, sizeof *grid->used);
    (void)coder_got(coder, grid->used != NULL);
    return grid;
}

static bool can_be_scenery(const GameDef *game, int32_t image) {
    return image != NONE && game->images.items[image].source != IMAGE_SCRIPT;
}

static void code_scenery(Coder *coder, Paving *paving, const SceneryDefs *from, SceneryDefs *to) {
    CODE_ARRAY(coder, to, from, MAX_DESCRIBED);
    for (int32_t i = 0; i < to->count && !coder->failed; i++) {
        SceneryDef *scenery = &to->items[i];
        scenery->image =
            code_option(coder, scenery->grid ? NONE : scenery->image, paving->game->images.count);
        if (scenery->image == NONE) scenery->grid = code_grid(coder, paving, scenery->grid);
        scenery->at = code_point(coder, scenery->at, FAR);
        scenery->drift = code_vec(coder, scenery->drift, MOST_DRIFT);
        scenery->pivot = code_point(coder, scenery->pivot, FAR);
        scenery->blend = (SceneryBlend)code_whole(coder, (int32_t)scenery->blend, 0, SCENERY_EXCLUSION);
        (void)coder_need(coder, scenery->grid || can_be_scenery(paving->game, scenery->image));
    }
}

/* No two have the same order. */
static const Props *code_props(Coder *coder, GameDef *game, const Props *given, Size page) {
    int32_t count = given ? given->count : 0;
    Prop *props = code_list(coder, given ? given->items : NULL, &count, MAX_DESCRIBED, sizeof *props);
    bool *taken = count ? calloc((size_t)count, sizeof *taken) : NULL;
    if (!count || !coder_got(coder, taken != NULL)) return free(taken), NULL;
    for (Prop *prop = props; prop < props + count && !coder->failed; prop++) {
        prop->image = code_option(coder, prop->image, game->images.count);
        prop->at = code_point(coder, prop->at, FAR);
        prop->order = code_index(coder, prop->order, count);
        taken[prop->order] = coder_need(coder, !taken[prop->order] && can_be_scenery(game, prop->image));
    }
    free(taken);
    const Props *made =
        coder_spend(coder, (int64_t)page.w * page.h / 4096) ? props_create(game, page, props, count) : NULL;
    (void)coder_got(coder, made != NULL);
    return made;
}

/* They are laid out only if the client comes to need them. */
static void code_cells(Coder *coder, const GameDef *game, const PageDef *given, PageDef *page) {
    Size count = page_def_cells(page);
    Buffer written = {0};
    if (!coder_need(coder, max32(count.w, count.h) <= MAX_CELLS_ACROSS)) return;
    if (given->cells) cell_runs_write(&written, page_def_grounds(given), count);
    size_t size = (size_t)code_whole(coder, written.bytes.count, 0, MAX_DESCRIPTION_BYTES);
    const uint8_t *bytes = code_bytes(coder, buffer_text(&written), size);
    if (coder_got(coder, !written.failed) && size && coder_spend(coder, (int64_t)count.w * count.h) &&
        !coder->out) {
        CellRuns runs = {arena_copy(coder->arena, bytes, size, 1), size, game->grounds.count};
        page->runs = arena_copy(coder->arena, &runs, 1, sizeof runs);
        page->cells = arena_alloc(coder->arena, (size_t)count.w, (size_t)count.h);
        (void)coder_got(coder, runs.bytes && page->runs && page->cells);
    }
    buffer_free(&written);
}

/* What is not sent of a definition still needs a name of its own. */
static const char *numbered(Coder *coder, const char *stem, int32_t index) {
    char name[32];
    (void)snprintf(name, sizeof name, "%s%d", stem, index);
    const char *kept = arena_text(coder->arena, name);
    return coder_got(coder, kept != NULL) ? kept : "";
}

static void code_page(Coder *coder, Paving *paving, const PageDef *given, PageDef *page) {
    page->size = code_size(coder, given->size, 1, MAX_PAGE_SIDE);
    page->color = code_color(coder, given->color) & 0xffffff;
    page->cell = code_whole(coder, given->cell, 0, MAX_WALK_CELL);
    code_scenery(coder, paving, &given->backgrounds, &page->backgrounds);
    code_scenery(coder, paving, &given->foregrounds, &page->foregrounds);
    page->props = code_props(coder, paving->game, given->props, page->size);
    code_cells(coder, paving->game, given, page);
}

static void code_grounds(Coder *coder, const GameDef *from, GameDef *to) {
    coder->part = "grounds";
    ARRAY_FREE(&to->grounds);
    CODE_ARRAY(coder, &to->grounds, &from->grounds, MAX_GROUNDS);
    for (int32_t i = 0; i < to->grounds.count; i++) {
        GroundDef *ground = &to->grounds.items[i];
        ground->name = numbered(coder, "ground", i);
        ground->symbol = ground->color = NONE;
        ground->cost = code_long(coder, ground->cost, 0, number_of(MAX_GROUND_COST));
        ground->speed = code_long(coder, ground->speed, NUMBER_ONE / 100, number_of(100));
        (void)coder_need(coder, !ground->cost || ground->cost >= NUMBER_ONE / 10);
    }
    (void)coder_need(coder, to->grounds.count > GROUND_OBSTACLE);
}

void code_pages(Coder *coder, const GameDef *from, GameDef *to) {
    Paving paving = {.game = to, .last_grid = calloc((size_t)to->tiles.count + 1, sizeof *paving.last_grid)};
    code_grounds(coder, from, to);
    coder->part = "pages";
    if (coder_got(coder, paving.last_grid != NULL))
        CODE_ARRAY(coder, &to->pages, &from->pages, MAX_DESCRIBED);
    for (int32_t i = 0; i < to->pages.count; i++) to->pages.items[i] = (PageDef){0};
    for (int32_t i = 0; i < to->pages.count && !coder->failed; i++) {
        to->pages.items[i].name = numbered(coder, "page", i);
        code_page(coder, &paving, coder->out ? &from->pages.items[i] : &(PageDef){0}, &to->pages.items[i]);
    }
    free(paving.last_grid);
    ARRAY_FREE(&paving.used);
}
