/* Who plays, which page they look at, and what they are told. In a game with no player, the game itself takes
 * the part: so wherever a player is asked for, nothing will do. */
#ifndef WORLD_PLAYER_H
#define WORLD_PLAYER_H

#include "world/words.h"

Entity *player_actor(const World *world, Ref player);

static inline bool player_same(const World *world, Ref a, Ref b) {
    return player_actor(world, a) == player_actor(world, b);
}

/* The one who is meant where none is named: in a shared world, whoever's handler is running. */
static inline Ref player_at_hand(const World *world) {
    return world->seats ? world->acting : world->player;
}

/* The character that they play, or nothing. */
Ref player_character(const World *world, Ref player);

/* Whether commands may come from them. */
bool player_may_command(const World *world, Ref player);

/* The page that they are on, or look at. NULL if the game has none. */
Page *player_page(const World *world, Ref player);

/* The close-up that is open, or else the page that they are on. */
Page *player_scene(const World *world, Ref player);

/* NULL leaves the game without one. */
void player_set(World *world, Entity *character);

/* Follows any object's coming from another page, or from none. */
void player_travelled(World *world, Entity *object, const Page *before);

/* The same in a game with no player, where it is the page in play that changes. */
void player_turn_to(World *world, const Page *page);

/* Sends a page `enter` or `leave`, if it notices that one. */
void player_tell_page(World *world, const Page *page, const char *name, const Entity *who);

/* Sends the first page's `enter`. */
void player_arrive(World *world);

/* Opens a close-up, or with NULL closes it. */
void player_look_closer(World *world, Ref player, const Page *page);

/* Whether the run's player perceives what comes from an object. */
bool player_hears(const Run *run, Ref source);

void player_remark(const World *world, Ref player, Remark remark);

/* Ends a walk that the player has asked for. */
void player_halt(World *world, Ref player);

WordFunction word_open, word_preload, word_menu, word_close, word_end;

#endif
