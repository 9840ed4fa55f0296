/* Saves and hashes. One walk over the world makes both, so they cannot disagree about what its state is.
 *
 * A save is text that holds what play has written, and goes by names. All else comes from the definitions
 * that it is read with, so it outlives changes to those. docs/saves.md gives the format. */
#ifndef WORLD_SAVE_SAVE_H
#define WORLD_SAVE_SAVE_H

#include "world/world.h"

enum { SAVE_FORMAT = 1 };

/* `with_host` also keeps what the host listens and waits for, as a replay needs. False when memory runs out.
 */
bool world_save(World *world, bool with_host, Buffer *text);

/* Makes a world from a save whose first line stands at `place`. It is NULL after recording an error; what
 * could not be kept is recorded as warnings. */
World *world_restore(const GameDef *game, const char *text, Place place, bool with_host, Faults *faults);

/* Of all that can change what the world does next. It never depends on where things lie in memory. */
uint64_t world_hash(const World *world);

/* The same without the definitions, which is quicker. */
uint64_t world_hash_state(const World *world);

/* Of all in the definitions that play depends on. */
uint64_t game_def_hash(const GameDef *game);

/* For a world that takes the place of another. The first gives it the host, and all that the host listens
 * for. The second finds the same thing in it, living or not; or nothing. */
bool world_take_over(World *world, World *old);
Ref world_counterpart(World *world, World *old, Ref ref);

#endif
