/* The kinds of widget and their properties, as part of an XML Schema. */
#ifndef UI_DESCRIBE_H
#define UI_DESCRIBE_H

#include "ui/desk.h"

/* properties.c: those that every widget has, besides its styles. */
extern const Property common_properties[];

/* build_theme.c: in the order of the STATE_ bits, and ended by NULL. */
extern const char *const state_names[];

/* toolkit.c: each in turn, and then NULL. */
const WidgetKind *toolkit_kind_at(const Toolkit *toolkit, int32_t index);

/* Defines the types ui.view, ui.interface and ui.theme, and all that they hold. It uses tag.script and
 * tag.include. */
void widgets_describe(const Toolkit *toolkit, const WidgetKind *view, const WidgetKind *interface,
                      Buffer *out);

#endif
