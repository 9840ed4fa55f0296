/* Painting a cut-out's mask over the image that it is cut from. */
#include <string.h>

#include "tools/edit/image/cutout.h"

typedef enum Way { BRUSH, ERASER, POLYGON, WAND, WAYS } Way;

static const struct {
    const char *widget, *key, *hint;
} ways[WAYS] = {
    {"image_mask_brush", "n", "Paint over what characters should walk behind. The right button erases."},
    {"image_mask_eraser", "e", "Rub out what is not a part of the cut-out. [ and ] change the size."},
    {"image_mask_polygon", "p", "Click the corners, and then the first again or Enter. With Alt it erases."},
    {"image_mask_wand", "w", "Click a patch of colour to add it. The right button takes it away."},
};

typedef struct Painting {
    Node source, cutout; /* The second is 0 until the first stroke. */
    Nodes cutouts;
    gm_handle sheet;
    Mask mask;
    Way way;
    bool stroking, inside, hovering;
    StagePoint pointer;
    Point last;
    ARRAY(double) corners;
} Painting;

static gm_handle find(const ImageEditor *image, const char *name) {
    return ui_find(image->editor, name);
}

static void show_way(ImageEditor *image, const Painting *tool) {
    for (int32_t i = 0; i < WAYS; i++)
        ui_set_flag(image->editor, find(image, ways[i].widget), "value", i == (int32_t)tool->way);
    ui_show(image->editor, find(image, "image_mask_brushing"), tool->way <= ERASER);
    ui_show(image->editor, find(image, "image_mask_flooding"), tool->way == WAND);
}

static void choose_way(ImageEditor *image, Painting *tool, Way way) {
    tool->way = way, tool->corners.count = 0;
    show_way(image, tool);
    editor_say(image->editor, "%s", ways[way].hint);
    stage_redraw(image->stage);
}

static void show_cutouts(ImageEditor *image, Painting *tool) {
    Items names = {0};
    int32_t chosen = 0;
    tool->cutouts.count = 0;
    image_offspring(image, tool->source, "mask", &tool->cutouts);
    items_add_text(&names, "A new cut-out");
    for (int32_t i = 0; i < tool->cutouts.count; i++) {
        items_add_text(&names, node_label(image->project, tool->cutouts.items[i]));
        if (tool->cutouts.items[i] == tool->cutout) chosen = i + 1;
    }
    ui_set_items(image->editor, find(image, "image_mask_which"), "items", &names);
    ui_set_number(image->editor, find(image, "image_mask_which"), "value", chosen);
    ui_show(image->editor, find(image, "image_mask_place"), cutout_wanting(image, tool->cutout) != 0);
}

static void let_go(ImageEditor *image, Painting *tool) {
    if (tool->sheet) (void)gm_destroy(image->engine, tool->sheet);
    tool->sheet = 0;
    mask_free(&tool->mask);
}

static const char *refresh(ImageEditor *image, void *state) {
    Painting *tool = state;
    Project *project = image->project;
    gm_handle both = 0;
    tool->cutout = node_get(project, image->subject, "mask") ? image->subject : 0;
    Node source = tool->cutout ? image_source(image, tool->cutout) : image->subject;
    if (source != tool->source) tool->corners.count = 0;
    tool->source = source, tool->stroking = false;
    let_go(image, tool);
    tool->sheet = image_sheet(image, source);
    if (tool->sheet && mask_create(&tool->mask, image->engine, image_picture_size(image, tool->sheet))) {
        File *file = tool->cutout ? node_file(project, tool->cutout, "mask") : NULL;
        gm_handle kept = file ? file_picture(project, file) : 0;
        const gm_layer layers[] = {{tool->sheet, 0, 0}, {tool->mask.picture, 0, 0}};
        if (!tool->cutout ||
            (kept && mask_add_file(&tool->mask, kept, image_point(image, tool->cutout, "at"))))
            (void)gm_picture_compose(image->engine, 0, 0, layers, COUNT_OF(layers), &both);
        if (kept) (void)gm_destroy(image->engine, kept);
    }
    if (!image_show_and_drop(image, both)) return image_unreadable;
    if (image_finds_frames(image, source))
        return "A sheet of found figures has no cut-outs. Make a part first.";
    show_cutouts(image, tool);
    show_way(image, tool);
    return NULL;
}

