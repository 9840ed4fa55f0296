/* The anchor, the foundation line, the body and the trigger area. Each tool shows all four, and drags one. */
#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "tools/edit/image/image.h"

enum { ANCHOR, FOUNDATION, BODY, TRIGGER, SHAPES };

static const struct {
    const char *attribute, *label;
    uint32_t color;
    int32_t least;
} sorts[SHAPES] = {
    {"anchor", "Set the anchor", MARK_CHOSEN, 1},
    {"foundation", "Set the foundation line", 0xFF5AE08CU, 1},
    {"body", "Set the body", 0xFFFF6464U, 3},
    {"trigger", "Set the trigger area", MARK_OTHER, 3},
};

typedef struct Shapes {
    Outline outlines[SHAPES];
    int32_t active, frame;
    Node node;
    bool changed; /* The active one differs from what is written. */
    bool boxing;  /* A drag is drawing its first rectangle. */
    gm_handle options;
} Shapes;

static StagePoint *anchor_of(const Shapes *tool) {
    return tool->outlines[ANCHOR].points.items;
}

static void read_all(ImageEditor *image, Shapes *tool) {
    for (int32_t i = 0; i < SHAPES; i++) {
        Outline *outline = &tool->outlines[i];
        outline->least = sorts[i].least, outline->most = i == ANCHOR ? 1 : MAX_SHAPE_POINTS;
        outline->closed = i >= BODY, outline->color = sorts[i].color;
        outline->held = outline->hovered = -1;
        if (!outline_read(outline, image->project, image->subject, sorts[i].attribute))
            outline->points.count = 0;
    }
    StagePoint usual = {image_fact(image, image->subject, "anchor_x"),
                        image_fact(image, image->subject, "anchor_y")};
    if (!tool->outlines[ANCHOR].points.count) (void)ARRAY_PUSH(&tool->outlines[ANCHOR].points, usual);
    tool->changed = tool->boxing = false;
}

static const char *refresh(ImageEditor *image, Shapes *tool, int32_t active) {
    Editor *editor = image->editor;
    Buffer name = {0};
    int32_t frames = max32(image_fact(image, image->subject, "frames"), 1);
    buffer_format(&name, "image_%s_options", sorts[active].attribute);
    tool->options = ui_find(editor, buffer_text(&name));
    buffer_free(&name);
    tool->frame = tool->node == image->subject ? min32(tool->frame, frames - 1) : 0;
    tool->active = active, tool->node = image->subject;
    if (!image_show(image, preview_frame(image->project, image->subject, tool->frame)))
        return image_unreadable;
    read_all(image, tool);
    gm_handle frame = ui_find_in(editor, tool->options, "frame");
    ui_show(editor, ui_find_in(editor, tool->options, "frames"), frames > 1);
    ui_set_number(editor, frame, "max", frames - 1);
    ui_set_number(editor, frame, "value", tool->frame);
    return anchor_of(tool) ? NULL : image_unreadable;
}

static int by_x(const void *a, const void *b) {
    const StagePoint *first = a, *second = b;
    return (first->x > second->x) - (first->x < second->x);
}

/* A polygon waits for its third point. */
static void write_active(ImageEditor *image, Shapes *tool, const char *merge) {
    Outline *outline = &tool->outlines[tool->active];
    if (outline->points.count && outline->points.count < outline->least) return;
    for (int32_t i = 0; i < outline->points.count; i++) {
        Point whole = corner_at(outline->points.items[i]);
        outline->points.items[i] = (StagePoint){whole.x, whole.y};
    }
    /* It may not turn back on itself. */
    if (tool->active == FOUNDATION && outline->points.count)
        qsort(outline->points.items, (size_t)outline->points.count, sizeof(StagePoint), by_x);
    project_begin(image->project, sorts[tool->active].label, merge);
    (void)outline_write(outline, image->project, image->subject, sorts[tool->active].attribute);
    (void)editor_check(image->editor, project_end(image->project));
    read_all(image, tool);
}

static void set_box(Outline *outline, StagePoint from, StagePoint to) {
    Point a = corner_at(from), b = corner_at(to);
    const StagePoint corners[] = {{a.x, a.y}, {b.x, a.y}, {b.x, b.y}, {a.x, b.y}};
    outline->points.count = 0;
    for (int32_t i = 0; i < COUNT_OF(corners); i++) (void)ARRAY_PUSH(&outline->points, corners[i]);
}

