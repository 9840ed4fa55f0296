/* The view of the subject, and the input that moves it. */
#include <math.h>
#include <string.h>

#include "tools/edit/stage/state.h"
#include "tools/edit/widgets.h"

enum { MARGIN = 16, KEPT_IN_SIGHT = 40, CLICK_REACH = 6, MOST_FITTED = 16 };

static const double zooms[] = {0.005, 0.01, 0.02, 0.04, 0.0625, 0.1, 0.125, 0.2, 0.25, 0.3333, 0.5, 0.75,
                               1,     1.5,  2,    3,    4,      6,   8,     12,  16,   24,     32,  64};

static void look(Stage *stage, double zoom, double left, double top) {
    double kept = KEPT_IN_SIGHT * stage->scale;
    left = round(fmin(fmax(left, kept - stage->width * zoom), stage->room_x - kept));
    top = round(fmin(fmax(top, kept - stage->height * zoom), stage->room_y - kept));
    if (stage->browsed) {
        left = fmin(fmax(left, floor(stage->room_x - stage->width * zoom)), 0);
        top = fmin(fmax(top, floor(stage->room_y - stage->height * zoom)), 0);
    }
    if (zoom == stage->zoom && left == stage->left && top == stage->top) return;
    stage->zoom = zoom, stage->left = left, stage->top = top;
    stage->stale = true;
    ui_set_number(stage->editor, stage->widget, "magnify", zoom);
    ui_set_number(stage->editor, stage->widget, "left", left);
    ui_set_number(stage->editor, stage->widget, "top", top);
}

static void fit(Stage *stage) {
    if (!stage->width || !stage->height || !stage->room_x || !stage->room_y) return;
    if (stage->browsed) {
        look(stage, fmin(fmax(floor((double)stage->room_x / stage->width), ceil(stage->scale)), 4), 0, 0);
        return;
    }
    double margin = 2 * MARGIN * stage->scale;
    if (stage->paper) {
        double wide = fmax(fmin((stage->room_x - margin) / stage->width, stage->scale), zooms[0]);
        look(stage, wide, (stage->room_x - stage->width * wide) / 2,
             fmax((stage->room_y - stage->height * wide) / 2, margin / 2));
        return;
    }
    double zoom = fmin((stage->room_x - margin) / stage->width, (stage->room_y - margin) / stage->height);
    /* Pixels stay square where they are large enough to be told apart. */
    zoom = zoom >= 2   ? fmin(floor(zoom), MOST_FITTED)
           : zoom >= 1 ? floor(zoom * 4) / 4
                       : floor(zoom * 1000) / 1000;
    zoom = fmax(zoom, zooms[0]);
    look(stage, zoom, (stage->room_x - stage->width * zoom) / 2, (stage->room_y - stage->height * zoom) / 2);
}

static int32_t side_of(Stage *stage, gm_handle page, const char *name) {
    gm_value value;
    return page && gm_get(stage->engine, page, name, &value) == GM_OK ? (int32_t)value.number : 0;
}

void stage_measure(Stage *stage) {
    gm_picture_info info = {0};
    if (stage->paper) info.width = stage->width, info.height = stage->height;
    if (stage->picture) gm_picture_get_info(stage->engine, stage->picture, &info, sizeof info);
    if (stage->page) {
        Project *project = editor_project(stage->editor);
        gm_handle page = preview_handle(project, stage->page);
        info.width = side_of(stage, page, "width"), info.height = side_of(stage, page, "height");
        info.revision = preview_revision(project);
    }
    gm_rect room = ui_area(stage->editor, stage->widget);
    bool other = info.width != stage->width || info.height != stage->height;
    if (other || info.revision != stage->revision || room.width != stage->room_x ||
        room.height != stage->room_y)
        stage->stale = true;
    stage->fitted |= other;
    stage->width = info.width, stage->height = info.height, stage->revision = info.revision;
    stage->room_x = room.width, stage->room_y = room.height;
    stage->scale = ui_scale(stage->editor);
    if (stage->fitted) fit(stage);
}

static void zoom_about(Stage *stage, StagePoint pivot, int32_t steps) {
    double zoom = stage->zoom;
    for (int32_t i = 0; i < COUNT_OF(zooms) && steps > 0; i++)
        if (zooms[i] > zoom * 1.05) zoom = zooms[i], steps--;
    for (int32_t i = COUNT_OF(zooms) - 1; i >= 0 && steps < 0; i--)
        if (zooms[i] < zoom / 1.05) zoom = zooms[i], steps++;
    StagePoint at = stage_from_canvas(stage, pivot);
    stage->fitted = false;
    look(stage, zoom, pivot.x - at.x * zoom, pivot.y - at.y * zoom);
}

static void pan(Stage *stage, double dx, double dy) {
    stage->fitted = false;
    look(stage, stage->zoom, stage->left + dx, stage->top + dy);
}

