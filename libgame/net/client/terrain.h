/* Where the player can walk, as far as a client knows: the cells of the page, and the bodies that are seen on
 * it. With no game there is nothing in the way. */
#ifndef NET_CLIENT_TERRAIN_H
#define NET_CLIENT_TERRAIN_H

#include "net/wire/replica.h"
#include "world/walk/walk_map.h"

/* Set `game`, and zero the rest. */
typedef struct Terrain {
    const GameDef *game;
    WalkMap *map; /* NULL if nothing is known. */
    int32_t page_def;
    uint64_t revision;
    int32_t bodies; /* Their ids count from 0. */
} Terrain;

void terrain_free(Terrain *terrain);

/* Brings it up to date. If memory runs out nothing is known, which costs only a worse guess. */
void terrain_follow(Terrain *terrain, Replica *replica, int32_t page_def);

/* As walk_map_find() when it settles, and walk_map_slide(). False when memory runs out. */
bool terrain_find(Terrain *terrain, Number radius, Vec start, Vec goal, Path *path);
Vec terrain_slide(Terrain *terrain, Number radius, Vec from, Vec step);

/* A walker's speed on the ground at a point. */
Number terrain_speed(const Terrain *terrain, Vec at, Number speed);

#endif
