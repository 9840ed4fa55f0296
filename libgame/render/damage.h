/* Which cells of a page must be painted again. Cells are counted from the page's corner, so a pan moves no
 * damage. */
#ifndef RENDER_DAMAGE_H
#define RENDER_DAMAGE_H

#include "base/array.h"
#include "base/geometry.h"

enum { DAMAGE_CELL = 16 };

/* Zeroed is empty. */
typedef struct Damage {
    Rect window; /* The cells that it keeps track of. */
    bool any, all;
    int32_t row_words;
    ARRAY(uint64_t) bits;
} Damage;

/* Starts again, with nothing damaged. False when memory runs out. */
bool damage_reset(Damage *damage, Rect window);
void damage_free(Damage *damage);

/* Adds the cells that some pixels touch. */
void damage_add(Damage *damage, Rect pixels);
void damage_add_all(Damage *damage);

typedef void DamageVisit(void *context, Rect pixels);

/* Merges the damaged cells among `cells`, which lie in the window, into rectangles that do not overlap. */
void damage_visit(const Damage *damage, Rect cells, DamageVisit *visit, void *context);

#endif
