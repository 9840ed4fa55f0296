/* How walkers look under lag, and what a crowd costs. */
#include <string.h>

#include "base/shapes.h"
#include "party.h"
#include "tests.h"
#include "world/ground.h"

#define MILLISECOND INT64_C(1000000)

enum { TLS_RECORD_BYTES = 22, MOST_IN_FLIGHT = 64, MOST_PLAYERS_SEEN = 180, MOST_THINGS_SEEN = 4608 };

static Point shown_at(const Sitter *watcher, Ref object) {
    Bearing bearing = {0};
    must(watcher->remote->kind->locate(watcher->remote, object, &bearing), "locating");
    return bearing.point;
}

static Point true_at(const Party *party, Ref object) {
    return vec_pixel(world_position(party->world, object));
}

static int32_t apart(Point a, Point b) {
    return max32(abs(a.x - b.x), abs(a.y - b.y));
}

static Point somewhere(const Party *party, Random *random) {
    Size size = party->game->pages.items[0].size;
    int32_t x = random_between(random, 0, size.w - 1);
    return (Point){x, random_between(random, 0, size.h - 1)};
}

/* Updates that are on their way. As in a stream, none overtakes another. */
typedef struct Line {
    Buffer updates[MOST_IN_FLIGHT];
    int64_t due[MOST_IN_FLIGHT];
    int32_t first, end;
} Line;

static void carry(Line *line, const Party *party, Sitter *watcher, Random *random) {
    int64_t now = party_now(party);
    int32_t place = line->end % MOST_IN_FLIGHT;
    if (world_ticks(party->world) % TICKS_AN_UPDATE == 0 && sitter_fetch(watcher, &line->updates[place])) {
        line->due[place] = now + random_between(random, 100, 300) * MILLISECOND;
        line->end++;
    }
    for (; line->first < line->end && line->due[line->first % MOST_IN_FLIGHT] <= now; line->first++)
        must(replica_apply(watcher->replica, blob_of(&line->updates[line->first % MOST_IN_FLIGHT]), now,
                           &trouble),
             "applying an update");
    replica_advance(watcher->replica, now);
}

/* The walker goes 80 pixels a second, so the usual step is of 1 or 2, and 0.6 seconds behind is 48. */
static bool moves_smoothly(bool steers) {
    Party *party = party_open("tests/data/tiny");
    Sitter *watcher = party_join(party, true), *walker = party_join(party, false);
    Random random = {5};
    Line line = {0};
    Point last = {0};
    int32_t longest = 0, farthest = 0, covered = 0;
    for (int32_t tick = 0; tick < 3600; tick++) {
        bool turns = tick < 3000 && random_one_in(&random, 45);
        Vec heading = turns ? facing_stride((Facing)random_between(&random, 0, FACING_ANY)) : (Vec){0};
        if ((turns && steers) || tick == 3000)
            (void)sitter_submit(walker, (Command){COMMAND_STEER, walker->player, .point = heading});
        else if (turns)
            sitter_walk(walker, somewhere(party, &random));
        party_tick(party, 1);
        carry(&line, party, watcher, &random);
        if (!line.first) continue;
        Point at = shown_at(watcher, walker->player);
        longest = max32(longest, last.x || last.y ? apart(at, last) : 0);
        covered += last.x || last.y ? apart(at, last) : 0;
        farthest = max32(farthest, apart(at, true_at(party, walker->player)));
        last = at;
    }
    bool ok =
        (longest <= 3 && farthest <= 48 && covered > 1000 && !apart(last, true_at(party, walker->player))) ||
        tap_fault("steps of %d pixels, %d behind, %d in all", longest, farthest, covered);
    for (int32_t i = 0; i < MOST_IN_FLIGHT; i++) buffer_free(&line.updates[i]);
    party_close(party);
    return ok;
}

/* It is never shown cutting a corner or running past one. */
static bool keeps_to_its_path(void) {
    Party *party = party_open("tests/data/tiny");
    Sitter *watcher = party_join(party, true), *glider = party_join(party, false);
    Point home = true_at(party, glider->player);
    must(party_run(party, glider->player, glider->player,
                   "self.path_mode = \"loop\"\nself.path = [[50, 0], [50, -30], [0, -30]]"),
         "setting a path");
    Random random = {5};
    Line line = {0};
    int32_t stray = 0, farthest = 0;
    for (int32_t tick = 0; tick < 900; tick++) {
        party_tick(party, 1);
        carry(&line, party, watcher, &random);
        if (!line.first) continue;
        Point at = shown_at(watcher, glider->player);
        int32_t x = abs(at.x - home.x - 25) - 25, y = abs(at.y - home.y + 15) - 15;
        stray = max32(stray, abs(max32(x, y)));
        farthest = max32(farthest, apart(at, home));
    }
    bool ok = (stray <= 1 && farthest >= 49) || tap_fault("%d pixels off it, and %d along", stray, farthest);
    for (int32_t i = 0; i < MOST_IN_FLIGHT; i++) buffer_free(&line.updates[i]);
    party_close(party);
    return ok;
}

