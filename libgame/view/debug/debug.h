/* The debug overlay, as a view knows it. It lies beside the layers and not among them, so that it outlasts a
 * reload, can be used over a modal menu, and is not enlarged with the game. While it is off it does not
 * exist. */
#ifndef VIEW_DEBUG_DEBUG_H
#define VIEW_DEBUG_DEBUG_H

#include "ui/widget.h"

struct GameView;

typedef enum DebugPart {
    DEBUG_CELLS,
    DEBUG_FOUNDATIONS,
    DEBUG_BODIES,
    DEBUG_TRIGGERS,
    DEBUG_PATHS,
    DEBUG_NAMES,
    DEBUG_DAMAGE,
    DEBUG_TIMES,
    DEBUG_MESSAGES,
    DEBUG_CONSOLE,
    DEBUG_PARTS
} DebugPart;

typedef struct Debug {
    bool on, shows[DEBUG_PARTS];
    char *key;
    struct DebugOverlay *overlay; /* NULL while it is off. */
} Debug;

/* Rows of the view's table. */
/* clang-format off */
#define DEBUG_SWITCH(name, part) {"debug_" name, PROPERTY_FLAG, .offset = offsetof(GameView, debug.shows[part])}
#define DEBUG_PROPERTIES \
    {"debug", PROPERTY_FLAG, .offset = offsetof(GameView, debug.on)}, \
    {"debug_key", PROPERTY_TEXT, .offset = offsetof(GameView, debug.key)}, \
    DEBUG_SWITCH("cells", DEBUG_CELLS), DEBUG_SWITCH("foundations", DEBUG_FOUNDATIONS), \
    DEBUG_SWITCH("bodies", DEBUG_BODIES), DEBUG_SWITCH("triggers", DEBUG_TRIGGERS), \
    DEBUG_SWITCH("paths", DEBUG_PATHS), DEBUG_SWITCH("names", DEBUG_NAMES), \
    DEBUG_SWITCH("damage", DEBUG_DAMAGE), DEBUG_SWITCH("times", DEBUG_TIMES), \
    DEBUG_SWITCH("messages", DEBUG_MESSAGES), DEBUG_SWITCH("console", DEBUG_CONSOLE)
/* clang-format on */

/* Gives a new view the defaults. */
void debug_start(struct GameView *view);

/* False if the property is not one of those. */
bool debug_changed(struct GameView *view, const Property *property);

/* The layer that hears the key. */
extern const WidgetKind debug_key_layer;

/* While there is an overlay: the view has painted that sheet, in so many nanoseconds. */
void debug_painted(struct GameView *view, const Sheet *sheet, int64_t nanoseconds);

#endif
