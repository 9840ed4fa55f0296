/* The game's prototypes and images, to choose from. Only the thumbnails in sight are decoded. */
#include <stdio.h>

#include "tools/edit/image/import.h"
#include "tools/edit/scene/scene.h"

enum { CELL_WIDTH = 72, CELL_HEIGHT = 72, CAPTION = 16 };

static const char *const kinds[] = {NULL,        "thing",  "item",       "character", "weapon",
                                    "animation", "button", "background", "foreground"};

static const char layout[] =
    "<column grow='1' padding='0'>"
    " <row><field undoes='false' name='scene_find' placeholder='Search' grow='1' width='60' tooltip='Enter "
    "takes the first'/>"
    "  <tool name='scene_import' icon='import' tooltip='Import a picture'/></row>"
    " <row grow='1' gap='0'><canvas name='scene_palette' grow='1' align='fill' takes='wheel'/>"
    "  <scrollbar name='scene_palette_bar' vertical='true' align='fill'/></row>"
    " <dropdown name='scene_kind' tooltip='What a picture is placed as' value='0' items='Place as what "
    "suits|As a "
    "thing|"
    "As an item|As a character|As a weapon|As an animation|As a button|As a background|As a foreground'/>"
    "</column>";

typedef struct Palette {
    SceneEditor *scene;
    gm_handle canvas, bar, find, kind;
    Nodes shown;
    uint64_t revision;
    Node choice;
    int32_t hovered, columns;
    Size cell;
    bool dragging;
} Palette;

Node palette_choice(const Palette *palette) {
    return node_exists(palette->scene->project, palette->choice) ? palette->choice : 0;
}

const char *palette_kind(const Palette *palette) {
    return kinds[clamp32(ui_index(palette->scene->editor, palette->kind), 0, COUNT_OF(kinds) - 1)];
}

static void repaint(const Palette *palette) {
    gm_widget_repaint(palette->scene->engine, palette->canvas, 0);
}

static void list(Palette *palette) {
    Project *project = palette->scene->project;
    Nodes *shown = &palette->shown;
    char *wanted = text_copy(ui_text(palette->scene->editor, palette->find, "text"));
    if (!wanted) return;
    text_make_lower(wanted);
    shown->count = 0;
    project_list(project, "prototype", shown);
    project_list(project, "image", shown);
    int32_t kept = 0, exact = 0;
    for (int32_t i = 0; i < shown->count; i++) {
        Node node = shown->items[i];
        char *name = text_copy(node_label(project, node));
        if (name) text_make_lower(name);
        if (name && strstr(name, wanted)) shown->items[kept++] = node;
        if (same(name, wanted)) shown->items[kept - 1] = shown->items[exact], shown->items[exact++] = node;
        free(name);
    }
    shown->count = kept;
    free(wanted);
    repaint(palette);
}

void palette_refresh(Palette *palette) {
    if (palette->revision != project_revision(palette->scene->project)) list(palette);
    palette->revision = project_revision(palette->scene->project);
    repaint(palette);
}

static void draw_thumbnail(const Palette *palette, gm_handle picture, Node node, Rect room) {
    SceneEditor *scene = palette->scene;
    gm_handle frame = preview_frame(scene->project, pattern_image(scene->project, node), 0);
    double scale = ui_scale(scene->editor);
    uint32_t muted = ui_color(scene->editor, "muted");
    gm_picture_info info;
    if (frame && gm_picture_get_info(scene->engine, frame, &info, sizeof info) == GM_OK) {
        double fit = fmin((double)room.w / info.width, (double)room.h / info.height);
        gm_blit_desc desc;
        gm_blit_desc_init(&desc, sizeof desc);
        desc.scale_x = desc.scale_y = fit >= 1 ? floor(fit) : fmax(fit, 1.0 / 4096);
        desc.smooth = fit < 1;
        desc.x = round(room.x + (room.w - info.width * desc.scale_x) / 2);
        desc.y = round(room.y + (room.h - info.height * desc.scale_y) / 2);
        gm_picture_blit(scene->engine, picture, frame, &desc);
    } else {
        icon_draw(scene->engine, picture, "thing", middle_of(room).x - 12 * scale,
                  middle_of(room).y - 12 * scale, 24 * scale, muted);
    }
    if (node_is(scene->project, node, "prototype"))
        icon_draw(scene->engine, picture, "prototype", room.x, room.y, 12 * scale, SPOT_COLOR);
}

