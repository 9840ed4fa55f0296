/* The player's own walking, over a line that takes 200 ms there and back, give or take 50 each way. */
#include "net/client/prediction.h"
#include "party.h"
#include "tests.h"

#define MILLISECOND INT64_C(1000000)

enum { MOST_IN_FLIGHT = 64, LAG = 100, JITTER = 50 };

/* As in a stream, nothing overtakes what went before it. */
typedef struct Lane {
    int64_t due[MOST_IN_FLIGHT];
    int32_t first, end;
} Lane;

typedef struct Walk {
    Party *party;
    Sitter *player;
    Prediction prediction;
    Random random;
    Lane up, down;
    Command commands[MOST_IN_FLIGHT]; /* The serial of each is one more than its place in the lane. */
    Buffer updates[MOST_IN_FLIGHT];
    int32_t longest, covered; /* Of the steps that have been shown. */
} Walk;

static int32_t apart(Point a, Point b) {
    return max32(abs(a.x - b.x), abs(a.y - b.y));
}

static Point shown(const Walk *walk) {
    Bearing bearing = {0};
    Session *remote = walk->player->remote;
    must(remote->kind->locate(remote, walk->player->player, &bearing), "locating");
    return bearing.point;
}

static Point truth(const Walk *walk) {
    return vec_pixel(world_position(walk->party->world, walk->player->player));
}

static void set_off(Walk *walk, Lane *lane) {
    lane->due[lane->end++ % MOST_IN_FLIGHT] =
        party_now(walk->party) + random_between(&walk->random, LAG - JITTER, LAG + JITTER) * MILLISECOND;
}

/* The place of the next that has come, or NONE. */
static int32_t arrive(const Walk *walk, Lane *lane) {
    bool come = lane->first < lane->end && lane->due[lane->first % MOST_IN_FLIGHT] <= party_now(walk->party);
    return come ? lane->first++ % MOST_IN_FLIGHT : NONE;
}

static void send(Walk *walk, Command command) {
    walk->commands[walk->up.end % MOST_IN_FLIGHT] = command;
    set_off(walk, &walk->up);
    prediction_submit(&walk->prediction, &command, (uint64_t)walk->up.end);
}

static void steer(Walk *walk, Vec heading) {
    send(walk, (Command){COMMAND_STEER, walk->player->player, .point = heading});
}

static void click(Walk *walk, Point at) {
    Session *remote = walk->player->remote;
    send(walk, (Command){COMMAND_CLICK, remote->kind->viewpoint(remote).page, .point = vec_of(at)});
}

static void pass(Walk *walk, int32_t ticks) {
    Sitter *player = walk->player;
    while (ticks-- > 0) {
        Point before = shown(walk);
        for (int32_t place; (place = arrive(walk, &walk->up)) != NONE;)
            must(sitter_submit(player, walk->commands[place]), "a command");
        player->done = (uint64_t)walk->up.first;
        party_tick(walk->party, 1);
        int64_t now = party_now(walk->party);
        if (world_ticks(walk->party->world) % TICKS_AN_UPDATE == 0 &&
            sitter_fetch(player, &walk->updates[walk->down.end % MOST_IN_FLIGHT]))
            set_off(walk, &walk->down);
        for (int32_t place; (place = arrive(walk, &walk->down)) != NONE;) {
            must(replica_apply(player->replica, blob_of(&walk->updates[place]), now, &trouble), "an update");
            prediction_check(&walk->prediction, now);
        }
        prediction_advance(&walk->prediction, now);
        replica_advance(player->replica, now);
        walk->longest = max32(walk->longest, apart(before, shown(walk)));
        walk->covered += apart(before, shown(walk));
    }
}

static void open_walk(Walk *walk) {
    *walk = (Walk){.party = party_open("tests/data/tiny"), .random = {7}};
    walk->player = party_join(walk->party, true);
    walk->prediction = (Prediction){.replica = walk->player->replica, .terrain = {.game = walk->party->game}};
    sitter_update(walk->party, walk->player);
    pass(walk, 600);
}

/* Once all is still, the guess has been let go, and the player is shown on the server's very pixel. */
static bool close_walk(Walk *walk) {
    pass(walk, 600);
    bool ok = (!walk->prediction.active && !apart(shown(walk), truth(walk))) ||
              tap_fault("it ends %d pixels out", apart(shown(walk), truth(walk)));
    for (int32_t i = 0; i < MOST_IN_FLIGHT; i++) buffer_free(&walk->updates[i]);
    prediction_free(&walk->prediction);
    party_close(walk->party);
    return ok;
}

/* At 80 pixels a second the steps are of 1 or 2, so one of 0 is a stutter. */
static bool answers_at_once(bool steers) {
    Walk walk;
    open_walk(&walk);
    Point home = truth(&walk);
    if (steers)
        steer(&walk, facing_stride(FACING_RIGHT));
    else
        click(&walk, (Point){home.x + 60, home.y});
    bool ok = true;
    for (int32_t tick = 0; ok && tick < 36; tick++) {
        Point before = shown(&walk);
        pass(&walk, 1);
        int32_t step = shown(&walk).x - before.x;
        ok = ((step == 1 || step == 2) && (tick > 2 || !apart(truth(&walk), home))) ||
             tap_fault("a step of %d at tick %d", step, tick);
    }
    if (steers) steer(&walk, (Vec){0});
    return close_walk(&walk) && ok;
}

/* Jitter can make a turn about 100 ms late, which is 16 pixels out; an eighth of that is added to a step. */
static bool never_jumps(bool steers) {
    Walk walk;
    open_walk(&walk);
    Size size = walk.party->game->pages.items[0].size;
    for (int32_t turn = 0; turn < 80; turn++) {
        int32_t x = random_between(&walk.random, 0, size.w - 1);
        if (steers)
            steer(&walk, facing_stride((Facing)random_between(&walk.random, 0, FACING_ANY)));
        else
            click(&walk, (Point){x, random_between(&walk.random, 0, size.h - 1)});
        pass(&walk, random_between(&walk.random, 3, 90));
    }
    steer(&walk, (Vec){0});
    return close_walk(&walk) && ((walk.longest <= (steers ? 4 : 3) && walk.covered > 1000) ||
                                 tap_fault("steps of %d pixels, %d in all", walk.longest, walk.covered));
}

static bool yields_to(const char *statements) {
    Walk walk;
    open_walk(&walk);
    Point home = truth(&walk), goal = {home.x + 60, home.y};
    click(&walk, goal);
    pass(&walk, 20);
    must(party_run(walk.party, world_root(), walk.player->player, "%s", statements), statements);
    pass(&walk, 120);
    bool ok = apart(shown(&walk), goal) > 10 || tap_fault("it went on to its goal");
    return close_walk(&walk) && ok;
}

void test_own_walk(void) {
    tap_result(answers_at_once(false), "under lag and jitter, a click walks from the next tick, evenly");
    tap_result(answers_at_once(true), "so does a key");
    tap_result(never_jumps(false), "one who keeps clicking never jumps, and ends where the server says");
    tap_result(never_jumps(true), "nor does one who keeps steering");
    tap_result(yields_to("halt player"), "a walk that a script stops is taken back");
    tap_result(yields_to("walk player to 20, 180"), "one that a script turns aside follows the script");
}
