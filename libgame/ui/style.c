#include "ui/style.h"

#include <string.h>

#include "text/style.h"

#define LENGTH(member)                                                                                       \
    { PROPERTY(Style, member, NUMBER), .most = MAX_WIDGET_SIDE }

const Property style_properties[] = {
    {PROPERTY(Style, color, INK)},
    {PROPERTY(Style, outline_color, INK)},
    {PROPERTY(Style, font, TEXT)},
    {PROPERTY(Style, font_size, NUMBER), .least = 1, .most = MAX_TEXT_SIZE},
    {PROPERTY(Style, outline, NUMBER), .most = MAX_TEXT_OUTLINE},
    {PROPERTY(Style, bold, FLAG)},
    {PROPERTY(Style, italic, FLAG)},
    {PROPERTY(Style, fill, INK)},
    {PROPERTY(Style, border_color, INK)},
    {PROPERTY(Style, shadow_color, INK)},
    {PROPERTY(Style, wash, INK)},
    {PROPERTY(Style, ring, INK)},
    {PROPERTY(Style, backdrop, INK)},
    LENGTH(border),
    LENGTH(radius),
    {PROPERTY(Style, shadow, NUMBER), .most = 256},
    {PROPERTY(Style, opacity, NUMBER), .most = 1},
    {PROPERTY(Style, skin, PICTURE)},
    {PROPERTY(Style, slices, SIDES)},
    {PROPERTY(Style, cursor, CHOICE), .choices = cursor_names},
    {PROPERTY(Style, cursor_image, PICTURE)},
    {PROPERTY(Style, cursor_x, WHOLE), .most = MAX_WIDGET_SIDE},
    {PROPERTY(Style, cursor_y, WHOLE), .most = MAX_WIDGET_SIDE},
    {PROPERTY(Style, cursor_scale, NUMBER), .most = 64},
    {PROPERTY(Style, padding, SIDES)},
    LENGTH(gap),
    LENGTH(width),
    LENGTH(height),
    LENGTH(min_width),
    LENGTH(min_height),
    LENGTH(max_width),
    LENGTH(max_height),
    {0},
};

static uint64_t bit_of(const Property *property) {
    return UINT64_C(1) << (property - style_properties);
}

bool style_gives(const Style *style, const Property *property) {
    return style->given & bit_of(property);
}

bool style_set(Style *style, const Property *property, Value value, bool *changed, Error *error) {
    uint64_t given = value.type ? style->given | bit_of(property) : style->given & ~bit_of(property);
    *changed = false;
    if (value.type && !property_set(property, style, value, changed, error)) return false;
    *changed |= given != style->given;
    style->given = given;
    return true;
}

bool style_set_picture(Style *style, const Property *property, Picture *picture, Error *error) {
    if (!property_set_picture(property, style, picture, error)) return false;
    style->given |= bit_of(property);
    return true;
}

Style style_inherited(const Style *parent) {
    Style style = {.opacity = 1};
    memcpy(&style.color, &parent->color, offsetof(Style, fill) - offsetof(Style, color));
    return style;
}

void style_merge(Style *style, const Style *over) {
    const Property *property = style_properties;
    for (uint64_t left = over->given; left; left >>= 1, property++)
        if (left & 1)
            memcpy((char *)style + property->offset, (const char *)over + property->offset,
                   property_size(property));
    style->given |= over->given;
}

void style_free(Style *style) {
    properties_free(style_properties, style);
    style->given = 0;
}
