/* Posts: the points that lead a search through gaps which the lattice's nodes would miss. They stand
 *   - all round each body,
 *   - round a corner of the cells that is near a body, or that faces another across a tight diagonal gap,
 *   - on the page's right and bottom edges, where there is room there but none at the last node.
 *
 * Along a body they are so close together that every node within a step of its outline is next to the
 * square of one, and so is cramped. That is all that keeps a jump from passing through a body. */
#ifndef WORLD_WALK_POSTS_H
#define WORLD_WALK_POSTS_H

#include "world/walk/lattice.h"

/* Adds to a tile's `posts`, `posted` and `cramped`: all that the page itself calls for if `bystanders` is
 * NULL, and otherwise just what they do. False when memory runs out. */
bool posts_plant(const Lattice *lattice, const Bystanders *bystanders, Point index, Tile *tile);

/* How far a change can be from a square and still matter to its tile. */
Number posts_range(const Lattice *lattice);

#endif
