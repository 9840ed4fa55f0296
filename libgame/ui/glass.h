/* The pixels of a window's widgets. They lie over all its games, which show through holes, so a game is
 * painted and presented as it would be alone.
 *
 * Each cell has a hash of the marks that show in it, and is painted when that changes. A cell with none is
 * never touched, so memory and time go by what there is to see. */
#ifndef UI_GLASS_H
#define UI_GLASS_H

#include "platform/sheet.h"
#include "render/damage.h"
#include "ui/marks.h"

typedef ARRAY(Rect) GlassRects;

/* Zeroed is empty. */
typedef struct Glass {
    Marks marks, last;
    Size size;
    uint32_t *pixels;               /* NULL until there is something to see. */
    ARRAY(uint64_t) hashes, before; /* By rows. 0 is a clear cell. */
    Damage damage;
    GlassRects changed, covered;
} Glass;

/* Starts a new list. */
Easel glass_begin(Glass *glass, Size size);

/* Paints where the list differs from the last, and notes that in `changed`. After a failure the glass is
 * empty. */
bool glass_paint(Glass *glass, Size size, const Kernels *kernels, Error *error);

/* Whether a picture in the list has changed since it was painted. */
bool glass_is_stale(const Glass *glass);

Veil glass_veil(const Glass *glass, const Kernels *kernels);
void glass_free(Glass *glass);

#endif
