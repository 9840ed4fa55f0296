/* Naming pieces of a sheet as images of their own: by hand, by frame, or for each figure. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "tools/edit/image/image.h"
#include "tools/edit/inspector/inspector.h"

enum { LEFT = 1, RIGHT = 2, TOP = 4, BOTTOM = 8, WHOLE = 15, MOST_AT_ONCE = 1024 };

typedef struct Parts {
    Node sheet;
    Nodes parts;
    Rects areas, frames; /* The first has one for each part. */
    int32_t chosen;      /* A part, or -1. */
    int32_t edges;       /* Those of the chosen one that are held. */
    bool drawing, hovering;
    Point pointer;
    Rect dragged;
} Parts;

static bool is_part(const ImageEditor *image, Node node) {
    return node_get(image->project, node, "rect") || node_get(image->project, node, "frame");
}

static Rect area_of(const ImageEditor *image, const Parts *tool, Node part) {
    double n[4] = {0};
    if (node_numbers(image->project, part, "rect", n, 4) == 4) {
        Point corner = corner_at((StagePoint){n[0], n[1]}), size = corner_at((StagePoint){n[2], n[3]});
        return (Rect){corner.x, corner.y, size.x, size.y};
    }
    int32_t frame = image_point(image, part, "frame").x;
    return frame >= 0 && frame < tool->frames.count ? tool->frames.items[frame] : (Rect){0};
}

static const char *refresh(ImageEditor *image, void *state) {
    Parts *tool = state;
    Node source = is_part(image, image->subject) ? image_source(image, image->subject) : 0;
    tool->sheet = source ? source : image->subject;
    gm_handle sheet = image_sheet(image, tool->sheet);
    if (sheet) image_frames(image, tool->sheet, sheet, &tool->frames);
    if (!image_show_and_drop(image, sheet)) return image_unreadable;
    tool->parts.count = tool->areas.count = 0;
    image_offspring(image, tool->sheet, "rect", &tool->parts);
    image_offspring(image, tool->sheet, "frame", &tool->parts);
    tool->chosen = -1;
    if (!ARRAY_RESERVE(&tool->areas, tool->parts.count)) tool->parts.count = 0;
    for (int32_t i = 0; i < tool->parts.count; i++) {
        tool->areas.items[tool->areas.count++] = area_of(image, tool, tool->parts.items[i]);
        if (tool->parts.items[i] == image->subject) tool->chosen = i;
    }
    if (tool->chosen < 0) tool->edges = 0;
    ui_enable(image->editor, ui_find(image->editor, "image_parts_frames"), tool->frames.count > 1);
    ui_enable(image->editor, ui_find(image->editor, "image_parts_figures"),
              !image_finds_frames(image, tool->sheet));
    return NULL;
}

static void set_area(ImageEditor *image, Node part, Rect area) {
    (void)node_set(image->project, part, "frame", NULL);
    (void)node_set_numbers(image->project, part, "rect", (double[]){area.x, area.y, area.w, area.h}, 4);
}

/* A frame, or with -1 an area. */
static Node add_part(ImageEditor *image, const Parts *tool, int32_t number, int32_t frame, Rect area) {
    char ending[16];
    (void)snprintf(ending, sizeof ending, "%d", number);
    Node part = image_add(image, tool->sheet, ending);
    (void)node_set(image->project, part, "from", node_get(image->project, tool->sheet, "name"));
    if (frame >= 0)
        (void)node_set_numbers(image->project, part, "frame", &(double){frame}, 1);
    else
        set_area(image, part, area);
    return part;
}

static void add_one(ImageEditor *image, const Parts *tool, int32_t frame, Rect area) {
    project_begin(image->project, "Cut a part", NULL);
    Node part = add_part(image, tool, frame >= 0 ? frame : tool->parts.count, frame, area);
    if (editor_check(image->editor, project_end(image->project))) editor_select(image->editor, &part, 1);
}

static bool has_area(const Parts *tool, Rect area) {
    for (int32_t i = 0; i < tool->areas.count; i++)
        if (rect_equal(tool->areas.items[i], area)) return true;
    return false;
}

static void add_all(ImageEditor *image, const Parts *tool, const Rects *areas) {
    int32_t added = 0;
    if (areas->count > MOST_AT_ONCE) {
        editor_say(image->editor, "That would make %d parts. At most %d are cut at once.", areas->count,
                   MOST_AT_ONCE);
        return;
    }
    project_begin(image->project, "Cut parts", NULL);
    for (int32_t i = 0; i < areas->count; i++)
        if (!has_area(tool, areas->items[i]))
            added += add_part(image, tool, i, areas == &tool->frames ? i : -1, areas->items[i]) != 0;
    if (editor_check(image->editor, project_end(image->project)))
        editor_say(image->editor, "Found %d, of which %d are new.", areas->count, added);
}

