/* Composing an image of others. The list has the front layer at the top, as paint programs do. */
#include <string.h>

#include "tools/edit/image/image.h"

typedef struct Layers {
    Nodes layers, offered;
    Node chosen;
    bool dragging;
    Point by;
} Layers;

static Node image_of(const ImageEditor *image, Node layer) {
    const char *name = node_get(image->project, layer, "image");
    return name ? project_find(image->project, "image", name, 0) : 0;
}

static Rect area_of(const ImageEditor *image, const Layers *tool, Node layer) {
    Node shown = image_of(image, layer);
    Rect area = rect_at(image_point(image, layer, "at"),
                        (Size){image_fact(image, shown, "width"), image_fact(image, shown, "height")});
    return tool->dragging && layer == tool->chosen ? rect_moved(area, tool->by.x, tool->by.y) : area;
}

static int32_t index_of(const Layers *tool) {
    for (int32_t i = 0; i < tool->layers.count; i++)
        if (tool->layers.items[i] == tool->chosen) return i;
    return -1;
}

static bool is_made_from(const ImageEditor *image, Node node, Node part, int32_t depth) {
    if (!node || node == part || depth > 16) return node != 0;
    for (Node layer = node_first(image->project, node); layer; layer = node_next(image->project, layer))
        if (node_is(image->project, layer, "layer") &&
            is_made_from(image, image_of(image, layer), part, depth + 1))
            return true;
    return is_made_from(image, image_source(image, node), part, depth + 1);
}

static void offer_images(ImageEditor *image, Layers *tool) {
    Items names = {0};
    Nodes all = {0};
    gm_handle add = ui_find(image->editor, "image_layer_add");
    (void)project_list(image->project, "image", &all);
    items_add_text(&names, "Add a layer…");
    tool->offered.count = 0;
    for (int32_t i = 0; i < all.count; i++)
        if (!node_child(image->project, all.items[i], "script") &&
            !(tool->layers.count && is_made_from(image, all.items[i], image->subject, 0)) &&
            ARRAY_PUSH(&tool->offered, all.items[i]))
            items_add_text(&names, node_label(image->project, all.items[i]));
    ui_set_items(image->editor, add, "items", &names);
    ui_set_number(image->editor, add, "value", 0);
    ARRAY_FREE(&all);
}

static void show_choice(ImageEditor *image, const Layers *tool) {
    Editor *editor = image->editor;
    int32_t index = index_of(tool), count = tool->layers.count;
    ui_set_number(editor, ui_find(editor, "image_layer_list"), "value", index < 0 ? -1 : count - 1 - index);
    ui_enable(editor, ui_find(editor, "image_layer_up"), index >= 0 && index < count - 1);
    ui_enable(editor, ui_find(editor, "image_layer_down"), index > 0);
    ui_enable(editor, ui_find(editor, "image_layer_remove"), count > 1);
    stage_redraw(image->stage);
}

static const char *refresh(ImageEditor *image, void *state) {
    Layers *tool = state;
    Project *project = image->project;
    Node current = editor_current(image->editor);
    Items names = {0};
    tool->layers.count = 0, tool->dragging = false;
    for (Node layer = node_first(project, image->subject); layer; layer = node_next(project, layer))
        if (node_is(project, layer, "layer")) (void)ARRAY_PUSH(&tool->layers, layer);
    if (node_is(project, current, "layer")) tool->chosen = current;
    if (index_of(tool) < 0)
        tool->chosen = tool->layers.count ? tool->layers.items[tool->layers.count - 1] : 0;
    for (int32_t i = tool->layers.count - 1; i >= 0; i--) {
        const char *name = node_get(project, tool->layers.items[i], "image");
        items_add_text(&names, name ? name : "");
    }
    ui_set_items(image->editor, ui_find(image->editor, "image_layer_list"), "items", &names);
    offer_images(image, tool);
    show_choice(image, tool);
    return image_show(image, preview_frame(project, image->subject, 0)) ? NULL : image_unreadable;
}

