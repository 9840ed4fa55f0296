/* The tool for the page itself: its size, and the pictures under and over all that stands on it. */
#include "base/limits.h"
#include "tools/edit/scene/scene.h"

static const char layout[] =
    "<column grow='1' padding='0'>"
    " <label class='section' text='Size of the page'/>"
    " <row gap='4'><number undoes='false' name='scene_width' min='1' max='%d' grow='1' width='50' "
    "tooltip='Width'/><label "
    "text='×'/>"
    "  <number undoes='false' name='scene_height' min='1' max='%d' grow='1' width='50' "
    "tooltip='Height'/></row>"
    " <row gap='4'><button name='scene_resize' text='Resize' grow='1'/>"
    "  <button name='scene_wrap' text='Fit' grow='1' tooltip='Make it as large as its backgrounds'/></row>"
    " <label class='section' text='Layers, from the front'/>"
    " <list name='scene_layers' grow='1' lines='3' placeholder='None yet'/>"
    " <row gap='1'><tool name='scene_raise' icon='up' tooltip='Bring forward'/>"
    "  <tool name='scene_lower' icon='down' tooltip='Send back'/><spacer/>"
    "  <tool name='scene_remove_layer' icon='delete' tooltip='Take it away (Delete)'/></row>"
    " <dropdown name='scene_add_background'/><dropdown name='scene_add_foreground'/>"
    "</column>";

typedef struct Layers {
    SceneEditor *scene;
    gm_handle all;
    Nodes rows; /* From the front. The objects' is 0. */
    Nodes images;
    Node held;
    StagePoint moved;
} Layers;

static gm_handle part(const Layers *layers, const char *name) {
    return ui_find_in(layers->scene->editor, layers->all, name);
}

static int32_t row_of(const Layers *layers, Node node) {
    for (int32_t i = 0; i < layers->rows.count; i++)
        if (layers->rows.items[i] == node) return i;
    return -1;
}

static Node current(const Layers *layers) {
    Node node = editor_current(layers->scene->editor);
    return row_of(layers, node) >= 0 ? node : 0;
}

static Rect bounds_of(SceneEditor *scene, Node layer) {
    Node image = pattern_image(scene->project, layer);
    gm_handle handle = preview_handle(scene->project, image);
    double at[2] = {0, 0};
    if (!node_numbers(scene->project, layer, "at", at, 2) && node_get(scene->project, image, "mask"))
        node_numbers(scene->project, image, "at", at, 2);
    return rect_at(pixel_at((StagePoint){fmin(fmax(at[0], -1e6), 1e6), fmin(fmax(at[1], -1e6), 1e6)}),
                   (Size){(int32_t)handle_number(scene, handle, "width"),
                          (int32_t)handle_number(scene, handle, "height")});
}

static void add_rows(Layers *layers, const char *tag) {
    Project *project = layers->scene->project;
    Nodes *rows = &layers->rows;
    int32_t first = rows->count;
    for (Node child = node_first(project, layers->scene->page); child; child = node_next(project, child))
        if (node_is(project, child, tag)) (void)ARRAY_PUSH(rows, child);
    for (int32_t last = rows->count - 1; first < last; first++, last--) {
        Node kept = rows->items[first];
        rows->items[first] = rows->items[last], rows->items[last] = kept;
    }
}

static void offer_images(Layers *layers, const char *widget, const char *caption) {
    ui_set_nodes(layers->scene->editor, part(layers, widget), caption, &layers->images);
    ui_set_number(layers->scene->editor, part(layers, widget), "value", 0);
}

static void refresh(void *state) {
    Layers *layers = state;
    SceneEditor *scene = layers->scene;
    Editor *editor = scene->editor;
    layers->rows.count = layers->images.count = 0;
    add_rows(layers, "foreground");
    (void)ARRAY_PUSH(&layers->rows, 0);
    add_rows(layers, "background");
    Items names = {0}, icons = {0};
    for (int32_t i = 0; i < layers->rows.count; i++) {
        const char *image = node_get(scene->project, layers->rows.items[i], "image");
        items_add_text(&names, layers->rows.items[i] ? (image ? image : "") : "(the objects)");
        items_add_number(&icons, icon_index(layers->rows.items[i] ? "image" : "character"));
    }
    gm_handle list = part(layers, "scene_layers");
    int32_t row = current(layers) ? row_of(layers, current(layers)) : -1;
    ui_set_items(editor, list, "items", &names);
    ui_set_items(editor, list, "icons", &icons);
    ui_set_number(editor, list, "value", row);
    ui_enable(editor, part(layers, "scene_raise"), row > 0);
    ui_enable(editor, part(layers, "scene_lower"), row >= 0 && row < layers->rows.count - 1);
    ui_enable(editor, part(layers, "scene_remove_layer"), row >= 0);
    ui_enable(editor, part(layers, "scene_wrap"), node_child(scene->project, scene->page, "background") != 0);
    ui_set_number(editor, part(layers, "scene_width"), "value", stage_subject(scene->stage).width);
    ui_set_number(editor, part(layers, "scene_height"), "value", stage_subject(scene->stage).height);
    project_list(scene->project, "image", &layers->images);
    offer_images(layers, "scene_add_background", "Add a background…");
    offer_images(layers, "scene_add_foreground", "Add a foreground…");
}

