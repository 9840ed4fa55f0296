/* A game as a host holds it: its definitions, its world, its pictures, and the handles of all that is in it.
 */
#ifndef API_GAME_H
#define API_GAME_H

#include "api/engine.h"
#include "files/watch.h"
#include "load/load.h"
#include "play/text_play.h"
#include "view/menus/menus.h"

typedef ARRAY(gm_handle) HandleList;

/* What a host has drawn for an object. */
typedef struct Drawing {
    Ref object;
    Picture *picture;
    bool asked; /* An event that asks for another is waiting. */
} Drawing;

typedef struct Game {
    gm_engine *engine;
    gm_handle handle;
    GameDef *def;
    LocalSession local;
    Library library;
    gm_budget budget; /* What the host has set. */
    struct Upkeep *upkeep;
    Faults warnings;
    HandleList entity_handles, image_handles; /* By slot and by index; 0 until a host has seen it. */
    int32_t anchored_images;                  /* How many no longer depend on the working folder. */

    ARRAY(Drawing) drawings; /* By slot. */

    bool added_to; /* Whether the host has added to the definitions. */
    bool watched;
    Watch watch;
    char *reload_faults; /* Why the watched files were not taken up, or NULL. */
    struct Recording *recording;
    struct Replaying *replaying;
    struct HostServer *server;
    struct Debugging *debugging; /* NULL until a debug overlay has been opened. */

    Transcript transcript;
    TextPlay text_play;
    bool watches_output, stops_for_host, needs_host;
    int32_t stretch; /* The busy ticks that a text command has run since the host last had a turn. */
    char *save_hold;
    ARRAY(struct Joined *) joined; /* The players of a shared world whom the host plays itself. */

    Settings settings;
    const char *controls; /* The module that the host has chosen, or NULL. */
    gm_input_handler on_input;
    void *input_context;
    Menus menus;
    struct MenuRunner *runner; /* NULL until they are started. */
    int32_t views;             /* How many show it. While any does, the engine's loop ticks it. */
    int64_t clock;             /* When the loop last did, or NEVER. */

    /* Of one that is played on a server, whose definitions are only borrowed; or else NULL. */
    struct Online *online;
    Session *remote;
} Game;

/* The game, a page, a spot or an object. */
typedef struct Target {
    Game *game;
    Ref ref;
} Target;

/* Sets of KIND_BITs. */
#define ANY_OBJECT KIND_BIT(GM_HANDLE_OBJECT)
#define ANY_PAGE KIND_BIT(GM_HANDLE_PAGE)
#define ANY_ENTITY (KIND_BIT(GM_HANDLE_GAME) | ANY_PAGE | ANY_OBJECT)

static inline World *game_world(const Game *game) {
    return game->local.world;
}

/* What its views show. */
static inline Session *game_session(const Game *game) {
    return game->remote ? game->remote : (Session *)&game->local.session;
}

static inline Viewpoint game_viewpoint(const Game *game) {
    return game_session(game)->kind->viewpoint(game_session(game));
}

/* NULL after setting the engine's error. */
Game *game_start_online(gm_engine *engine, GameDef *def, struct Online *online, Session *remote);
void game_destroy(Game *game);

/* Loads definitions, which are fit to use only if no error is recorded. NULL when memory runs out. */
GameDef *game_load_def(gm_engine *engine, const FileOrigin *origin, Faults *faults);

/* The same for a game that is given to its host. */
bool game_load(gm_engine *engine, const FileOrigin *origin, bool preload, gm_handle *game);

/* The same, with every file decoded too. NULL after setting the engine's error; otherwise `faults` has the
 * warnings. */
GameDef *game_check_def(gm_engine *engine, FileOrigin origin, Faults *faults);
bool game_check(gm_engine *engine, const FileOrigin *origin, const char **warnings);

/* Reads a script that a host gives in a description, if it gives one. */
bool game_add_script(gm_engine *engine, GameDef *def, const char *text, const char *owner, Scripts *scripts);

/* Makes an object in a page or a carrier: by a definition, or once play has begun by a command. It must be
 * freed either way. */
bool game_place_object(Target holder, ObjectDef *object, Ref *made);

/* The cause that what the host now sends or runs shares. */
static inline int64_t game_cause(const Game *game) {
    return game->engine->cause_game == game->handle ? game->engine->cause : 0;
}

/* Pictures are read late, and must still be found if the host changes its working folder meanwhile. */
bool game_anchor_files(Game *game);

/* Each of these sets the engine's error if it fails. What no longer exists has the handle 0. */
bool game_handle_of(Game *game, Ref ref, gm_handle *handle);
bool game_image_handle(Game *game, int32_t image, gm_handle *handle);
bool target_of(gm_engine *engine, gm_handle handle, uint32_t kinds, Target *target);
bool target_apply(Target target, Command command);

/* These two take only the game's own, and turn 0 into nothing. */
bool game_ref_of(Game *game, gm_handle handle, uint32_t kinds, Ref *ref);
bool game_image_of(Game *game, gm_handle handle, int32_t *image);

/* Has the player of one of its sessions act. */
bool game_act(Game *game, LocalSession *local, const char *name, gm_handle target, const gm_value *given);

/* Hands a transcript's lines over to the host. */
bool engine_take_lines(gm_engine *engine, Transcript *transcript, const char **lines);

/* Whether the player has reached an ending. */
bool game_is_over(const Game *game);
/* What text play asks of the game that is its context. A failure is in the engine's error. */
extern const TextHost game_text_host;

/* Turns what a world tells into events. */
WorldHost game_as_host(Game *game);

/* Gives the host an event whose target, listener, sender and player are `refs`, where those are anything. */
void game_add_event(Game *game, gm_event *event, const Ref refs[4], const Params *params, Value value);

/* Each gives the host an event from this game at its present tick. */
void game_tell(Game *game, gm_event event);
void game_warn(Game *game, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
