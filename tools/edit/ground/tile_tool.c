/* Paints the tiles of a page's map, and keeps its layers and tilesets. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "tools/edit/ground/tile_palette.h"
#include "tools/edit/ground/tools.h"
#include "tools/edit/widgets.h"

/* A stroke is written as it goes, so that the engine draws it, in at most this share of the time. In between,
 * its tiles are laid over the page. */
enum { WRITING_SHARE = 4, MOST_GHOSTS = 4096, SIDE_WIDTH = 264 };

typedef struct TileTool {
    SceneEditor *scene;
    Editor *editor;
    TileMap map;
    Painter painter;
    TilePalette palette;
    Cells cells; /* Of the chosen layer. */
    int32_t layer;
    int64_t next_write;
    gm_handle blank, work, layers, fault, extend;
    double usual_width; /* Of the side column, while it is widened for the tileset; or 0. */
    char *path;         /* Of a picture whose size of tile is being asked for. */
} TileTool;

static const gmt_layer *chosen_layer(const TileTool *tool) {
    const gmt_map_info *info = tool->map.info;
    return info && tool->layer < info->layer_count ? &info->layers[tool->layer] : NULL;
}

static Rect rect_of(gm_rect rect) {
    return (Rect){rect.x, rect.y, rect.width, rect.height};
}

static uint32_t written_tile(const gmt_layer *layer, Point cell) {
    Cells held = {rect_of(layer->held), (uint32_t *)layer->tiles};
    return held.values && rect_contains(held.area, cell) ? *cells_at(&held, cell.x, cell.y) : 0;
}

static void read_layer(TileTool *tool) {
    const gmt_layer *layer = chosen_layer(tool);
    if (!cells_make(&tool->cells, layer ? rect_of(layer->area) : (Rect){0}) || !layer) return;
    Rect area = tool->cells.area;
    for (int32_t y = area.y; y < area.y + area.h; y++)
        for (int32_t x = area.x; x < area.x + area.w; x++)
            *cells_at(&tool->cells, x, y) = written_tile(layer, (Point){x, y});
}

/* The front one is at the top. */
static void list_layers(TileTool *tool) {
    const gmt_map_info *info = tool->map.info;
    int32_t count = info ? info->layer_count : 0;
    Items names = {0}, icons = {0};
    for (int32_t i = count - 1; i >= 0; i--) {
        const gmt_layer *layer = &info->layers[i];
        Buffer text = {0};
        buffer_format(&text, "%s%s", layer->name,
                      layer->blocks         ? " (blocks)"
                      : layer->over_objects ? " (over objects)"
                                            : "");
        items_add_text(&names, buffer_text(&text));
        items_add_number(&icons, icon_index(layer->visible ? "eye" : "minus"));
        buffer_free(&text);
    }
    tool->layer = clamp32(tool->layer, 0, count - 1);
    ui_set_items(tool->editor, tool->layers, "items", &names);
    ui_set_items(tool->editor, tool->layers, "icons", &icons);
    ui_set_number(tool->editor, tool->layers, "value", count - 1 - tool->layer);
}

/* The cells that would cover the page, if they are more than the map has; or 0 by 0. */
static Size size_wanted(const TileTool *tool) {
    const gmt_map_info *info = tool->map.info;
    double page[2];
    if (!info || info->infinite || !info->orthogonal ||
        node_numbers(editor_project(tool->editor), tool->map.page, "size", page, 2) != 2)
        return (Size){0, 0};
    Size size = {(int32_t)fmax(info->columns, ceil(fmin(page[0], 1e6) / info->cell_width)),
                 (int32_t)fmax(info->rows, ceil(fmin(page[1], 1e6) / info->cell_height))};
    return size_equal(size, (Size){info->columns, info->rows}) ? (Size){0, 0} : size;
}

static void widen(TileTool *tool) {
    gm_handle side = ui_find(tool->editor, "scene_side");
    if (tool->usual_width > 0) return;
    tool->usual_width = ui_number(tool->editor, side, "width");
    ui_set_number(tool->editor, side, "width", fmax(tool->usual_width, SIDE_WIDTH));
}

