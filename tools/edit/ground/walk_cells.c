#include "tools/edit/ground/walk_cells.h"

#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/limits.h"
#include "base/text.h"

/* New cells go in a picture if they are more than this, since nobody could read them as rows. */
enum { MOST_IN_ROWS = 200 * 200 };

typedef struct Writing {
    Editor *editor;
    Project *project;
    Node page, walk;
    const Cells *cells;
    Cells old; /* Empty if all is to be written afresh. */
    Size size; /* The page's. */
    int32_t side;
    gmt_ground_info grounds[MAX_GROUNDS];
    char names[MAX_GROUNDS][128];
    int32_t ground_count;
} Writing;

bool ground_get(Editor *editor, int32_t index, gmt_ground_info *ground) {
    return gmt_game_get_ground(editor_engine(editor), preview_game(editor_project(editor)), index, ground) ==
           GM_OK;
}

bool walk_read(Editor *editor, Node page, Cells *cells, int32_t *side) {
    gmt_cells given;
    cells_free(cells);
    if (gmt_page_get_cells(editor_engine(editor), preview_handle(editor_project(editor), page), &given) !=
            GM_OK ||
        !cells_make(cells, (Rect){0, 0, given.columns, given.rows}))
        return false;
    for (int32_t i = 0; given.grounds && i < given.columns * given.rows; i++)
        cells->values[i] = given.grounds[i];
    *side = given.side;
    return true;
}

static void read_grounds(Writing *writing) {
    gmt_ground_info *ground = writing->grounds;
    for (int32_t i = 0; i < MAX_GROUNDS && ground_get(writing->editor, i, ground); i++, ground++) {
        (void)snprintf(writing->names[i], sizeof writing->names[i], "%s", ground->name);
        ground->name = writing->names[writing->ground_count++];
    }
}

static bool is_taken(const Writing *writing, const char *symbol, int32_t color) {
    for (int32_t i = 0; i < writing->ground_count; i++)
        if (symbol ? !strcmp(writing->grounds[i].symbol, symbol) : writing->grounds[i].color == color)
            return true;
    return false;
}

/* The first letter of its name if that is free, or else another that is. */
static void choose_symbol(const Writing *writing, const char *name, char symbol[8]) {
    static const char plain[] = "~:+=*%ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    (void)snprintf(symbol, 8, "%c", *name && strchr(plain, *name) ? *name : *plain);
    for (int32_t i = 0; is_taken(writing, symbol, 0); i++) {
        int32_t code = 0xc0 + i;
        if (i < COUNT_OF(plain) - 1)
            (void)snprintf(symbol, 8, "%c", plain[i]);
        else
            (void)snprintf(symbol, 8, "%c%c", 0xc0 | code >> 6, 0x80 | (code & 0x3f));
    }
}

static int32_t choose_color(const Writing *writing) {
    static const int32_t colors[] = {0x3080ff, 0xb07030, 0xffd040, 0xc050e0, 0x30d0d0, 0xff80b0};
    int32_t color = colors[0];
    for (int32_t i = 1; is_taken(writing, NULL, color); i++)
        color = i < COUNT_OF(colors) ? colors[i] : (color + 0x9e3779) & 0xffffff;
    return color;
}

static Node ground_named(Project *project, const char *name) {
    Node node = project_find(project, "ground", name, 0);
    return node ? node
                : node_add(project, project_root(project), 0, "ground", (const char *[]){"name", name, NULL});
}

Node ground_node(Editor *editor, int32_t index) {
    gmt_ground_info ground;
    return ground_get(editor, index, &ground) ? ground_named(editor_project(editor), ground.name) : 0;
}

static const char *symbol_of(Writing *writing, uint32_t index) {
    gmt_ground_info *ground = &writing->grounds[index];
    if (*ground->symbol) return ground->symbol;
    char symbol[8];
    choose_symbol(writing, ground->name, symbol);
    memcpy(ground->symbol, symbol, sizeof symbol);
    (void)node_set(writing->project, ground_named(writing->project, ground->name), "symbol", symbol);
    return ground->symbol;
}

static uint32_t color_of(Writing *writing, uint32_t index) {
    gmt_ground_info *ground = &writing->grounds[index];
    if (ground->color < 0) {
        char color[16];
        ground->color = choose_color(writing);
        (void)snprintf(color, sizeof color, "#%06x", (unsigned)ground->color);
        (void)node_set(writing->project, ground_named(writing->project, ground->name), "color", color);
    }
    return 0xff000000 | (uint32_t)ground->color;
}

