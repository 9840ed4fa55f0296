/* Dividing a sheet into frames: by a grid, or by the figures in it. */
#include <string.h>

#include "tools/edit/image/image.h"

enum { ONE_FRAME, BY_GRID, BY_FIGURES };

typedef struct Frames {
    Rects frames;
    Size grid;
    int32_t way;
    bool dragging;
} Frames;

/* The field that is being typed in keeps its text. */
static void show_number(ImageEditor *image, const char *name, int32_t value, int32_t most) {
    gm_handle field = ui_find(image->editor, name);
    if (ui_number(image->editor, field, "max") != most) ui_set_number(image->editor, field, "max", most);
    if (ui_index(image->editor, field) != value) ui_set_number(image->editor, field, "value", value);
}

static void show_options(ImageEditor *image, const Frames *tool) {
    Editor *editor = image->editor;
    Size size = image->size;
    ui_set_number(editor, ui_find(editor, "image_frames_way"), "value", tool->way);
    ui_show(editor, ui_find(editor, "image_frames_grid"), tool->way != BY_FIGURES);
    ui_show(editor, ui_find(editor, "image_frames_figures"), tool->way == BY_FIGURES);
    show_number(image, "image_frame_width", tool->grid.w, size.w);
    show_number(image, "image_frame_height", tool->grid.h, size.h);
    show_number(image, "image_columns", size.w / tool->grid.w, size.w);
    show_number(image, "image_rows", size.h / tool->grid.h, size.h);
    show_number(image, "image_frames_gap", image_point(image, image->subject, "gap").x, 64);
}

static const char *refresh(ImageEditor *image, void *state) {
    Frames *tool = state;
    Node subject = image->subject;
    gm_handle sheet = image_sheet(image, subject);
    Point grid = image_point(image, subject, "grid");
    if (sheet) image_frames(image, subject, sheet, &tool->frames);
    if (!image_show_and_drop(image, sheet)) return image_unreadable;
    if (node_get(image->project, subject, "mask")) return "A cut-out is one frame.";
    if (node_child(image->project, subject, "layer"))
        return "An image of layers has the frames of its layers.";
    tool->way = image_finds_frames(image, subject) ? BY_FIGURES : grid.x > 0 ? BY_GRID : ONE_FRAME;
    tool->grid = grid.x > 0 && grid.y > 0 ? (Size){grid.x, grid.y} : image->size;
    show_options(image, tool);
    return NULL;
}

static void write_grid(ImageEditor *image, int32_t way, Size grid, const char *merge) {
    Project *project = image->project;
    project_begin(project, "Cut into frames", merge);
    if (way == BY_GRID)
        (void)image_set_point(image, image->subject, "grid", (Point){max32(grid.w, 1), max32(grid.h, 1)});
    else
        (void)node_set(project, image->subject, "grid", way == BY_FIGURES ? "auto" : NULL);
    if (way != BY_FIGURES) (void)node_set(project, image->subject, "gap", NULL);
    (void)editor_check(image->editor, project_end(project));
}

/* The most equal shares of a length that no figure reaches across, and that all hold one. */
static int32_t shares(const Rects *figures, int32_t length, bool across) {
    uint8_t *held = malloc((size_t)length);
    int32_t count = held ? min32(figures->count, length) : 1;
    for (; count > 1; count--) {
        if (length % count) continue;
        int32_t side = length / count, i = 0;
        memset(held, 0, (size_t)count);
        for (; i < figures->count; i++) {
            Rect figure = figures->items[i];
            int32_t first = across ? figure.x : figure.y, last = first + (across ? figure.w : figure.h) - 1;
            if (first / side != last / side) break;
            held[first / side] = 1;
        }
        if (i == figures->count && !memchr(held, 0, (size_t)count)) break;
    }
    free(held);
    return max32(count, 1);
}

static void choose_way(ImageEditor *image, Frames *tool, int32_t way) {
    Rects figures = {0};
    Size size = image->size;
    gm_handle sheet = image_sheet(image, image->subject);
    if (sheet) (void)image_figures(image, image->subject, sheet, 0, &figures);
    if (sheet) (void)gm_destroy(image->engine, sheet);
    bool still =
        node_get(image->project, image->subject, "file") && !image_is_animated(image, image->subject);
    if (way == BY_FIGURES && (!still || !figures.count)) {
        editor_say(image->editor, still ? "No figure stands out from the ground of this picture."
                                        : "Figures can be found only in a still picture's own file.");
        show_options(image, tool);
    } else {
        Size guess = {size.w / shares(&figures, size.w, true), size.h / shares(&figures, size.h, false)};
        write_grid(image, way, guess, NULL);
    }
    ARRAY_FREE(&figures);
}

