/* A bad argument to any public function gives an error with a message, changes nothing, and never crashes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "calls.h"

typedef struct Outcome {
    bool spoilt; /* False once the call has no more ways to have the flaw. */
    bool changed;
    gm_status status;
    char message[512];
} Outcome;

static const struct {
    const char *name;
    Flaw flaw;
    gm_status status;
} refusals[] = {
    {"no engine", FLAW_NO_ENGINE, GM_ERROR_ARGUMENT},
    {"NULL", FLAW_NULL, GM_ERROR_ARGUMENT},
    {"a negative count", FLAW_NEGATIVE_COUNT, GM_ERROR_ARGUMENT},
    {"an unset size", FLAW_UNSET_SIZE, GM_ERROR_ARGUMENT},
    {"an unknown member", FLAW_UNKNOWN_MEMBER, GM_ERROR_ARGUMENT},
    {"a handle of 0", FLAW_ZERO_HANDLE, GM_ERROR_HANDLE},
    {"a stale handle", FLAW_STALE_HANDLE, GM_ERROR_HANDLE},
    {"another engine's handle", FLAW_FOREIGN_HANDLE, GM_ERROR_HANDLE},
    {"another game's handle", FLAW_WRONG_GAME, GM_ERROR_HANDLE},
    {"the wrong kind of handle", FLAW_WRONG_KIND, GM_ERROR_HANDLE},
    {"a made-up handle", FLAW_MADE_UP_HANDLE, GM_ERROR_HANDLE},
};

static Fixture foreign;

static uint64_t hash_of(const Fixture *fixture) {
    uint64_t hash = 0;
    (void)gm_game_hash(fixture->engine, fixture->live[GM_HANDLE_GAME], &hash);
    return hash;
}

static Outcome attempt(const Call *call, Flaw flaw, int32_t victim) {
    Trial trial = {.fixture = fixture_create(), .foreign = &foreign, .flaw = flaw, .victim = victim};
    uint64_t before = hash_of(&trial.fixture);
    Outcome outcome = {.status = call->make(&trial)};
    outcome.spoilt = trial.victim < 0;
    snprintf(outcome.message, sizeof outcome.message, "%s",
             gm_engine_error(flaw == FLAW_NO_ENGINE ? NULL : trial.fixture.engine));
    outcome.changed = hash_of(&trial.fixture) != before;
    gm_engine_destroy(trial.fixture.engine);
    return outcome;
}

static bool alike(const Outcome *one, const Outcome *other) {
    return one->status == other->status && strcmp(one->message, other->message) == 0;
}

static bool unexpected(const char *what, int32_t way, const Outcome *outcome) {
    return tap_fault("with %s (way %d) it gave %d, \"%s\"%s", what, way, outcome->status, outcome->message,
                     outcome->changed ? ", and changed the game" : "");
}

static bool refuses_flaws(const Call *call, const Outcome *good) {
    bool ok = true;
    for (int32_t i = 0; i < COUNT_OF(refusals); i++) {
        for (int32_t way = 0;; way++) {
            Outcome bad = attempt(call, refusals[i].flaw, way);
            if (!bad.spoilt) break;
            if (bad.status != refusals[i].status || !bad.message[0] || bad.changed || alike(&bad, good))
                ok = unexpected(refusals[i].name, way, &bad);
        }
    }
    return ok;
}

static bool takes_other_versions(const Call *call, const Outcome *good) {
    Outcome longer = attempt(call, FLAW_LONGER_DESC, 0);
    if (!alike(&longer, good)) return unexpected("a longer description", 0, &longer);
    for (int32_t way = 0;; way++) {
        Outcome shorter = attempt(call, FLAW_SHORTER_DESC, way);
        if (!shorter.spoilt) return true;
        Outcome meant = attempt(call, FLAW_DEFAULT_TAIL, way);
        if (!alike(&shorter, &meant)) return unexpected("a shorter description", way, &shorter);
    }
}

/* These need what the fixture has not, such as an animation, and so are stopped by their last check. With
 * good arguments gm_game_run() would never return. */
