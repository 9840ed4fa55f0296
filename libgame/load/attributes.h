/* Attributes as typed values. Each reader stores the value and is true only if the attribute is there and
 * sound. A faulty one is reported, and like a missing one (NULL) leaves the default as it was. */
#ifndef LOAD_ATTRIBUTES_H
#define LOAD_ATTRIBUTES_H

#include "load/loader.h"

/* Reports `name="value" problem`. It is always false. */
bool fault_value(Loader *loader, const Attribute *attribute, const char *format, ...) PRINTF_LIKE(3, 4);

/* The text is copied into the game. */
bool read_text(Loader *loader, const Attribute *attribute, const char **text);

/* A path in `arena` that opens as it is. */
bool read_path(Loader *loader, const Attribute *attribute, Arena *arena, const char **path);

bool read_truth(Loader *loader, const Attribute *attribute, bool *truth);
bool read_color(Loader *loader, const Attribute *attribute, uint32_t *color);
bool read_facing(Loader *loader, const Attribute *attribute, Facing *facing);
bool read_number(Loader *loader, const Attribute *attribute, Number low, Number high, Number *number);
bool read_vec(Loader *loader, const Attribute *attribute, Vec *vec);
bool read_point(Loader *loader, const Attribute *attribute, int32_t limit, Point *point);
bool read_size(Loader *loader, const Attribute *attribute, int32_t limit, Size *size);
bool read_rect(Loader *loader, const Attribute *attribute, Rect *rect);

/* The points last as long as the loader. */
bool read_shape(Loader *loader, const Attribute *attribute, Shape *shape);
bool read_pairs(Loader *loader, const Attribute *attribute, const char *what, Shape *shape);

/* These report nothing. */
bool parse_truth(const char *text, bool *truth);
bool parse_color(const char *text, uint32_t *color);

#endif
