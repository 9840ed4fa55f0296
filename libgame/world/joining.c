/* How a world comes to be shared, and how its players come and go. */
#include <stdio.h>
#include <string.h>

#include "world/combat.h"
#include "world/entity.h"
#include "world/errands.h"
#include "world/fields.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/player.h"
#include "world/seats.h"
#include "world/senses.h"
#include "world/separate/belonging.h"
#include "world/separate/clones.h"
#include "world/talk.h"
#include "world/timers.h"
#include "world/tracks/tracks.h"
#include "world/walking.h"

/* With all that it carries, and with no `death`. */
static bool vanish(World *world, Entity *character) {
    bool restoring = world->restoring;
    world->restoring = true;
    bool ok = object_withdraw(world, character);
    if (ok) object_unpin(world, ref_of(world, character));
    world->restoring = restoring;
    return ok;
}

/* A host may have chosen the player, and then a save remembers its name. */
static int32_t find_pattern(const World *world) {
    const Entity *player = entity_of(world, world->player);
    if (player && player->defined) return player->origin.index;
    int32_t slot = table_get(&world->names, value_as_text(trait(world, entity_at(world, 0), FIELD_COPIED)));
    const Entity *named = slot > 0 && world->game->player == NONE ? entity_at(world, slot) : NULL;
    bool fits = named && named->defined && named->origin.type == FROM_OBJECT && named->origin.part == NONE &&
                origin_def(world->game, named->origin)->kind->traits & KIND_CARRIES;
    return fits ? named->origin.index : world->game->player;
}

bool world_share(World *world, Error *error) {
    const GameDef *game = world->game;
    if (world->seats) return true;
    int32_t index = find_pattern(world);
    if (index == NONE || game->objects.items[index].page == NONE)
        return FAIL(
            error, ERROR_ARGUMENT,
            "a shared world gives everybody a copy of the game's player, and this game has none; name a "
            "character on a page in <game player=\"...\">");
    if (world->begun && !world->restoring)
        return FAIL(error, ERROR_REFUSED, "a game can be shared only before play has begun");
    Entity *pattern = entity_present(world, world->player);
    world->seats = calloc(1, sizeof *world->seats);
    if (world->seats) world->seats->pattern = index;
    if (!world->seats || !copies_prepare(world) || (pattern && !vanish(world, pattern))) {
        seats_free(world);
        return FAIL_MEMORY(error);
    }
    const char *name = game->objects.items[index].name;
    trait_store(world, entity_at(world, 0), FIELD_COPIED, value_text(name ? name : "player"));
    for (int32_t i = 0; i < world->attended.count; i++) run_seat(world->attended.items[i]);
    return true;
}

static bool check_name(const char *name, Error *error) {
    bool sound = name && *name && strlen(name) <= MAX_PLAYER_NAME_BYTES && text_is_printable(name);
    return sound ||
           FAIL(error, ERROR_ARGUMENT, "a player's name is text of 1 to %d bytes, with no control characters",
                MAX_PLAYER_NAME_BYTES);
}

static void forget(World *world, Entity *character, FieldId id) {
    if (trait_given(world, character, id).type) trait_store(world, character, id, (Value){0});
}

static void go_away(World *world, Entity *character) {
    Seat *seat = character->seat;
    errand_cut_short(world, character);
    player_look_closer(world, seat->character, NULL);
    tracks_end_own(world, seat->character);
    if (!world->restoring) senses_forget(world, character);
    player_tell_page(world, character->page, "leave", character);
    entity_leave_holder(world, character);
    seat->presence = PRESENCE_AWAY;
    forget(world, character, FIELD_LEAVES_AT);
    trait_store(world, character, FIELD_AWAY, value_truth(true));
    belonging_follow(world, character);
    seat_stir(world, seat);
}

static void come_back(World *world, Entity *character) {
    int32_t page = character->holder;
    character->holder = NONE;
    character->seat->presence = PRESENCE_PLAYING;
    character->stirred_from = character->at;
    forget(world, character, FIELD_AWAY);
    entity_set_holder(world, character, page);
    motion_wake(world, character);
}

static void announce(World *world, const Entity *character, Message message, bool filled) {
    message.target = message.sender = message.player = ref_of(world, character);
    (void)world_got(world, messages_post(world, message, filled));
}

bool seats_join(World *world, const char *name, Applied *applied, Error *error) {
    if ((name && !check_name(name, error)) || !world_share(world, error)) return false;
    if (!name) return true;
    Entity *character = entity_of(world, applied->made = world_player_named(world, name));
    if (character && character->removed)
        return FAIL(error, ERROR_REFUSED, "the last character of \"%s\" has yet to go; try again soon", name);
    Presence before = world_presence(world, applied->made);
    if (before == PRESENCE_PLAYING) return true;
    world_begin(world);
    if (!before && !copies_make(world, name, &applied->made, error)) return false;
    applied->number = world->cause = ++world->causes;
    talk_shelve(world, applied->made);
    character = entity_of(world, applied->made);
    if (before == PRESENCE_AWAY) come_back(world, character);
    character->seat->presence = PRESENCE_PLAYING;
    forget(world, character, FIELD_LEAVES_AT);
    clones_furnish(world, applied->made);
    character = entity_of(world, applied->made);

    Message join = {.name = "join"};
    bool filled = message_carry(world, &join, "first", value_truth(!before)) &&
                  message_carry(world, &join, "ending", trait(world, character, FIELD_ENDING));
    announce(world, character, join, filled);
    forget(world, character, FIELD_ENDING);
    if (before != PRESENCE_LEAVING) player_tell_page(world, character->page, "enter", character);
    senses_stir(world, character);
    return true;
}