static void finish(Layers *layers) {
    editor_check(layers->scene->editor, project_end(layers->scene->project));
}

static void resize(Layers *layers, bool to_backgrounds) {
    SceneEditor *scene = layers->scene;
    Size size = {(int32_t)ui_number(scene->editor, part(layers, "scene_width"), "value"),
                 (int32_t)ui_number(scene->editor, part(layers, "scene_height"), "value")};
    if (to_backgrounds) size = (Size){1, 1};
    for (int32_t i = row_of(layers, 0) + 1; to_backgrounds && i < layers->rows.count; i++) {
        Rect bounds = bounds_of(scene, layers->rows.items[i]);
        size = (Size){clamp32(bounds.x + bounds.w, size.w, MAX_PAGE_SIDE),
                      clamp32(bounds.y + bounds.h, size.h, MAX_PAGE_SIDE)};
    }
    project_begin(scene->project, "Resize the page", NULL);
    bool done = page_resize(scene, size);
    if (editor_check(scene->editor, project_end(scene->project)) && !done)
        editor_say(scene->editor, "The picture of the page's walk cells cannot be made that size.");
}

/* Past the objects, a background becomes a foreground, and the other way. */
static void reorder(Layers *layers, int32_t step) {
    SceneEditor *scene = layers->scene;
    Project *project = scene->project;
    Node layer = current(layers);
    int32_t to = row_of(layers, layer) + step;
    if (!layer || to < 0 || to >= layers->rows.count) return;
    Node other = layers->rows.items[to];
    project_begin(project, step < 0 ? "Bring forward" : "Send back", NULL);
    if (other) {
        node_move(project, step < 0 ? other : layer, scene->page, step < 0 ? layer : other);
    } else {
        page_pin_size(scene);
        node_set_tag(project, layer, step < 0 ? "foreground" : "background");
        Node beyond = to + step >= 0 && to + step < layers->rows.count ? layers->rows.items[to + step] : 0;
        if (beyond) node_move(project, layer, scene->page, beyond);
        if (beyond && step > 0) node_move(project, beyond, scene->page, layer);
    }
    finish(layers);
}

static bool command(void *state, const char *name) {
    Layers *layers = state;
    SceneEditor *scene = layers->scene;
    Node layer = current(layers);
    if (!layer || !same(name, "delete")) return false;
    project_begin(scene->project, "Delete a layer", NULL);
    if (node_child(scene->project, scene->page, "walk")) page_pin_size(scene);
    node_remove(scene->project, layer);
    finish(layers);
    return true;
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Layers *layers = state;
    SceneEditor *scene = layers->scene;
    int32_t index = (int32_t)event->value.number;
    if (same(event->name, "click")) {
        if (same(widget, "scene_resize") || same(widget, "scene_wrap"))
            resize(layers, same(widget, "scene_wrap"));
        if (same(widget, "scene_raise") || same(widget, "scene_lower"))
            reorder(layers, same(widget, "scene_raise") ? -1 : 1);
        if (same(widget, "scene_remove_layer")) command(layers, "delete");
    } else if (same(event->name, "change") && same(widget, "scene_layers") && index >= 0 &&
               index < layers->rows.count) {
        scene_go_to(scene, layers->rows.items[index] ? layers->rows.items[index] : scene->page);
    } else if (same(event->name, "change") && strstr(widget, "scene_add_") && index > 0 &&
               index <= layers->images.count) {
        gm_rect all = stage_subject(scene->stage);
        place_pattern(scene, layers->images.items[index - 1], widget + strlen("scene_add_"),
                      (StagePoint){floor(all.width / 2.0), floor(all.height / 2.0)});
    }
}

