/* Where the rows, columns and headings of a list lie, and how they are drawn. */
#include <math.h>

#include "ui/widgets/kinds.h"
#include "ui/widgets/list.h"
#include "ui/widgets/popup.h"

/* Widths go by so many rows, spread over all. */
enum { SAMPLED_ROWS = 24, USUAL_LINES = 10, EDGE_POINTS = 4 };

static int32_t column_count(const ListWidget *list) {
    return max32(value_count(list->columns), 1);
}

static int32_t indent_step(const ListWidget *list) {
    const Widget *widget = &list->widget;
    return widget->kind == &tree_kind ? widget_pixels(widget, widget_part(widget, "tree.handle", 0).width)
                                      : 0;
}

static int32_t cell_side(const ListWidget *list) {
    return list->icon_size ? list->icon_size : list->sheet->size.h;
}

static int32_t icon_side(const ListWidget *list) {
    const Widget *widget = &list->widget;
    double width = widget_part(widget, "list.icon", 0).width;
    return !list->sheet ? 0 : widget_pixels(widget, width > 0 ? width : cell_side(list));
}

static int32_t height_of(const ListWidget *list, const char *part, int32_t least) {
    Style style = widget_part(&list->widget, part, 0);
    int32_t text = widget_measure_text(&list->widget, "", &style, UNBOUNDED).h;
    return max32(widget_padded(&list->widget, &style, (Size){0, max32(text, least)}).h, 1);
}

static int32_t header_height(const ListWidget *list) {
    return value_count(list->columns) ? height_of(list, "list.heading", 0) : 0;
}

static int32_t given_width(const ListWidget *list, int32_t column) {
    return widget_pixels(&list->widget, number_to_double(value_as_number(value_item(list->widths, column))));
}

static int32_t wanted_width(const ListWidget *list, int32_t column) {
    const Widget *widget = &list->widget;
    if (given_width(list, column)) return given_width(list, column);
    Style row = widget_part(widget, "list.row", 0), heading = widget_part(widget, "list.heading", 0);
    Digits digits;
    int32_t widest = 0, samples = min32(list->rows.count, SAMPLED_ROWS),
            step = column ? 0 : indent_step(list);
    for (int32_t i = 0; i < samples; i++) {
        int32_t index = (int32_t)((int64_t)i * (list->rows.count - 1) / max32(samples - 1, 1));
        int64_t indent = (int64_t)(list->rows.items[index].level + 1) * step;
        int32_t text =
            widget_measure_text(widget, list_text(list_cell(list, index, column), &digits), &row, UNBOUNDED)
                .w;
        widest = max32(widest, (int32_t)min64(indent + text, UNBOUNDED));
    }
    if (!column && list->sheet) widest += icon_side(list) + widget_pixels(widget, row.gap);
    Size title = widget_measure_text(widget, list_text(value_item(list->columns, column), &digits), &heading,
                                     UNBOUNDED);
    if (list->sortable || list->sort == column) title.w += title.h;
    return max32(widget_padded(widget, &row, (Size){widest, 0}).w, widget_padded(widget, &heading, title).w);
}

Size list_measure(Widget *widget, int32_t room) {
    const ListWidget *list = (ListWidget *)widget;
    int32_t lines = list->lines ? list->lines : clamp32(list->rows.count, 1, USUAL_LINES);
    int64_t width = list->rows.count > lines ? track_bar_thickness(widget) : 0;
    for (int32_t i = 0; i < column_count(list) && width < room; i++) width += wanted_width(list, i);
    int64_t height = (int64_t)lines * height_of(list, "list.row", icon_side(list)) + header_height(list);
    return (Size){(int32_t)min64(width, room), (int32_t)min64(height, UNBOUNDED)};
}

static int64_t width_within(const ListWidget *list, int32_t widest) {
    int64_t sum = 0;
    for (int32_t i = 0; i < list->spans.count; i++)
        sum += given_width(list, i) ? list->spans.items[i] : min32(list->spans.items[i], widest);
    return sum;
}

/* Of the columns that have no width of their own, the first takes what is spare and the widest give way. */
static int64_t fit_columns(ListWidget *list, int32_t room) {
    int32_t widest = min32(
                widget_pixels(&list->widget, widget_part(&list->widget, "list.column", 0).min_width), room),
            taker = 0;
    list->spans.count = 0;
    if (!ARRAY_RESERVE(&list->spans, column_count(list))) return desk_fail_memory(list->widget.desk), 0;
    for (int32_t i = 0; i < column_count(list); i++)
        list->spans.items[list->spans.count++] = wanted_width(list, i);
    for (int32_t step = UNBOUNDED; step; step /= 2)
        if (width_within(list, widest + step) <= room) widest += step;
    int64_t whole = width_within(list, widest);
    for (int32_t i = 0; i < list->spans.count; i++)
        if (!given_width(list, i)) list->spans.items[i] = min32(list->spans.items[i], widest);
    while (taker + 1 < list->spans.count && given_width(list, taker)) taker++;
    list->spans.items[taker] += (int32_t)max64(room - whole, 0);
    return min64(max64(whole, room), UNBOUNDED);
}

