#include "world/staging/turning.h"

#include <string.h>

#include "world/fields.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/player.h"
#include "world/staging/transitions.h"
#include "world/talk.h"
#include "world/timers.h"

enum { TICKS_TO_RETRY = TICKS_A_SECOND / 2 };

Page *turning_neighbour(const World *world, bool backwards) {
    int32_t step = backwards ? -1 : 1;
    for (int32_t i = world->page_in_play + step; i >= 0 && i < world->pages.count; i += step)
        if (!trait(world, entity_at(world, world->pages.items[i]->slot), FIELD_ASIDE).truth)
            return world->pages.items[i];
    return NULL;
}

static bool is_entering(const Run *run) {
    const Routine *routine = run->thread.frames.items[0].routine;
    return routine->type == ROUTINE_ON && strcmp(routine->name, "enter") == 0;
}

/* A page's commentary must not run on over the next, unless it turns the page itself. */
static void interrupt(const World *world, const Page *page, const Run *by) {
    const Entity *owner = entity_at(world, page->slot);
    if (by && is_entering(by) && ref_equal(by->self, ref_of(world, owner))) return;
    for (Run *run = owner->first_run; run; run = run->next)
        if (is_entering(run)) run_wake(run, OUTCOME_STOPPED);
}

static void turn(World *world, const Page *page, Vec focus, const Run *by) {
    if (page->def != world->page_in_play) interrupt(world, world->pages.items[world->page_in_play], by);
    world->last_focus = focus;
    player_turn_to(world, page);
}

void turning_step(World *world, bool backwards) {
    const Page *page = world->player.generation || world->seats ? NULL : turning_neighbour(world, backwards);
    if (!page) return;
    const Page *left = world->pages.items[world->page_in_play];
    turn(world, page, entrance_of(world, entity_at(world, page->slot))->at, NULL);
    /* Going back undoes the transition that led here. */
    if (backwards) transition_to_page(world, (Ref){0}, left, true);
}

static void set_clock(World *world, int64_t ticks) {
    Entity *game = entity_at(world, 0);
    if (!ticks && !trait(world, game, FIELD_ADVANCE_AT).type) return;
    trait_store(world, game, FIELD_ADVANCE_AT, ticks ? value_whole(world->tick + ticks) : (Value){0});
    if (ticks) timers_add_for(world, game, TIMER_ADVANCE, world->tick + ticks, 0);
}

void turning_wind(World *world) {
    if (!world->begun || world->restoring || world->seats || world->page_in_play == NONE) return;
    const Page *page = world->pages.items[world->page_in_play];
    Value seconds = trait_given(world, entity_at(world, page->slot), FIELD_ADVANCE_AFTER);
    if (!seconds.type) seconds = trait(world, entity_at(world, 0), FIELD_ADVANCE_AFTER);
    bool runs = !world->player.generation && player_scene(world, world->player) == page;
    set_clock(world, runs ? ticks_of_fade(value_as_number(seconds)) : 0);
}

void turning_ring(World *world) {
    const Ref nobody = {0};
    bool over = world->player.generation || world->page_in_play == NONE ||
                trait(world, entity_at(world, 0), FIELD_ENDING).type,
         busy = talk_speech(world, nobody) || talk_prompt(world, nobody) || runs_in_cutscene(world, nobody);
    set_clock(world, busy && !over ? TICKS_TO_RETRY : 0);
    if (over || busy) return;
    const Entity *page = entity_at(world, world->pages.items[world->page_in_play]->slot);
    Message next = {.name = "next", .target = ref_of(world, page), .act = true};
    (void)world_got(world, messages_post(world, next, true));
}

Step word_go(const Call *call) {
    World *world = call->world;
    const Entity *page = call_entity(call, 0, KIND_PAGE, "a page");
    if (!page) return STEP_FAULT;
    const Entity *entrance = entrance_of(world, page);
    Entity *actor = player_actor(world, run_player(call->run));
    if (actor->is_player)
        motion_move(world, actor, page->page, (entrance == page ? actor : entrance)->at);
    else if (!world->seats)
        turn(world, page->page, entrance->at, call->run);
    return run_done(call->run);
}
