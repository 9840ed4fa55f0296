/* Items in characters' hands. An item with a quantity is a stack, and joins another of its sort as it is
 * given.
 *
 * A `sort` is an item, which stands for any stack like it, or else the name of an item, a prototype or a
 * kind. */
#ifndef WORLD_INVENTORY_H
#define WORLD_INVENTORY_H

#include "world/words.h"

bool inventory_matches(const World *world, const Entity *item, Value sort);
int64_t inventory_count(const World *world, const Entity *holder, Value sort);

/* The weapon that is equipped, or NULL. */
Entity *inventory_weapon(const World *world, const Entity *character);

/* Follows an item's being taken out of a character's hands. */
void inventory_let_go(World *world, Entity *item);

/* Tells a player who carries the item that another player's handler is about to take so many, or with 0 all.
 */
void inventory_tell_loss(const Run *run, const Entity *item, int64_t count);

WordFunction word_give, word_give_some, word_give_from, word_take, word_drop, word_equip, word_unequip;

/* With no slot of its own, a weapon takes the hand, and any other item takes "". */
const char *inventory_slot(const World *world, const Entity *item);

#endif
