/* A game in play: a pure function of its definitions, its commands and its count of ticks. */
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H

#include "base/buffer.h"
#include "model/session.h"
#include "script/program.h"
#include "world/kind.h"
#include "world/walk/walk_map.h"

/* So that the count of ticks, and any wait after it, fits a Number. */
#define MAX_TICKS INT64_C(100000000000000)

typedef struct World World;

/* A message as it reaches a host that listens for it. All of it is borrowed. */
typedef struct Delivery {
    const char *name;
    Ref target, listener, sender, player;
    const Params *params;
    int64_t cause;
} Delivery;

typedef enum ReportType {
    /* What a player perceives. `text` is a phrase, or the title of `subject`. */
    REPORT_SPEECH,
    REPORT_NARRATION,
    REPORT_OPTION, /* `number` counts from 1. */
    REPORT_QUESTION,
    REPORT_PAGE,
    REPORT_GOT, /* `number` is how many. */
    REPORT_DROPPED,
    REPORT_LOST, /* By another player's doing. */
    REPORT_EQUIPPED,
    REPORT_UNEQUIPPED,
    REPORT_END,
    REPORT_SOUND,
    /* What is the host's business. */
    REPORT_FAULT,   /* `text` is FILE:LINE:COLUMN: cause. */
    REPORT_WORD,    /* The run `number` waits for COMMAND_REPLY to the word `text`, with `params`. */
    REPORT_DONE,    /* The host's run `number` has ended: `text` is how, and `value` is what it returned. */
    REPORT_CHANGED, /* `subject`, which the host draws, was born or has changed. */
    REPORT_PRELOAD, /* The page whose definition is `number` is likely to come next. */
    REPORT_MENU,    /* The player's menus are to do the action `text`. */
    REPORT_LEFT, /* Nothing waits any more for `player`, who is away and called `text`. With `number` 1, their
                    character has been removed instead. */
} ReportType;

/* All of it is borrowed. */
typedef struct Report {
    ReportType type;
    Ref player, subject;
    Value text, value;
    int64_t number, cause;
    const Params *params;
    bool passing;  /* Narration that nothing waits for. */
    Ref addressee; /* Of speech that is overheard: the other player who set it off, if any did. */
} Report;

/* Each is called during a tick or a command, and may read the world but not change it. Any may be NULL. */
typedef struct WorldHost {
    void (*hear)(void *context, const Delivery *delivery);
    void (*report)(void *context, const Report *report);
    void *context;
    void (*trace)(void *context, const Delivery *delivery); /* Every message, whoever listens. */
} WorldHost;

/* A host carries out a word if it listens at the game for its usage and this, which no message can be named.
 */
#define WORD_MARK "!"

/* What the engine itself says to players. Translations go by this text. */
typedef enum Remark {
    REMARK_NO_WAY,
    REMARK_NOTHING_SPECIAL,
    REMARK_NO_ANSWER,
    REMARK_NOTHING_HAPPENS,
    REMARK_NO_LONGER,
    REMARKS
} Remark;

extern const char *const world_remarks[REMARKS];

/* The definitions are borrowed, and must be free of faults. */
World *world_create(const GameDef *game, Error *error);
void world_destroy(World *world);
void world_set_host(World *world, WorldHost host);

/* The words and names that a game's scripts are read with. */
Vocabulary world_vocabulary(const GameDef *game);

/* A host that adds to the definitions says so with these. Objects can be defined only until play has begun;
 * the new one is the last. */
bool world_add_page(World *world, int32_t page_def, Ref *page, Error *error);
bool world_add_object(World *world, Ref holder, Ref *made, Error *error);
void world_ground_changed(World *world, int32_t ground);
void world_actions_changed(World *world, int32_t image);

/* Fills in where a new definition goes, if the holder can take it. */
bool world_place_def(const World *world, Ref holder, ObjectDef *def, Error *error);

/* Play begins with the first tick, act or run, or with this. */
void world_begin(World *world);
bool world_has_begun(const World *world);

/* The cause of all that the first page's `enter` sets off. */
enum { OPENING_CAUSE = 1 };

/* What came of a command. */
typedef struct Applied {
    Ref made;       /* By COMMAND_CREATE, or the character of COMMAND_JOIN. */
    int64_t number; /* The cause of an act, or the id of a run that waits or of a new track. */
    Value value;    /* Owned: what a run returned without waiting, */
    bool faulted;   /* or else its fault. */
} Applied;

/* A command that is refused changes nothing. `applied` is zeroed, or NULL. */
bool world_apply(World *world, const Command *command, Applied *applied, Error *error);

/* The next tick that has more to do than be counted, or NEVER. Those before it cost nothing. */
int64_t world_next_work(const World *world);