static void refresh(void *state) {
    TileTool *tool = state;
    if (tool->painter.down) return;
    if (tool->map.page != scene_page(tool->scene)) tool->layer = tool->palette.set = 0;
    (void)tile_map_update(&tool->map, scene_page(tool->scene));
    ui_show(tool->editor, tool->work, tool->map.read);
    ui_show(tool->editor, tool->blank, !tool->map.read && !tool->map.fault[0]);
    ui_show(tool->editor, tool->fault, tool->map.fault[0]);
    ui_set_text(tool->editor, tool->fault, "text", tool->map.fault);
    ui_show(tool->editor, tool->extend, size_wanted(tool).w);
    widen(tool);
    list_layers(tool);
    read_layer(tool);
    tile_palette_show(&tool->palette, tool->palette.set);
    stage_redraw(scene_stage(tool->scene));
}

static void write_stroke(TileTool *tool) {
    Cells part = {0};
    int64_t start = clock_now();
    if (rect_is_empty(tool->painter.changed) || !tool->map.read) return;
    (void)tile_map_update(&tool->map, tool->map.page);
    if (tool->map.read && cells_copy(&part, &tool->cells, tool->painter.changed)) {
        const char *text = NULL;
        gm_status status = gmt_map_with_tiles(editor_engine(tool->editor), tool->map.read, tool->layer,
                                              &(gm_rect){part.area.x, part.area.y, part.area.w, part.area.h},
                                              part.values, &text);
        (void)tile_map_write(&tool->map, status, text,
                             tool->painter.mode == PAINT_ERASER ? "Erase tiles" : "Paint tiles", "tiles");
        (void)tile_map_update(&tool->map, tool->map.page);
    }
    cells_free(&part);
    tool->painter.changed = (Rect){0};
    tool->next_write = start + WRITING_SHARE * (clock_now() - start);
}

static void end_stroke(TileTool *tool) {
    write_stroke(tool);
    project_seal(editor_project(tool->editor));
    refresh(tool);
}

static void put_down(void *state) {
    TileTool *tool = state;
    bool was_down = tool->painter.down;
    tool->painter.down = tool->painter.hovering = false;
    if (was_down) end_stroke(tool);
    if (tool->usual_width > 0)
        ui_set_number(tool->editor, ui_find(tool->editor, "scene_side"), "width", tool->usual_width);
    tool->usual_width = 0;
}

static void take_input(void *state, const StageInput *input) {
    TileTool *tool = state;
    const gmt_layer *layer = chosen_layer(tool);
    if (!layer) {
        tool->painter.down = false;
        if (input->act == STAGE_PRESS)
            editor_say(tool->editor,
                       tool->map.read ? "Add a layer to paint on." : "Choose a picture of tiles first.");
        return;
    }
    if (input->act == STAGE_PRESS && !layer->visible && !layer->blocks)
        editor_say(tool->editor, "This layer is hidden, so its tiles are only marked here.");
    static const char *const ways[] = {"x", "y", "z"};
    for (int32_t i = 0; input->act == STAGE_KEY && !input->ctrl && i < COUNT_OF(ways); i++)
        if (text_same_folded(input->key, ways[i])) tile_palette_turn(&tool->palette, *ways[i]);
    Point cell;
    (void)gmt_map_cell_at(tool->map.read, tool->layer, input->at.x, input->at.y, &cell.x, &cell.y);
    Painted painted = painter_input(&tool->painter, &tool->cells, input, cell);

    /* An infinite map's page moves as it grows, which must not happen under the brush. */
    if (painted == PAINTED_SOME && !tool->map.info->infinite && clock_now() >= tool->next_write)
        write_stroke(tool);
    if (painted == PAINTED_ALL) end_stroke(tool);
    if (painted == PAINTED_PICKED && tool->painter.stamp.values)
        tile_palette_find(&tool->palette, *tool->painter.stamp.values);
    stage_redraw(scene_stage(tool->scene));
}