static void heard(ImageEditor *image, void *state, const char *widget, const gm_event *event) {
    const Parts *tool = state;
    if (strcmp(event->name, "click") != 0) return;
    if (!strcmp(widget, "image_parts_frames")) add_all(image, tool, &tool->frames);
    if (strcmp(widget, "image_parts_figures") != 0) return;
    Rects figures = {0};
    int32_t gap = ui_index(image->editor, ui_find(image->editor, "image_parts_gap"));
    gm_handle sheet = image_sheet(image, tool->sheet);
    if (image_figures(image, tool->sheet, sheet, gap, &figures))
        add_all(image, tool, &figures);
    else
        editor_say(image->editor, "%s", gm_engine_error(image->engine));
    if (sheet) (void)gm_destroy(image->engine, sheet);
    ARRAY_FREE(&figures);
}

/* The smallest, so that one inside another can be reached. */
static int32_t index_at(const Rects *rects, Point point) {
    int32_t found = -1;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < rects->count; i++) {
        int64_t size = (int64_t)rects->items[i].w * rects->items[i].h;
        if (rect_contains(rects->items[i], point) && size < least) found = i, least = size;
    }
    return found;
}

static int32_t edges_at(const ImageEditor *image, Rect area, StagePoint at) {
    double reach = 5 * stage_point(image->stage);
    double x = at.x - area.x, y = at.y - area.y;
    if (x < -reach || y < -reach || x > area.w + reach || y > area.h + reach) return 0;
    double across = fmin(reach, area.w / 3.0), down = fmin(reach, area.h / 3.0);
    return (x < across) * LEFT | (x > area.w - across) * RIGHT | (y < down) * TOP |
           (y > area.h - down) * BOTTOM;
}

static Rect moved(Rect area, int32_t edges, Point by, Size bounds) {
    if (edges == WHOLE)
        return (Rect){clamp32(area.x + by.x, 0, bounds.w - area.w),
                      clamp32(area.y + by.y, 0, bounds.h - area.h), area.w, area.h};
    int32_t left = area.x, top = area.y, right = left + area.w, bottom = top + area.h;
    if (edges & LEFT) left = clamp32(left + by.x, 0, right - 1);
    if (edges & TOP) top = clamp32(top + by.y, 0, bottom - 1);
    if (edges & RIGHT) right = clamp32(right + by.x, left + 1, bounds.w);
    if (edges & BOTTOM) bottom = clamp32(bottom + by.y, top + 1, bounds.h);
    return (Rect){left, top, right - left, bottom - top};
}

static void change_area(ImageEditor *image, const Parts *tool, Rect area, const char *merge) {
    Rect old = tool->areas.items[tool->chosen];
    Node part = tool->parts.items[tool->chosen];
    bool resized = area.w != old.w || area.h != old.h;
    if (rect_equal(area, old)) return;
    project_begin(image->project, resized ? "Resize a part" : "Move a part", merge);
    set_area(image, part, area);
    if (resized) image_shift_shapes(image, part, (Point){old.x - area.x, old.y - area.y});
    if (editor_check(image->editor, project_end(image->project))) tool->areas.items[tool->chosen] = area;
}

static void press(ImageEditor *image, Parts *tool, const StageInput *input, bool by_hand) {
    Point pixel = pixel_under(input->at);
    int32_t part = input->ctrl ? -1 : index_at(&tool->areas, pixel), frame = index_at(&tool->frames, pixel);
    tool->edges = tool->chosen < 0 ? 0 : edges_at(image, tool->areas.items[tool->chosen], input->at);
    if (!tool->edges && part >= 0) {
        tool->chosen = part, tool->edges = WHOLE;
        editor_select(image->editor, &tool->parts.items[part], 1);
    }
    tool->dragged = tool->edges ? tool->areas.items[tool->chosen] : (Rect){0};
    if (!tool->edges && input->clicks == 2 && frame >= 0 && tool->frames.count > 1)
        add_one(image, tool, frame, (Rect){0});
    else
        tool->drawing = !tool->edges;
    if (!by_hand) tool->edges = 0, tool->drawing = false;
}

static void show_cursor(ImageEditor *image, const Parts *tool, StagePoint at) {
    int32_t edges = tool->chosen < 0 ? 0 : edges_at(image, tool->areas.items[tool->chosen], at);
    const char *cursor = index_at(&tool->areas, pixel_under(at)) >= 0 ? "move" : "crosshair";
    if (edges) cursor = edges & (LEFT | RIGHT) ? "resize_ew" : "resize_ns";
    if (edges == (LEFT | TOP) || edges == (RIGHT | BOTTOM)) cursor = "resize_nwse";
    if (edges == (RIGHT | TOP) || edges == (LEFT | BOTTOM)) cursor = "resize_nesw";
    stage_set_cursor(image->stage, cursor);
}