static void watch_for(Party *party, Sitter *watcher, int32_t updates) {
    for (int32_t i = 0; i < updates; i++) {
        party_tick(party, TICKS_AN_UPDATE);
        sitter_update(party, watcher);
    }
}

static bool a_walk_is_one_update(void) {
    Party *party = party_open("tests/data/tiny");
    Sitter *watcher = party_join(party, true), *walker = party_join(party, false);
    watch_for(party, watcher, 100);
    watcher->updates = watcher->bytes = 0;
    watch_for(party, watcher, 20);
    bool ok = !watcher->updates || tap_fault("a still world sent %lld bytes", (long long)watcher->bytes);
    Point from = true_at(party, walker->player), to = {from.x + 100, from.y};
    sitter_walk(walker, to);
    watch_for(party, watcher, 30);
    to = true_at(party, walker->player);
    ok = ok && apart(from, to) > 50 &&
         ((watcher->updates == 1 && watcher->bytes <= 16 && !apart(shown_at(watcher, walker->player), to)) ||
          tap_fault("%lld updates of %lld bytes", (long long)watcher->updates, (long long)watcher->bytes));
    party_close(party);
    return ok;
}

static int32_t count_seen(const Sitter *watcher, bool players) {
    int32_t count = 0, page = watcher->remote->kind->viewpoint(watcher->remote).page_def;
    Neighbour neighbour;
    for (int32_t cursor = 0; replica_next(watcher->replica, page, &cursor, &neighbour);)
        count += neighbour.is_player == players;
    return count;
}

static bool knows(const Sitter *watcher, Ref object) {
    return watcher->remote->kind->aspect(watcher->remote, object).page.generation;
}

/* Each sets out every two seconds or so. Then all stand, and the nearest must be on their very pixels. */
static bool a_crowd_is_cheap(int32_t size) {
    enum { SECONDS = 6 };
    Party *party = party_open("tests/data/tiny");
    Sitter *watcher = party_join(party, true);
    Random random = {9};
    while (party->count < size) (void)party_join(party, false);
    for (int32_t update = 0; update < 10 * (SECONDS + 4); update++) {
        if (update == 40) watcher->bytes = watcher->updates = 0;
        for (int32_t i = 0; i < size; i++)
            if (random_one_in(&random, 20)) sitter_walk(party->sitters[i], somewhere(party, &random));
        watch_for(party, watcher, 1);
    }
    int64_t rate = (watcher->bytes + watcher->updates * TLS_RECORD_BYTES) / SECONDS;
    for (int32_t i = 0; i < size; i++)
        (void)sitter_submit(party->sitters[i],
                            (Command){COMMAND_STEER, party->sitters[i]->player, .point = {0}});
    watch_for(party, watcher, 100);
    int32_t seen = count_seen(watcher, true), nearest_unseen = INT32_MAX, nearer = 0;
    Point middle = true_at(party, watcher->player);
    bool ok = true;
    for (int32_t i = 0; i < size; i++) {
        Ref other = party->sitters[i]->player;
        if (!knows(watcher, other))
            nearest_unseen = min32(nearest_unseen, apart(true_at(party, other), middle));
        else if (apart(shown_at(watcher, other), true_at(party, other)))
            ok = tap_fault("player %d is out of place", i);
    }
    for (int32_t i = 0; i < size; i++)
        nearer += apart(true_at(party, party->sitters[i]->player), middle) < nearest_unseen;
    if (rate > 2000 || seen > MOST_PLAYERS_SEEN || nearer < min32(size, 100) || !count_seen(watcher, false))
        ok = tap_fault("%lld bytes a second; %d seen, and the nearest %d", (long long)rate, seen, nearer);
    party_close(party);
    return ok;
}

