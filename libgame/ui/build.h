/* Widgets and themes from markup. Each fault is recorded with its place, and the rest is still built. */
#ifndef UI_BUILD_H
#define UI_BUILD_H

#include "markup/markup.h"
#include "ui/desk.h"

typedef struct Blueprint Blueprint;

/* The functions may be NULL. */
struct Blueprint {
    Toolkit *toolkit;
    Themes *themes; /* Where a <theme> goes. */
    Faults *faults;

    /* The picture that an attribute names, which the caller then owns; or NULL after recording why not. By
     * default it is a file, beside the markup's. */
    Picture *(*picture)(Blueprint *blueprint, const Attribute *attribute);

    /* Each is offered everything first, and is true if it has dealt with it. */
    bool (*attribute)(Blueprint *blueprint, Widget *widget, const Attribute *attribute);
    bool (*element)(Blueprint *blueprint, Widget *parent, const Element *element);
};

/* Adds the widget that an element stands for, with all that is in it. NULL if there is none such. */
Widget *build_widget(Blueprint *blueprint, Widget *parent, const Element *element);

/* Gives a widget an element's attributes and children. */
void build_into(Blueprint *blueprint, Widget *widget, const Element *element);

/* The same as the first, for the engine's own markup. A fault in it sticks to the desk. */
Widget *build_from_text(Widget *parent, const char *markup);

Picture *build_picture(Blueprint *blueprint, const Attribute *attribute);

/* build_theme.c. NULL if it has no name. */
const Theme *build_theme(Blueprint *blueprint, const Element *element);

#endif
