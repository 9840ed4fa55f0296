/* Plays a transition in a view, from the picture that was last painted to the one that is painted now. It
 * holds pixels only while it lasts. */
#ifndef VIEW_STAGING_TRANSITION_H
#define VIEW_STAGING_TRANSITION_H

#include "model/session.h"
#include "platform/sheet.h"
#include "render/scroll_page.h"

/* Zeroed is empty. The places of all sheets are in the view's own pixels. */
typedef struct Changeover {
    Sheet last; /* As it was last handed on; with no pixels if there is none. */
    Viewpoint seen;

    Transition playing;
    ScrollPage before, after, frame;
    Rect whole;
} Changeover;

/* Before the pages are painted: keeps their last picture if a transition has begun. The world's is played
 * only if it is `wanted`. False when memory runs out. */
bool changeover_prepare(Changeover *changeover, const Viewpoint *now, Size view, bool wanted);

/* Afterwards: while one plays, puts its picture in the place of theirs. */
void changeover_apply(Changeover *changeover, const Viewpoint *now, const Kernels *kernels, Sheet *sheet);

/* It is empty afterwards. */
void changeover_free(Changeover *changeover);

#endif