/* The bounds of what is drawn in the rows of the frame from `top` down. */
static Rect ink_below(ImageEditor *image, const Shapes *tool, int32_t top) {
    Size size = image->size;
    size_t room = (size_t)size.w * (size_t)size.h * 4;
    uint8_t *pixels = malloc(room);
    Rect ink = {0};
    gm_handle frame = preview_frame(image->project, image->subject, tool->frame);
    if (pixels && gm_picture_read(image->engine, frame, pixels, room) == GM_OK)
        for (int32_t y = max32(top, 0); y < size.h; y++)
            for (int32_t x = 0; x < size.w; x++)
                if (pixels[((size_t)y * (size_t)size.w + (size_t)x) * 4 + 3] >= 128)
                    ink = rect_union(ink, (Rect){x, y, 1, 1});
    free(pixels);
    return rect_is_empty(ink) ? rect_of_size(size) : ink;
}

static void fit(ImageEditor *image, Shapes *tool) {
    Outline *outline = &tool->outlines[tool->active];
    Rect ink = ink_below(image, tool, 0);
    if (tool->active != TRIGGER) ink = ink_below(image, tool, ink.y + ink.h - max32(ink.h / 4, 1));
    StagePoint left = {ink.x, ink.y + ink.h}, right = {ink.x + ink.w, ink.y + ink.h};
    outline->points.count = 0;
    if (tool->active == ANCHOR)
        (void)ARRAY_PUSH(&outline->points, (StagePoint){floor((left.x + right.x) / 2), left.y});
    else if (tool->active == FOUNDATION)
        (void)(ARRAY_PUSH(&outline->points, left) && ARRAY_PUSH(&outline->points, right));
    else
        set_box(outline, (StagePoint){ink.x, ink.y}, right);
    write_active(image, tool, NULL);
}

static void clear(ImageEditor *image, Shapes *tool) {
    tool->outlines[tool->active].points.count = 0;
    write_active(image, tool, NULL);
}

static bool ends_with(const char *text, const char *ending) {
    size_t length = strlen(text), tail = strlen(ending);
    return length >= tail && !strcmp(text + length - tail, ending);
}

static void heard(ImageEditor *image, void *state, const char *widget, const gm_event *event) {
    Shapes *tool = state;
    if (!strcmp(widget, "frame") && !strcmp(event->name, "change")) {
        tool->frame = (int32_t)event->value.number;
        (void)image_show(image, preview_frame(image->project, image->subject, tool->frame));
    } else if (!strcmp(event->name, "click")) {
        if (ends_with(widget, "_fit")) fit(image, tool);
        if (ends_with(widget, "_clear")) clear(image, tool);
    }
    stage_redraw(image->stage);
}

/* Delete takes away the point under the pointer, or else the shape, and never the image. */
static void remove_at(ImageEditor *image, Shapes *tool, const StageInput *input) {
    Outline *outline = &tool->outlines[tool->active];
    if (tool->active != ANCHOR && outline_input(outline, image->stage, input))
        write_active(image, tool, NULL);
    else
        clear(image, tool);
}

static bool starts_box(const ImageEditor *image, const Shapes *tool, const StageInput *input) {
    double way = fmin(fabs(input->at.x - input->pressed_at.x), fabs(input->at.y - input->pressed_at.y));
    return tool->active >= BODY && tool->outlines[tool->active].points.count == 1 && way >= 1 &&
           way * stage_zoom(image->stage) >= 4;
}

static void input(ImageEditor *image, void *state, const StageInput *input) {
    Shapes *tool = state;
    Outline *outline = &tool->outlines[tool->active];
    Point by, at = corner_at(input->at);
    if (nudge_of(input, &by)) {
        for (int32_t i = 0; i < outline->points.count; i++)
            outline->points.items[i].x += by.x, outline->points.items[i].y += by.y;
        write_active(image, tool, "image shape");
    } else if (input->act == STAGE_KEY && !strcmp(input->key, "escape")) {
        read_all(image, tool);
    } else if (input->act == STAGE_KEY && !strcmp(input->key, "delete")) {
        remove_at(image, tool, input);
    } else if (tool->active == ANCHOR) {
        if ((input->act == STAGE_PRESS && !input->right) || (input->act == STAGE_DRAG && tool->changed))
            *anchor_of(tool) = (StagePoint){at.x, at.y}, tool->changed = true;
    } else if (input->act == STAGE_DRAG && (tool->boxing || starts_box(image, tool, input))) {
        tool->boxing = true;
        set_box(outline, input->pressed_at, input->at);
    } else {
        tool->changed |= outline_input(outline, image->stage, input);
    }
    if (tool->changed && input->act == STAGE_RELEASE) write_active(image, tool, NULL);
    stage_redraw(image->stage);
}

