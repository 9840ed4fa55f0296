/* Under random play, a replica perceives what its player's local session does. SEEDS=N tries more. */
#include "agree.h"
#include "tests.h"

enum { PLAYERS = 3, TICKS = 1500 };

static bool stays_true(const char *path, int32_t seed) {
    Party *party = party_open(path);
    Random random = {(uint64_t)seed};
    Witness witnesses[PLAYERS] = {0};
    for (int32_t i = 0; i < PLAYERS; i++) (void)party_join(party, true);
    bool ok = true;
    for (int32_t tick = 0; ok && tick < TICKS; tick++) {
        Sitter *actor = party->sitters[random_between(&random, 0, PLAYERS - 1)];
        if (random_one_in(&random, 15)) act_by_chance(actor, &random);
        if (random_one_in(&random, 15)) meddle_by_chance(party, actor, &random);
        party_tick(party, 1);
        for (int32_t i = 0; ok && i < PLAYERS; i++) {
            Sitter *sitter = party->sitters[i];
            witness_watch(&witnesses[i], party);
            replica_advance(sitter->replica, party_now(party));
            if (tick % TICKS_AN_UPDATE != i) continue;
            /* The last player is slow to read, and now and then loses the connection. */
            if (i == PLAYERS - 1 && tick / 60 % 4 == 3) {
                witnesses[i].deaf_until = world_ticks(party->world) + TICKS_AN_UPDATE;
                continue;
            }
            if (i == PLAYERS - 1 && random_one_in(&random, 50)) {
                sitter_connect(party, sitter);
                witnesses[i].local_tiding = sitter->local->tidings.end;
            }
            sitter_update(party, sitter);
            ok = witness_agrees(&witnesses[i], party, sitter) ||
                 tap_fault("for player %d at tick %d, with the seed %d", i, tick, seed);
        }
    }
    /* Those who are astray have been moved at once, or have only just come into sight. */
    const Witness *first = witnesses;
    if (ok && (!first->at_rest || !first->on_the_move || first->astray * 5 > first->on_the_move))
        ok = tap_fault("%lld figures at rest and %lld on the move, of which %lld astray, with the seed %d",
                       (long long)first->at_rest, (long long)first->on_the_move, (long long)first->astray,
                       seed);
    for (int32_t i = 0; i < PLAYERS; i++) witness_free(&witnesses[i]);
    party_close(party);
    return ok;
}

void test_replicas(void) {
    static const char *const games[] = {"tests/data/tiny",
                                        "tests/data/fair",
                                        "examples/harbour/game.xml",
                                        "examples/harbour/market.xml",
                                        "examples/harbour/direct.xml",
                                        "examples/thornwick",
                                        "examples/dusk"};
    const char *asked = getenv("SEEDS");
    int32_t seeds = asked ? (int32_t)strtol(asked, NULL, 10) : 1;
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        bool ok = true;
        for (int32_t seed = 1; ok && seed <= seeds; seed++) ok = stays_true(games[i], seed);
        tap_result(ok, "replicas of %s perceive what local sessions do", games[i]);
    }
}
