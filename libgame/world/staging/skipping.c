#include "world/staging/skipping.h"

#include "world/fields.h"
#include "world/interfaces/interfaces.h"
#include "world/player.h"
#include "world/staging/transitions.h"
#include "world/talk.h"
#include "world/timers.h"

static bool was_asked_for(const World *world) {
    return trait(world, entity_at(world, 0), FIELD_SKIP_UNTIL).type;
}

/* Why the player cannot skip, or NULL. */
static const char *obstacle(const World *world, Ref player) {
    if (!runs_in_cutscene(world, player)) return "no cut-scene is playing";
    if (trait(world, player_actor(world, player), FIELD_ENDING).type) return "the game has ended";
    if (interfaces_modal(world, player) != NONE) return "an interface is open; close it first";
    return talk_prompt(world, player) ? "a choice or a question is open, and cannot be skipped" : NULL;
}

/* A shared world cannot rush for one player, so only their lines are cut short. */
static void hurry(World *world, Ref player) {
    trait_store(world, player_actor(world, player), FIELD_HURRIES, value_truth(true));
    EACH_RUN_OF(run, world, player)
    if (run->wait == WAIT_SPEECH && run_is_in_cutscene(run)) run_wake(run, OUTCOME_DONE);
}

bool skipping_hurries(const Run *run) {
    const Entity *actor = player_actor(run->world, run_player(run));
    return actor->seat && run_is_in_cutscene(run) && trait(run->world, actor, FIELD_HURRIES).truth;
}

void skipping_calm(const Run *run) {
    Entity *actor = player_actor(run->world, run_player(run));
    if (actor->seat && trait(run->world, actor, FIELD_HURRIES).truth)
        trait_store(run->world, actor, FIELD_HURRIES, (Value){0});
}

bool skipping_begin(World *world, Ref player, Error *error) {
    const char *why = obstacle(world, player);
    if (why) return FAIL(error, ERROR_REFUSED, "%s", why);
    if (world->seats) return hurry(world, player), true;
    Entity *game = entity_at(world, 0);
    trait_store(world, game, FIELD_SKIP_UNTIL, value_whole(world->tick + LONGEST_SKIP));
    timers_add_for(world, game, TIMER_SKIP, world->tick + LONGEST_SKIP, 0);
    return true;
}

void skipping_end(World *world) {
    trait_store(world, entity_at(world, 0), FIELD_SKIP_UNTIL, (Value){0});
    transition_after_skip(world);
}

void skipping_review(World *world) {
    if (was_asked_for(world) && obstacle(world, world->player)) skipping_end(world);
}

bool skipping_is_on(const World *world) {
    return was_asked_for(world) && !obstacle(world, world->player);
}

bool world_is_rushing(const World *world) {
    if (!was_asked_for(world)) return false;
    for (int32_t i = 0; i < world->attended.count; i++) {
        const Run *run = world->attended.items[i];
        if (run->wait == WAIT_HOST && run_is_in_cutscene(run)) return false;
    }
    return true;
}
