#include "api/upkeep.h"

#include <string.h>

#include "api/window.h"
#include "base/clock.h"
#include "resource/fetcher.h"
#include "resource/preload.h"
#include "world/foresight.h"

enum { MOST_ASKED = 16, MOST_NEAR = 16, UNSET = -1 };

typedef struct Upkeep {
    int32_t page, closeup; /* That views were last told to paint. */
    bool moved;            /* Nothing has been read ahead from there yet. */
    int32_t asked[MOST_ASKED], asked_count;

    /* As at the last review. */
    int64_t clock, ticks, due;
    uint64_t paintings, revision;
    int32_t views;
} Upkeep;

bool upkeep_start(Game *game) {
    gm_budget_init(&game->budget, sizeof game->budget);
    game->upkeep = malloc(sizeof *game->upkeep);
    if (!game->upkeep || !ARRAY_PUSH(&game->engine->games, game)) return FAIL_MEMORY(&game->engine->error);
    upkeep_restart(game);
    return true;
}

void upkeep_end(Game *game) {
    ARRAY_REMOVE(&game->engine->games, game);
    free(game->upkeep);
}

void upkeep_restart(Game *game) {
    *game->upkeep = (Upkeep){.page = NONE, .closeup = NONE, .clock = clock_now(), .due = NEVER};
}

Budget upkeep_budget(const Game *game) {
    Budget budget = game->def->budget;
    const gm_budget *hosts = &game->budget;
    if (hosts->picture_bytes != UNSET) budget.bytes[SHELF_PICTURES] = hosts->picture_bytes;
    if (hosts->sound_bytes != UNSET) budget.bytes[SHELF_SOUNDS] = hosts->sound_bytes;
    if (hosts->preload != GM_DEFAULT) budget.preload = hosts->preload;
    if (hosts->release_after >= 0)
        budget.release_after =
            hosts->release_after > MAX_RELEASE_SECONDS ? NEVER : (int64_t)(hosts->release_after * 1e9);
    return budget;
}

/* A game that is run flat out ages by its ticks, and one that stands still by the clock. */
static int64_t elapsed(const Game *game, int64_t now) {
    int64_t ticks = clamp64(world_ticks(game_world(game)) - game->upkeep->ticks, 0,
                            (int64_t)MAX_RELEASE_SECONDS * TICKS_A_SECOND);
    return max64(now - game->upkeep->clock, ticks * NANOSECONDS / TICKS_A_SECOND);
}

static Needs needs_of(const Game *game, int32_t page) {
    Needs needs = {0};
    needs_of_scenery(game->def, page, &needs);
    world_foresee(game_world(game), page, &needs);
    return needs;
}

static void claim_shown(Library *library, const ShownPage *shown) {
    if (shown->compositor.valid) review_claim_view(library, shown->compositor.page, &shown->sight);
}

static void claim_views(Game *game) {
    const gm_engine *engine = game->engine;
    for (int32_t i = 0; i < engine->windows.count; i++) {
        for (int32_t j = 0; j < engine->windows.items[i]->views.count; j++) {
            const HostView *view = engine->windows.items[i]->views.items[j];
            if (view->game != game) continue;
            claim_shown(&game->library, &view->view->page);
            claim_shown(&game->library, &view->view->closeup);
        }
    }
}

static bool measure(Game *game, Error *error) {
    Library *library = &game->library;
    Upkeep *upkeep = game->upkeep;
    if (!library_reach_all(library, error)) return false;
    fetcher_collect(library);
    review_begin(library);
    claim_views(game);
    int64_t now = clock_now();
    review_measure(library, elapsed(game, now));
    upkeep->clock = now;
    upkeep->ticks = world_ticks(game_world(game));
    upkeep->paintings = library->paintings;
    upkeep->revision = library_revision(library);
    upkeep->views = game->views;
    return true;
}

static void want_page(const Game *game, Preload *preload, int32_t page, uint8_t claim) {
    Needs needs = needs_of(game, page);
    preload_want(preload, &needs, claim);
    needs_free(&needs);
}

static bool is_among(int32_t page, const int32_t *pages, int32_t count) {
    while (count && pages[count - 1] != page) count--;
    return count > 0;
}

/* All of a page, and then the pages that it leads to. */
static void want_around(const Game *game, Preload *preload, int32_t page) {
    if (page == NONE) return;
    Needs needs = needs_of(game, page);
    int32_t near[MOST_NEAR], count = 0;
    preload_want(preload, &needs, CLAIM_NEAR);
    for (int32_t i = 0; i < needs.pages.count && count < MOST_NEAR; i++) {
        if (is_among(needs.pages.items[i], near, count)) continue;
        near[count++] = needs.pages.items[i];
        want_page(game, preload, needs.pages.items[i], CLAIM_NEAR);
    }
    needs_free(&needs);
}

/* What has been asked for comes before all guesses, so those are made again. */
static Preload look_ahead(Game *game, const Budget *budget) {
    Library *library = &game->library;
    Upkeep *upkeep = game->upkeep;
    if (!upkeep->moved && !upkeep->asked_count) return (Preload){.library = library};
    review_drop_claims(library, CLAIM_NEAR);
    fetcher_drop_unclaimed(library);
    Preload preload = preload_begin(library, budget);
    for (int32_t i = 0; i < upkeep->asked_count; i++)
        want_page(game, &preload, upkeep->asked[i], CLAIM_ASKED);
    if (budget->preload && game->views) {
        want_around(game, &preload, upkeep->closeup);
        want_around(game, &preload, upkeep->page);
    }
    upkeep->moved = false;
    upkeep->asked_count = 0;
    return preload;
}

