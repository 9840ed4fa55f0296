#include "tools/edit/ground/tile_palette.h"

#include <math.h>
#include <string.h>

#include "tools/edit/ground/tools.h"
#include "tools/edit/widgets.h"

/* How a collection of pictures is set out. */
enum { THUMBNAIL = 48, THUMBNAILS_ACROSS = 5, MOST_THUMBNAILS_DOWN = 200 };

static const gmt_tileset *shown_set(const TilePalette *palette) {
    const gmt_map_info *info = palette->map->info;
    return info && palette->set < info->tileset_count ? &info->tilesets[palette->set] : NULL;
}

static uint32_t tile_of(const gmt_tileset *set, int32_t index) {
    return !set || index >= set->count ? 0 : set->first + (uint32_t)(set->ids ? set->ids[index] : index);
}

static Rect pixels_of(const TilePalette *palette, Rect cells) {
    Size cell = palette->cell;
    return (Rect){cells.x * cell.w, cells.y * cell.h, cells.w * cell.w, cells.h * cell.h};
}

static Rect cell_at(const TilePalette *palette, StagePoint at) {
    return (Rect){clamp32((int32_t)floor(at.x / palette->cell.w), 0, palette->count.w - 1),
                  clamp32((int32_t)floor(at.y / palette->cell.h), 0, palette->count.h - 1), 1, 1};
}

static void choose(TilePalette *palette, Rect cells) {
    Cells *stamp = &palette->painter->stamp;
    palette->chosen = cells;
    if (!cells_make(stamp, cells)) return;
    for (int32_t y = cells.y; y < cells.y + cells.h; y++)
        for (int32_t x = cells.x; x < cells.x + cells.w; x++)
            *cells_at(stamp, x, y) = tile_of(shown_set(palette), y * palette->count.w + x);
}

static void take_input(void *state, const StageInput *input) {
    TilePalette *palette = state;
    if (!palette->sheet || input->act == STAGE_KEY) return;
    palette->hovered = input->act == STAGE_HOVER ? cell_at(palette, input->at) : (Rect){0};
    if (input->act == STAGE_PRESS || input->act == STAGE_DRAG) {
        choose(palette, rect_union(cell_at(palette, input->pressed_at), cell_at(palette, input->at)));
        painter_take_stamp(palette->painter);
    }
    if (input->act == STAGE_RELEASE) painter_focus(palette->painter);
    stage_redraw(palette->stage);
}

static void draw(void *state, Stage *stage, gm_handle canvas) {
    TilePalette *palette = state;
    (void)canvas;
    if (palette->sheet) stage_grid(stage, palette->cell.w, palette->cell.h, 0x40000000);
    draw_frame(stage, pixels_of(palette, palette->hovered), 0xa0ffffff, 0);
    draw_frame(stage, pixels_of(palette, palette->chosen), 0xffffe040, 0x30ffe040);

    /* Bars tell that there is more. */
    gm_rect seen = stage_seen(stage), all = stage_subject(stage);
    int32_t thick = (int32_t)ceil(4 * stage_point(stage));
    if (seen.width < all.width)
        draw_frame(stage,
                   (Rect){seen.x + seen.x * seen.width / all.width, seen.y + seen.height - thick,
                          seen.width * seen.width / all.width, thick},
                   0, 0xb0ffffff);
    if (seen.height < all.height)
        draw_frame(stage,
                   (Rect){seen.x + seen.width - thick, seen.y + seen.y * seen.height / all.height, thick,
                          seen.height * seen.height / all.height},
                   0, 0xb0ffffff);
}

bool tile_palette_open(TilePalette *palette, TileMap *map, Painter *painter, gm_handle row,
                       gm_handle column) {
    *palette = (TilePalette){.map = map, .painter = painter};
    palette->sets = ui_add(map->editor, row,
                           "<dropdown name='tiles_set' grow='1' min_width='60' tooltip='The tileset'/>");
    palette->stage =
        stage_open(map->editor, column, "tiles_palette", &(StageUser){palette, take_input, draw});
    if (!palette->stage) return false;
    stage_browse(palette->stage);
    ui_set_number(map->editor, stage_widget(palette->stage), "min_height", 120);
    return true;
}

static void drop_sheet(TilePalette *palette) {
    if (palette->sheet) (void)gm_destroy(editor_engine(palette->map->editor), palette->sheet);
    palette->sheet = 0;
}

void tile_palette_close(TilePalette *palette) {
    if (palette->stage) stage_close(palette->stage);
    drop_sheet(palette);
}