bool seats_quit(World *world, Entity *character, Error *error) {
    Seat *seat = character->seat;
    if (!seat)
        return FAIL(error, ERROR_ARGUMENT, "\"%s\" is no player who has joined",
                    entity_label(world, character));
    if (seat->presence != PRESENCE_PLAYING) return true;
    seat->presence = PRESENCE_LEAVING;
    seat_stir(world, seat);
    world->cause = ++world->causes;
    player_halt(world, seat->character);
    combat_break_off(world, character);
    EACH_RUN_OF(run, world, seat->character)
    if (run->wait == WAIT_SPEECH) run_wake(run, OUTCOME_DONE);
    if (character->removed) return true;
    trait_store(world, character, FIELD_LEAVES_AT, value_whole(world->tick + LONGEST_LEAVING));
    timers_add_for(world, character, TIMER_LEAVE, world->tick + LONGEST_LEAVING, 0);
    announce(world, character, (Message){.name = "quit"}, true);
    return true;
}

/* Whether something that they set off is under way, and may end in time. */
static bool lingers(const World *world, const Entity *character) {
    int64_t deadline = trait_tick(world, character, FIELD_LEAVES_AT);
    EACH_RUN_OF(run, world, character->seat->character) {
        bool waits_for_player = run->wait >= WAIT_TURN && run->wait <= WAIT_ANSWER;
        if (run->cause && !waits_for_player && run->wait != WAIT_PARTS && !combat_goes_on(run) &&
            (run->due == NEVER || run->due < deadline))
            return world->tick < deadline;
    }
    return false;
}

/* True if it has gone away, which may set off handlers, so that it needs another look after those. */
static bool review(World *world, const Seat *seat) {
    Entity *character = entity_of(world, seat->character);
    if (seat->presence == PRESENCE_LEAVING && character->removed) {
        /* Its going waits for its last handlers, and nobody is left to answer them. */
        EACH_RUN_OF(run, world, seat->character)
        if (run->wait >= WAIT_TURN && run->wait <= WAIT_ANSWER) run_wake(run, OUTCOME_STOPPED);
    } else if (seat->presence == PRESENCE_LEAVING && !lingers(world, character)) {
        go_away(world, character);
        return true;
    } else if (seat->presence == PRESENCE_AWAY && !seat->first_run && !character->removed) {
        world_report(world, (Report){.type = REPORT_LEFT,
                                     .player = seat->character,
                                     .text = trait(world, character, FIELD_ACCOUNT)});
    }
    return false;
}

/* The oldest first, so that the order does not depend on how the list came about. */
void seats_review(World *world) {
    Ranked *listed = world->seats->reviewed.items;
    int32_t kept = 0;
    ranked_sort(listed, world->seats->reviewed.count);
    for (int32_t i = 0; i < world->seats->reviewed.count; i++) {
        Seat *seat = entity_at(world, listed[i].slot)->seat;
        seat->reviewed = review(world, seat);
        if (seat->reviewed) listed[kept++] = listed[i];
    }
    world->seats->reviewed.count = kept;
}

/* Runs that were read before their player wait on nobody's seat, or are not attended yet. */
static void claim_runs(World *world) {
    for (Run *run = world->seats->nobody.first_run, *next; run; run = next) {
        next = run->next_seated;
        run_seat(run);
    }
}

static bool seat_again(World *world, Entity *character, const char *name, Error *error) {
    if (!check_name(name, error)) return false;
    if (!world->seats || !character || !(character->kind->traits & KIND_CARRIES) || character->seat ||
        character->is_player || (!character->page && !character->removed) ||
        world_player_named(world, name).generation)
        return FAIL(error, ERROR_DATA,
                    "\"%s\" cannot be made a player: it takes a character on a page, and a name of its own",
                    name);
    Seat *seat = seat_create(world, character, name);
    if (!seat) return FAIL_MEMORY(error);
    if (trait(world, character, FIELD_LEAVES_AT).type) seat->presence = PRESENCE_LEAVING;
    if (trait(world, character, FIELD_AWAY).truth && !character->removed) {
        walking_stop(world, character);
        entity_leave_holder(world, character);
        seat->presence = PRESENCE_AWAY;
    }
    if (seat->presence == PRESENCE_LEAVING) seat_stir(world, seat);
    return true;
}

bool world_seat(World *world, Ref character, const char *name, Error *error) {
    return seat_again(world, entity_of(world, character), name, error);
}

void seats_restore(World *world) {
    Error error;
    if (!trait(world, entity_at(world, 0), FIELD_COPIED).type) return;
    if (!world_share(world, &error)) {
        (void)world_got(world, error.kind != ERROR_MEMORY);
        return;
    }
    for (int32_t i = 1; i < world->entities.count; i++) {
        Entity *entity = entity_at(world, i);
        Value name = entity->kind && !entity->seat ? trait(world, entity, FIELD_ACCOUNT) : (Value){0};
        char copy[MAX_PLAYER_NAME_BYTES + 2];
        (void)snprintf(copy, sizeof copy, "%s", value_as_text(name));
        if (name.type && !seat_again(world, entity, copy, &error))
            (void)world_got(world, error.kind != ERROR_MEMORY);
    }
    for (int32_t i = 0; i < world->runs.count; i++)
        if (world->runs.items[i] && run_party(world->runs.items[i])) run_attend(world->runs.items[i]);
    claim_runs(world);
}

bool world_dismiss(World *world, Ref player, Error *error) {
    Entity *character = entity_present(world, player);
    if (!character || !entity_is_away(character) || character->seat->first_run)
        return FAIL(error, ERROR_REFUSED,
                    "only a player who is away, and whom no handler waits for, can be dismissed");
    return vanish(world, character) || FAIL_MEMORY(error);
}
