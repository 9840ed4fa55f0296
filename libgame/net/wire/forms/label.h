/* What one player can tell of an object, a page or the game, beside its look and its place. */
#ifndef NET_WIRE_FORMS_LABEL_H
#define NET_WIRE_FORMS_LABEL_H

#include "net/wire/forms/update.h"

enum {
    LABEL_PLAYER = 1,
    LABEL_CHARACTER = 2,
    LABEL_UNIT = 4, /* It is the player, or has a side. */
    LABEL_CARRIED = 8,
    LABEL_EQUIPPED = 16,
    LABEL_SHOT = 32,
    LABEL_AREA = 64, /* It is reached at the edge of its area, or of its image's trigger. */
    ALL_LABELS = 127
};

/* One that has been read owns its values. */
typedef struct Label {
    Ref ref;
    int32_t page_def; /* That it is seen on, or NONE. */
    uint32_t flags;
    Value title, name, kind; /* Text. */
    Offers offers;
    uint32_t order;
    Number radius;

    Value speech_color; /* Text, or none. */
    int32_t portrait, icon, icon_frame;
    int64_t quantity;
    Rect area;
    Stance stance;
    int32_t sort;
    Value keys;               /* A list of the keys that it handles, with "" for all; or none. */
    Value health, max_health; /* Where the game's controls show them. */
} Label;

void label_put(Buffer *out, const Label *label);
Label label_get(Intake *in, const GameDef *game);
void label_release(Label *label);

#endif
