/* All that a world holds. Only world/ sees this.
 *
 * The game, its pages, spots and objects are all entities in one pool. The game is slot 0 and is in no list,
 * so 0 ends every list of slots. Making an entity may move the others. Nothing that can be observed depends
 * on slots: whatever needs an order uses `order`. */
#ifndef WORLD_STATE_H
#define WORLD_STATE_H

#include "world/world.h"

typedef struct Page {
    int32_t slot, def;
    Size size;
    uint64_t revision; /* Of all that is seen on it. */

    Size blocks;          /* The grid that finds objects by place, in columns and rows. */
    int32_t *block_first; /* By rows. */
    Rect reach;           /* From an anchor, holds the frame of every object that has been here. */

    uint8_t *own_cells;     /* The walk cells, once play has changed them. */
    WalkMap *map;           /* Made from the cells and bodies on first use, and kept up to date. */
    uint64_t past_revision; /* What earlier maps counted up to. */
} Page;

typedef struct Walk {
    Vec heading; /* Not zero while steering, which has no path. */
    Path path;
    int32_t leg;       /* It is between this point of the path and the next, */
    Number along;      /* and this far from the first. */
    Vec goal;          /* What was asked for. */
    bool reaches;      /* Whether the path ends there. */
    uint64_t revision; /* Of the walk map, when the path was found. */
    int32_t carry;     /* Sixtieths of the least step, left over from earlier ticks. */
} Walk;

typedef struct Entity {
    /* What moving and being seen need comes first, so that they touch little memory. */
    Vec at, velocity;
    Walk *walk;
    Page *page; /* The one that it lies on, or is. */
    int32_t block, block_next, block_previous;
    uint8_t carry_x, carry_y; /* As in Walk. */
    bool visible, has_body;
    int32_t image;
    int32_t action; /* Among the image's, or NONE. */
    uint32_t generation;
    bool action_held; /* It shows only the action's first frame. */
    bool active;      /* It is in the world's list of those that move. */
    bool removed, notices_all;
    int64_t action_start;
    int64_t order; /* How many were made before it. */

    const Kind *kind; /* NULL for a free slot. */
    char *name, *title;
    int32_t holder, first_held, next_held, previous_held; /* A removed entity keeps `holder`, unlisted. */
    int32_t next_namesake;                                /* Or, in a free slot, the next free one. */
    int32_t prototype;
    Facing facing;
    Number speed, radius;
    Rect area;
    Params params;
    Params listens; /* The messages that the host hears here, as true. */
} Entity;

typedef struct Message {
    const char *name;
    char *own_name; /* The same, unless it is one of the engine's. */
    Ref target, sender;
    Params params;
    bool walks; /* If nobody hears it, the sender walks to its x and y. */
} Message;

/* An entity with its place in the order of things. */
typedef struct Ranked {
    int64_t order;
    int32_t slot;
} Ranked;

struct World {
    const GameDef *game;
    int64_t tick, made;
    uint64_t random;

    ARRAY(Entity) entities;
    int32_t first_free, object_count;
    ARRAY(Page *) pages; /* As in the definitions. */
    Table names;         /* To the first of the entities with that name. */

    Ref player;
    int32_t page_in_play; /* NONE until there is a page. */
    Vec last_focus;       /* Where the camera stays while there is no player to follow. */

    ARRAY(Ranked) active; /* With room for every entity. Some may have stopped since the last tick. */
    bool active_unsorted;
    ARRAY(Message) messages;
    ARRAY(int32_t) dead; /* Removed entities, of which the first `mourned` have had their last message. */
    int32_t mourned;

    Hear *hear;
    void *host;
};

static inline Entity *entity_at(const World *world, int32_t slot) {
    return &world->entities.items[slot];
}

static inline int32_t slot_of(const World *world, const Entity *entity) {
    return (int32_t)(entity - world->entities.items);
}

static inline Ref ref_of(const World *world, const Entity *entity) {
    return (Ref){slot_of(world, entity), entity->generation};
}

/* NULL for nothing, and for what no longer exists. */
static inline Entity *entity_of(const World *world, Ref ref) {
    if (ref.slot < 0 || ref.slot >= world->entities.count) return NULL;
    Entity *entity = entity_at(world, ref.slot);
    return entity->kind && entity->generation == ref.generation ? entity : NULL;
}

static inline const ImageDef *image_of(const World *world, const Entity *entity) {
    return entity->image == NONE ? NULL : &world->game->images.items[entity->image];
}

#endif
