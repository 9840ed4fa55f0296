/* The statements that act on the world. Each is a row of one table, and a function near what it acts on. */
#ifndef WORLD_WORDS_H
#define WORLD_WORDS_H

#include "world/runs.h"

/* What a word is given: its arguments in the order of its usage, and how they were written. */
typedef struct Call {
    Run *run;
    World *world;
    const Instr *instr;
    const Value *arguments;
    int32_t count;
} Call;

typedef Step WordFunction(const Call *call);

bool words_is(const Word *word, WordFunction *function);
Step words_perform(Thread *thread, const Instr *instr, const Value *arguments, int32_t count);

/* Each reads an argument, and is NULL or false after a fault. An entity must have one of `traits`, which
 * `what` puts into words, and must not have been removed. */
Entity *call_entity(const Call *call, int32_t index, uint32_t traits, const char *what);
Entity *call_object(const Call *call, int32_t index);
Entity *call_character(const Call *call, int32_t index);
bool call_number(const Call *call, int32_t index, Number least, Number most, const char *what,
                 Number *number);

/* Where the arguments from `index` on point to: an object, a spot, a page, [x, y], or x and y. */
typedef struct Destination {
    const Entity *entity; /* What is carried stands for its carrier. */
    Page *page;           /* NULL for a point, and for what is nowhere. */
    Vec at;
} Destination;

bool call_destination(const Call *call, int32_t index, Destination *destination);

/* A page as a target is its first spot, if it has one; and otherwise the page itself. */
const Entity *entrance_of(const World *world, const Entity *page);

#endif
