/* Speech, choices and questions. A player has one choice or question open at most; others wait their turn. */
#ifndef WORLD_TALK_H
#define WORLD_TALK_H

#include "world/words.h"

WordFunction word_say, word_ask;

/* The two halves of `choose`: showing the options, and going on with the one at that place in the script. */
Step talk_offer(Run *run);
Step talk_pick(Run *run, Value place);

/* Each is NULL if there is none: the run with the open choice or question, and the oldest that is heard. */
Run *talk_prompt(const World *world, Ref player);
Run *talk_speech(const World *world, Ref player);

/* In a shared world, the list of lines that this one is heard with; NULL if it is for its player alone. */
Run **talk_earshot(const Run *run, Ref speaker);

/* Whether a player who is within earshot hears that speaker. */
bool talk_carries(const World *world, Ref hearer, Ref speaker);

/* The choice or question that was open when a player went away is kept for them, but binds them no longer: it
 * gives way to whatever else they do. These mark it so, tell such a one, and end it. */
void talk_shelve(World *world, Ref player);
bool talk_is_shelved(const Run *run);
void talk_walk_away(World *world, Ref player);

void talk_next_turn(World *world, Ref player);

#endif
