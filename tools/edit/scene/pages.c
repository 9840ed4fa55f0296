/* Making, deleting and sizing pages. */
#include "tools/edit/inspector/inspector.h"
#include "tools/edit/scene/scene.h"

enum { USUAL_CELL = 8 };

const char *page_title(const Project *project, Node page) {
    const char *title = node_get(project, page, "title");
    return title && *title ? title : node_label(project, page);
}

void pages_list(SceneEditor *scene) {
    if (scene->listed == project_revision(scene->project)) return;
    scene->listed = project_revision(scene->project);
    scene->pages.count = 0;
    project_list(scene->project, "page", &scene->pages);
    ui_set_nodes(scene->editor, scene->pages_widget, NULL, &scene->pages);
}

static void add_page(void *state, const char *text) {
    SceneEditor *scene = state;
    Project *project = scene->project;
    char *wish = text_copy(*text ? text : "page");
    if (!wish) return;
    text_make_lower(wish);
    const char *name = project_fresh_name(project, NULL, wish);
    const char *attributes[] = {"name", name, *text && !same(name, text) ? "title" : NULL, text, NULL};
    project_begin(project, "New page", NULL);
    Node page = node_add(project, project_root(project), 0, "page", attributes);
    free(wish);
    if (!editor_check(scene->editor, project_end(project))) return;
    scene_go_to(scene, page);
    editor_say(scene->editor, "Drag a background from the palette, or drop a picture file on the page.");
}

void page_ask_new(SceneEditor *scene) {
    editor_ask_text(scene->editor, "What is the new page called?", "", add_page, scene);
}

void page_delete(SceneEditor *scene) {
    Node page = scene->page;
    editor_delete(scene->editor, &page, 1);
}

static bool write_size(SceneEditor *scene, Size size) {
    return node_set_numbers(scene->project, scene->page, "size", (double[]){size.w, size.h}, 2);
}

static Size present_size(const SceneEditor *scene) {
    gm_rect all = stage_subject(scene->stage);
    return (Size){all.width, all.height};
}

bool page_pin_size(SceneEditor *scene) {
    return node_get(scene->project, scene->page, "size") || node_get(scene->project, scene->page, "map") ||
           write_size(scene, present_size(scene));
}

static Size cells_of(Size size, int32_t cell) {
    return (Size){(size.w + cell - 1) / cell, (size.h + cell - 1) / cell};
}

static const char *flat_symbol(const Project *project) {
    const char *symbol = node_get(project, project_find(project, "ground", "flat", 0), "symbol");
    return symbol ? symbol : ".";
}

static bool resize_rows(Project *project, Node walk, Size cells) {
    Buffer rows = {0};
    const char *next = node_text(project, walk), *flat = flat_symbol(project);
    if (!next) return true;
    for (int32_t y = 0; y < cells.h; y++) {
        next += strspn(next, " \t\n");
        const char *end = next + strcspn(next, " \t\n");
        for (int32_t x = 0; x < cells.w; x++) {
            const char *symbol = next;
            if (next < end && text_next(&next))
                buffer_add_bytes(&rows, symbol, (size_t)(next - symbol));
            else
                buffer_add(&rows, flat);
        }
        buffer_add(&rows, "\n");
        next = end;
    }
    bool ok = !rows.failed && node_set_text(project, walk, buffer_text(&rows));
    buffer_free(&rows);
    return ok;
}

/* A picture that another page walks on too is left to that one. */
static File *own_file(Project *project, Node walk, File *file) {
    Nodes walks = {0};
    bool shared = false;
    project_list(project, "walk", &walks);
    for (int32_t i = 0; i < walks.count; i++)
        shared |= walks.items[i] != walk && node_get(project, walks.items[i], "file") &&
                  node_file(project, walks.items[i], "file") == file;
    ARRAY_FREE(&walks);
    if (!shared) return file;
    File *own = project_file(project, project_fresh_file_name(project, file_name(file)), true);
    return own && node_set(project, walk, "file", node_path_to(project, walk, own)) ? own : NULL;
}

static bool resize_picture(SceneEditor *scene, Node walk, Size size, int32_t cell) {
    Project *project = scene->project;
    File *file = node_file(project, walk, "file");
    gm_handle old = file ? file_picture(project, file) : 0, resized = 0;
    gm_picture_info info;
    if (!old || gm_picture_get_info(scene->engine, old, &info, sizeof info) != GM_OK) return false;
    if (!size_equal((Size){info.width, info.height}, present_size(scene))) size = cells_of(size, cell);
    gm_picture_desc desc;
    gm_picture_desc_init(&desc, sizeof desc);
    desc.width = size.w, desc.height = size.h;
    bool ok = gm_picture_create(scene->engine, &desc, &resized) == GM_OK &&
              gm_picture_fill(scene->engine, resized, NULL, 0xffffffff) == GM_OK &&
              gm_picture_blit(scene->engine, resized, old, NULL) == GM_OK &&
              (file = own_file(project, walk, file)) != NULL && file_set_picture(project, file, resized);
    if (resized) gm_destroy(scene->engine, resized);
    gm_destroy(scene->engine, old);
    return ok;
}

/* Walk cells must cover their page, so they are cut or padded with it. */
bool page_resize(SceneEditor *scene, Size size) {
    Project *project = scene->project;
    Node walk = node_child(project, scene->page, "walk");
    double cell = USUAL_CELL;
    node_numbers(project, scene->page, "cell", &cell, 1);
    int32_t side = (int32_t)fmin(fmax(cell, 1), 256);
    bool ok = !walk || size_equal(size, present_size(scene)) ||
              (node_get(project, walk, "file") ? resize_picture(scene, walk, size, side)
                                               : resize_rows(project, walk, cells_of(size, side)));
    return ok && write_size(scene, size);
}