static void draw(ImageEditor *image, void *state, gm_handle canvas) {
    const Shapes *tool = state;
    const Outline *line = &tool->outlines[FOUNDATION];
    if (!anchor_of(tool)) return;
    StagePoint anchor = *anchor_of(tool);
    StagePoint first = line->points.count ? line->points.items[0] : anchor;
    StagePoint last = line->points.count ? line->points.items[line->points.count - 1] : anchor;
    double arm = 9 * stage_point(image->stage);
    if (first.x > last.x) first = last, last = line->points.items[0];

    /* Past its ends the line goes on level. */
    uint32_t faint = (line->color & 0xFFFFFF) | (tool->active == FOUNDATION ? 0xE0000000U : 0xA0000000U);
    stage_line(image->stage, (StagePoint){fmin(first.x, 0) - 2 * arm, first.y}, first, faint);
    stage_line(image->stage, last, (StagePoint){fmax(last.x, image->size.w) + 2 * arm, last.y}, faint);
    for (int32_t i = FOUNDATION; i < SHAPES; i++)
        if (i != tool->active) outline_draw(&tool->outlines[i], image->stage, canvas, false);
    stage_line(image->stage, (StagePoint){anchor.x - arm, anchor.y}, (StagePoint){anchor.x + arm, anchor.y},
               MARK_CHOSEN);
    stage_line(image->stage, (StagePoint){anchor.x, anchor.y - arm}, (StagePoint){anchor.x, anchor.y + arm},
               MARK_CHOSEN);
    outline_draw(&tool->outlines[tool->active], image->stage, canvas, true);
}

static void close_shapes(ImageEditor *image, void *state) {
    (void)image;
    for (int32_t i = 0; i < SHAPES; i++) ARRAY_FREE(&((Shapes *)state)->outlines[i].points);
}

#define SHAPE_TOOL(sort, word, icon_, title_, key_, fit_text, clear_text, hint_)                             \
    static const char *refresh_##word(ImageEditor *image, void *state) {                                     \
        return refresh(image, state, sort);                                                                  \
    }                                                                                                        \
    const ImageTool image_##word##_tool = {                                                                  \
        .name = #word,                                                                                       \
        .title = (title_),                                                                                   \
        .icon = (icon_),                                                                                     \
        .key = (key_),                                                                                       \
        .hint = (hint_),                                                                                     \
        .options = "<button name='image_" #word "_fit' text='" fit_text "'/>"                                \
                   "<button name='image_" #word "_clear' text='" clear_text "'/>"                            \
                   "<row name='frames' gap='6'><label text='Show frame'/>"                                   \
                   "<number name='frame' min='0' width='72'/></row>",                                        \
        .size = sizeof(Shapes),                                                                              \
        .refresh = refresh_##word,                                                                           \
        .input = input,                                                                                      \
        .draw = draw,                                                                                        \
        .heard = heard,                                                                                      \
        .close = close_shapes,                                                                               \
    }

SHAPE_TOOL(ANCHOR, anchor, "anchor", "Anchor", "a", "At its feet", "Bottom centre",
           "Click or drag to the point that stands on an object's position. The arrows nudge it.");
SHAPE_TOOL(
    FOUNDATION, foundation, "line", "Foundation line", "f", "Along its foot", "Level with the anchor",
    "Click along where it meets the ground: whoever stands above the line is drawn behind. Right-click "
    "removes a point.");
SHAPE_TOOL(
    BODY, body, "body", "Body", "b", "Round its foot", "No body",
    "Drag a rectangle, or click the corners, of the ground that it blocks. Right-click removes a point.");
SHAPE_TOOL(TRIGGER, trigger, "trigger", "Trigger area", "t", "Round all of it", "No trigger area",
           "Drag a rectangle, or click the corners, of where it notices someone enter. Right-click removes a "
           "point.");
