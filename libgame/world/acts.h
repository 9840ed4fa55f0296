/* What a player does. An act is a message that goes to the object, its page and the game until one handles
 * it, and has an effect of its own if none does. */
#ifndef WORLD_ACTS_H
#define WORLD_ACTS_H

#include "world/state.h"

/* Takes a COMMAND_CLICK or a COMMAND_ACT, and gives its cause. */
bool act_accept(World *world, const Command *command, int64_t *cause, Error *error);

/* Refuses while the player must watch or answer, or the game is over. */
bool act_is_allowed(const World *world, Ref player, Error *error);

/* These are for the delivery of one. */

/* In a shared world, another may have taken what it is about since it was accepted. The player is told. */
bool act_is_forestalled(const World *world, const Message *act);

/* What it does whoever handles it. */
void act_begin(World *world, const Message *act);

/* A click beside all objects is a wish to walk there, which only a host can take over. */
bool act_is_on_ground(const World *world, const Message *act);

/* Lying there to be picked up counts as handling a click. */
bool act_is_pick_up(const World *world, const Message *act);

/* Two carried items combine whichever is used on which, if the act would otherwise go unhandled. True if the
 * other's handler has run. */
bool act_turn_round(World *world, const Message *act);
void act_by_default(World *world, const Message *act);

#endif