static void input(ImageEditor *image, void *state, const StageInput *input) {
    Parts *tool = state;
    /* Found figures are laid out afresh by the engine, so a rectangle would not mean what it shows here. */
    bool by_hand = !image_finds_frames(image, tool->sheet);
    Point by = corner_at((StagePoint){input->at.x - input->pressed_at.x, input->at.y - input->pressed_at.y});
    if (input->act == STAGE_PRESS && !input->right) {
        press(image, tool, input, by_hand);
    } else if (input->act == STAGE_DRAG && tool->edges) {
        tool->dragged = moved(tool->areas.items[tool->chosen], tool->edges, by, image->size);
    } else if (input->act == STAGE_DRAG && tool->drawing) {
        Rect both = rect_union(rect_at(pixel_under(input->pressed_at), (Size){1, 1}),
                               rect_at(pixel_under(input->at), (Size){1, 1}));
        tool->dragged = rect_intersect(both, rect_of_size(image->size));
    } else if (input->act == STAGE_DRAG && !by_hand) {
        editor_say(image->editor,
                   "This sheet's frames are found figures: double-click one to make it a part.");
    } else if (input->act == STAGE_RELEASE) {
        if (tool->edges) change_area(image, tool, tool->dragged, NULL);
        if (tool->drawing && min32(tool->dragged.w, tool->dragged.h) > 1)
            add_one(image, tool, -1, tool->dragged);
        else if (tool->drawing)
            editor_select(image->editor, &tool->sheet, 1);
        tool->edges = 0, tool->drawing = false;
    } else if (by_hand && tool->chosen >= 0 && nudge_of(input, &by)) {
        change_area(image, tool, moved(tool->areas.items[tool->chosen], WHOLE, by, image->size),
                    "image part");
    } else if (input->act == STAGE_KEY && !strcmp(input->key, "delete") && tool->chosen >= 0) {
        editor_delete(image->editor, &image->subject, 1);
    } else if (input->act == STAGE_HOVER || input->act == STAGE_LEAVE) {
        tool->hovering = input->act == STAGE_HOVER, tool->pointer = pixel_under(input->at);
        show_cursor(image, tool, input->at);
    }
    stage_redraw(image->stage);
}

static void draw(ImageEditor *image, void *state, gm_handle canvas) {
    const Parts *tool = state;
    if (tool->frames.count > 1) mark_frames(image, canvas, &tool->frames, false);
    for (int32_t i = 0; i < tool->areas.count; i++) {
        if (i == tool->chosen && !tool->drawing) continue;
        mark_box(image, tool->areas.items[i], MARK_OTHER, 0);
    }
    bool held = tool->edges || tool->drawing;
    int32_t hovered = held || !tool->hovering ? -1 : index_at(&tool->areas, tool->pointer);
    if (hovered >= 0 && hovered != tool->chosen) {
        Rect area = tool->areas.items[hovered];
        mark_box(image, area, MARK_OTHER, (MARK_OTHER & 0xFFFFFF) | 0x30000000U);
        stage_label(image->stage, (StagePoint){area.x + area.w / 2.0, area.y}, -20,
                    node_label(image->project, tool->parts.items[hovered]), MARK_OTHER);
    }
    Rect area = held ? tool->dragged : tool->chosen >= 0 ? tool->areas.items[tool->chosen] : (Rect){0};
    if (rect_is_empty(area)) return;
    Buffer label = {0};
    buffer_format(&label, "%s  %d × %d", tool->drawing ? "new" : node_label(image->project, image->subject),
                  area.w, area.h);
    mark_box(image, area, MARK_CHOSEN, 0);
    stage_label(image->stage, (StagePoint){area.x + area.w / 2.0, area.y + area.h}, 8, buffer_text(&label),
                MARK_CHOSEN);
    buffer_free(&label);
    for (int32_t row = 0; row < 3; row++)
        for (int32_t column = 0; column < 3; column += row == 1 ? 2 : 1)
            stage_handle(image->stage,
                         (StagePoint){area.x + area.w * column / 2.0, area.y + area.h * row / 2.0},
                         MARK_CHOSEN, false);
}

static void close_parts(ImageEditor *image, void *state) {
    Parts *tool = state;
    (void)image;
    ARRAY_FREE(&tool->parts);
    ARRAY_FREE(&tool->areas);
    ARRAY_FREE(&tool->frames);
}

const ImageTool image_parts_tool = {
    .name = "parts",
    .title = "Parts",
    .icon = "scissors",
    .key = "r",
    .hint = "Drag a rectangle, or double-click a frame, to make it an image of its own. F2 names it.",
    .options = "<button name='image_parts_frames' text='One for each frame'/>"
               "<button name='image_parts_figures' text='One for each figure'/>"
               "<label text='Join pieces within'/>"
               "<number name='image_parts_gap' min='0' max='64' width='64'/><label text='pixels'/>",
    .size = sizeof(Parts),
    .refresh = refresh,
    .input = input,
    .draw = draw,
    .heard = heard,
    .close = close_parts,
};