static void draw_ghost(TileTool *tool, Stage *stage, gm_handle canvas, Point cell, uint32_t tile,
                       double opacity) {
    gmt_cell_shape shape;
    if (!gmt_map_cell_shape(tool->map.read, tool->layer, cell.x, cell.y, &shape)) return;
    StagePoint at = stage_to_canvas(stage, (StagePoint){shape.x, shape.y});
    double zoom = stage_to_canvas(stage, (StagePoint){shape.x + 1, shape.y}).x - at.x;
    if (tile)
        tile_map_draw(&tool->map, canvas, tile, at, zoom, 0, opacity);
    else
        draw_trail(stage, shape.points, shape.count, true, 0xffff6060);
}

/* Cells of four sides have one outline between them, through the outer corners. */
static void draw_reach(TileTool *tool, Stage *stage, Rect reach) {
    gmt_cell_shape first, shape;
    double points[8];
    (void)gmt_map_cell_shape(tool->map.read, tool->layer, reach.x, reach.y, &first);
    if (reach.w * reach.h == 1 || first.count != 4) {
        for (int32_t i = 0; i < reach.w * reach.h && i < MOST_GHOSTS; i++) {
            (void)gmt_map_cell_shape(tool->map.read, tool->layer, reach.x + i % reach.w,
                                     reach.y + i / reach.w, &shape);
            draw_trail(stage, shape.points, shape.count, true, 0xffffffff);
        }
        return;
    }
    for (ptrdiff_t i = 0; i < 4; i++) {
        (void)gmt_map_cell_shape(tool->map.read, tool->layer, reach.x + (i == 1 || i == 2 ? reach.w - 1 : 0),
                                 reach.y + (i >= 2 ? reach.h - 1 : 0), &shape);
        memcpy(&points[2 * i], &shape.points[2 * i], 2 * sizeof *points);
    }
    draw_trail(stage, points, 4, true, 0xffffffff);
}

/* What is painted on a hidden layer would not be seen otherwise. */
static void draw_hidden(TileTool *tool, Stage *stage) {
    gm_rect sight = stage_seen(stage);
    Rect seen = {0};
    for (int32_t i = 0; i < 4; i++) {
        Point cell;
        (void)gmt_map_cell_at(tool->map.read, tool->layer, sight.x + i % 2 * sight.width,
                              sight.y + (i >> 1) * sight.height, &cell.x, &cell.y);
        seen = rect_union(seen, rect_at(cell, (Size){1, 1}));
    }
    seen = rect_intersect(rect_grown(seen, 1), tool->cells.area);
    for (int32_t y = seen.y; y < seen.y + seen.h; y++) {
        for (int32_t x = seen.x; x < seen.x + seen.w; x++) {
            gmt_cell_shape shape;
            StagePoint points[COUNT_OF(shape.points) / 2];
            if (!*cells_at(&tool->cells, x, y) ||
                !gmt_map_cell_shape(tool->map.read, tool->layer, x, y, &shape))
                continue;
            for (ptrdiff_t i = 0; i < shape.count; i++)
                points[i] = (StagePoint){shape.points[2 * i], shape.points[2 * i + 1]};
            stage_polygon(stage, points, shape.count, true, 0, 0x80f03848);
        }
    }
}

static void draw(void *state, Stage *stage, gm_handle canvas) {
    TileTool *tool = state;
    const gmt_layer *layer = chosen_layer(tool);
    if (!layer) return;
    if (!layer->visible) draw_hidden(tool, stage);
    Rect due = tool->painter.changed, reach = rect_intersect(painter_reach(&tool->painter), tool->cells.area);
    for (int32_t i = 0; i < due.w * due.h; i++) {
        Point cell = {due.x + i % due.w, due.y + i / due.w};
        uint32_t tile = *cells_at(&tool->cells, cell.x, cell.y);
        if (tile != written_tile(layer, cell)) draw_ghost(tool, stage, canvas, cell, tile, 1);
    }
    if (rect_is_empty(reach)) return;
    for (int32_t i = 0; i < reach.w * reach.h && reach.w * reach.h <= MOST_GHOSTS; i++) {
        Point cell = {reach.x + i % reach.w, reach.y + i / reach.w};
        uint32_t tile;
        if (painter_would_put(&tool->painter, cell, &tile) && tile)
            draw_ghost(tool, stage, canvas, cell, tile, 0.8);
    }
    draw_reach(tool, stage, reach);
}

