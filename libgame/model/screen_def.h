/* What a game's files say of its view, its themes and its interfaces. Widgets are unknown down here, so their
 * markup is kept as it was written. All of it lies in the game's arena. */
#ifndef MODEL_SCREEN_DEF_H
#define MODEL_SCREEN_DEF_H

#include "model/interface_def.h"
#include "model/menus.h"

/* The name of a <theme> that gives none. A view has it unless it is told otherwise. */
#define GAME_THEME "game"

enum { MAX_GAME_THEMES = 256 };

typedef struct ScreenDef {
    const Element *view;   /* Or NULL. */
    const Element *themes; /* The first, or NULL. Each has a name. */
    InterfaceDef *interfaces;
    int32_t interface_count;
    const MenusDef *menus; /* Or NULL. */
} ScreenDef;

#endif
