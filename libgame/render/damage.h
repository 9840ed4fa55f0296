/* What must be painted again of a page. It is kept twice: as cells, which cost the same however much changes,
 * and as exact rectangles, for as long as those are few. Both are counted from the page's corner, so a pan
 * moves no damage. */
#ifndef RENDER_DAMAGE_H
#define RENDER_DAMAGE_H

#include "base/array.h"
#include "base/geometry.h"

enum { DAMAGE_CELL = 16, DAMAGE_AREAS = 512 };

/* Zeroed is empty. */
typedef struct Damage {
    Rect window; /* The cells that it keeps track of. */
    bool any, all;
    int32_t row_words;
    ARRAY(uint64_t) bits;
    bool inexact; /* There were too many areas. */
    int32_t area_count;
    Rect areas[DAMAGE_AREAS];
} Damage;

/* Of a rectangle that is not empty. */
static inline int64_t rect_pixels(Rect rect) {
    return (int64_t)rect.w * rect.h;
}

/* Starts again, with nothing damaged. False when memory runs out. */
bool damage_reset(Damage *damage, Rect window);
void damage_free(Damage *damage);

void damage_add(Damage *damage, Rect pixels);
void damage_add_all(Damage *damage);
void damage_add_damage(Damage *damage, const Damage *other);

/* Adds the cells of its window that the window `last` did not hold. */
void damage_add_uncovered(Damage *damage, Rect last);

typedef void DamageVisit(void *context, Rect pixels);

/* Merges the damaged cells among `cells`, which lie in the window, into rectangles that do not overlap. */
void damage_visit(const Damage *damage, Rect cells, DamageVisit *visit, void *context);

/* Gives rectangles that hold all the damage, and are the cheapest to paint. They may overlap. */
void damage_cover(const Damage *damage, DamageVisit *visit, void *context);

/* Whether so much is damaged that the whole window is as quickly painted. */
bool damage_is_general(const Damage *damage);

#endif