static void draw_sheet(TilePalette *palette, const gmt_tileset *set, const gmt_tile *first) {
    Size cell =
        set->columns ? (Size){first->source.width, first->source.height} : (Size){THUMBNAIL, THUMBNAIL};
    int32_t columns =
        set->columns ? set->columns : max32(THUMBNAILS_ACROSS, set->count / MOST_THUMBNAILS_DOWN);
    palette->cell = cell;
    palette->count = (Size){columns, (set->count + columns - 1) / columns};
    gm_picture_desc desc;
    gm_picture_desc_init(&desc, sizeof desc);
    desc.width = columns * cell.w, desc.height = palette->count.h * cell.h;
    if (gm_picture_create(editor_engine(palette->map->editor), &desc, &palette->sheet) != GM_OK) return;
    for (int32_t i = 0; i < set->count; i++) {
        Rect box = pixels_of(palette, (Rect){i % columns, i / columns, 1, 1});
        StagePoint at = {box.x - first->place.x, box.y - first->place.y};
        if (!set->columns) at = (StagePoint){box.x + 2, box.y + 2};
        tile_map_draw(palette->map, palette->sheet, tile_of(set, i), at, 1, set->columns ? 0 : THUMBNAIL - 4,
                      1);
    }
}

/* Painting leaves this as it was, so the sheet is not drawn again for each stroke. */
static uint64_t look_of(const TilePalette *palette, const gmt_tileset *set, const gmt_tile *first) {
    File *file = project_file(editor_project(palette->map->editor), first->file, false);
    const uint64_t parts[] = {palette->map->page,     set->first,      (uint64_t)set->count,
                              (uint64_t)set->columns, (uintptr_t)file, file ? file_revision(file) : 0};
    uint64_t look = 1;
    for (int32_t i = 0; i < COUNT_OF(parts); i++) look = (look ^ parts[i]) * UINT64_C(0x100000001b3);
    return look;
}

void tile_palette_show(TilePalette *palette, int32_t index) {
    Editor *editor = palette->map->editor;
    const gmt_map_info *info = palette->map->info;
    Items names = {0};
    for (int32_t i = 0; info && i < info->tileset_count; i++) items_add_text(&names, info->tilesets[i].name);
    palette->set = clamp32(index, 0, names.values.count - 1);
    ui_set_items(editor, palette->sets, "items", &names);
    const gmt_tileset *set = shown_set(palette);
    if (set) ui_set_number(editor, palette->sets, "value", palette->set);

    gmt_tile first;
    bool has_tiles = set && set->count && gmt_map_get_tile(palette->map->read, tile_of(set, 0), &first);
    uint64_t look = has_tiles ? look_of(palette, set, &first) : 0;
    if (look == palette->look) return;
    palette->look = look;
    drop_sheet(palette);
    if (has_tiles) draw_sheet(palette, set, &first);
    choose(palette, palette->sheet ? (Rect){0, 0, 1, 1} : (Rect){0});
    stage_show_picture(palette->stage, palette->sheet);
}

void tile_palette_find(TilePalette *palette, uint32_t tile) {
    const gmt_map_info *info = palette->map->info;
    int32_t set = info->tileset_count - 1;
    tile &= GMT_TILE_ID;
    while (set >= 0 && info->tilesets[set].first > tile) set--;
    palette->chosen = (Rect){0};
    if (set >= 0) {
        Cells picked = palette->painter->stamp;
        palette->painter->stamp = (Cells){0};
        tile_palette_show(palette, set);
        cells_free(&palette->painter->stamp);
        palette->painter->stamp = picked;
    }
    for (int32_t i = 0; set >= 0 && palette->sheet && i < info->tilesets[set].count; i++) {
        if (tile_of(&info->tilesets[set], i) != tile) continue;
        palette->chosen = (Rect){i % palette->count.w, i / palette->count.w, 1, 1};
        Rect box = pixels_of(palette, palette->chosen);
        stage_reveal(palette->stage, (StagePoint){box.x + box.w / 2.0, box.y + box.h / 2.0});
    }
    stage_redraw(palette->stage);
}

void tile_palette_turn(TilePalette *palette, char way) {
    Cells old = palette->painter->stamp, turned = {0};
    Rect area = old.area;
    if (!old.values || (way == 'z' && palette->map->info->hexagonal) ||
        !cells_make(&turned, way == 'z' ? (Rect){0, 0, area.h, area.w} : (Rect){0, 0, area.w, area.h}))
        return;
    for (int32_t i = 0; i < area.w * area.h; i++) {
        int32_t x = i % area.w, y = i / area.w;
        uint32_t tile = old.values[i];
        if (!tile) continue;
        if (way == 'x')
            *cells_at(&turned, area.w - 1 - x, y) = tile ^ GMT_TILE_FLIP_X;
        else if (way == 'y')
            *cells_at(&turned, x, area.h - 1 - y) = tile ^ GMT_TILE_FLIP_Y;
        else
            *cells_at(&turned, area.h - 1 - y, x) =
                ((tile & ~(GMT_TILE_FLIP_X | GMT_TILE_FLIP_Y)) ^ GMT_TILE_FLIP_DIAGONAL) |
                (tile & GMT_TILE_FLIP_X ? GMT_TILE_FLIP_Y : 0) |
                (tile & GMT_TILE_FLIP_Y ? 0 : GMT_TILE_FLIP_X);
    }
    cells_free(&old);
    palette->painter->stamp = turned;
}