static void draw_text(const Palette *palette, gm_handle picture, const char *text, Rect room, bool wraps) {
    SceneEditor *scene = palette->scene;
    gm_text_desc desc;
    gm_text_desc_init(&desc, sizeof desc);
    desc.font_size = (wraps ? 12 : 10.5) * ui_scale(scene->editor);
    desc.color = ui_color(scene->editor, wraps ? "muted" : "text");
    desc.font = ui_font(scene->editor);
    if (wraps) desc.width = room.w, desc.align = GM_ALIGN_CENTER;
    gm_text_info info;
    if (gm_text_measure(scene->engine, text, &desc, &info, sizeof info) != GM_OK) return;
    /* A name that is too long loses its middle, since names often differ at the end. */
    char shorter[128];
    const char *whole = text;
    for (int32_t kept = min32(text_length(whole) - 1, 24); !wraps && info.width > room.w && kept > 1;
         kept--) {
        const char *head = whole, *tail = whole;
        for (int32_t i = 0; i < (kept + 1) / 2; i++) text_next(&head);
        for (int32_t i = text_length(whole) - kept / 2; i > 0; i--) text_next(&tail);
        snprintf(shorter, sizeof shorter, "%.*s…%s", (int)(head - whole), whole, tail);
        text = shorter;
        if (gm_text_measure(scene->engine, text, &desc, &info, sizeof info) != GM_OK) return;
    }
    gm_rect clip = plain_rect(room);
    gm_picture_set_clip(scene->engine, picture, &clip);
    gm_text_draw(scene->engine, picture, room.x + (wraps ? 0 : max32((room.w - info.width) / 2, 0)), room.y,
                 text, &desc);
    gm_picture_set_clip(scene->engine, picture, NULL);
}

static void draw_cell(const Palette *palette, gm_handle picture, int32_t index, Rect cell) {
    SceneEditor *scene = palette->scene;
    Node node = palette->shown.items[index];
    double scale = ui_scale(scene->editor);
    int32_t gap = (int32_t)lround(2 * scale), caption = (int32_t)(CAPTION * scale);
    bool chosen = node == palette->choice && scene_tools[scene->tool] == &place_tool;
    gm_rect plate = plain_rect(rect_grown(cell, -gap));
    gm_picture_fill(scene->engine, picture, &plate,
                    chosen                      ? (CHOSEN_COLOR & 0xffffff) | 0x80000000
                    : index == palette->hovered ? 0x30ffffff
                                                : 0x12ffffff);
    Rect inside = rect_grown(cell, -2 * gap);
    draw_thumbnail(palette, picture, node, (Rect){inside.x, inside.y, inside.w, inside.h - caption});
    draw_text(palette, picture, node_label(scene->project, node),
              (Rect){inside.x, inside.y + inside.h - caption + gap, inside.w, caption}, false);
}

static int32_t scrolled(const Palette *palette) {
    return (int32_t)ui_number(palette->scene->editor, palette->bar, "value");
}

static void paint(Palette *palette) {
    Editor *editor = palette->scene->editor;
    gm_engine *engine = palette->scene->engine;
    gm_rect room = ui_area(editor, palette->canvas);
    gm_handle picture;
    if (gm_widget_get_picture(engine, palette->canvas, &picture) != GM_OK || !picture) return;
    palette->columns = max32((int32_t)(room.width / (CELL_WIDTH * ui_scale(editor))), 1);
    Size cell = palette->cell =
        (Size){room.width / palette->columns, (int32_t)(CELL_HEIGHT * ui_scale(editor))};
    int32_t count = palette->shown.count, rows = (count + palette->columns - 1) / palette->columns;
    ui_set_number(editor, palette->bar, "max", max32(rows * cell.h - room.height, 0));
    ui_set_number(editor, palette->bar, "page", room.height);
    ui_set_number(editor, palette->bar, "opacity", rows * cell.h > room.height);
    gm_picture_fill(engine, picture, NULL, 0);
    int32_t top = scrolled(palette);
    for (int32_t i = top / cell.h * palette->columns;
         i < count && i / palette->columns * cell.h - top < room.height; i++)
        draw_cell(palette, picture, i,
                  rect_at((Point){i % palette->columns * cell.w, i / palette->columns * cell.h - top}, cell));
    if (!count)
        draw_text(palette, picture,
                  *ui_text(editor, palette->find, "text")
                      ? "Nothing has such a name."
                      : "No pictures yet. Drop files on the page, or import them with the button above.",
                  (Rect){4, cell.h / 3, max32(room.width - 8, 1), room.height}, true);
    gm_destroy(engine, picture);
}

