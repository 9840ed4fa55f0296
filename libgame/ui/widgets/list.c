/* The properties of <list> and <tree>, and what follows from setting each. */
#include "ui/widgets/list.h"

#include "model/long_list.h"
#include "ui/widgets/kinds.h"

static void start(Widget *widget) {
    ListWidget *list = (ListWidget *)widget;
    list->value = list->pointed = list->sort = list->anchor = list->pressed = list->sizing = NONE;
}

static void finish(Widget *widget) {
    ListWidget *list = (ListWidget *)widget;
    ARRAY_FREE(&list->rows);
    ARRAY_FREE(&list->shown);
    ARRAY_FREE(&list->spans);
}

static void open_way_to(ListWidget *list, int32_t index) {
    ARRAY(int32_t) open = {0};
    bool ok = true;
    for (int32_t i = 0; i < value_count(list->open); i++)
        ok &= ARRAY_PUSH(&open, (int32_t)number_floor(value_item(list->open, i).number));
    while ((index = list->rows.items[index].parent) != NONE) ok &= ARRAY_PUSH(&open, index);
    if (!ok) desk_fail_memory(list->widget.desk);
    if (ok && indices_replace(list, &list->open, open.items, open.count)) list_rebuild(list);
    ARRAY_FREE(&open);
}

static void go_to(ListWidget *list, int32_t index) {
    list->value = list->anchor = index < list->rows.count ? index : NONE;
    list->follows = true;
    if (list->value != NONE && list_line_of(list, index) == NONE) open_way_to(list, index);
}

static void changed(Widget *widget, const Property *property) {
    ListWidget *list = (ListWidget *)widget;
    switch (property->offset) {
    case offsetof(ListWidget, items):
        list_rebuild(list);
        indices_tidy(list, &list->selection);
        indices_tidy(list, &list->open);
        if (list->value >= list->rows.count) list->value = NONE;
        list->pressed = list->pointed = NONE;
        return;
    case offsetof(ListWidget, open): indices_tidy(list, &list->open); /* fall through */
    case offsetof(ListWidget, levels):
    case offsetof(ListWidget, sort):
    case offsetof(ListWidget, descending): list_rebuild(list); return;
    case offsetof(ListWidget, selection):
        indices_tidy(list, &list->selection);
        if (!indices_have(list->selection, list->value))
            go_to(list, value_count(list->selection)
                            ? (int32_t)number_floor(value_item(list->selection, 0).number)
                            : NONE);
        /* fall through */
    case offsetof(ListWidget, multiple):
        if (!list->multiple) (void)indices_replace(list, &list->selection, &list->value, 1);
        return;
    case offsetof(ListWidget, value):
        go_to(list, list->value);
        (void)indices_replace(list, &list->selection, &list->value, 1);
        return;
    default: return;
    }
}

static void update(Widget *widget) {
    scroller_update(&((ListWidget *)widget)->scroller, widget);
}

static CursorShape cursor(Widget *widget, Point at) {
    const ListWidget *list = (ListWidget *)widget;
    return list->sizing != NONE || list_edge_at(list, at) != NONE ? CURSOR_RESIZE_EW : CURSOR_AUTO;
}

/* clang-format off */
#define SHARED_PROPERTIES \
    {PROPERTY(ListWidget, items, LIST), .flags = PROPERTY_SPOKEN}, \
    {PROPERTY(ListWidget, value, WHOLE), .least = NONE, .most = MAX_LONG_LIST_WEIGHT}, \
    {PROPERTY(ListWidget, selection, LIST), .most = MAX_LONG_LIST_WEIGHT, .flags = PROPERTY_WHOLES}, \
    {PROPERTY(ListWidget, pointed, WHOLE), .least = NONE, .flags = PROPERTY_READ_ONLY}, \
    {PROPERTY(ListWidget, multiple, FLAG)}, \
    {PROPERTY(ListWidget, columns, LIST), .flags = PROPERTY_SPOKEN}, \
    {PROPERTY(ListWidget, widths, LIST), .most = MAX_WIDGET_SIDE, .flags = PROPERTY_WHOLES}, \
    {PROPERTY(ListWidget, sheet, PICTURE)}, \
    {PROPERTY(ListWidget, icon_size, WHOLE), .most = MAX_WIDGET_SIDE}, \
    {PROPERTY(ListWidget, icons, LIST), .least = NONE, .most = MAX_LONG_LIST_WEIGHT, .flags = PROPERTY_WHOLES}, \
    {PROPERTY(ListWidget, lines, WHOLE), .most = 1000}, \
    {PROPERTY(ListWidget, placeholder, TEXT), .flags = PROPERTY_SPOKEN}
/* clang-format on */

static const Property list_properties[] = {
    SHARED_PROPERTIES,
    {PROPERTY(ListWidget, sortable, FLAG)},
    {PROPERTY(ListWidget, sort, WHOLE), .least = NONE, .most = MAX_LONG_LIST_WEIGHT},
    {PROPERTY(ListWidget, descending, FLAG)},
    {0},
};

static const Property tree_properties[] = {
    SHARED_PROPERTIES,
    {PROPERTY(ListWidget, levels, LIST), .most = 1000, .flags = PROPERTY_WHOLES},
    {PROPERTY(ListWidget, open, LIST), .most = MAX_LONG_LIST_WEIGHT, .flags = PROPERTY_WHOLES},
    {0},
};

#define ROWS                                                                                                 \
    .size = sizeof(ListWidget), .traits = WIDGET_FOCUSES | WIDGET_STRETCHES | WIDGET_CLIPS, .start = start,  \
    .changed = changed, .finish = finish, .cursor = cursor, .measure = list_measure,                         \
    .arrange = list_arrange, .paint = list_paint, .input = list_input, .update = update

const WidgetKind list_kind = {.name = "list", .properties = list_properties, ROWS};
const WidgetKind tree_kind = {.name = "tree", .properties = tree_properties, ROWS};
