/* Which runs concern which player. A shared world lists them by seat, and spoken lines by who hears them. */
#include "world/runs.h"
#include "world/seats.h"
#include "world/talk.h"

Seat *run_party(const Run *run) {
    Seat *seat = seat_of(run->world, run->player);
    const Entity *self = seat || !run->world->seats ? NULL : entity_of(run->world, run->self);
    return self ? seat_around(run->world, self) : seat;
}

Ref run_player(const Run *run) {
    return run->seat ? run->seat->character : run->player;
}

void run_hush(Run *run) {
    if (!run->speech_link) return;
    *run->speech_link = run->next_speech;
    if (run->next_speech) run->next_speech->speech_link = run->speech_link;
    run->speech_link = NULL;
}

static void unseat(Run *run) {
    if (!run->seat) return;
    seat_stir(run->world, run->seat);
    *run->seated_link = run->next_seated;
    if (run->next_seated) run->next_seated->seated_link = run->seated_link;
    run->seat = NULL;
}

void run_seat(Run *run) {
    Seat *party = run_party(run), *seat = party ? party : &run->world->seats->nobody;
    if (seat != run->seat) {
        unseat(run);
        run->seat = seat;
        run->next_seated = seat->first_run;
        if (run->next_seated) run->next_seated->seated_link = &run->next_seated;
        *(run->seated_link = &seat->first_run) = run;
    }
    seat_stir(run->world, seat);
    run_hush(run);
    Run **first = run->wait == WAIT_SPEECH ? talk_earshot(run, run->subject) : NULL;
    if (!first) return;
    run->next_speech = *first;
    if (run->next_speech) run->next_speech->speech_link = &run->next_speech;
    *(run->speech_link = first) = run;
}

void run_attend(Run *run) {
    World *world = run->world;
    if (run->attended != NONE) return;
    world->attended.items[run->attended = world->attended.count++] = run;
    if (world->seats) run_seat(run);
}

void run_unattend(Run *run) {
    World *world = run->world;
    Run *last = world->attended.items[--world->attended.count];
    world->attended.items[last->attended = run->attended] = last;
    run_hush(run);
    unseat(run);
}

Run *runs_first_of(const World *world, Ref player) {
    if (!world->seats) return world->attended.count ? world->attended.items[0] : NULL;
    const Seat *seat = seat_of(world, player);
    return (seat ? seat : &world->seats->nobody)->first_run;
}

Run *runs_next_of(const Run *run) {
    const World *world = run->world;
    if (world->seats) return run->next_seated;
    return run->attended + 1 < world->attended.count ? world->attended.items[run->attended + 1] : NULL;
}
