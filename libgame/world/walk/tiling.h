/* Works out a lattice's tiles from the cells and bodies. */
#ifndef WORLD_WALK_TILING_H
#define WORLD_WALK_TILING_H

#include "world/walk/lattice.h"

/* Fills in the two tiles that a lattice shares, which are zeroed. */
void tiling_init(Lattice *lattice);

/* These two give NULL when memory runs out. The second adds the lattice's bystanders to a copy of a tile. */
Tile *tiling_make(Lattice *lattice, Point index);
Tile *tiling_make_crowded(Lattice *lattice, Point index, const Tile *plain);

/* The tile may be NULL, or a shared one. */
void tiling_drop(Lattice *lattice, Tile *tile);

#endif