static Node add_layer(Project *project, Node whole, Node shown) {
    Node layer = node_add(project, whole, 0, "layer", (const char *[]){NULL});
    (void)node_set(project, layer, "image", node_get(project, shown, "name"));
    return layer;
}

/* An image with pixels of its own becomes the first layer of a new one. */
static void add(ImageEditor *image, Layers *tool, Node shown) {
    Project *project = image->project;
    Node whole = image->subject;
    Point anchor = {image_fact(image, whole, "anchor_x"), image_fact(image, whole, "anchor_y")};
    project_begin(project, "Add a layer", NULL);
    if (!tool->layers.count) {
        static const char *const shapes[] = {"foundation", "body", "trigger"};
        whole = image_add(image, image->subject, "layers");
        (void)image_set_point(image, whole, "anchor", anchor);
        for (int32_t i = 0; i < COUNT_OF(shapes); i++)
            (void)node_set(project, whole, shapes[i], node_get(project, image->subject, shapes[i]));
        (void)add_layer(project, whole, image->subject);
        for (Node child = node_first(project, image->subject); child; child = node_next(project, child))
            if (node_is(project, child, "action"))
                (void)node_add_markup(project, whole, 0, node_markup(project, child));
    }
    tool->chosen = add_layer(project, whole, shown);
    if (editor_check(image->editor, project_end(project))) editor_select(image->editor, &whole, 1);
}

static void place(ImageEditor *image, Node layer, Point at) {
    if (at.x || at.y)
        (void)image_set_point(image, layer, "at", at);
    else
        (void)node_set(image->project, layer, "at", NULL);
}

/* Unless the whole has a size, it grows up and to the left too, so that nothing is cut off. */
static void move(ImageEditor *image, const Layers *tool, Point by, const char *merge) {
    Point at = image_point(image, tool->chosen, "at"), shift = {0, 0};
    if (!by.x && !by.y) return;
    at.x += by.x, at.y += by.y;
    if (!node_get(image->project, image->subject, "size")) shift = (Point){max32(-at.x, 0), max32(-at.y, 0)};
    project_begin(image->project, "Move a layer", merge);
    for (int32_t i = 0; i < tool->layers.count; i++) {
        Node layer = tool->layers.items[i];
        Point old = layer == tool->chosen ? at : image_point(image, layer, "at");
        if (layer == tool->chosen || shift.x || shift.y)
            place(image, layer, (Point){old.x + shift.x, old.y + shift.y});
    }
    image_shift_shapes(image, image->subject, shift);
    (void)editor_check(image->editor, project_end(image->project));
}

/* Puts the layer at `index` behind the one before it. */
static void sink(ImageEditor *image, const Layers *tool, int32_t index) {
    if (index < 1 || index >= tool->layers.count) return;
    project_begin(image->project, "Reorder layers", NULL);
    (void)node_move(image->project, tool->layers.items[index], image->subject, tool->layers.items[index - 1]);
    (void)editor_check(image->editor, project_end(image->project));
}

static void remove_chosen(ImageEditor *image, const Layers *tool) {
    if (tool->layers.count < 2) {
        editor_say(image->editor, "An image needs one layer at least.");
        return;
    }
    project_begin(image->project, "Remove a layer", NULL);
    (void)node_remove(image->project, tool->chosen);
    (void)editor_check(image->editor, project_end(image->project));
}

static bool command(ImageEditor *image, void *state, const char *name) {
    const Layers *tool = state;
    bool here = ui_has_focus(image->editor, stage_widget(image->stage)) ||
                ui_has_focus(image->editor, ui_find(image->editor, "image_layer_list"));
    if (strcmp(name, "delete") != 0 || !here || !tool->chosen) return false;
    remove_chosen(image, tool);
    return true;
}