void list_arrange(Widget *widget, Rect inside) {
    ListWidget *list = (ListWidget *)widget;
    Scroller *scroller = &list->scroller;
    int32_t top = min32(header_height(list), inside.h), before = list->row_height;
    Rect frame = {inside.x, inside.y + top, inside.w, inside.h - top};
    list->header = (Rect){inside.x, inside.y, inside.w, top};
    list->row_height = height_of(list, "list.row", icon_side(list));
    if (before) scroller->at[DOWN] = (int64_t)round((double)scroller->at[DOWN] * list->row_height / before);
    int64_t height = (int64_t)list->shown.count * list->row_height;
    int64_t width =
        fit_columns(list, max32(frame.w - (height > frame.h ? track_bar_thickness(widget) : 0), 0));
    scroller_fit(scroller, widget, frame, width, height);
    int32_t line = list_line_of(list, list->value);
    if (list->follows && line != NONE)
        (void)scroller_reveal(scroller, DOWN, (int64_t)line * list->row_height, list->row_height);
    list->follows = false;
}

static Rect line_area(const ListWidget *list, int32_t line) {
    const Scroller *scroller = &list->scroller;
    int64_t top = clamp64((int64_t)line * list->row_height - scroller->at[DOWN], -UNBOUNDED, UNBOUNDED);
    return (Rect){scroller->port.x, scroller->port.y + (int32_t)top, scroller->port.w, list->row_height};
}

/* Gives the heading after one, or after an empty rectangle the first. */
static Rect next_heading(const ListWidget *list, int32_t column, Rect last) {
    int32_t x =
        column ? min32(last.x + last.w, UNBOUNDED) : list->header.x - (int32_t)list->scroller.at[ACROSS];
    return (Rect){x, list->header.y, list->spans.items[column], list->header.h};
}

Rect list_column_area(const ListWidget *list, int32_t column) {
    Rect area = {0};
    for (int32_t i = 0; i <= column && i < list->spans.count; i++) area = next_heading(list, i, area);
    return area;
}

int32_t list_index_at(const ListWidget *list, Point at) {
    if (!rect_contains(list->scroller.port, at)) return NONE;
    int64_t line = (at.y - list->scroller.port.y + list->scroller.at[DOWN]) / list->row_height;
    return line < list->shown.count ? list->shown.items[line] : NONE;
}

int32_t list_heading_at(const ListWidget *list, Point at) {
    Rect area = {0};
    for (int32_t i = 0; rect_contains(list->header, at) && i < list->spans.count; i++)
        if (rect_contains(area = next_heading(list, i, area), at)) return i;
    return NONE;
}

int32_t list_edge_at(const ListWidget *list, Point at) {
    int32_t reach = widget_pixels(&list->widget, EDGE_POINTS),
            column = list_heading_at(list, (Point){at.x - reach, at.y});
    Rect area = list_column_area(list, column);
    return column != NONE && column + 1 < list->spans.count && at.x + reach >= area.x + area.w ? column
                                                                                               : NONE;
}

Rect list_handle_area(const ListWidget *list, int32_t index) {
    Rect line = line_area(list, list_line_of(list, index));
    int32_t step = indent_step(list),
            margin = widget_pixels(&list->widget, widget_part(&list->widget, "tree.handle", 0).gap);
    int32_t indent = (int32_t)min64((int64_t)list->rows.items[index].level * step, UNBOUNDED);
    return (Rect){list_column_area(list, 0).x + margin + indent, line.y, step, line.h};
}

/* A column of numbers is set to the right. */
static TextAlign alignment_of(const ListWidget *list, int32_t column) {
    return column && list_cell(list, 0, column).type == VALUE_NUMBER ? ALIGN_END : ALIGN_START;
}

static void paint_icon(const ListWidget *list, Easel *easel, int32_t index, Rect area) {
    Value icon = value_item(list->icons, index);
    int32_t side = cell_side(list), across = max32(list->sheet->size.w / side, 1),
            number = (int32_t)number_floor(value_as_number(icon));
    if (!icon.type || number == NONE || number / across > list->sheet->size.h / side) return;
    easel_picture(easel, area, list->sheet,
                  (Rect){number % across * side, number / across * side, side, side}, area.w % side != 0);
}

/* Gives what the handle and icon leave of the first cell. */
static Rect paint_lead(const ListWidget *list, Easel *easel, int32_t index, const Style *style, Rect cell) {
    const Widget *widget = &list->widget;
    int32_t x = cell.x;
    if (widget->kind == &tree_kind) {
        Rect handle = list_handle_area(list, index);
        if (list_has_children(list, index))
            draw_chevron(widget, easel, handle, indices_have(list->open, index),
                         widget_part(widget, "tree.handle", 0).color.argb);
        x = handle.x + handle.w;
    }
    if (list->sheet) {
        int32_t side = icon_side(list);
        paint_icon(list, easel, index, (Rect){x, cell.y + (cell.h - side) / 2, side, side});
        x += side + widget_pixels(widget, style->gap);
    }
    return (Rect){x, cell.y, cell.x + cell.w - x, cell.h};
}