static bool a_heap_is_cut_to_the_nearest(void) {
    Party *party = party_open("tests/data/fair");
    Sitter *watcher = party_join(party, true);
    for (int32_t i = 0; i < 60; i++)
        must(party_run(
                 party, world_root(), watcher->player,
                 "for n in range(100):\n  let made = spawn arrow at player\n  made.x = player.x + 500 + n"),
             "spawning");
    watch_for(party, watcher, 60);
    int32_t before = count_seen(watcher, false);
    must(party_run(party, world_root(), watcher->player, "game.near = spawn coin at player"), "spawning");
    watch_for(party, watcher, 1);
    Ref coin = value_as_ref(params_get(world_params(party->world, world_root()), "near"));
    bool ok = (before >= 4000 && before <= MOST_THINGS_SEEN && knows(watcher, coin)) ||
              tap_fault("%d things are seen", before);
    party_close(party);
    return ok;
}

static bool gains_are_lasting(void) {
    Party *party = party_open("tests/data/fair");
    Sitter *watcher = party_join(party, true);
    const struct {
        const char *statements;
        bool lasting;
    } steps[] = {{"player.x += 1", false},
                 {"game.coin = spawn coin at player", false},
                 {"give game.coin to player", true},
                 {"for item in player:\n  item.quantity += 1", true},
                 {"for item in player:\n  remove item", true},
                 {"say \"You are rich.\"", true},
                 {"end \"won\"", true}};
    sitter_update(party, watcher);
    bool ok = true;
    for (int32_t i = 0; ok && i < COUNT_OF(steps); i++) {
        must(party_run(party, world_root(), watcher->player, "%s", steps[i].statements), steps[i].statements);
        sitter_update(party, watcher);
        ok = watcher->lasting == steps[i].lasting || tap_fault("after %s", steps[i].statements);
    }
    party_close(party);
    return ok;
}

static bool cells_follow_play(void) {
    Party *party = party_open("tests/data/tiny");
    Sitter *watcher = party_join(party, true);
    Random random = {3};
    const Page *page = entity_of(party->world, watcher->player)->page;
    Size count = page_def_cells(&party->game->pages.items[page->def]);
    bool ok = true;
    for (int32_t i = 0; ok && i < 20; i++) {
        uint64_t before, after;
        Point at = somewhere(party, &random);
        (void)replica_grounds(watcher->replica, &before);
        must(party_run(party, watcher->player, watcher->player, "lay %s at %d, %d, 60, 30",
                       i % 2 ? "grass" : "obstacle", at.x, at.y),
             "laying ground");
        watch_for(party, watcher, 3);
        const uint8_t *cells = replica_grounds(watcher->replica, &after);
        ok = (memcmp(cells, page_grounds(party->world, page), (size_t)count.w * (size_t)count.h) == 0 &&
              (i || after != before)) ||
             tap_fault("in round %d", i);
    }
    party_close(party);
    return ok;
}

static bool a_guess_is_shown_and_let_go(void) {
    Party *party = party_open("tests/data/tiny");
    Sitter *watcher = party_join(party, true);
    watch_for(party, watcher, 1);
    Point home = true_at(party, watcher->player), guess = {home.x + 20, home.y};
    replica_guess(watcher->replica, &(Guess){vec_of(guess), FACING_RIGHT, true});
    watch_for(party, watcher, 2);
    bool ok = !apart(watcher->remote->kind->viewpoint(watcher->remote).camera.aim.point, guess);
    replica_guess(watcher->replica, NULL);
    Point last = guess;
    for (int32_t tick = 0; ok && tick < 30; tick++) {
        party_tick(party, 1);
        replica_advance(watcher->replica, party_now(party));
        ok = apart(shown_at(watcher, watcher->player), last) <= 2;
        last = shown_at(watcher, watcher->player);
    }
    ok = ok && !apart(last, home) && replica_rest(watcher->replica, NEVER) == NEVER;
    party_close(party);
    return ok;
}

void test_motion(void) {
    tap_result(moves_smoothly(false), "a walker moves smoothly under 100 to 300 ms of lag");
    tap_result(moves_smoothly(true), "so does one who steers");
    tap_result(keeps_to_its_path(), "one who glides keeps to the path");
    tap_result(a_walk_is_one_update(), "a still world sends nothing, and a walk one small update");
    tap_result(a_crowd_is_cheap(100), "100 walkers on a page cost under 2 KB a second");
    tap_result(a_crowd_is_cheap(MAX_SITTERS), "so do 400, of whom the nearest are seen");
    tap_result(a_heap_is_cut_to_the_nearest(), "of 6,000 things, the nearest are seen");
    tap_result(gains_are_lasting(), "an update says whether it tells of a lasting change");
    tap_result(cells_follow_play(), "walk cells follow play");
    tap_result(a_guess_is_shown_and_let_go(), "a guess moves the camera, and glides back when it is let go");
}