static void heard(ImageEditor *image, void *state, const char *widget, const gm_event *event) {
    Layers *tool = state;
    int32_t index = (int32_t)event->value.number, count = tool->layers.count;
    if (!strcmp(event->name, "change")) {
        if (!strcmp(widget, "image_layer_add") && index > 0 && index <= tool->offered.count)
            add(image, tool, tool->offered.items[index - 1]);
        if (!strcmp(widget, "image_layer_list") && index >= 0 && index < count) {
            tool->chosen = tool->layers.items[count - 1 - index];
            show_choice(image, tool);
        }
    } else if (!strcmp(event->name, "click")) {
        if (!strcmp(widget, "image_layer_up")) sink(image, tool, index_of(tool) + 1);
        if (!strcmp(widget, "image_layer_down")) sink(image, tool, index_of(tool));
        if (!strcmp(widget, "image_layer_remove")) remove_chosen(image, tool);
    }
}

/* The front one with a pixel there; or else the chosen one, anywhere in its rectangle. */
static Node layer_at(ImageEditor *image, const Layers *tool, Point at) {
    for (int32_t i = tool->layers.count - 1; i >= 0; i--) {
        Node layer = tool->layers.items[i];
        Rect area = area_of(image, tool, layer);
        gm_handle frame = preview_frame(image->project, image_of(image, layer), 0);
        uint32_t color;
        if (rect_contains(area, at) &&
            gm_picture_get_pixel(image->engine, frame, at.x - area.x, at.y - area.y, &color) == GM_OK &&
            color >> 24)
            return layer;
    }
    return tool->chosen && rect_contains(area_of(image, tool, tool->chosen), at) ? tool->chosen : 0;
}

static void input(ImageEditor *image, void *state, const StageInput *input) {
    Layers *tool = state;
    Point by;
    if (input->act == STAGE_PRESS && !input->right) {
        Node layer = layer_at(image, tool, pixel_under(input->at));
        if (!layer) return;
        tool->chosen = layer, tool->dragging = true, tool->by = (Point){0, 0};
        show_choice(image, tool);
        image_show_blank(image);
    } else if (input->act == STAGE_DRAG && tool->dragging) {
        tool->by =
            corner_at((StagePoint){input->at.x - input->pressed_at.x, input->at.y - input->pressed_at.y});
        stage_redraw(image->stage);
    } else if (input->act == STAGE_RELEASE && tool->dragging) {
        move(image, tool, tool->by, NULL);
        (void)refresh(image, tool);
    } else if (tool->chosen && input->act == STAGE_KEY && !strcmp(input->key, "delete")) {
        remove_chosen(image, tool);
    } else if (tool->chosen && nudge_of(input, &by)) {
        move(image, tool, by, "image layer");
    }
}

/* During a drag the layers are drawn here, since one may be outside the whole. */
static void draw(ImageEditor *image, void *state, gm_handle canvas) {
    const Layers *tool = state;
    (void)canvas;
    for (int32_t i = 0; tool->dragging && i < tool->layers.count; i++) {
        Node layer = tool->layers.items[i];
        Rect area = area_of(image, tool, layer);
        stage_picture(image->stage, preview_frame(image->project, image_of(image, layer), 0),
                      (StagePoint){area.x, area.y}, 1);
    }
    if (tool->chosen) mark_box(image, area_of(image, tool, tool->chosen), MARK_CHOSEN, 0);
}

static void close_layers(ImageEditor *image, void *state) {
    (void)image;
    ARRAY_FREE(&((Layers *)state)->layers);
    ARRAY_FREE(&((Layers *)state)->offered);
}

const ImageTool image_layers_tool = {
    .name = "layers",
    .title = "Layers",
    .icon = "layers",
    .key = "l",
    .hint = "Add other images over this one, and drag them into place. The arrows nudge a layer.",
    .options = "<dropdown name='image_layer_add' width='170'/>"
               "<tool name='image_layer_up' icon='up' tooltip='Bring forward'/>"
               "<tool name='image_layer_down' icon='down' tooltip='Send back'/>"
               "<tool name='image_layer_remove' icon='delete' tooltip='Remove the layer (Delete)'/>",
    .side = "<label class='section' text='Front to back'/>"
            "<list name='image_layer_list' grow='1' placeholder='No layers yet'/>",
    .size = sizeof(Layers),
    .refresh = refresh,
    .input = input,
    .draw = draw,
    .heard = heard,
    .command = command,
    .close = close_layers,
};
