#include "trial.h"

#include <string.h>

enum { JUNK = 0xa5, EXTRA_WORDS = 2 };

/* Gives which of an argument's ways to have a flaw it is to take, or -1 for none. */
static int32_t way_to_spoil(Trial *trial, Flaw flaw, int32_t ways) {
    if (trial->flaw != flaw || trial->victim < 0) return -1;
    int32_t way = trial->victim;
    trial->victim -= ways;
    return way < ways ? way : -1;
}

static bool spoils(Trial *trial, Flaw flaw) {
    return way_to_spoil(trial, flaw, 1) == 0;
}

gm_engine *trial_engine(Trial *trial) {
    return spoils(trial, FLAW_NO_ENGINE) ? NULL : trial->fixture.engine;
}

gm_handle trial_handle(Trial *trial, int32_t kind, uint32_t allowed) {
    const Fixture *fixture = &trial->fixture;
    gm_handle live = fixture->live[kind];
    if (!(allowed & OPTIONAL) && spoils(trial, FLAW_ZERO_HANDLE)) return 0;
    if (allowed & KIND(OBJECT) && spoils(trial, FLAW_STALE_HANDLE)) return fixture->dead_object;
    if (allowed & SAME_GAME && spoils(trial, FLAW_WRONG_GAME)) return fixture->of_other_game[kind];
    if (spoils(trial, FLAW_FOREIGN_HANDLE)) return trial->foreign->live[kind];
    for (int32_t other = GM_HANDLE_PICTURE; other < HANDLE_KINDS; other++) {
        if (allowed >> other & 1 && spoils(trial, FLAW_STALE_HANDLE)) return fixture->stale[other];
        if (!(allowed >> other & 1) && spoils(trial, FLAW_WRONG_KIND)) return fixture->live[other];
    }
    const gm_handle made_up[] = {1,
                                 UINT64_MAX,
                                 live + 1000,
                                 live | 0xffffff,
                                 live ^ UINT64_C(1) << 40,
                                 live | UINT64_C(15) << 44,
                                 (uint32_t)live};
    int32_t way = way_to_spoil(trial, FLAW_MADE_UP_HANDLE, COUNT_OF(made_up));
    return way < 0 ? live : made_up[way];
}

gm_handle trial_server(Trial *trial) {
    const Fixture *fixture = &trial->fixture;
    if (spoils(trial, FLAW_ZERO_HANDLE)) return 0;
    if (spoils(trial, FLAW_WRONG_KIND)) return fixture->live[GM_HANDLE_GAME];
    gm_server_desc desc = fixture->defaults.server_desc;
    desc.listen = "127.0.0.1:0";
    desc.data = host_scratch_folder();
    gm_handle game, server;
    MUST(gm_game_load, fixture->engine, source_path("tests/data/tiny"), &game);
    MUST(gm_server_create, fixture->engine, game, &desc, &server);
    if (spoils(trial, FLAW_STALE_HANDLE)) MUST(gm_destroy, fixture->engine, game);
    return server;
}

gm_handle trial_client(Trial *trial) {
    const Fixture *fixture = &trial->fixture;
    if (spoils(trial, FLAW_ZERO_HANDLE)) return 0;
    if (spoils(trial, FLAW_WRONG_KIND)) return fixture->live[GM_HANDLE_GAME];
    gm_handle client;
    MUST(gm_client_create, fixture->engine, &fixture->good.client_desc, &client);
    if (spoils(trial, FLAW_STALE_HANDLE)) MUST(gm_destroy, fixture->engine, client);
    return client;
}

bool trial_drops_pointer(Trial *trial) {
    return spoils(trial, FLAW_NULL);
}

int32_t trial_count(Trial *trial, int32_t count) {
    return spoils(trial, FLAW_NEGATIVE_COUNT) ? -1 : count;
}

size_t trial_size(Trial *trial, size_t size) {
    const size_t unset[] = {0, 3, size + 1, SIZE_MAX, SIZE_MAX - 7};
    int32_t way = way_to_spoil(trial, FLAW_UNSET_SIZE, COUNT_OF(unset));
    return way < 0 ? size : unset[way];
}

const void *trial_desc(Trial *trial, const void *good) {
    const char *defaults =
        (const char *)&trial->fixture.defaults + ((const char *)good - (const char *)&trial->fixture.good);
    size_t *desc = trial->desc, size = *(const size_t *)good, words = size / sizeof *desc;
    memset(desc, JUNK, sizeof trial->desc);
    memcpy(desc, good, size);
    desc[0] = trial_size(trial, size);

    bool unknown = spoils(trial, FLAW_UNKNOWN_MEMBER);
    if (unknown || spoils(trial, FLAW_LONGER_DESC)) {
        desc[0] = size + EXTRA_WORDS * sizeof *desc;
        memset(desc + words, 0, EXTRA_WORDS * sizeof *desc);
        desc[words + EXTRA_WORDS - 1] = unknown;
    }
    for (size_t kept = 1; kept < words; kept++) {
        size_t end = kept * sizeof *desc;
        if (spoils(trial, FLAW_DEFAULT_TAIL)) memcpy(desc + kept, defaults + end, size - end);
        if (!spoils(trial, FLAW_SHORTER_DESC)) continue;
        desc[0] = end;
        memset(desc + kept, JUNK, size - end);
    }
    return desc;
}