static Node layer_at(Layers *layers, StagePoint point) {
    SceneEditor *scene = layers->scene;
    Point pixel = pixel_at(point);
    if (current(layers) && rect_contains(bounds_of(scene, current(layers)), pixel)) return current(layers);
    for (int32_t i = 0; i < layers->rows.count; i++) {
        Node layer = layers->rows.items[i];
        Rect bounds = bounds_of(scene, layer);
        gm_handle frame = rect_contains(bounds, pixel)
                              ? preview_frame(scene->project, pattern_image(scene->project, layer), 0)
                              : 0;
        uint32_t color;
        if (frame &&
            gm_picture_get_pixel(scene->engine, frame, pixel.x - bounds.x, pixel.y - bounds.y, &color) ==
                GM_OK &&
            color >> 24)
            return layer;
    }
    return 0;
}

static void move(Layers *layers, Node layer, StagePoint by, const char *merge) {
    SceneEditor *scene = layers->scene;
    Rect bounds = bounds_of(scene, layer);
    if (!layer || (by.x == 0 && by.y == 0)) return;
    project_begin(scene->project, "Move a layer", merge);
    if (node_is(scene->project, layer, "background")) page_pin_size(scene);
    tag_move(scene->project, layer, (StagePoint){bounds.x, bounds.y}, by);
    finish(layers);
}

static void input(void *state, const StageInput *input) {
    Layers *layers = state;
    SceneEditor *scene = layers->scene;
    const char *key = input->act == STAGE_KEY ? input->key : "";
    if (input->act == STAGE_PRESS && !input->right) {
        layers->held = layer_at(layers, input->at);
        layers->moved = (StagePoint){0, 0};
        scene_go_to(scene, layers->held ? layers->held : scene->page);
    } else if (layers->held && input->act == STAGE_DRAG) {
        Rect from = bounds_of(scene, layers->held);
        StagePoint to = {from.x + input->at.x - input->pressed_at.x,
                         from.y + input->at.y - input->pressed_at.y};
        to = scene_snap_input(scene, input, to);
        layers->moved = (StagePoint){to.x - from.x, to.y - from.y};
    } else if (input->act == STAGE_RELEASE || same(key, "escape")) {
        if (!*key) move(layers, layers->held, layers->moved, NULL);
        layers->held = 0;
    } else if (*key && !layers->held && !command(layers, key)) {
        double stride = input->shift ? scene->grid : 1;
        move(layers, current(layers),
             (StagePoint){stride * (same(key, "right") - same(key, "left")),
                          stride * (same(key, "down") - same(key, "up"))},
             "scene_layer");
    }
}

static void draw(void *state, Stage *stage, gm_handle canvas) {
    (void)canvas;
    Layers *layers = state;
    Project *project = layers->scene->project;
    Node layer = current(layers);
    if (!layer) return;
    Rect bounds = bounds_of(layers->scene, layer);
    if (layers->held && (layers->moved.x != 0 || layers->moved.y != 0)) {
        bounds = rect_moved(bounds, (int32_t)layers->moved.x, (int32_t)layers->moved.y);
        stage_picture(stage, preview_frame(project, pattern_image(project, layer), 0),
                      (StagePoint){bounds.x, bounds.y}, 0.8);
    }
    stage_box(stage, plain_rect(bounds), CHOSEN_COLOR, 0);
}

static void *open_layers(SceneEditor *scene, gm_handle column) {
    Layers *layers = calloc(1, sizeof *layers);
    if (!layers) return NULL;
    layers->scene = scene;
    layers->all = ui_add(scene->editor, column, layout, MAX_PAGE_SIDE, MAX_PAGE_SIDE);
    ui_use_icons(scene->editor, part(layers, "scene_layers"));
    editor_listen(scene->editor, layers->all, hear, layers);
    return layers;
}

static void close_layers(void *state) {
    Layers *layers = state;
    ARRAY_FREE(&layers->rows);
    ARRAY_FREE(&layers->images);
    free(layers);
}

const SceneTool scenery_tool = {
    .name = "scenery",
    .icon = "layers",
    .title = "Backgrounds, foregrounds and size",
    .key = "b",
    .hint = "Backgrounds lie under all objects, and foregrounds over them. Drag one to move it.",
    .open = open_layers,
    .close = close_layers,
    .refresh = refresh,
    .input = input,
    .draw = draw,
    .command = command};