Node ground_add(Editor *editor, const char *wish) {
    Project *project = editor_project(editor);
    Writing writing = {.editor = editor, .project = project};
    read_grounds(&writing);
    for (int32_t i = 0; i < writing.ground_count; i++) {
        if (strcmp(writing.grounds[i].name, wish) != 0) continue;
        editor_say(editor, "There is a ground called %s already.", wish);
        return 0;
    }
    if (writing.ground_count == MAX_GROUNDS) {
        editor_say(editor, "A game has at most %d grounds.", MAX_GROUNDS);
        return 0;
    }
    char symbol[8], color[16];
    const char *name = project_fresh_name(project, "ground", wish);
    choose_symbol(&writing, name, symbol);
    (void)snprintf(color, sizeof color, "#%06x", (unsigned)choose_color(&writing));
    project_begin(project, "Add a ground", NULL);
    Node node = node_add(project, project_root(project), 0, "ground",
                         (const char *[]){"name", name, "symbol", symbol, "color", color, NULL});
    return editor_check(editor, project_end(project)) ? node : 0;
}

/* Rows may leave out the last, partial cells, while those are like their neighbours. */
static Size rows_needed(const Writing *writing, const char *old) {
    const Cells *cells = writing->cells;
    Size all = {cells->area.w, cells->area.h}, given = {0, 0};
    for (const char *at = old; *(at += strspn(at, " \t\n")); given.h++)
        for (given.w = 0; !strchr(" \t\n", *at); given.w++) (void)text_next(&at);
    if (!given.h || given.w < all.w - 1 || given.h < all.h - 1 || given.w > all.w || given.h > all.h)
        return all;
    for (int32_t y = 0; given.w < all.w && y < all.h; y++)
        if (*cells_at(cells, all.w - 1, y) != *cells_at(cells, all.w - 2, y)) given.w = all.w;
    for (int32_t x = 0; given.h < all.h && x < all.w; x++)
        if (*cells_at(cells, x, all.h - 1) != *cells_at(cells, x, all.h - 2)) given.h = all.h;
    return given;
}

/* What stands between the old rows stays. */
static bool write_rows(Writing *writing) {
    const char *before = writing->old.values ? node_text(writing->project, writing->walk) : NULL;
    char *old = text_copy(before ? before : "");
    if (!old) return false;
    Size size = rows_needed(writing, old);
    Buffer text = {0};
    const char *at = old;
    for (int32_t y = 0; y < size.h; y++) {
        size_t blanks = strspn(at, " \t\n");
        if (at[blanks]) {
            buffer_add_bytes(&text, at, blanks);
            at += blanks + strcspn(at + blanks, " \t\n");
        } else if (y) {
            buffer_add(&text, "\n");
        }
        for (int32_t x = 0; x < size.w; x++)
            buffer_add(&text, symbol_of(writing, *cells_at(writing->cells, x, y)));
    }
    buffer_add(&text, at);
    bool ok = !text.failed && node_set_text(writing->project, writing->walk, buffer_text(&text));
    buffer_free(&text);
    free(old);
    return ok;
}

static bool is_png(Project *project, File *file) {
    size_t size = 0;
    const uint8_t *bytes = file_bytes(project, file, &size);
    return bytes && size > 4 && !memcmp(bytes + 1, "PNG", 3);
}

static File *new_picture_file(const Writing *writing) {
    char wish[256];
    (void)snprintf(wish, sizeof wish, "pictures/%.200s_walk.png",
                   node_label(writing->project, writing->page));
    File *file = project_file(writing->project, project_fresh_file_name(writing->project, wish), true);
    return file && node_set(writing->project, writing->walk, "file",
                            node_path_to(writing->project, writing->walk, file))
               ? file
               : NULL;
}

/* In the author's own picture, only the cells that differ are painted. */
static bool write_picture(Writing *writing) {
    gm_engine *engine = editor_engine(writing->editor);
    File *file = writing->old.values ? node_file(writing->project, writing->walk, "file") : NULL;
    gm_handle old = file ? file_picture(writing->project, file) : 0, picture = 0;
    Rect area = writing->cells->area;
    gm_picture_desc desc;
    gm_picture_desc_init(&desc, sizeof desc);
    desc.width = area.w, desc.height = area.h;
    gm_picture_info info = {0};
    bool ok = (old ? gm_picture_copy(engine, old, NULL, GM_PICTURE_DIRECT, &picture)
                   : gm_picture_create(engine, &desc, &picture)) == GM_OK &&
              gm_picture_get_info(engine, picture, &info, sizeof info) == GM_OK;
    int32_t side = info.width == area.w && info.height == area.h ? 1 : writing->side;
    for (int32_t i = 0; ok && i < area.w * area.h; i++) {
        uint32_t ground = writing->cells->values[i];
        if (old && ground == writing->old.values[i]) continue;
        ok = gm_picture_fill(engine, picture, &(gm_rect){i % area.w * side, i / area.w * side, side, side},
                             color_of(writing, ground)) == GM_OK;
    }
    if (ok && !(old && is_png(writing->project, file))) file = new_picture_file(writing);
    ok = ok && file && file_set_picture(writing->project, file, picture);
    if (old) (void)gm_destroy(engine, old);
    if (picture) (void)gm_destroy(engine, picture);
    return ok;
}

