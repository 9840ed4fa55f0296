/* What the pointer and the keys do to the rows. */
#include <math.h>
#include <string.h>

#include "base/geometry.h"
#include "tools/edit/event/events.h"

enum { DRAG_POINTS = 6 };

static void repaint(const Events *events, int32_t row) {
    if (row != NONE)
        (void)gm_widget_repaint(editor_engine(events->editor), events->sheet.rows.items[row].canvas, 0);
}

/* The gap nearest to `y`; and of the blocks that end there, the one nearest to `depth`. */
static Landing find_landing(const Events *events, double y, double depth) {
    const Row *rows = events->sheet.rows.items;
    const Line *lines = events->outline.lines.items;
    int32_t count = events->sheet.rows.count, gap = 0;
    for (int32_t past = count; gap < past;) {
        int32_t middle = (gap + past) / 2;
        gm_rect area = ui_area(events->editor, rows[middle].canvas);
        if (y > area.y + area.height / 2.0)
            gap = middle + 1;
        else
            past = middle;
    }
    Landing best = {.row = NONE};
    if (!gap) return can_land(&events->outline, events->line, NONE, 0) ? (Landing){NONE, 0, 0, false} : best;
    int32_t above = rows[gap - 1].line,
            before = sheet_is_folded(events, above) ? lines[above].next : above + 1;
    double distance = INFINITY;
    for (int32_t parent = above;; parent = lines[parent].parent) {
        double own = fabs((parent == NONE ? 0 : lines[parent].depth + 1) - depth);
        if (own < distance && can_land(&events->outline, events->line, parent, before)) {
            best = (Landing){parent, before, gap - 1, true};
            distance = own;
        }
        if (parent == NONE || lines[parent].next > before) return best;
    }
}

static void drag(Events *events, int32_t row, double x, double y) {
    RuleSheet *sheet = &events->sheet;
    double scale = ui_scale(events->editor);
    gm_rect area = ui_area(events->editor, sheet->rows.items[row].canvas),
            view = ui_area(events->editor, sheet->scroll);
    x -= sheet->pressed_x;
    y += area.y;
    if (!sheet->dragging && hypot(x, y - sheet->pressed_y) < DRAG_POINTS * scale) return;
    if (sheet->dragging) repaint(events, sheet->landing.row);
    sheet->dragging = true;
    sheet->landing = find_landing(
        events, y, events->outline.lines.items[events->line].depth + x / (INDENT_POINTS * scale));
    repaint(events, sheet->landing.row);
    double beyond = y < view.y ? y - view.y : fmax(y - view.y - view.height, 0);
    if (beyond != 0)
        ui_set_number(events->editor, sheet->scroll, "scroll_y",
                      fmax(ui_number(events->editor, sheet->scroll, "scroll_y") + beyond / scale, 0));
}

static void end_drag(Events *events, bool land) {
    RuleSheet *sheet = &events->sheet;
    bool dragged = sheet->dragging && sheet->landing.row != NONE;
    sheet->pressed = sheet->dragging = false;
    if (dragged) repaint(events, sheet->landing.row);
    if (dragged && land) arrange_move(events, sheet->landing.parent, sheet->landing.before);
}

static void press(Events *events, int32_t row, double x, double y) {
    RuleSheet *sheet = &events->sheet;
    int32_t line = sheet->rows.items[row].line;
    if (x < (ICON_LEFT_POINTS - 2) * ui_scale(events->editor) &&
        events->outline.lines.items[line].next > line + 1) {
        sheet_fold(events, line, !sheet_is_folded(events, line));
        return;
    }
    sheet->pressed = true;
    sheet->pressed_x = x;
    sheet->pressed_y = y + ui_area(events->editor, sheet->rows.items[row].canvas).y;
    sheet_select(events, line);
}

static void take_key(Events *events, int32_t row, const char *key, bool alt) {
    const RuleSheet *sheet = &events->sheet;
    int32_t line = sheet->rows.items[row].line, to = row;
    bool left = strcmp(key, "left") == 0, right = strcmp(key, "right") == 0, up = strcmp(key, "up") == 0;
    bool down = strcmp(key, "down") == 0, enter = strcmp(key, "return") == 0,
         escape = strcmp(key, "escape") == 0;
    bool holds = events->outline.lines.items[line].next > line + 1;
    if (up || down) to += up ? -1 : 1;
    if (strcmp(key, "home") == 0) to = 0;
    if (strcmp(key, "end") == 0) to = sheet->rows.count - 1;
    if (escape) {
        end_drag(events, false);
    } else if (alt && (left || right || up || down)) {
        (void)arrange_command(events, left ? "out" : right ? "in" : up ? "up" : "down");
    } else if ((left || right) && holds && sheet_is_folded(events, line) == right) {
        sheet_fold(events, line, left);
    } else {
        if (left && events->outline.lines.items[line].depth)
            to = sheet_row_of(events, events->outline.lines.items[line].parent);
        sheet_select(events, sheet->rows.items[clamp32(to, 0, sheet->rows.count - 1)].line);
        sheet_focus(events, enter);
    }
}

static void follow_link(Events *events, int32_t index) {
    Handlers handlers = {0};
    if (handlers_of(events->project, events->grammar.owner, &handlers) && index < handlers.all.count)
        events_go(events, events->grammar.owner, handlers.all.items[index].script,
                  handlers.all.items[index].line, 0);
    handlers_free(&handlers);
}

void sheet_hear(void *state, const char *widget, const gm_event *event) {
    Events *events = state;
    const char *name = event->name;
    const gm_value *items = event->value.items;
    if (line_form_hear(events, event)) return;
    if (strcmp(name, "link") == 0) {
        follow_link(events, (int32_t)strtol(event->value.text, NULL, 10));
        return;
    }
    if (strcmp(name, "click") == 0 && strcmp(widget, "event_first") == 0) {
        steps_add(events, events->view == VIEW_DIALOGUE ? "conversation" : "when");
        return;
    }
    int32_t row = events->sheet.rows.count - 1;
    while (row >= 0 && events->sheet.rows.items[row].canvas != event->target) row--;
    if (row < 0) return;
    if (strcmp(name, "paint") == 0)
        sheet_paint_row(events, row);
    else if (strcmp(name, "press") == 0)
        press(events, row, items[0].number, items[1].number);
    else if (strcmp(name, "move") == 0 && events->sheet.pressed)
        drag(events, row, items[0].number, items[1].number);
    else if (strcmp(name, "release") == 0)
        end_drag(events, true);
    else if (strcmp(name, "key") == 0)
        take_key(events, row, items[0].text, strstr(items[1].text, "alt") != NULL);
}
