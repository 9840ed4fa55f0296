/* Small things that all the editors need, and that know no widgets. */
#ifndef EDIT_COMMON_H
#define EDIT_COMMON_H

#include <string.h>

#include "tools/edit/project/project.h"

/* NULL is the same as nothing. */
static inline bool same(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

/* A colour of 0xAARRGGBB, with another alpha. */
static inline uint32_t faded(uint32_t color, uint32_t alpha) {
    return (color & 0xffffff) | alpha << 24;
}

/* The name after the last slash. */
const char *path_base(const char *path);

/* `endings` is such as "png|bmp". Letter case does not matter. */
bool path_has_ending(const char *path, const char *endings);

/* A copy that nodes_hold() can search, which the caller frees. It is empty if memory runs out. */
Nodes nodes_sorted(const Node *nodes, int32_t count);
bool nodes_hold(const Nodes *sorted, Node node);

/* Where it is among any, or -1. */
int32_t nodes_index(const Nodes *nodes, Node node);

#endif
