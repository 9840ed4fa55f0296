/* <grid>: children in rows of so many columns. Spare width goes to the columns that hold one that grows, or
 * else to the last. */
#include <math.h>

#include "ui/widgets/kinds.h"

enum { MAX_COLUMNS = 64 };

typedef struct GridWidget {
    Widget widget;
    int32_t columns;
} GridWidget;

typedef struct Columns {
    int32_t count, gap;
    int32_t widths[MAX_COLUMNS];
    double grows[MAX_COLUMNS];
} Columns;

static void start(Widget *widget) {
    ((GridWidget *)widget)->columns = 2;
}

/* Gives a child's span, and moves it to the start of the next row if it does not fit in this. */
static int32_t fit(const Columns *columns, const Widget *child, int32_t *column) {
    int32_t span = min32(child->span, columns->count);
    if (*column + span > columns->count) *column = 0;
    return span;
}

static int32_t width_of(const Columns *columns, int32_t first, int32_t span) {
    int64_t width = (int64_t)(span - 1) * columns->gap;
    for (int32_t i = first; i < first + span; i++) width += columns->widths[i];
    return (int32_t)min64(width, UNBOUNDED);
}

/* Those that span several only widen the last of them, once the rest are known. */
static Columns natural_columns(Widget *widget) {
    Columns columns = {.count = ((GridWidget *)widget)->columns,
                       .gap = widget_pixels(widget, widget->style.gap)};
    for (int32_t pass = 0, column = 0; pass < 2; pass++, column = 0) {
        EACH_SHOWN(child, widget) {
            int32_t span = fit(&columns, child, &column), last = column + span - 1;
            if ((span > 1) == pass) {
                columns.widths[last] +=
                    max32(widget_measure(child, UNBOUNDED).w - width_of(&columns, column, span), 0);
                columns.grows[last] = fmax(columns.grows[last], child->grow);
            }
            column += span;
        }
    }
    return columns;
}

/* The widest give way first. */
static void narrow(Columns *columns, int32_t room) {
    int32_t widest = 0;
    for (int32_t step = UNBOUNDED; step; step /= 2) {
        int64_t taken = 0;
        for (int32_t i = 0; i < columns->count; i++) taken += min32(columns->widths[i], widest + step);
        if (taken <= room) widest += step;
    }
    for (int32_t i = 0; i < columns->count; i++) columns->widths[i] = min32(columns->widths[i], widest);
}

static void fit_columns(Columns *columns, int32_t width) {
    double weight = 0, grown = 0;
    for (int32_t i = 0; i < columns->count; i++)
        weight += columns->grows[i], grown += columns->grows[i] > 0 ? columns->widths[i] : 0;
    double spare = width - width_of(columns, 0, columns->count);
    if (weight <= 0 && spare >= 0) {
        columns->widths[columns->count - 1] += (int32_t)spare;
        return;
    }
    if (weight <= 0 || spare + grown < 0) {
        narrow(columns, width - (columns->count - 1) * columns->gap);
        return;
    }
    spare += grown;
    for (int32_t i = 0; i < columns->count; i++) {
        if (columns->grows[i] <= 0) continue;
        columns->widths[i] = (int32_t)lround(spare * columns->grows[i] / fmax(weight, columns->grows[i]));
        spare -= columns->widths[i], weight -= columns->grows[i];
    }
}

static void place(Widget *child, Rect cell) {
    Size size = widget_measure(child, cell.w);
    Rect area = rect_at((Point){cell.x, cell.y}, size);
    alignment_fit(child->align             ? (Alignment)child->align
                  : child->style.width > 0 ? ALIGN_BEFORE
                                           : ALIGN_FILL,
                  cell.w, &area.x, &area.w);
    alignment_fit(child->kind->traits & WIDGET_STRETCHES ? ALIGN_FILL : ALIGN_MIDDLE, cell.h, &area.y,
                  &area.h);
    widget_arrange(child, area);
}

/* Goes along the row that begins with `first`, and gives the first of the next. Unless it is to `arrange`
 * them, it finds the row's height. */
static Widget *walk_row(const Columns *columns, Widget *first, Rect *row, bool arrange) {
    int32_t column = 0;
    for (Widget *child = first; child; child = child->next) {
        if (!child->visible) continue;
        int32_t span = min32(child->span, columns->count);
        if (column + span > columns->count) return child;
        Rect cell = {row->x + width_of(columns, 0, column) + columns->gap, row->y,
                     width_of(columns, column, span), row->h};
        if (arrange)
            place(child, cell);
        else
            row->h = max32(row->h, widget_measure(child, cell.w).h);
        column += span;
    }
    return NULL;
}

static int32_t walk_rows(Widget *widget, const Columns *columns, Point corner, bool arrange) {
    int32_t height = 0;
    for (Widget *first = widget->first, *next; first; first = next) {
        Rect row = {corner.x, corner.y + height, 0, 0};
        next = walk_row(columns, first, &row, false);
        if (arrange) (void)walk_row(columns, first, &row, true);
        height = min32(height + row.h + (next ? columns->gap : 0), UNBOUNDED);
    }
    return height;
}

static Size measure(Widget *widget, int32_t room) {
    Columns columns = natural_columns(widget);
    int32_t width = min32(width_of(&columns, 0, columns.count), room);
    fit_columns(&columns, width);
    return (Size){width, walk_rows(widget, &columns, (Point){0, 0}, false)};
}

static void arrange(Widget *widget, Rect inside) {
    Columns columns = natural_columns(widget);
    fit_columns(&columns, inside.w);
    (void)walk_rows(widget, &columns, (Point){inside.x, inside.y}, true);
}

static const Property properties[] = {{PROPERTY(GridWidget, columns, WHOLE), .least = 1, .most = MAX_COLUMNS},
                                      {0}};

const WidgetKind grid_kind = {.name = "grid",
                              .size = sizeof(GridWidget),
                              .traits = WIDGET_HOLDS | WIDGET_STRETCHES,
                              .properties = properties,
                              .start = start,
                              .measure = measure,
                              .arrange = arrange};
