/* Blows and shots. Both end in the message `hit`; what that does is the author's to say. */
#ifndef WORLD_COMBAT_H
#define WORLD_COMBAT_H

#include "world/words.h"

WordFunction word_attack;

/* Ends the attack of a player who is waiting to strike again, and has now turned to something else. */
void combat_break_off(World *world, const Entity *attacker);

/* Whether the weapon of a run that attacks needs no clear line, or has one. */
bool combat_has_line(const World *world, const Run *run, const Entity *attacker, const Entity *target);

/* Whether a run is at the word `attack`. */
bool combat_is_attack(const Run *run);

/* Breaks off the attacks of a group, which is ranked. */
void combat_call_off(World *world, const Ranked *group, int32_t count);

/* The player attacks what they face, if it is within reach, and otherwise the air. */
void combat_swing(World *world, Entity *player);

/* Follows a shot's move from a point to where it now is. */
void combat_fly(World *world, Entity *shot, Vec from);

/* Whether a run is in an enemy's loop of attacks, which `near` or `hit` began. */
bool combat_goes_on(const Run *run);

#endif
