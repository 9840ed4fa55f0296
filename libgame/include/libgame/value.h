/* Values, properties and parameters. */
#ifndef LIBGAME_VALUE_H
#define LIBGAME_VALUE_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The types of a value. */
enum {
    GM_VALUE_NONE = 0,
    GM_VALUE_BOOL = 1,
    GM_VALUE_NUMBER = 2,
    GM_VALUE_TEXT = 3,
    GM_VALUE_HANDLE = 4,
    GM_VALUE_LIST = 5
};

/* A value. Only the member that its type names has meaning; zeroed, it is none. The world keeps numbers as
 * decimals with four places, up to about 9e14, and rounds what it is given. */
typedef struct gm_value {
    int32_t type;                 /* A GM_VALUE_ constant. */
    int32_t boolean;              /* 0 or 1. */
    double number;                /* Finite. */
    const char *text;             /* UTF-8. */
    gm_handle handle;             /* The game, or a page or object of it. One that has died reads as none. */
    const struct gm_value *items; /* Of a list. */
    int32_t count;                /* How many `items` there are. */
} gm_value;

/* A value with a name: letters of any script, digits and underscores. */
typedef struct gm_param {
    const char *name;
    gm_value value;
} gm_param;

/* Reads a property, which is a part of the state that the engine itself acts on. Those marked * can be set.
 *
 * A game has kind, title*, width and height (of its view), player*, page (the one in play), ticks, closeup,
 * ending, and the open choice's options or the open question; and music*, crossfade*, music_volume*,
 * effects_volume* and voice_volume*.
 *
 * A page has kind, name, title*, description*, notices*, music*, crossfade*, width and height.
 *
 * A spot has kind, name, title*, page, x and y.
 *
 * An object has kind, name, title*, description*, page, carrier, x*, y*, vx*, vy*, visible*, speed*, radius*,
 * facing*, image* (its name), action, frame*, walking, notices*, sight*, approach*, portrait*, speech_color*,
 * and side*, which the game has too. It glides through the points of its path*, a list of lists of x and y
 * from where it stands, in the path_mode* "once", "loop" or "bounce".
 *
 * The game, a page and an object have separate*, which says what each player of a shared world has their own
 * of, and is set before play begins. An object has returns*: the seconds after which it comes back.
 *
 * A character also has follows*, wanders*, patrols*, guards*, pursues*, weapon, in_cutscene, closeup and
 * ending. An item has quantity*, slot*, icon* and equipped, and a weapon those and reach*, rate*, damage*,
 * projectile* and sound*. An animation has then*. A button has hover*, pressed*, sound* and video*. A map has
 * ground* and over*.
 *
 * An image has name, width and height (of a frame), frames, length (in seconds, if it is an animation),
 * anchor_x and anchor_y. */
gm_status gm_get(gm_engine *engine, gm_handle owner, const char *property, gm_value *value);

/* Sets a property. Setting x or y ends a walk. */
gm_status gm_set(gm_engine *engine, gm_handle owner, const char *property, const gm_value *value);

/* Reads a parameter, which is an author's own value on a game, page, object or image. One that was never
 * set is none. */
gm_status gm_param_get(gm_engine *engine, gm_handle owner, const char *name, gm_value *value);

/* Sets a parameter of a game, page or object. Setting none removes it. */
gm_status gm_param_set(gm_engine *engine, gm_handle owner, const char *name, const gm_value *value);

/* Lists the parameters of a game, page, object or image, in the order of their names. */
gm_status gm_param_list(gm_engine *engine, gm_handle owner, const gm_param **params, int32_t *count);

#ifdef __cplusplus
}
#endif

#endif