static void heard(ImageEditor *image, void *state, const char *widget, const gm_event *event) {
    Frames *tool = state;
    Size grid = tool->grid;
    int32_t value = (int32_t)event->value.number;
    if (strcmp(event->name, "change") != 0) return;
    if (!strcmp(widget, "image_frames_way")) {
        choose_way(image, tool, value);
    } else if (!strcmp(widget, "image_frames_gap")) {
        project_begin(image->project, "Cut into frames", "image gap");
        (void)node_set_numbers(image->project, image->subject, "gap", &(double){value}, 1);
        (void)editor_check(image->editor, project_end(image->project));
    } else if (value > 0) {
        if (!strcmp(widget, "image_frame_width")) grid.w = value;
        if (!strcmp(widget, "image_frame_height")) grid.h = value;
        if (!strcmp(widget, "image_columns")) grid.w = image->size.w / value;
        if (!strcmp(widget, "image_rows")) grid.h = image->size.h / value;
        write_grid(image, BY_GRID, grid, widget);
    }
}

static void input(ImageEditor *image, void *state, const StageInput *input) {
    Frames *tool = state;
    Point at = corner_at(input->at);
    if (input->act == STAGE_PRESS && !input->right && tool->way != BY_FIGURES) {
        tool->dragging = stage_is_near(image->stage, (StagePoint){tool->grid.w, tool->grid.h}, input->at);
    } else if (input->act == STAGE_DRAG && tool->dragging) {
        tool->grid = (Size){clamp32(at.x, 1, image->size.w), clamp32(at.y, 1, image->size.h)};
        show_options(image, tool);
        stage_redraw(image->stage);
    } else if (input->act == STAGE_RELEASE && tool->dragging) {
        tool->dragging = false;
        write_grid(image, size_equal(tool->grid, image->size) ? ONE_FRAME : BY_GRID, tool->grid, NULL);
        stage_redraw(image->stage);
    }
}

static void draw(ImageEditor *image, void *state, gm_handle canvas) {
    const Frames *tool = state;
    Size size = image->size, grid = tool->grid;
    if (!tool->dragging && tool->way != ONE_FRAME) mark_frames(image, canvas, &tool->frames, true);
    if (tool->way == BY_FIGURES) return;
    Size used = {size.w - size.w % grid.w, size.h - size.h % grid.h};
    for (int32_t x = grid.w; tool->dragging && x <= used.w; x += grid.w)
        stage_line(image->stage, (StagePoint){x, 0}, (StagePoint){x, used.h}, MARK_PLAIN);
    for (int32_t y = grid.h; tool->dragging && y <= used.h; y += grid.h)
        stage_line(image->stage, (StagePoint){0, y}, (StagePoint){used.w, y}, MARK_PLAIN);
    mark_box(image, (Rect){used.w, 0, size.w - used.w, size.h}, 0, 0x70C03030U);
    mark_box(image, (Rect){0, used.h, used.w, size.h - used.h}, 0, 0x70C03030U);
    if (tool->dragging || tool->way == BY_GRID) mark_box(image, rect_of_size(grid), MARK_CHOSEN, 0);
    stage_handle(image->stage, (StagePoint){grid.w, grid.h}, MARK_CHOSEN, false);
}

static void close_frames(ImageEditor *image, void *state) {
    (void)image;
    ARRAY_FREE(&((Frames *)state)->frames);
}

const ImageTool image_frames_tool = {
    .name = "frames",
    .title = "Frames",
    .icon = "grid",
    .key = "g",
    .hint = "Choose how the picture divides into frames, or drag the yellow corner to the size of one.",
    .options = "<dropdown name='image_frames_way' items='One frame|A grid|Find figures'/>"
               "<row name='image_frames_grid' gap='6'>"
               "  <label text='Size' tooltip='Of one frame, in pixels'/>"
               "  <number name='image_frame_width' min='1' width='72' tooltip='Width'/>"
               "  <number name='image_frame_height' min='1' width='72' tooltip='Height'/>"
               "  <label text='Columns'/><number name='image_columns' min='1' width='64'/>"
               "  <label text='Rows'/><number name='image_rows' min='1' width='64'/>"
               "</row>"
               "<row name='image_frames_figures' gap='6'>"
               "  <label text='Join pieces within'/><number name='image_frames_gap' min='0' width='64'/>"
               "  <label text='pixels'/>"
               "</row>",
    .size = sizeof(Frames),
    .refresh = refresh,
    .input = input,
    .draw = draw,
    .heard = heard,
    .close = close_frames,
};