static void take_size(void *state, const char *answer) {
    TileTool *tool = state;
    char *end;
    long width = strtol(answer, &end, 10), height = width;
    end += strspn(end, " ,xXby");
    if (*end) height = strtol(end, &end, 10);
    if (width < 1 || height < 1 || width > 4096 || height > 4096 || end[strspn(end, " ")]) {
        editor_say(tool->editor,
                   "Give a tile's side in pixels, such as 16; or its width and height, such as 32 16.");
        return;
    }
    if (tile_map_add_tileset(&tool->map, tool->path, (Size){(int32_t)width, (int32_t)height}))
        tool->palette.set = INT32_MAX;
}

static void take_picture(void *state, const char *path) {
    TileTool *tool = state;
    const gmt_map_info *info = tool->map.info;
    char usual[32];
    free(tool->path);
    tool->path = text_copy(path);
    (void)snprintf(usual, sizeof usual, "%d %d", info ? info->cell_width : 16, info ? info->cell_height : 16);
    if (tool->path)
        editor_ask_text(tool->editor, "Width and height of one tile, in pixels", usual, take_size, tool);
}

static void add_layer(void *state, const char *name) {
    TileTool *tool = state;
    const char *text = NULL;
    if (!tool->map.read) return;
    bool first = !chosen_layer(tool);
    gm_status status = gmt_map_with_layer(editor_engine(tool->editor), tool->map.read,
                                          first ? -1 : tool->layer, name, &text);
    if (tile_map_write(&tool->map, status, text, "Add a layer", NULL) && !first) tool->layer++;
}

static void add_sort_of_layer(void *state, const char *sort) {
    TileTool *tool = state;
    const gmt_map_info *info = tool->map.info;
    char name[32];
    if (!info) return;
    (void)snprintf(name, sizeof name, "Layer %d", info->layer_count + 1);
    if (*sort == 'O') tool->layer = max32(0, info->layer_count - 1);
    add_layer(tool, *sort == 'O' ? "Above" : *sort == 'W' ? "Collision" : name);
}

static void rename_layer(void *state, const char *name) {
    TileTool *tool = state;
    const char *text = NULL;
    if (!chosen_layer(tool)) return;
    gm_status status =
        gmt_map_with_layer_named(editor_engine(tool->editor), tool->map.read, tool->layer, name, &text);
    (void)tile_map_write(&tool->map, status, text, "Rename a layer", NULL);
}

static void hear_of_layer(TileTool *tool, const char *widget, const gm_event *event) {
    gm_engine *engine = editor_engine(tool->editor);
    const gmt_layer *layer = chosen_layer(tool);
    const char *text = NULL;
    if (!layer) return;
    if (event->target == tool->layers && !strcmp(event->name, "submit")) {
        editor_ask_text(tool->editor, "Name of the layer", layer->name, rename_layer, tool);
    } else if (event->target == tool->layers && ui_index(tool->editor, tool->layers) >= 0) {
        tool->layer = tool->map.info->layer_count - 1 - ui_index(tool->editor, tool->layers);
        read_layer(tool);
        stage_redraw(scene_stage(tool->scene));
    } else if (!strcmp(widget, "tiles_show_layer")) {
        gm_status status =
            gmt_map_with_layer_shown(engine, tool->map.read, tool->layer, !layer->visible, &text);
        (void)tile_map_write(&tool->map, status, text, layer->visible ? "Hide a layer" : "Show a layer",
                             NULL);
    } else if (!strcmp(widget, "tiles_raise") && tool->layer < tool->map.info->layer_count - 1) {
        gm_status status = gmt_map_with_layers_swapped(engine, tool->map.read, tool->layer, &text);
        tool->layer += tile_map_write(&tool->map, status, text, "Raise a layer", NULL);
    } else if (!strcmp(widget, "tiles_lower") && tool->layer > 0) {
        gm_status status = gmt_map_with_layers_swapped(engine, tool->map.read, tool->layer - 1, &text);
        tool->layer -= tile_map_write(&tool->map, status, text, "Lower a layer", NULL);
    } else if (event->target == tool->extend) {
        Size size = size_wanted(tool);
        gm_status status = gmt_map_with_size(engine, tool->map.read, size.w, size.h, &text);
        (void)tile_map_write(&tool->map, status, text, "Extend a map", NULL);
    } else if (!strcmp(widget, "tiles_delete_layer")) {
        gm_status status = gmt_map_without_layer(engine, tool->map.read, tool->layer, &text);
        (void)tile_map_write(&tool->map, status, text, "Delete a layer", NULL);
    }
}

