/* Text that is written on a map. */
#ifndef MODEL_LABEL_DEF_H
#define MODEL_LABEL_DEF_H

#include "model/tile_def.h"

typedef struct LabelDef {
    const char *text, *font;
    int32_t size;
    uint32_t color; /* 0xAARRGGBB */
    bool bold, italic, underline, strikeout, wraps;
    int32_t across, down; /* Where it lies in its box: 0 at the left or top, 1 in the middle, 2 at the end. */
    TileDef box;          /* Its source is the box. The rest says how that is faded and turned. */
} LabelDef;

#endif
