/* The world as scripts see it. */
#ifndef WORLD_STAGE_H
#define WORLD_STAGE_H

#include "script/thread.h"
#include "world/names.h"

/* Each of its threads is the start of a Run. */
extern const Stage world_stage;

/* What a name means in one of `self`'s scripts. */
Finding stage_find(const World *world, const Entity *self, Ref player, const Expr *name, Entity **found);

/* Makes an owned list of entities, oldest first. It sorts them in place. */
bool stage_list(Thread *thread, Ranked *entities, int32_t count, Value *result);

/* Counts a search through what a character carries. False once the budget is spent. */
bool stage_spend_on_items(Thread *thread, Ref carrier);

/* Whether a member may change with no more than the passing of time. */
bool stage_reads_clock(const Expr *member);

#endif