static void show_cursor(Stage *stage) {
    ui_set_text(stage->editor, stage->widget, "cursor",
                stage->panning || stage->space ? "move" : stage->cursor);
}

static void tell(Stage *stage, StageInput input, const char *held) {
    input.at = stage_from_canvas(stage, stage->pointer);
    input.pressed_at = stage->pressed_at;
    input.right = stage->right && input.act != STAGE_HOVER && input.act != STAGE_KEY;
    input.shift = strstr(held, "shift") != NULL;
    input.ctrl = strstr(held, "ctrl") != NULL;
    input.alt = strstr(held, "alt") != NULL;
    if (stage->user.input) stage->user.input(stage->user.state, &input);
}

static void press(Stage *stage, const gm_value *items) {
    const char *button = items[3].text;
    if (stage->pressed || stage->panning) return;
    if (strcmp(button, "middle") == 0 || (stage->space && strcmp(button, "left") == 0)) {
        stage->panning = true;
        show_cursor(stage);
        return;
    }
    stage->pressed = true;
    stage->right = strcmp(button, "right") == 0;
    stage->pressed_at = stage_from_canvas(stage, stage->pointer);
    stage->clicks = (int32_t)items[4].number;
    tell(stage, (StageInput){STAGE_PRESS, .clicks = stage->clicks}, items[2].text);
}

static void release(Stage *stage, const gm_value *items) {
    if (stage->panning) {
        stage->panning = false;
        show_cursor(stage);
    } else if (stage->pressed && strcmp(items[3].text, stage->right ? "right" : "left") == 0) {
        stage->pressed = false;
        tell(stage, (StageInput){STAGE_RELEASE, .clicks = stage->clicks}, items[2].text);
    }
}

static void follow(Stage *stage, const char *held) {
    tell(stage, (StageInput){.act = stage->pressed ? STAGE_DRAG : STAGE_HOVER}, held);
}

static void turn_wheel(Stage *stage, const gm_value *items) {
    double stride = 48 * stage->scale;
    if (items[3].number != 0) pan(stage, -items[3].number * stride, 0);
    if (stage->browsed && !strstr(items[2].text, "ctrl")) {
        bool sideways = strstr(items[2].text, "shift");
        pan(stage, sideways ? -items[4].number * stride : 0, sideways ? 0 : -items[4].number * stride);
        follow(stage, items[2].text);
        return;
    }
    stage->notches -= items[4].number;
    int32_t steps = (int32_t)fmin(fmax(stage->notches, -100), 100);
    stage->notches -= steps;
    if (steps) zoom_about(stage, stage->pointer, steps);
    follow(stage, items[2].text);
}

static void hear_pointer(Stage *stage, const char *name, const gm_value *items) {
    StagePoint last = stage->pointer;
    stage->pointer = (StagePoint){items[0].number, items[1].number};
    if (strcmp(name, "press") == 0)
        press(stage, items);
    else if (strcmp(name, "release") == 0)
        release(stage, items);
    else if (strcmp(name, "wheel") == 0)
        turn_wheel(stage, items);
    else if (stage->panning)
        pan(stage, stage->pointer.x - last.x, stage->pointer.y - last.y);
    else
        follow(stage, items[2].text);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    (void)widget;
    Stage *stage = state;
    const gm_value *items = event->value.items;
    bool down = strcmp(event->name, "key") == 0, key = down || strcmp(event->name, "key_up") == 0;
    if (strcmp(event->name, "paint") == 0) {
        stage_paint(stage);
    } else if (strcmp(event->name, "leave") == 0) {
        tell(stage, (StageInput){.act = STAGE_LEAVE}, "");
    } else if (strcmp(event->name, "blur") == 0 || (key && strcmp(items[0].text, "space") == 0)) {
        stage->space = down;
        show_cursor(stage);
    } else if (down) {
        tell(stage, (StageInput){STAGE_KEY, .key = items[0].text}, items[1].text);
    } else if (event->value.count >= 3) {
        hear_pointer(stage, event->name, items);
    }
}

static void define_kind(gm_engine *engine) {
    const gm_param properties[] = {{"magnify", {GM_VALUE_NUMBER, .number = 1}},
                                   {"left", {.type = GM_VALUE_NUMBER}},
                                   {"top", {.type = GM_VALUE_NUMBER}}};
    gm_widget_kind kind;
    gm_widget_kind_init(&kind, sizeof kind);
    kind.name = "stage";
    kind.properties = properties;
    kind.property_count = COUNT_OF(properties);
    kind.focusable = 1;
    kind.takes = "wheel|space|left|right|up|down|escape|return|delete|backspace|characters";
    /* It is refused for all but an engine's first stage, and any other failure shows in making the widget. */
    (void)gm_engine_define_widget(engine, &kind);
}

