/* How one picture gives way to the next. The world only notes which transition began, and when. Nothing that
 * it does depends on that, so it is in no save or hash. */
#ifndef WORLD_STAGING_TRANSITIONS_H
#define WORLD_STAGING_TRANSITIONS_H

#include "world/words.h"

#define TRANSITION_NAMES                                                                                     \
    "none fade dissolve wipe_left wipe_right wipe_up wipe_down slide_left slide_right slide_up slide_down"

enum { MAX_TRANSITION_SECONDS = 60 };

/* Begins the page's own, or else the game's, unless a script has chosen one in this tick. */
void transition_to_page(World *world, Ref player, const Page *page, bool backwards);

/* The same as a close-up opens or closes, which has none unless it names one itself. */
void transition_of_closeup(World *world, Ref player, const Page *page, bool closes);

/* Covers the leap at the end of a skip. */
void transition_after_skip(World *world);

WordFunction word_transition;

#endif
