/* Themes: named colours, and rules that give styles to kinds of widget, their parts, and classes. */
#ifndef UI_THEME_H
#define UI_THEME_H

#include "base/table.h"
#include "ui/style.h"

typedef struct Rule {
    uint32_t when; /* The STATE_ bits that must all be set. */
    int32_t style;
    int32_t next; /* For the same name, or NONE. */
} Rule;

typedef struct Theme {
    char *name;
    const struct Theme *like; /* Whose rules come first, or NULL. */
    uint32_t colors[SWATCHES];
    Table first_rules; /* By the name that they are for. */
    ARRAY(Rule) rules;
    ARRAY(Style) styles;
} Theme;

/* Zeroed is empty. None goes before all do, so a widget can point to one. */
typedef struct Themes {
    const struct Themes *outer; /* Where a name that is not here is looked for, or NULL. */
    ARRAY(Theme *) all;
} Themes;

/* A new one, which hides any earlier of that name. NULL when memory runs out. */
Theme *themes_add(Themes *themes, const char *name, const Theme *like);
const Theme *themes_find(const Themes *themes, const char *name, Error *error);
void themes_free(Themes *themes);

/* Has one of the theme's styles apply to a name, after those that already do. False when memory runs out. */
bool theme_add_rule(Theme *theme, const char *name, uint32_t when, int32_t style);

/* Lays the rules for each of `names`, which have spaces between them, over a style. */
void theme_apply(const Theme *theme, const char *names, uint32_t state, Style *style);

/* Gives an ink, or each of a style's, the colour of its swatch. */
uint32_t theme_color(const Theme *theme, Ink ink);
void theme_fill_in(const Theme *theme, Style *style);

#endif
