/* <dropdown>: one of a list of texts. */
#include "ui/widgets/kinds.h"
#include "ui/widgets/popup.h"

enum { CHEVRON_POINTS = 20, MEASURED_ITEMS = 200 };

typedef struct Dropdown {
    Widget widget;
    Value items;
    int32_t value;
    Popup *popup;
    Digits digits; /* Of the item last asked for, if that is a number. */
} Dropdown;

static const char *item_text(Dropdown *dropdown, int32_t index) {
    Value item = value_item(dropdown->items, index);
    if (item.type != VALUE_NUMBER) return value_as_text(item);
    dropdown->digits = number_digits(item.number);
    return dropdown->digits.text;
}

static bool row(Widget *source, int32_t index, PopupRow *row) {
    Dropdown *dropdown = (Dropdown *)source;
    *row =
        (PopupRow){.text = item_text(dropdown, index), .enabled = true, .checked = index == dropdown->value};
    return index < value_count(dropdown->items);
}

static void choose(Widget *source, int32_t index, Popup *popup, Rect area) {
    Dropdown *dropdown = (Dropdown *)source;
    (void)area;
    popup_close_all(popup);
    if (index == dropdown->value) return;
    dropdown->value = index;
    widget_emit(source, "change", value_whole(index));
}

static Size measure(Widget *widget, int32_t room) {
    Dropdown *dropdown = (Dropdown *)widget;
    Size most = widget_measure_text(widget, "", &widget->style, UNBOUNDED);
    (void)room;
    for (int32_t i = 0; i < min32(value_count(dropdown->items), MEASURED_ITEMS); i++)
        most.w =
            max32(most.w, widget_measure_text(widget, item_text(dropdown, i), &widget->style, UNBOUNDED).w);
    return (Size){most.w + widget_pixels(widget, widget->style.gap + CHEVRON_POINTS), most.h};
}

static void paint(Widget *widget, Easel *easel) {
    Dropdown *dropdown = (Dropdown *)widget;
    Rect text = widget_inset(widget, &widget->style, widget->area);
    int32_t chevron = widget_pixels(widget, CHEVRON_POINTS);
    text.w -= chevron;
    widget_draw_line(widget, easel, item_text(dropdown, dropdown->value), &widget->style, text, ALIGN_START);
    draw_chevron(widget, easel, (Rect){text.x + text.w, text.y, chevron, text.h}, true,
                 widget_part(widget, "dropdown.arrow", widget->state).color.argb);
}

static bool input(Widget *widget, const Input *input) {
    static const PopupSource rows = {row, choose, NULL};
    Dropdown *dropdown = (Dropdown *)widget;
    bool fired, used = widget_takes_press(widget, input, &fired);
    int32_t gap = widget_pixels(widget, 4);
    Rect around = {widget->area.x, widget->area.y - gap, widget->area.w, widget->area.h + 2 * gap};
    if (fired && value_count(dropdown->items))
        popup_open(&dropdown->popup, widget, widget, &rows, PIN_BELOW, around, dropdown->value);
    return used;
}

static void finish(Widget *widget) {
    popup_close(&((Dropdown *)widget)->popup);
}

static const Property properties[] = {
    {PROPERTY(Dropdown, items, LIST), .flags = PROPERTY_SPOKEN},
    {PROPERTY(Dropdown, value, WHOLE), .least = NONE, .most = MAX_LIST_WEIGHT},
    {0},
};

const WidgetKind dropdown_kind = {.name = "dropdown",
                                  .size = sizeof(Dropdown),
                                  .traits = WIDGET_FOCUSES,
                                  .properties = properties,
                                  .finish = finish,
                                  .measure = measure,
                                  .paint = paint,
                                  .input = input};
