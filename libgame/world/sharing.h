/* A world that many players share. It has no player of its own: each who joins gets a copy of the one that
 * the game defines, with all that it carries, and goes by the Ref of that character.
 *
 * A player is playing, leaving or away. One who quits stays on the page for a few seconds at most, while the
 * handlers that they set off finish. One who is away is on no page, but the character is whole: handlers that
 * still wait for it go on, an open choice is kept, and the next COMMAND_JOIN with that name brings it back.
 * REPORT_LEFT tells when nothing waits for it any more, so that it can be stored and dismissed.
 *
 * Each report of what is perceived is for the one player in `player`. Speech comes once for each hearer. */
#ifndef WORLD_SHARING_H
#define WORLD_SHARING_H

#include "world/world.h"

enum { MAX_PLAYER_NAME_BYTES = 128, LONGEST_LEAVING = 10 * TICKS_A_SECOND };

typedef enum Presence { PRESENCE_NONE, PRESENCE_AWAY, PRESENCE_LEAVING, PRESENCE_PLAYING } Presence;

/* Only before play has begun, or in a world that is being restored. The game must define a player. */
bool world_share(World *world, Error *error);
bool world_is_shared(const World *world);

/* PRESENCE_NONE for anything but a player's character. */
Presence world_presence(const World *world, Ref player);

/* Each also knows those who are away. They give nothing and NULL for any other. */
Ref world_player_named(const World *world, const char *name);
const char *world_player_name(const World *world, Ref player);

/* All of them, in no order; nothing past the last. */
Ref world_player_at(const World *world, int32_t index);

/* Those who are playing, oldest first. False when memory runs out. */
bool world_players(const World *world, Refs *players);

/* Steps through the players on a page, in no order. Begin with `after` nothing; nothing ends it. */
Ref world_player_on(const World *world, Ref page, Ref after);

/* A pointer that the host keeps with a player. It is NULL at first, and for what is no player. */
void world_set_player_host(World *world, Ref player, void *host);
void *world_player_host(const World *world, Ref player);

/* The host hears at a copy what it listens for at the original. This gives the one that it asked at, which
 * may be gone. */
Ref world_listened_at(const World *world, Ref listener, const char *name);

/* For a store. The first makes a character that has been read back, and placed on its page, a player again:
 * playing, leaving or away, as its traits say. The second takes one who is away out of the world, with all
 * that they carry, and sends nothing. */
bool world_seat(World *world, Ref character, const char *name, Error *error);
bool world_dismiss(World *world, Ref player, Error *error);

/* Whether a handler still waits for a player, who then cannot be dismissed. */
bool world_player_is_needed(const World *world, Ref player);

/* Whether it is the game, the player's page, or something that they see or carry. */
bool world_player_knows(const World *world, Ref player, Ref ref);

/* Refuses all but what a player may ask from afar: their own clicks, acts, steering and orders, about what
 * they perceive. A refusal tells nothing of what is hidden. world_apply() checks the rest. */
bool world_check_remote(const World *world, Ref player, const Command *command, Error *error);

#endif