bool upkeep_review(Game *game, const Budget *budget, Error *error) {
    Upkeep *upkeep = game->upkeep;
    if (!game->views && upkeep->page != NONE) {
        upkeep->page = upkeep->closeup = NONE;
        upkeep->moved = true;
    }
    if (!measure(game, error)) return false;
    Preload preload = look_ahead(game, budget);
    upkeep->due = review_trim(&game->library, budget);
    preload_end(&preload);
    return true;
}

void upkeep_guess_again(Game *game) {
    game->upkeep->moved = true;
}

void upkeep_ask(Game *game, int32_t page) {
    Upkeep *upkeep = game->upkeep;
    if (is_among(page, upkeep->asked, upkeep->asked_count)) return;
    if (upkeep->asked_count == MOST_ASKED)
        memmove(upkeep->asked, upkeep->asked + 1, (size_t)--upkeep->asked_count * sizeof *upkeep->asked);
    upkeep->asked[upkeep->asked_count++] = page;
}

static void claim_coming(Game *game, int32_t page) {
    if (page == NONE) return;
    Needs needs = needs_of(game, page);
    for (int32_t i = 0; i < needs.images.count; i++)
        review_claim(&game->library, needs.images.items[i], CLAIM_COMING);
    needs_free(&needs);
}

/* So that the budget holds while a page is read, and not only afterwards. */
static void make_room(Game *game, int32_t page, int32_t closeup) {
    Budget budget = upkeep_budget(game);
    Error error;
    if (!measure(game, &error)) return;
    claim_coming(game, page);
    claim_coming(game, closeup);
    game->upkeep->due = review_trim(&game->library, &budget);
}

void upkeep_before_shot(Game *game, int32_t page) {
    Viewpoint now = game_viewpoint(game);
    make_room(game, page == NONE ? now.page_def : page, page == NONE ? now.closeup_def : NONE);
    game->library.ledger.grown = true;
}

void upkeep_before_painting(gm_engine *engine) {
    for (int32_t i = 0; i < engine->games.count; i++) {
        Game *game = engine->games.items[i];
        if (!game->views) continue;
        Upkeep *upkeep = game->upkeep;
        Viewpoint now = game_viewpoint(game);
        if (now.page_def == upkeep->page && now.closeup_def == upkeep->closeup) continue;
        make_room(game, now.page_def, now.closeup_def);
        if (upkeep->page != NONE && upkeep->page != now.page_def)
            review_drop_claims(&game->library, CLAIM_ASKED);
        upkeep->page = now.page_def;
        upkeep->closeup = now.closeup_def;
        upkeep->moved = true;
    }
}

/* Whether anything may have come out of use since the last review. */
static bool is_stirred(const Game *game) {
    const Library *library = &game->library;
    const Upkeep *upkeep = game->upkeep;
    return library->paintings != upkeep->paintings || library_revision(library) != upkeep->revision ||
           game->views != upkeep->views || library->ledger.sounding || fetcher_is_busy(library);
}

static bool needs_review(const Game *game, const Budget *budget) {
    const Upkeep *upkeep = game->upkeep;
    if (game->library.ledger.grown || upkeep->moved || upkeep->asked_count ||
        fetcher_has_news(&game->library))
        return true;
    int64_t due =
        is_stirred(game) ? min64(upkeep->due, min64(budget->release_after, NANOSECONDS)) : upkeep->due;
    return due != NEVER && elapsed(game, clock_now()) >= due;
}

void upkeep_after_painting(gm_engine *engine) {
    for (int32_t i = 0; i < engine->games.count; i++) {
        Game *game = engine->games.items[i];
        Budget budget = upkeep_budget(game);
        Error error;
        if (needs_review(game, &budget)) (void)upkeep_review(game, &budget, &error);
    }
}

void upkeep_after_adding(Game *game, size_t bytes) {
    Budget budget = upkeep_budget(game);
    Error error;
    if ((game->library.ledger.bytes[SHELF_PICTURES] += (int64_t)bytes) > budget.bytes[SHELF_PICTURES])
        (void)upkeep_review(game, &budget, &error);
}

int64_t upkeep_rest(const gm_engine *engine) {
    int64_t rest = NEVER, now = clock_now();
    for (int32_t i = 0; i < engine->games.count; i++) {
        const Game *game = engine->games.items[i];
        int64_t due = game->upkeep->due, after = upkeep_budget(game).release_after;
        if (after != NEVER && is_stirred(game)) due = min64(due, max64(after / 4, NANOSECONDS));
        if (due != NEVER) rest = min64(rest, max64(due - elapsed(game, now), 0));
    }
    return rest;
}

void upkeep_hold_down(const Game *game, Library *library) {
    Budget budget = upkeep_budget(game);
    review_measure(library, 1);
    (void)review_trim(library, &budget);
    library->ledger.grown = true;
}