static void keep(ImageEditor *image, Painting *tool, bool painted) {
    Node cutout = painted ? cutout_write(image, tool->source, tool->cutout, &tool->mask) : 0;
    if (!painted) editor_say(image->editor, "There is not enough memory for that.");
    if (!cutout) (void)refresh(image, tool);
    if (cutout && cutout != tool->cutout) {
        image->subject = tool->cutout = cutout;
        editor_select(image->editor, &cutout, 1);
    }
    stage_repaint(image->stage);
}

static void close_polygon(ImageEditor *image, Painting *tool, bool inside) {
    int32_t count = tool->corners.count / 2;
    tool->corners.count = 0;
    if (count >= 3) keep(image, tool, mask_polygon(&tool->mask, tool->corners.items, count, inside));
}

static void add_corner(ImageEditor *image, Painting *tool, const StageInput *input) {
    Point at = corner_at(input->at);
    const double *first = tool->corners.items;
    if (input->right)
        tool->corners.count = max32(tool->corners.count - 2, 0);
    else if (tool->corners.count >= 6 &&
             (input->clicks == 2 || stage_is_near(image->stage, input->at, (StagePoint){first[0], first[1]})))
        close_polygon(image, tool, !input->alt);
    else if (ARRAY_RESERVE(&tool->corners, tool->corners.count + 2))
        (void)(ARRAY_PUSH(&tool->corners, at.x) && ARRAY_PUSH(&tool->corners, at.y));
}

static int32_t brush_size(const ImageEditor *image) {
    return ui_index(image->editor, find(image, "image_mask_size"));
}

static void stroke(ImageEditor *image, Painting *tool, Point to) {
    (void)mask_stroke(&tool->mask, tool->last, to, brush_size(image), tool->inside);
    tool->last = to;
    stage_repaint(image->stage);
}

static void press(ImageEditor *image, Painting *tool, const StageInput *input) {
    Point at = pixel_under(input->at);
    tool->inside = tool->way != ERASER && !input->right && !input->alt;
    if (tool->way == POLYGON) {
        add_corner(image, tool, input);
    } else if (tool->way == WAND) {
        int32_t tolerance = ui_index(image->editor, find(image, "image_mask_tolerance"));
        bool joined = ui_flag(image->editor, find(image, "image_mask_joined"), "value");
        keep(image, tool, mask_flood(&tool->mask, tool->sheet, at, tolerance, joined, tool->inside));
    } else {
        /* Shift draws a line from where the last stroke ended. */
        if (!input->shift || !tool->cutout) tool->last = at;
        tool->stroking = true;
        stroke(image, tool, at);
    }
}

static void press_key(ImageEditor *image, Painting *tool, const StageInput *input) {
    int32_t size = brush_size(image), way = !strcmp(input->key, "]") - !strcmp(input->key, "[");
    int32_t step = way * (1 + size / 8);
    if (way) ui_set_number(image->editor, find(image, "image_mask_size"), "value", size + step);
    if (!strcmp(input->key, "return")) close_polygon(image, tool, !input->alt);
    if (!strcmp(input->key, "escape")) tool->corners.count = 0;
    if (!strcmp(input->key, "backspace")) tool->corners.count = max32(tool->corners.count - 2, 0);
    for (int32_t i = 0; i < WAYS; i++)
        if (!input->ctrl && !strcmp(input->key, ways[i].key)) choose_way(image, tool, (Way)i);
}

static void input(ImageEditor *image, void *state, const StageInput *input) {
    Painting *tool = state;
    if (input->act != STAGE_KEY) tool->pointer = input->at, tool->hovering = input->act != STAGE_LEAVE;
    if (input->act == STAGE_KEY) press_key(image, tool, input);
    if (input->act == STAGE_PRESS) press(image, tool, input);
    if (input->act == STAGE_DRAG && tool->stroking) stroke(image, tool, pixel_under(input->at));
    if (input->act == STAGE_RELEASE && tool->stroking) {
        tool->stroking = false;
        keep(image, tool, true);
    }
    stage_redraw(image->stage);
}

