#include "text/pango/parts.h"

const TextModule gm_module = {
    .head = {PACKAGE_VERSION},
    .map_create = font_map_create,
    .map_destroy = font_map_destroy,
    .font_check = font_check,
    .font_add = font_map_add,
    .lay_out = layout_create,
    .layout_destroy = layout_destroy,
    .metrics = layout_metrics,
    .map = layout_map,
    .paint = layout_paint,
    .fonts_used = layout_fonts_used,
};
