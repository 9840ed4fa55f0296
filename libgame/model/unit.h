/* What is on a side, as a player who gives orders sees it. */
#ifndef MODEL_UNIT_H
#define MODEL_UNIT_H

#include "base/geometry.h"
#include "model/value.h"

enum { MAX_ORDERED = 4096 }; /* By one order. */

typedef enum Stance { STANCE_NEUTRAL, STANCE_OWN, STANCE_FOE } Stance;

typedef struct Unit {
    Ref object;
    Stance stance;
    bool walks;   /* It is a character, so it takes orders if it is the player's own. */
    int32_t sort; /* The same for those of one prototype, or with none of one image. */
    Point at;
    Rect bounds;
} Unit;

typedef ARRAY(Unit) Units;

/* The owned value of a COMMAND_ORDER: x and y, and then who is ordered. */
bool order_value(Vec point, const Ref *units, int32_t count, Value *value, Error *error);

#endif
