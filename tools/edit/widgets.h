/* Short ways to make, find, read and set the editors' widgets. A failure is shown in the status bar, and
 * fails any test, so callers need not check. Every call takes a widget that is 0, and then does nothing.
 *
 * Beside the engine's kinds, markup has:
 *
 *     <tool name="scene_brush" icon="brush" tooltip="Paint (B)" value="false"/>
 *     <icon icon="plus"/>
 *
 * A tool is a button that is an icon. It sends "click", leaves the keys where they are, and is lit while its
 * `value` is true. An icon may stand in a <button>, before its text. icons.c has their names.
 *
 * The theme has the classes `toolbar` (a row), `side` (a column beside the work), `section` (a small heading)
 * and `blank` (a column that says what to do when there is nothing to show). A <splitter/> between two
 * widgets lets the user resize the one that does not grow. */
#ifndef EDIT_WIDGETS_H
#define EDIT_WIDGETS_H

#include "base/buffer.h"
#include "tools/edit/editor.h"

/* Adds one tag of markup, with all that it holds. Set users' text afterwards: it is no format for that. */
gm_handle ui_add(Editor *editor, gm_handle parent, const char *format, ...) PRINTF_LIKE(3, 4);

/* A label, a button (`icon` may be NULL) and a tool. Their text is never read as markup. */
gm_handle ui_label(Editor *editor, gm_handle parent, const char *text, const char *classes);
gm_handle ui_button(Editor *editor, gm_handle parent, const char *name, const char *icon, const char *text);
gm_handle ui_tool(Editor *editor, gm_handle parent, const char *name, const char *icon, const char *tooltip);

/* The widget of that name in the window, which must be there; or within another, and then perhaps 0. */
gm_handle ui_find(Editor *editor, const char *name);
gm_handle ui_find_in(Editor *editor, gm_handle outer, const char *name);

/* The first destroys a widget, and the second all that it holds. */
void ui_destroy(Editor *editor, gm_handle widget);
void ui_clear(Editor *editor, gm_handle widget);

void ui_set(Editor *editor, gm_handle widget, const char *property, gm_value value);
void ui_set_text(Editor *editor, gm_handle widget, const char *property, const char *text); /* NULL is "". */
void ui_set_format(Editor *editor, gm_handle widget, const char *property, const char *format, ...)
    PRINTF_LIKE(4, 5);
void ui_set_number(Editor *editor, gm_handle widget, const char *property, double number);
void ui_set_flag(Editor *editor, gm_handle widget, const char *property, bool flag);
void ui_set_picture(Editor *editor, gm_handle widget, const char *property, gm_handle picture); /* Or 0. */
void ui_show(Editor *editor, gm_handle widget, bool visible);
void ui_enable(Editor *editor, gm_handle widget, bool enabled);

/* Text and lists last until the next call on the engine, which most of these and of project.h make. */
gm_value ui_get(Editor *editor, gm_handle widget, const char *property);
const char *ui_text(Editor *editor, gm_handle widget, const char *property);
double ui_number(Editor *editor, gm_handle widget, const char *property);
int32_t ui_index(Editor *editor, gm_handle widget); /* Its `value`, or -1. */
bool ui_flag(Editor *editor, gm_handle widget, const char *property);
gm_rect ui_area(Editor *editor, gm_handle widget);

/* One of the theme's colours, such as "accent", as 0xAARRGGBB. */
uint32_t ui_color(Editor *editor, const char *name);

/* The theme's font, for a gm_text_desc. */
const char *ui_font(Editor *editor);

/* Pixels to a point. */
double ui_scale(Editor *editor);

/* One that cannot have the keys just now is left alone. */
void ui_focus(Editor *editor, gm_handle widget);
bool ui_has_focus(Editor *editor, gm_handle widget);

/* Selects the text of a field, to be typed over. */
void ui_select_all(Editor *editor, gm_handle field);

/* A list that is built piece by piece, for `items`, `levels`, `icons` and the like. Zeroed is empty. */
typedef struct Items {
    ARRAY(gm_value) values;
    bool failed;
} Items;

void items_add_text(Items *items, const char *text); /* It is copied. */
void items_add_number(Items *items, double number);
void items_add_row(Items *items, Items *cells); /* It leaves `cells` empty. */
void items_free(Items *items);

/* It leaves `items` empty. */
void ui_set_items(Editor *editor, gm_handle widget, const char *property, Items *items);

/* Makes the names of those tags the `items`, after `first` if that is not NULL. */
void ui_set_nodes(Editor *editor, gm_handle widget, const char *first, const Nodes *nodes);

/* Gives a list or tree the sheet of icons. Its `icons` are then numbers from icon_index(), which is -1 for
 * none. */
void ui_use_icons(Editor *editor, gm_handle list);
int32_t icon_index(const char *name);

/* The name of the icon for such a tag. */
const char *icon_of_tag(const char *tag);

/* Draws one on a picture, in a square with that top left and side. */
void icon_draw(gm_engine *engine, gm_handle picture, const char *name, double x, double y, double side,
               uint32_t color);

#endif