/* A tick delivers the messages that wait, moves what moves, and runs all that is then due or sent. With no
 * ticks, only the first of these is done. */
bool world_tick(World *world, int64_t ticks, Error *error);
int64_t world_ticks(const World *world);

/* Wherever a `player` is asked for, nothing means the game's own. */

/* Whether the player walks or watches a cut-scene, or anything with that cause goes on and is not waiting for
 * the player. */
bool world_is_busy(const World *world, Ref player, int64_t cause);

/* Whether a cut-scene is being skipped, so that ticks should run as fast as they can. One that waits for the
 * host does so at the usual pace. After so many ticks a skip gives up. */
bool world_is_rushing(const World *world);
enum { LONGEST_SKIP = 10 * 60 * TICKS_A_SECOND };

/* Whether messages wait, so that a tick of no length would do something. */
bool world_has_messages(const World *world);

/* The game itself, as something that has fields, parameters and contents. */
Ref world_root(void);

/* No Ref has a slot past this. */
int32_t world_slot_count(const World *world);

/* NULL for what no longer exists. The rest take only what does. */
const Kind *world_kind(const World *world, Ref ref);

/* Where what is in each slot was defined. It has no file, and `ref` may not be set, if that is nowhere. */
Place world_definition_at(const World *world, int32_t slot, Ref *ref);
int32_t world_page_def(const World *world, Ref page);
Vec world_position(const World *world, Ref ref);
const Params *world_params(const World *world, Ref ref);

/* The value is owned. */
bool world_get(const World *world, Ref ref, const char *field, Value *value, Error *error);

/* What players know it as, and what authors do. */
const char *world_title(const World *world, Ref ref);
const char *world_label(const World *world, Ref ref);

/* Whether it is of a kind, is like a prototype, or has a name. */
bool world_is(const World *world, Ref ref, const char *sort);

/* Whether it is an object that can be moved. */
bool world_check_object(const World *world, Ref ref, Error *error);

/* As world_apply() of each in turn. Their objects have passed that check, and their points are in range. */
bool world_apply_all(World *world, CommandType type, const Placing *placings, int32_t count, Error *error);

/* What something holds, oldest first. False when memory runs out. */
bool world_contents(const World *world, Ref holder, Refs *contents);

/* Finds "door" or "door of cellar", looking first on `near` if that is a page, else on the page in play. */
bool world_find(const World *world, Ref near, const char *name, Ref *found, Error *error);

/* Checks a name that must be the only one in the game, as a page's or a prototype's is. */
bool world_check_unique_name(const World *world, const char *name, Error *error);

/* Works out an expression as the game's script would, and changes nothing. The value is owned. `text`, which
 * may be NULL, gets it as `print` writes it. */
bool world_evaluate(World *world, Ref player, const char *expression, Value *value, bool *truth, Buffer *text,
                    Error *error);

/* Reports the page in view again, and the open choice or question. */
void world_recap(const World *world, Ref player, bool page, bool open);

/* The open choice, as a list of phrases, or the open question; otherwise none. The value is owned. */
Value world_prompt(const World *world, Ref player, bool choice);

/* Whether an object that lies on a page, or is carried, is there for that player. */
bool world_is_seen(const World *world, Ref player, Ref ref);

/* Whether a script or the host would handle that act on an object. */
bool world_handles(const World *world, Ref ref, const char *name);

/* Whether anything would handle that key. */
bool world_wants_key(const World *world, Ref player, const char *key);

/* Whether an object's script takes the player to another page; `page` gets that, if the script names it. */
bool world_is_way_out(const World *world, Ref ref, Ref *page);

/* NONE for a point that is off the page. */
int32_t world_ground_at(const World *world, Ref page, Vec point);
WalkResult world_find_path(World *world, Ref page, Number radius, Vec start, Vec goal, bool settle,
                           Path *path);

/* Has views paint an object again, although nothing about it has changed here. */
void world_touch(World *world, Ref ref);

/* False if that track is not playing. */
bool world_track(const World *world, int64_t id, HeardTrack *found);

/* The ids of those that are, oldest first; 0 past the last. */
int64_t world_track_at(const World *world, int32_t index);

/* These are the session's. */
bool world_listen(const World *world, Ref player, HeardTracks *tracks);
Viewpoint world_viewpoint(const World *world, Ref player);
bool world_locate(const World *world, Ref ref, Bearing *bearing);
Ref world_faced(const World *world, Ref player, uint32_t offers);
bool world_units(const World *world, Ref player, int32_t page_def, Units *units);
bool world_perceive(const World *world, Ref player, int32_t page_def, Rect area, Sight *sight);

#endif