static const char *last_check_of(const char *name) {
    static const char *const checks[][2] = {
        {"gm_game_run", "off screen"},
        {"gm_game_reload", "made in code"},
        {"gm_server_create", "play has begun"},
        {"gm_server_find_player", "is not playing"},
        {"gm_admin", "no-server"},
        {"gm_client_trust", "no certificate"},
        {"gm_client_chat", "log in first"},
        {"gm_client_act", "log in first"},
        {"gm_client_click", "log in first"},
        {"gm_client_steer", "log in first"},
        {"gm_client_send", "log in first"},
        {"gm_menus_do", "no menus yet"},
        {"gm_menus_count_slots", "no menus yet"},
        {"gm_menus_get_slot", "no menus yet"},
        {"gm_menus_copy_thumbnail", "no menus yet"},
        {"gm_menus_get_setting", "no menus yet"},
        {"gm_menus_set_setting", "no menus yet"},
        {"gm_animation_advance", "not an animation"},
        {"gm_animation_seek", "not an animation"},
        {"gm_animation_play", "not an animation"},
        {"gm_animation_pause", "not an animation"},
        {"gm_animation_set_plays", "not an animation"},
        {"gm_picture_resize", "while a game"},
        {"gm_picture_set_palette", "no palette"},
        {"gm_picture_cycle_palette", "no palette"},
        {"gm_picture_unlock", "not locked"},
        {"gm_picture_invalidate", "not drawn by the host"},
        {"gm_widget_get_picture", "not drawn by the host"},
        {"gm_widget_repaint", "not drawn by the host"},
        {"gm_font_load", "not a TrueType"},
        {"gm_font_load_memory", "not a TrueType"},
        {"gm_sound_read", "goes to the device"},
    };
    for (int32_t i = 0; i < COUNT_OF(checks); i++)
        if (strcmp(checks[i][0], name) == 0) return checks[i][1];
    return NULL;
}

static bool checks_arguments(const Call *call) {
    const char *last_check = last_check_of(call->name);
    Outcome good = attempt(call, FLAW_NONE, 0);
    if (last_check ? !strstr(good.message, last_check) : good.status != GM_OK)
        return unexpected("good arguments", 0, &good);
    return refuses_flaws(call, &good) && takes_other_versions(call, &good);
}

static bool has_call(const char *name) {
    /* These take no engine or give no status. */
    static const char others[] =
        " gm_engine_create gm_engine_destroy gm_engine_error gm_engine_kernels gm_handle_kind gm_version"
        " gm_memory_keep gm_memory_drop ";
    for (const Call *call = calls; call->name; call++)
        if (strcmp(call->name, name) == 0) return true;
#define IS_INIT(desc) || strcmp(name, "gm_" #desc "_init") == 0
    return strstr(others, name) EACH_DESC(IS_INIT);
}

static bool covers_every_export(void) {
    FILE *file = fopen(source_path("libgame/libgame.map"), "r");
    if (!file) return tap_fault("cannot read libgame.map; set srcdir to the top of the source");
    int32_t found = 0, missing = 0;
    for (char word[128]; fscanf(file, "%127s", word) == 1;) {
        if (strncmp(word, "gm_", 3) != 0) continue;
        word[strcspn(word, ";")] = '\0';
        found++;
        if (!has_call(word))
            missing += !tap_fault("%s needs a line in calls.c, or in fixture.h if it is an init call", word);
    }
    fclose(file);
    return found && !missing;
}

int main(void) {
    /* A description that is cut short no longer asks to be off screen. */
    setenv("LIBGAME_PRESENT", "offscreen", 1);
    setenv("XDG_DATA_HOME", "/dev/null", 1);
    foreign = fixture_create();
    for (const Call *call = calls; call->name; call++)
        tap_result(checks_arguments(call), "%s checks its arguments", call->name);
    tap_result(covers_every_export(), "every exported function is tried");
    gm_engine_destroy(foreign.engine);
    return tap_finish();
}