static void paint_line(const ListWidget *list, Easel *easel, int32_t line, bool pointed) {
    const Widget *widget = &list->widget;
    int32_t index = list->shown.items[line];
    bool selected = indices_have(list->selection, index);
    Style style = widget_part(widget, "list.row",
                              (widget->state & (STATE_FOCUSED | STATE_DISABLED)) |
                                  (selected ? STATE_SELECTED : 0U) | (pointed ? STATE_HOVER : 0U));
    Rect area = line_area(list, line), column = {0}, clip = easel->clip;
    easel_box(easel, area, &style, widget->scale);
    for (int32_t i = 0; i < list->spans.count && column.x + column.w < area.x + area.w; i++) {
        Digits digits;
        column = next_heading(list, i, column);
        Rect cell = {column.x, area.y, column.w, area.h}, text = widget_inset(widget, &style, cell);
        easel->clip = rect_intersect(clip, cell);
        if (rect_is_empty(easel->clip)) continue;
        if (!i) text = paint_lead(list, easel, index, &style, text);
        widget_draw_line(widget, easel, list_text(list_cell(list, index, i), &digits), &style, text,
                         alignment_of(list, i));
    }
    easel->clip = clip;
    if (list->multiple && index == list->value && widget->desk->by_keys && widget_has_focus(widget))
        easel_outline(easel, area, style.radius * widget->scale, widget->scale, style.ring.argb);
}

static void paint_sort_mark(const ListWidget *list, Easel *easel, Rect area, uint32_t color) {
    double scale = list->widget.scale, x = area.x + (area.w - 1) / 2.0, y = area.y + (area.h - 1) / 2.0;
    double tip = (list->descending ? 2 : -2) * scale;
    easel_line(easel, (Spot[]){{x - 3.5 * scale, y - tip}, {x, y + tip}, {x + 3.5 * scale, y - tip}}, 3,
               1.5 * scale, color);
}

static void paint_header(const ListWidget *list, Easel *easel) {
    const Widget *widget = &list->widget;
    Style line = widget_part(widget, "list.line", 0);
    Rect header = list->header, area = {0}, clip = easel->clip;
    int32_t thickness = widget_pixels(widget, line.height),
            pointed = widget->state & STATE_HOVER ? list_heading_at(list, list->pointer) : NONE;
    easel->clip = rect_intersect(clip, header);
    for (int32_t i = 0; i < list->spans.count && area.x + area.w < header.x + header.w; i++) {
        Digits digits;
        Style style = widget_part(widget, "list.heading",
                                  (i == list->sort ? STATE_SELECTED : 0U) |
                                      (i == pointed && list->sortable ? STATE_HOVER : 0U));
        Rect text = widget_inset(widget, &style, area = next_heading(list, i, area));
        const char *title = list_text(value_item(list->columns, i), &digits);
        TextAlign align = alignment_of(list, i);
        easel_box(easel, area, &style, widget->scale);
        if (i) easel_box(easel, (Rect){area.x, text.y, thickness, text.h}, &line, widget->scale);
        if (i == list->sort) {
            Size size = widget_measure_text(widget, title, &style, UNBOUNDED);
            int32_t width = min32(size.w, text.w - size.h),
                    x = align == ALIGN_END ? text.x + text.w - width : text.x;
            paint_sort_mark(list, easel,
                            (Rect){align == ALIGN_END ? x - size.h : x + width, text.y, size.h, text.h},
                            style.color.argb);
            text.x = x, text.w = width;
        }
        widget_draw_line(widget, easel, title, &style, text, align);
    }
    easel_box(easel, (Rect){header.x, header.y + header.h - thickness, header.w, thickness}, &line,
              widget->scale);
    easel->clip = clip;
}

void list_paint(Widget *widget, Easel *easel) {
    const ListWidget *list = (ListWidget *)widget;
    const Scroller *scroller = &list->scroller;
    if (!list->row_height) return;
    if (list->header.h) paint_header(list, easel);
    scroller_paint(scroller, widget, easel);
    Rect seen = easel->clip = rect_intersect(easel->clip, scroller->port);
    if (rect_is_empty(seen)) return;
    if (!list->shown.count) {
        Style style = widget_part(widget, "list.placeholder", 0);
        widget_draw_line(widget, easel, list->placeholder, &style,
                         widget_inset(widget, &style, scroller->port), ALIGN_CENTER);
    }
    int32_t pointed =
        widget->state & STATE_HOVER && !widget->desk->by_keys ? list_index_at(list, list->pointer) : NONE;
    int64_t top = seen.y - scroller->port.y + scroller->at[DOWN];
    for (int64_t line = top / list->row_height;
         line < list->shown.count && line * list->row_height < top + seen.h; line++)
        paint_line(list, easel, (int32_t)line, list->shown.items[line] == pointed);
}