/* A page with nothing else to size it would take the size of its cells. */
static void keep_size(const Writing *writing) {
    Project *project = writing->project;
    Node page = writing->page;
    if (!node_get(project, page, "size") && !node_get(project, page, "map") &&
        !node_child(project, page, "background"))
        (void)node_set_numbers(project, page, "size", (double[]){writing->size.w, writing->size.h}, 2);
}

static Node first_after_scenery(const Project *project, Node page) {
    Node child = node_first(project, page);
    while (node_is(project, child, "background") || node_is(project, child, "foreground"))
        child = node_next(project, child);
    return child;
}

static bool write_cells(Writing *writing) {
    Project *project = writing->project;
    bool pictured = node_get(project, writing->walk, "file");
    if (!writing->walk) cells_free(&writing->old);
    if (!writing->old.values) {
        keep_size(writing);
        pictured |= writing->cells->area.w * writing->cells->area.h > MOST_IN_ROWS;
        if (pictured && writing->walk && !node_get(project, writing->walk, "file"))
            (void)node_set_text(project, writing->walk, "");
    }
    if (!writing->walk)
        writing->walk = node_add(project, writing->page, first_after_scenery(project, writing->page), "walk",
                                 (const char *[]){NULL});
    return writing->walk && (pictured ? write_picture(writing) : write_rows(writing));
}

static bool begin(Writing *writing, Editor *editor, Node page) {
    Project *project = editor_project(editor);
    *writing = (Writing){.editor = editor, .project = project, .page = page};
    gm_value width, height;
    gm_handle handle = preview_handle(project, page);
    if (!preview_is_current(project) || gm_get(editor_engine(editor), handle, "width", &width) != GM_OK ||
        gm_get(editor_engine(editor), handle, "height", &height) != GM_OK ||
        !walk_read(editor, page, &writing->old, &writing->side)) {
        editor_say(editor, "The game does not load just now. Mend its problems, and then paint.");
        return false;
    }
    writing->size = (Size){(int32_t)width.number, (int32_t)height.number};
    writing->walk = node_child(project, page, "walk");
    read_grounds(writing);
    return true;
}

static bool finish(Writing *writing, bool written) {
    cells_free(&writing->old);
    if (!written) (void)project_refuse(writing->project, "The walk cells could not be written.");
    return editor_check(writing->editor, project_end(writing->project));
}

static bool fits(const Writing *writing, const Cells *cells) {
    bool ok = rect_equal(cells->area, writing->old.area);
    for (int32_t i = 0; ok && i < cells->area.w * cells->area.h; i++)
        ok = cells->values[i] < (uint32_t)writing->ground_count;
    return ok;
}

bool walk_write(Editor *editor, Node page, const Cells *cells) {
    Writing writing;
    if (!begin(&writing, editor, page)) return false;
    if (!fits(&writing, cells)) {
        cells_free(&writing.old);
        editor_say(editor, "The page changed during that stroke, so it was not painted.");
        return false;
    }
    writing.cells = cells;
    project_begin(writing.project, "Paint walk cells", NULL);
    return finish(&writing, write_cells(&writing));
}

bool walk_set_side(Editor *editor, Node page, int32_t side) {
    Writing writing;
    if (!begin(&writing, editor, page)) return false;
    Rect area = rect_cells(rect_of_size(writing.size), side), old = writing.old.area;
    Cells cells = {0};
    gmt_cells limits = {0};
    (void)gmt_page_get_cells(editor_engine(editor), preview_handle(writing.project, page), &limits);
    if (max32(area.w, area.h) > limits.most_across || !cells_make(&cells, area)) {
        cells_free(&writing.old);
        editor_say(editor, "This page is too large for cells of %d pixels.", side);
        return false;
    }
    for (int32_t y = 0; y < area.h; y++)
        for (int32_t x = 0; x < area.w; x++)
            *cells_at(&cells, x, y) =
                *cells_at(&writing.old, min32((x * side + side / 2) / writing.side, old.w - 1),
                          min32((y * side + side / 2) / writing.side, old.h - 1));
    cells_free(&writing.old);
    writing.cells = &cells;
    project_begin(writing.project, "Resize walk cells", NULL);
    bool ok = node_set_numbers(writing.project, page, "cell", (double[]){side}, 1) &&
              (!writing.walk || write_cells(&writing));
    cells_free(&cells);
    return finish(&writing, ok);
}
