#include "tools/edit/widgets.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "tools/edit/shell/shell.h"

bool ui_did(Editor *editor, gm_status status) {
    if (status != GM_OK) editor_fail(editor, gm_engine_error(editor->engine));
    return status == GM_OK;
}

char *text_of_format(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (text) (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

gm_handle ui_child(Editor *editor, gm_handle widget, int32_t index) {
    const gm_handle *children;
    int32_t count;
    return gm_contents(editor->engine, widget, &children, &count) == GM_OK && index < count ? children[index]
                                                                                            : 0;
}

/* A canvas would keep clicks from the button that holds it. */
static void let_clicks_through(Editor *editor, gm_handle widget) {
    if (strcmp(ui_text(editor, widget, "kind"), "icon") == 0) ui_set_flag(editor, widget, "passive", true);
    gm_handle child;
    for (int32_t i = 0; (child = ui_child(editor, widget, i)) != 0; i++) let_clicks_through(editor, child);
}

gm_handle ui_add(Editor *editor, gm_handle parent, const char *format, ...) {
    if (!parent) return 0;
    va_list arguments;
    va_start(arguments, format);
    char *markup = text_of_format(format, arguments);
    va_end(arguments);
    gm_handle widget = 0;
    if (!markup)
        editor_fail(editor, "out of memory");
    else if (ui_did(editor, gm_widget_parse(editor->engine, parent, markup, &widget)) &&
             strstr(markup, "<icon"))
        let_clicks_through(editor, widget);
    free(markup);
    return widget;
}

static gm_value text_value(const char *text) {
    return (gm_value){.type = GM_VALUE_TEXT, .text = text ? text : ""};
}

/* Properties whose text is NULL are left out. */
static gm_handle create(Editor *editor, gm_handle parent, const char *kind, const char *const pairs[6]) {
    gm_param properties[3];
    int32_t count = 0;
    gm_handle widget = 0;
    for (int32_t i = 0; i < 6; i += 2)
        if (pairs[i + 1]) properties[count++] = (gm_param){pairs[i], text_value(pairs[i + 1])};
    if (parent)
        (void)ui_did(editor, gm_widget_create(editor->engine, parent, kind, properties, count, &widget));
    return widget;
}

gm_handle ui_label(Editor *editor, gm_handle parent, const char *text, const char *classes) {
    return create(editor, parent, "label", (const char *[6]){"text", text, "class", classes});
}

gm_handle ui_button(Editor *editor, gm_handle parent, const char *name, const char *icon, const char *text) {
    gm_handle button = create(editor, parent, "button", (const char *[6]){"name", name, "text", text});
    if (icon) (void)create(editor, button, "icon", (const char *[6]){"icon", icon, "passive", "true"});
    return button;
}

gm_handle ui_tool(Editor *editor, gm_handle parent, const char *name, const char *icon, const char *tooltip) {
    return create(editor, parent, "tool", (const char *[6]){"name", name, "icon", icon, "tooltip", tooltip});
}

gm_handle ui_find(Editor *editor, const char *name) {
    gm_handle widget = 0;
    return ui_did(editor, gm_find(editor->engine, editor->window, name, &widget)) ? widget : 0;
}

gm_handle ui_find_in(Editor *editor, gm_handle outer, const char *name) {
    gm_handle widget = 0;
    return outer && gm_find(editor->engine, outer, name, &widget) == GM_OK ? widget : 0;
}

void ui_destroy(Editor *editor, gm_handle widget) {
    if (widget) (void)ui_did(editor, gm_destroy(editor->engine, widget));
}

void ui_clear(Editor *editor, gm_handle widget) {
    const gm_handle *children;
    int32_t count;
    if (!widget || !ui_did(editor, gm_contents(editor->engine, widget, &children, &count)) || !count) return;
    gm_handle *copy = malloc((size_t)count * sizeof *copy);
    if (!copy) {
        editor_fail(editor, "out of memory");
        return;
    }
    memcpy(copy, children, (size_t)count * sizeof *copy);
    while (count) ui_destroy(editor, copy[--count]);
    free(copy);
}

void ui_set(Editor *editor, gm_handle widget, const char *property, gm_value value) {
    if (widget) (void)ui_did(editor, gm_set(editor->engine, widget, property, &value));
}

/* A file's name, say, may be in any encoding, and a widget takes only UTF-8. NULL when memory runs out. */
static char *legible_copy(const char *text) {
    char *copy = text_copy(text ? text : "");
    if (copy && !text_is_utf8(copy)) text_make_printable(copy);
    return copy;
}

void ui_set_text(Editor *editor, gm_handle widget, const char *property, const char *text) {
    char *copy = text && !text_is_utf8(text) ? legible_copy(text) : NULL;
    ui_set(editor, widget, property, text_value(copy ? copy : text));
    free(copy);
}

void ui_set_format(Editor *editor, gm_handle widget, const char *property, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_of_format(format, arguments);
    va_end(arguments);
    ui_set_text(editor, widget, property, text);
    free(text);
}

void ui_set_number(Editor *editor, gm_handle widget, const char *property, double number) {
    ui_set(editor, widget, property, (gm_value){.type = GM_VALUE_NUMBER, .number = number});
}

void ui_set_flag(Editor *editor, gm_handle widget, const char *property, bool flag) {
    ui_set(editor, widget, property, (gm_value){.type = GM_VALUE_BOOL, .boolean = flag});
}

void ui_set_picture(Editor *editor, gm_handle widget, const char *property, gm_handle picture) {
    ui_set(editor, widget, property,
           (gm_value){.type = picture ? GM_VALUE_HANDLE : GM_VALUE_NONE, .handle = picture});
}

void ui_show(Editor *editor, gm_handle widget, bool visible) {
    ui_set_flag(editor, widget, "visible", visible);
}

void ui_enable(Editor *editor, gm_handle widget, bool enabled) {
    ui_set_flag(editor, widget, "enabled", enabled);
}

gm_value ui_get(Editor *editor, gm_handle widget, const char *property) {
    gm_value value = {0};
    return widget && ui_did(editor, gm_get(editor->engine, widget, property, &value)) ? value : (gm_value){0};
}

const char *ui_text(Editor *editor, gm_handle widget, const char *property) {
    gm_value value = ui_get(editor, widget, property);
    return value.type == GM_VALUE_TEXT ? value.text : "";
}

double ui_number(Editor *editor, gm_handle widget, const char *property) {
    gm_value value = ui_get(editor, widget, property);
    return value.type == GM_VALUE_NUMBER ? value.number : 0;
}

int32_t ui_index(Editor *editor, gm_handle widget) {
    gm_value value = ui_get(editor, widget, "value");
    return value.type == GM_VALUE_NUMBER ? (int32_t)value.number : -1;
}

bool ui_flag(Editor *editor, gm_handle widget, const char *property) {
    gm_value value = ui_get(editor, widget, property);
    return value.type == GM_VALUE_BOOL && value.boolean;
}

gm_rect ui_area(Editor *editor, gm_handle widget) {
    gm_rect area = {0};
    if (widget) (void)ui_did(editor, gm_widget_get_area(editor->engine, widget, &area));
    return area;
}

uint32_t style_color(gm_engine *engine, gm_handle widget, const char *name) {
    gm_value value;
    if (gm_widget_get_style(engine, widget, name, &value) != GM_OK || value.count != 4) return 0;
    return (uint32_t)value.items[3].number << 24 | (uint32_t)value.items[0].number << 16 |
           (uint32_t)value.items[1].number << 8 | (uint32_t)value.items[2].number;
}

uint32_t ui_color(Editor *editor, const char *name) {
    return style_color(editor->engine, editor->window, name);
}

const char *ui_font(Editor *editor) {
    gm_value font;
    if (!editor->font && gm_widget_get_style(editor->engine, editor->status, "font", &font) == GM_OK &&
        font.type == GM_VALUE_TEXT)
        editor->font = text_copy(font.text);
    return editor->font;
}

void ui_select_all(Editor *editor, gm_handle field) {
    ui_set_number(editor, field, "caret", text_length(ui_text(editor, field, "text")));
    ui_set_number(editor, field, "anchor", 0);
}

double ui_scale(Editor *editor) {
    gm_window_info info;
    return gm_window_get_info(editor->engine, editor->window, &info, sizeof info) == GM_OK
               ? info.display_scale
               : 1;
}

void ui_focus(Editor *editor, gm_handle widget) {
    gm_status status = widget ? gm_widget_focus(editor->engine, widget) : GM_OK;
    if (status != GM_ERROR_REFUSED) (void)ui_did(editor, status);
}

gm_handle ui_focused(Editor *editor) {
    gm_handle focus = 0;
    (void)ui_did(editor, gm_window_get_focus(editor->engine, editor->window, &focus));
    return focus;
}

bool ui_has_focus(Editor *editor, gm_handle widget) {
    return widget && ui_focused(editor) == widget;
}

void items_add_text(Items *items, const char *text) {
    char *copy = legible_copy(text);
    if (copy && ARRAY_PUSH(&items->values, text_value(copy))) return;
    free(copy);
    items->failed = true;
}

void items_add_number(Items *items, double number) {
    items->failed |= !ARRAY_PUSH(&items->values, (gm_value){.type = GM_VALUE_NUMBER, .number = number});
}

static gm_value list_of(const Items *items) {
    return (gm_value){.type = GM_VALUE_LIST, .items = items->values.items, .count = items->values.count};
}

void items_add_row(Items *items, Items *cells) {
    if (!cells->failed && ARRAY_PUSH(&items->values, list_of(cells)))
        *cells = (Items){0};
    else
        items->failed = true;
    items_free(cells);
}

static void free_value(gm_value value) {
    for (int32_t i = 0; i < value.count; i++) free_value(value.items[i]);
    free((void *)value.items);
    free((void *)value.text);
}

void items_free(Items *items) {
    free_value(list_of(items));
    *items = (Items){0};
}

void ui_set_items(Editor *editor, gm_handle widget, const char *property, Items *items) {
    if (items->failed)
        editor_fail(editor, "out of memory");
    else
        ui_set(editor, widget, property, list_of(items));
    items_free(items);
}

void ui_set_nodes(Editor *editor, gm_handle widget, const char *first, const Nodes *nodes) {
    Items items = {0};
    if (first) items_add_text(&items, first);
    for (int32_t i = 0; i < nodes->count; i++)
        items_add_text(&items, node_label(editor->work.project, nodes->items[i]));
    ui_set_items(editor, widget, "items", &items);
}