static void hear(void *state, const char *widget, const gm_event *event) {
    TileTool *tool = state;
    if (painter_hear(&tool->painter, event)) return;
    if (!strcmp(widget, "tiles_start") || !strcmp(widget, "tiles_add_set"))
        editor_ask_file(tool->editor, "A picture of tiles, or a tileset",
                        "png|bmp|jpg|jpeg|gif|pcx|tga|tsx|tsj", take_picture, tool);
    else if (!strcmp(widget, "tiles_add_layer"))
        editor_ask_choice(tool->editor,
                          "What is the new layer for? All the tiles of a wall layer block the way.",
                          "Ground|Walls|Over characters", add_sort_of_layer, tool);
    else if (event->target == tool->palette.sets)
        tile_palette_show(&tool->palette, ui_index(tool->editor, tool->palette.sets));
    else
        hear_of_layer(tool, widget, event);
}

static void close_tool(void *state) {
    TileTool *tool = state;
    tile_palette_close(&tool->palette);
    painter_close(&tool->painter);
    tile_map_free(&tool->map);
    cells_free(&tool->cells);
    free(tool->path);
    free(tool);
}

static void *open_tool(SceneEditor *scene, gm_handle column) {
    TileTool *tool = calloc(1, sizeof *tool);
    if (!tool) return NULL;
    Editor *editor = tool->editor = tool->map.editor = scene_editor(scene);
    tool->scene = scene;
    tool->fault = ui_add(editor, column, "<label name='tiles_fault' visible='false'/>");
    tool->blank = ui_add(
        editor, column,
        "<column><label class='muted' text='This page has no tiles yet. Choose a picture that has "
        "them side by side.'/><button name='tiles_start' class='primary' text='Choose tiles…'/></column>");
    tool->work = ui_add(editor, column, "<column grow='1' gap='4' visible='false'/>");
    tool->extend =
        ui_add(editor, tool->work, "<button name='tiles_extend' text='Extend the map over the page'/>");
    painter_open(&tool->painter, scene_stage(scene), tool->work, "tiles");
    tool->painter.has_holes = true;
    ui_add(editor, tool->work,
           "<row gap='2'><label text='Layers' class='section' grow='1' align='center'/>"
           "<tool name='tiles_add_layer' icon='plus' tooltip='Add a layer in front of this one'/>"
           "<tool name='tiles_raise' icon='up' tooltip='Bring this layer forward'/>"
           "<tool name='tiles_lower' icon='down' tooltip='Send this layer back'/>"
           "<tool name='tiles_show_layer' icon='eye' tooltip='Show or hide this layer, in the game too'/>"
           "<tool name='tiles_delete_layer' icon='delete' tooltip='Delete this layer'/></row>");
    tool->layers =
        ui_add(editor, tool->work, "<list name='tiles_layers' lines='4' tooltip='A double click renames'/>");
    ui_use_icons(editor, tool->layers);
    gm_handle row = ui_add(editor, tool->work, "<row gap='2'/>");
    if (!tile_palette_open(&tool->palette, &tool->map, &tool->painter, row, tool->work)) {
        close_tool(tool);
        return NULL;
    }
    ui_tool(editor, row, "tiles_add_set", "plus", "Add a tileset");
    editor_listen(editor, column, hear, tool);
    return tool;
}

const SceneTool tile_tool = {
    .name = "tiles",
    .icon = "tiles",
    .title = "Paint tiles",
    .key = "M",
    .hint =
        "Drag in the tileset to choose tiles, and paint. The right button picks. X and Y flip, and Z turns.",
    .open = open_tool,
    .close = close_tool,
    .refresh = refresh,
    .put_down = put_down,
    .input = take_input,
    .draw = draw,
};