static void heard(ImageEditor *image, void *state, const char *widget, const gm_event *event) {
    Painting *tool = state;
    int32_t index = (int32_t)event->value.number;
    if (!strcmp(widget, "image_mask_which") && !strcmp(event->name, "change") && index <= tool->cutouts.count)
        editor_select(image->editor, index > 0 ? &tool->cutouts.items[index - 1] : &tool->source, 1);
    if (strcmp(event->name, "click") != 0) return;
    if (!strcmp(widget, "image_mask_place"))
        cutout_place(image, tool->cutout, cutout_wanting(image, tool->cutout));
    for (int32_t i = 0; i < WAYS; i++)
        if (!strcmp(widget, ways[i].widget)) choose_way(image, tool, (Way)i);
    ui_focus(image->editor, stage_widget(image->stage));
}

static void draw_brush(ImageEditor *image, const Painting *tool, gm_handle canvas) {
    int32_t size = brush_size(image), half = size / 2;
    Point at = pixel_under(tool->pointer);
    Point corner = corner_at(stage_to_canvas(image->stage, (StagePoint){at.x - half, at.y - half}));
    int32_t side = max32((int32_t)(size * stage_zoom(image->stage)), 3);
    gm_pen pen;
    gm_pen_init(&pen, sizeof pen);
    pen.width = 1, pen.smooth = 1;
    (void)gm_picture_ellipse(image->engine, canvas,
                             &(gm_rect){corner.x - 1, corner.y - 1, side + 2, side + 2}, &pen);
    pen.color = 0xFFFFFFFFU;
    (void)gm_picture_ellipse(image->engine, canvas, &(gm_rect){corner.x, corner.y, side, side}, &pen);
}

static void draw(ImageEditor *image, void *state, gm_handle canvas) {
    const Painting *tool = state;
    const double *corners = tool->corners.items;
    for (int32_t i = 0; i < tool->cutouts.count; i++) {
        Node other = tool->cutouts.items[i];
        if (other == tool->cutout) continue;
        Rect area = rect_at(image_point(image, other, "at"),
                            (Size){image_fact(image, other, "width"), image_fact(image, other, "height")});
        mark_box(image, area, (MARK_OTHER & 0xFFFFFF) | 0x90000000U, 0);
        mark_label(image, canvas, area, node_label(image->project, other), MARK_OTHER);
    }
    for (int32_t i = 0; i < tool->corners.count; i += 2) {
        StagePoint from = {corners[i], corners[i + 1]};
        bool last = i + 2 == tool->corners.count;
        stage_line(image->stage, from, last ? tool->pointer : (StagePoint){corners[i + 2], corners[i + 3]},
                   MARK_CHOSEN);
        stage_handle(image->stage, from, MARK_CHOSEN, !i);
    }
    if (tool->hovering && tool->way <= ERASER) draw_brush(image, tool, canvas);
}

static void close_painting(ImageEditor *image, void *state) {
    Painting *tool = state;
    let_go(image, tool);
    ARRAY_FREE(&tool->cutouts);
    ARRAY_FREE(&tool->corners);
}

const ImageTool image_mask_tool = {
    .name = "mask",
    .title = "Cut-out",
    .icon = "mask",
    .key = "m",
    .hint = "Paint over what characters should walk behind. The right button erases.",
    .options =
        "<dropdown name='image_mask_which' width='140' tooltip='The cut-out that is painted'/>"
        "<tool name='image_mask_brush' icon='brush' tooltip='Brush (N)'/>"
        "<tool name='image_mask_eraser' icon='eraser' tooltip='Eraser (E)'/>"
        "<tool name='image_mask_polygon' icon='polygon' tooltip='Polygon (P)'/>"
        "<tool name='image_mask_wand' icon='wand' tooltip='Magic wand (W)'/>"
        "<row name='image_mask_brushing' gap='6'><label text='Size'/>"
        "  <number name='image_mask_size' min='1' max='256' value='8' width='68' tooltip='[ and ]'/>"
        "</row>"
        "<row name='image_mask_flooding' gap='6'><label text='Tolerance'/>"
        "  <number name='image_mask_tolerance' min='0' max='255' value='24' width='68'/>"
        "  <checkbox name='image_mask_joined' text='Joined' value='true'"
        "            tooltip='Take only pixels that are joined to the one clicked'/>"
        "</row>"
        "<spacer/>"
        "<button name='image_mask_place' class='primary' text='Place on page'"
        "        tooltip='Stand it on the page with this background, so that characters walk behind it'/>",
    .size = sizeof(Painting),
    .refresh = refresh,
    .input = input,
    .draw = draw,
    .heard = heard,
    .close = close_painting,
};
