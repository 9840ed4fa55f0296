#include "world/seats.h"

#include "world/behaviour.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/page.h"
#include "world/runs.h"
#include "world/tracks/tracks.h"

bool world_is_shared(const World *world) {
    return world->seats != NULL;
}

Presence world_presence(const World *world, Ref player) {
    const Seat *seat = seat_of(world, player);
    return seat ? seat->presence : PRESENCE_NONE;
}

Ref world_player_named(const World *world, const char *name) {
    int32_t slot = world->seats ? table_get(&world->seats->names, name) : NONE;
    return ref_of(world, slot == NONE ? NULL : entity_at(world, slot));
}

const char *world_player_name(const World *world, Ref player) {
    return seat_of(world, player) ? trait(world, entity_of(world, player), FIELD_ACCOUNT).text : NULL;
}

Ref world_player_at(const World *world, int32_t index) {
    return world->seats && index < world->seats->all.count ? world->seats->all.items[index]->character
                                                           : (Ref){0};
}

bool world_players(const World *world, Refs *players) {
    int32_t all = world->seats ? world->seats->all.count : 0, count = 0;
    Ranked *ranked = ARRAY_RESERVE(players, all) ? malloc(((size_t)all + 1) * sizeof *ranked) : NULL;
    if (!ranked) return false;
    for (int32_t i = 0; i < all; i++) {
        const Entity *character = entity_of(world, world->seats->all.items[i]->character);
        if (character->seat->presence == PRESENCE_PLAYING)
            ranked[count++] = (Ranked){character->order, slot_of(world, character)};
    }
    ranked_sort(ranked, count);
    for (players->count = 0; players->count < count; players->count++)
        players->items[players->count] = ref_of(world, entity_at(world, ranked[players->count].slot));
    free(ranked);
    return true;
}

Ref world_player_on(const World *world, Ref page, Ref after) {
    const Seat *last = seat_of(world, after),
               *seat = last ? last->next : entity_of(world, page)->page->first_seat;
    return seat ? seat->character : (Ref){0};
}

void world_set_player_host(World *world, Ref player, void *host) {
    Seat *seat = seat_of(world, player);
    if (seat) seat->host = host;
}

void *world_player_host(const World *world, Ref player) {
    const Seat *seat = seat_of(world, player);
    return seat ? seat->host : NULL;
}

bool world_player_is_needed(const World *world, Ref player) {
    const Seat *seat = seat_of(world, player);
    return seat && seat->first_run;
}

void seat_enter(World *world, Seat *seat, Page *page) {
    seat->previous = NULL;
    seat->next = page->first_seat;
    page->first_seat = seat;
    if (seat->next)
        seat->next->previous = seat;
    else if (!world->restoring)
        behaviour_rouse(world, page);
}

void seat_leave(Seat *seat, Page *page) {
    *(seat->previous ? &seat->previous->next : &page->first_seat) = seat->next;
    if (seat->next) seat->next->previous = seat->previous;
    seat->next = seat->previous = NULL;
}

void seat_stir(World *world, Seat *seat) {
    if (!seat || seat->reviewed || seat->presence == PRESENCE_PLAYING || seat->presence == PRESENCE_NONE)
        return;
    seat->reviewed = true;
    world->seats->reviewed.items[world->seats->reviewed.count++] =
        (Ranked){entity_at(world, seat->character.slot)->order, seat->character.slot};
}

Seat *seat_create(World *world, Entity *character, const char *name) {
    Seats *seats = world->seats;
    Seat *seat = calloc(1, sizeof *seat);
    if (!seat || !ARRAY_RESERVE(&seats->all, seats->all.count + 1) ||
        !ARRAY_RESERVE(&seats->reviewed, seats->all.count + 1) ||
        !table_set(&seats->names, name, slot_of(world, character))) {
        free(seat);
        return NULL;
    }
    *seat = (Seat){
        .character = ref_of(world, character), .index = seats->all.count, .presence = PRESENCE_PLAYING};
    trait_store(world, character, FIELD_ACCOUNT, value_text(name));
    if (!trait(world, character, FIELD_ACCOUNT).type) {
        table_remove(&seats->names, name);
        free(seat);
        return NULL;
    }
    seats->all.items[seats->all.count++] = seat;
    Page *page = character->page;
    if (page) page_leave(world, character);
    character->seat = seat;
    character->is_player = true;
    page_refresh(world, character);
    if (page) page_enter(world, page, character);
    return seat;
}

void seat_destroy(World *world, Entity *character) {
    Seats *seats = world->seats;
    Seat *seat = character->seat;
    Value name = trait(world, character, FIELD_ACCOUNT);
    if (seat->presence)
        world_report(world,
                     (Report){.type = REPORT_LEFT, .player = seat->character, .text = name, .number = 1});
    table_remove(&seats->names, name.text);
    tracks_end_own(world, seat->character);
    seat->presence = PRESENCE_NONE;
    character->seat = NULL;
    character->is_player = false;
    for (Run *run; (run = seat->first_run) != NULL; run_seat(run))
        if (run->wait >= WAIT_TURN && run->wait <= WAIT_ANSWER) run_wake(run, OUTCOME_STOPPED);
    for (int32_t i = 0; seat->reviewed && i < seats->reviewed.count; i++)
        if (seats->reviewed.items[i].slot == seat->character.slot)
            seats->reviewed.items[i] = seats->reviewed.items[--seats->reviewed.count];
    Seat *last = seats->all.items[--seats->all.count];
    seats->all.items[last->index = seat->index] = last;
    free(seat);
}

void seats_free(World *world) {
    Seats *seats = world->seats;
    if (!seats) return;
    for (int32_t i = 0; i < seats->all.count; i++) free(seats->all.items[i]);
    ARRAY_FREE(&seats->all);
    ARRAY_FREE(&seats->reviewed);
    ARRAY_FREE(&seats->kit);
    table_free(&seats->names);
    free(seats);
    world->seats = NULL;
}
