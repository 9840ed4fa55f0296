/* A view's own camera. A host's aim comes first, then a script's pan, then where the player has scrolled to,
 * and last the camera of the world. */
#ifndef VIEW_LENS_H
#define VIEW_LENS_H

#include "model/session.h"

typedef struct GameView GameView;

/* Zeroed goes by the world. */
typedef struct Lens {
    /* The host's. It is kept as a handle, since that outlasts the loading of a save. */
    uint64_t subject;
    bool at_point; /* The subject is a page, and `point` is on it. */
    Point point;
    Bearing last; /* Where it stays while the subject is on no page. */

    Bearing roam;   /* A control module's, if it has a page, */
    int64_t roamed; /* and the tick at which it was set. */
    int64_t leaves; /* The end of the script's pan that leads away from there, or 0. */
} Lens;

/* The session's viewpoint, with the page and the focus that this view has. On another page than the
 * player's it has no close-up, shake or transition. */
Viewpoint view_look(const GameView *view);

/* The same, kept as the view's `now`. */
void view_refresh(GameView *view);

/* For a host. With no `point` it follows an object or centres a page; with no subject it lets go. */
void view_aim_at(GameView *view, uint64_t subject, const Point *point);

/* For a control module: frees the camera from the player, and centres it on a point of the page in view, held
 * inside that. It lasts until the page changes, a script pans, or it is called with NULL. */
void view_roam(GameView *view, const Point *point);

/* Acts on the property `camera`. */
void view_follow_name(GameView *view);

/* A viewpoint that is moved to a point of any page. */
Viewpoint viewpoint_from(Viewpoint now, Bearing aim);

#endif