Stage *stage_open(Editor *editor, gm_handle parent, const char *name, const StageUser *user) {
    Stage *stage = malloc(sizeof *stage);
    if (!stage) return NULL;
    *stage =
        (Stage){.editor = editor, .engine = editor_engine(editor), .zoom = 1, .scale = 1, .cursor = "arrow"};
    if (user) stage->user = *user;
    define_kind(stage->engine);
    stage->widget = ui_add(
        editor, parent, "<stage name='%s' grow='1' min_width='80' min_height='60' ring='#00000000'/>", name);
    if (!stage->widget) return free(stage), NULL;
    editor_listen(editor, stage->widget, hear, stage);
    return stage;
}

void stage_close(Stage *stage) {
    if (!stage) return;
    if (stage->picture) gm_destroy(stage->engine, stage->picture);
    if (stage->backdrop) gm_destroy(stage->engine, stage->backdrop);
    gm_destroy(stage->engine, stage->widget);
    free(stage);
}

gm_handle stage_widget(const Stage *stage) {
    return stage->widget;
}

Editor *stage_editor(const Stage *stage) {
    return stage->editor;
}

static void show(Stage *stage, gm_handle picture, Node page) {
    gm_handle last = stage->picture;
    stage->picture = 0;
    stage->page = page;
    stage->paper = false;
    if (picture) gm_picture_part(stage->engine, picture, NULL, &stage->picture);
    if (last) gm_destroy(stage->engine, last);
    stage_measure(stage);
    stage_repaint(stage);
}

void stage_browse(Stage *stage) {
    stage->browsed = true;
}

void stage_show_picture(Stage *stage, gm_handle picture) {
    show(stage, picture, 0);
}

void stage_show_page(Stage *stage, Node page) {
    if (page && page == stage->page)
        stage_measure(stage), stage_redraw(stage);
    else
        show(stage, 0, page);
}

void stage_show_paper(Stage *stage, int32_t width, int32_t height) {
    show(stage, 0, 0);
    stage->paper = stage->fitted = true;
    stage->width = width, stage->height = height;
    stage_measure(stage);
}

void stage_redraw(Stage *stage) {
    gm_widget_repaint(stage->engine, stage->widget, 0);
}

void stage_repaint(Stage *stage) {
    stage->stale = true;
    stage_redraw(stage);
}

bool stage_command(Stage *stage, const char *name) {
    StagePoint middle = {stage->room_x / 2.0, stage->room_y / 2.0};
    if (strcmp(name, "zoom_in") == 0)
        zoom_about(stage, middle, 1);
    else if (strcmp(name, "zoom_out") == 0)
        zoom_about(stage, middle, -1);
    else if (strcmp(name, "zoom_fit") == 0)
        stage->fitted = true, stage_measure(stage);
    else
        return false;
    return true;
}

void stage_reveal(Stage *stage, StagePoint point) {
    StagePoint at = stage_to_canvas(stage, point);
    if (!stage->room_x || (at.x >= 0 && at.y >= 0 && at.x <= stage->room_x && at.y <= stage->room_y)) return;
    pan(stage, stage->room_x / 2.0 - at.x, stage->room_y / 2.0 - at.y);
}

void stage_set_cursor(Stage *stage, const char *cursor) {
    if (strcmp(cursor, stage->cursor) == 0) return;
    stage->cursor = cursor;
    show_cursor(stage);
}

double stage_zoom(const Stage *stage) {
    return stage->zoom;
}

StagePoint stage_to_canvas(const Stage *stage, StagePoint point) {
    return (StagePoint){stage->left + point.x * stage->zoom, stage->top + point.y * stage->zoom};
}

StagePoint stage_from_canvas(const Stage *stage, StagePoint point) {
    return (StagePoint){(point.x - stage->left) / stage->zoom, (point.y - stage->top) / stage->zoom};
}

StagePoint stage_from_window(const Stage *stage, int32_t x, int32_t y) {
    gm_rect area = ui_area(stage->editor, stage->widget);
    return stage_from_canvas(stage, (StagePoint){x - area.x, y - area.y});
}

gm_rect stage_seen(const Stage *stage) {
    StagePoint first = stage_from_canvas(stage, (StagePoint){0, 0});
    StagePoint end = stage_from_canvas(stage, (StagePoint){stage->room_x, stage->room_y});
    int32_t x = (int32_t)floor(first.x), y = (int32_t)floor(first.y);
    return (gm_rect){x, y, (int32_t)ceil(end.x) - x, (int32_t)ceil(end.y) - y};
}

gm_rect stage_subject(const Stage *stage) {
    return (gm_rect){0, 0, stage->width, stage->height};
}

double stage_point(const Stage *stage) {
    return stage->scale / stage->zoom;
}

bool stage_is_near(const Stage *stage, StagePoint a, StagePoint b) {
    return hypot(a.x - b.x, a.y - b.y) <= CLICK_REACH * stage_point(stage);
}
