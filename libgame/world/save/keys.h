/* How a save names things, so that it finds them again after the author has changed the game.
 *
 * The game is "", a page "yard", and an object "yard/well", or "/lamp" if it starts nowhere. A name that
 * several objects have is followed by "#", and then holds only for its page. What has no name goes by a hash
 * of how it is defined, and if carried by its carrier's key before that. A prototype is "*guard". What was
 * made in play has a number instead. */
#ifndef WORLD_SAVE_KEYS_H
#define WORLD_SAVE_KEYS_H

#include "world/state.h"

/* Works the keys out, if that has not been done. The rest need it. False when memory runs out. */
bool keys_prepare(World *world);
void keys_free(World *world);

const char *key_of(const World *world, const Entity *defined);
void key_of_origin(const World *world, Origin origin, Buffer *key);

/* `known` has the renames that there were when the key was written. Each gives NULL or false for what is not
 * there; the first may give a shell. */
Entity *key_find(World *world, const char *key, const Params *known);
bool key_find_origin(World *world, const char *key, const Params *known, Origin *origin);
Entity *key_find_made(World *world, int64_t number);

/* Spares key_find_made() a search of the whole world for what has just been made. */
void keys_note_made(World *world, const Entity *entity);

static inline int64_t made_number(const World *world, const Entity *entity) {
    return entity->order - world->defined_count;
}

#endif
