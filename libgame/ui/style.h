/* How a widget, or a part of one, looks. Lengths are in points, which the widget's scale turns into pixels.
 */
#ifndef UI_STYLE_H
#define UI_STYLE_H

#include "platform/cursor.h"
#include "ui/property.h"

/* What a theme's rules can depend on. */
enum {
    STATE_HOVER = 1,
    STATE_PRESSED = 2,
    STATE_FOCUSED = 4,
    STATE_DISABLED = 8,
    STATE_SELECTED = 16, /* Checked, chosen or open. */
};

/* Zeroed, it says nothing. One that was written owns its font and picture; one that was merged borrows them.
 */
typedef struct Style {
    uint64_t given; /* A bit for each row of style_properties. */

    /* Children inherit these. */
    Ink color, outline_color;
    char *font;
    double font_size, outline;
    bool bold, italic;

    Ink fill, border_color, shadow_color;
    Ink wash; /* Over the fill or skin, whatever that is: so a restyled button still answers the pointer. */
    Ink ring; /* Around what the keys have given the focus. */
    Ink backdrop; /* Over all of the parent, behind it. */
    double border, radius, shadow, opacity;
    Picture *skin; /* Nine slices, in place of the fill and border. */
    Sides slices;  /* In the skin's own pixels. */

    int32_t cursor;        /* A CursorShape. */
    Picture *cursor_image; /* In place of that. */
    int32_t cursor_x, cursor_y;
    double cursor_scale; /* 0 leaves it to the widget's. */

    Sides padding;
    double gap;
    double width, height, min_width, min_height, max_width, max_height; /* 0 leaves it to the contents. */
} Style;

extern const Property style_properties[];

/* These take a row of that table. Setting none takes it back. */
bool style_set(Style *style, const Property *property, Value value, bool *changed, Error *error);
bool style_set_picture(Style *style, const Property *property, Picture *picture, Error *error);
bool style_gives(const Style *style, const Property *property);

/* What a child or a part starts from. */
Style style_inherited(const Style *parent);
void style_merge(Style *style, const Style *over);
void style_free(Style *style);

#endif