static int32_t cell_at(const Palette *palette, Point at) {
    if (!palette->cell.w || at.x < 0 || at.y < 0 || at.x >= palette->columns * palette->cell.w) return -1;
    int32_t index = (at.y + scrolled(palette)) / palette->cell.h * palette->columns + at.x / palette->cell.w;
    return index < palette->shown.count ? index : -1;
}

static void choose(Palette *palette, int32_t index) {
    palette->choice = palette->shown.items[index];
    scene_take_tool(palette->scene, &place_tool);
    ui_focus(palette->scene->editor, stage_widget(palette->scene->stage));
    repaint(palette);
}

/* While a thumbnail is dragged the pointer is the palette's, which tells the page where it is. */
static void carry(Palette *palette, Point at, bool let_go) {
    SceneEditor *scene = palette->scene;
    gm_rect own = ui_area(scene->editor, palette->canvas),
            page = ui_area(scene->editor, stage_widget(scene->stage));
    at = (Point){own.x + at.x, own.y + at.y};
    scene->pointed = rect_contains((Rect){page.x, page.y, page.width, page.height}, at);
    scene->pointer = stage_from_window(scene->stage, at.x, at.y);
    palette->dragging = !let_go;
    stage_redraw(scene->stage);
    if (!let_go || !scene->pointed) return;
    scene_take_tool(scene, &select_tool);
    place_pattern(scene, palette_choice(palette), palette_kind(palette), scene_snap(scene, scene->pointer));
}

static void hear_pointer(Palette *palette, const char *name, const gm_value *items) {
    Editor *editor = palette->scene->editor;
    Point at = {(int32_t)items[0].number, (int32_t)items[1].number};
    int32_t index = cell_at(palette, at);
    if (same(name, "wheel")) {
        ui_set_number(editor, palette->bar, "value", scrolled(palette) + items[4].number * palette->cell.h);
        repaint(palette);
    } else if (same(name, "press") && index >= 0) {
        choose(palette, index);
        palette->dragging = true;
    } else if (palette->dragging) {
        carry(palette, at, same(name, "release"));
    } else if (index != palette->hovered) {
        palette->hovered = index;
        ui_set_text(editor, palette->canvas, "tooltip",
                    index < 0 ? "" : node_label(palette->scene->project, palette->shown.items[index]));
        repaint(palette);
    }
}

static void import_picture(void *state, const char *path) {
    Palette *palette = state;
    Node image = import_file(palette->scene->editor, path);
    if (!node_is(palette->scene->project, image, "image")) return;
    palette->choice = image;
    scene_take_tool(palette->scene, &place_tool);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Palette *palette = state;
    const char *name = event->name;
    if (same(widget, "scene_import") && same(name, "click"))
        editor_ask_file(palette->scene->editor, "Import a picture", IMPORT_PICTURES, import_picture, palette);
    if (same(widget, "scene_find") && same(name, "change")) list(palette);
    if (same(widget, "scene_find") && same(name, "submit") && palette->shown.count) choose(palette, 0);
    if (same(widget, "scene_palette_bar")) repaint(palette);
    if (!same(widget, "scene_palette")) return;
    if (same(name, "paint"))
        paint(palette);
    else if (same(name, "leave"))
        palette->hovered = -1, repaint(palette);
    else if (event->value.count >= 3)
        hear_pointer(palette, name, event->value.items);
}

Palette *palette_open(SceneEditor *scene, gm_handle column) {
    Editor *editor = scene->editor;
    Palette *palette = malloc(sizeof *palette);
    if (!palette) return NULL;
    gm_handle all = ui_add(editor, column, "%s", layout);
    *palette = (Palette){scene,
                         ui_find_in(editor, all, "scene_palette"),
                         ui_find_in(editor, all, "scene_palette_bar"),
                         ui_find_in(editor, all, "scene_find"),
                         ui_find_in(editor, all, "scene_kind"),
                         .revision = UINT64_MAX,
                         .hovered = -1};
    editor_listen(editor, all, hear, palette);
    return palette;
}

void palette_close(Palette *palette) {
    if (palette) ARRAY_FREE(&palette->shown);
    free(palette);
}
