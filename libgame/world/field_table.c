/* The table of fields, and what reading and setting each does. */
#include <string.h>

#include "base/limits.h"
#include "model/phrase.h"
#include "world/behaviour.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/gliding.h"
#include "world/inventory.h"
#include "world/looks.h"
#include "world/motion.h"
#include "world/names.h"
#include "world/page.h"
#include "world/playback.h"
#include "world/player.h"
#include "world/pose.h"
#include "world/runs.h"
#include "world/separate/belonging.h"
#include "world/separate/clones.h"
#include "world/staging/transitions.h"
#include "world/staging/turning.h"
#include "world/walking.h"

#define GETTER(name, ...)                                                                                    \
    static Value name(const World *world, const Entity *entity) {                                            \
        (void)world, (void)entity;                                                                           \
        return __VA_ARGS__;                                                                                  \
    }

#define SETTER(name, ...)                                                                                    \
    static void name(World *world, Entity *entity, Value value) {                                            \
        (void)world, (void)entity, (void)value;                                                              \
        __VA_ARGS__;                                                                                         \
    }

static Size size_of(const World *world, const Entity *entity) {
    return entity->page ? entity->page->size : game_def_view(world->game);
}

static Value get_page(const World *world, const Entity *entity) {
    const Page *page = entity->page;
    if (entity->kind == &kind_game) page = player_page(world, player_at_hand(world));
    return page ? value_ref(ref_of(world, entity_at(world, page->slot))) : (Value){0};
}

static Value get_options(const World *world, const Entity *entity) {
    (void)entity;
    Value phrases = world_prompt(world, player_at_hand(world), true), plain[MAX_OPTIONS], list = {0};
    int32_t count = min32(value_count(phrases), MAX_OPTIONS);
    Error ignored;
    for (int32_t i = 0; i < count; i++) plain[i] = value_text(phrase_plain(value_item(phrases, i)));
    if (count) (void)value_list(plain, count, &list, &ignored);
    value_release(&phrases);
    return list;
}

static Value get_question(const World *world, const Entity *entity) {
    (void)entity;
    Value phrase = world_prompt(world, player_at_hand(world), false), plain = {0};
    Error ignored;
    if (phrase.type) (void)value_copy(value_text(phrase_plain(phrase)), &plain, &ignored);
    value_release(&phrase);
    return plain;
}

static Value get_area(const World *world, const Entity *entity) {
    (void)world;
    Rect area = entity->area;
    Value sides[] = {value_whole(area.x), value_whole(area.y), value_whole(area.w), value_whole(area.h)},
          list;
    Error ignored;
    (void)value_list(sides, COUNT_OF(sides), &list, &ignored);
    return list;
}

/* The game's are its player's. */
static const Entity *actor_of(const World *world, const Entity *entity) {
    return entity->kind == &kind_game ? player_actor(world, player_at_hand(world)) : entity;
}

/* To the nearest that a Number holds. None for an image that has no length. */
static Value seconds_of(const World *world, const Entity *entity, int64_t microseconds) {
    const int64_t least = microseconds_of_seconds(1);
    return playback_length(world, entity) ? value_number((microseconds + least / 2) / least) : (Value){0};
}

GETTER(get_kind, value_text(entity->kind->name))
GETTER(get_name, value_text(clones_original(world, entity)->name))
GETTER(get_title, value_text(entity_title(world, entity)))
GETTER(get_width, value_whole(size_of(world, entity).w))
GETTER(get_height, value_whole(size_of(world, entity).h))
GETTER(get_player, value_ref(player_character(world, player_at_hand(world))))
GETTER(get_ticks, value_whole(world->tick))
GETTER(get_carrier, value_ref(ref_of(world, entity_carrier(world, entity))))
GETTER(get_x, value_number(entity->at.x))
GETTER(get_y, value_number(entity->at.y))
GETTER(get_vx, value_number(entity->velocity.x))
GETTER(get_vy, value_number(entity->velocity.y))
GETTER(get_visible, value_truth(entity->visible))
GETTER(get_speed, value_number(entity->speed))
GETTER(get_radius, value_number(entity->radius))
GETTER(get_facing, value_text(facing_name(entity->facing)))
GETTER(get_image, value_text(entity->image == NONE ? NULL : image_of(world, entity)->name))
GETTER(get_action, value_text(pose_action(world, entity) ? pose_action(world, entity)->name : NULL))
GETTER(get_frame, value_whole(pose_frame(world, entity, &(int64_t){NEVER})))
GETTER(get_walking, value_truth(entity->walk != NULL))
GETTER(get_follows,
       value_ref(ref_of(world, names_meant_by(world, entity, trait(world, entity, FIELD_FOLLOWS)))))
GETTER(get_weapon, value_ref(ref_of(world, inventory_weapon(world, entity))))
GETTER(get_slot, value_text(*inventory_slot(world, entity) ? inventory_slot(world, entity) : NULL))
GETTER(get_in_cutscene,
       value_truth(runs_in_cutscene(world, entity->kind == &kind_game ? player_at_hand(world)
                                                                      : ref_of(world, entity))))
GETTER(get_closeup, trait(world, actor_of(world, entity), FIELD_CLOSEUP))
GETTER(get_time, seconds_of(world, entity, playback_time(world, entity)))
GETTER(get_length, seconds_of(world, entity, playback_length(world, entity)))
GETTER(get_loop, value_truth(playback_loops(world, entity)))
GETTER(get_ending, trait(world, actor_of(world, entity), FIELD_ENDING))

static void set_title(World *world, Entity *entity, Value value) {
    char *title = value.type ? text_copy(value.text) : NULL;
    if (!world_got(world, title || !value.type)) return;
    free(entity->title);
    entity->title = title;
}

static void set_visible(World *world, Entity *entity, Value value) {
    bool appears = value.truth && !entity->visible;
    entity->visible = value.truth;
    page_update(world, entity);
    looks_dress(world, entity);
    if (appears) pose_begin(world, entity);
}

static void set_facing(World *world, Entity *entity, Value value) {
    Error ignored;
    (void)facing_parse(value.text, &entity->facing, &ignored);
    pose_update(world, entity);
}

static void set_image(World *world, Entity *entity, Value value) {
    trait_store(world, entity, FIELD_RESTING_IMAGE, (Value){0});
    int32_t before = entity->image;
    pose_set_image(world, entity, value.type ? table_get(&world->game->image_names, value.text) : NONE);
    if (entity->image != before && !playback_length(world, entity)) pose_begin(world, entity);
    playback_steer(world, entity);
}

static void set_area(World *world, Entity *entity, Value value) {
    int32_t sides[4];
    for (int32_t i = 0; i < COUNT_OF(sides); i++)
        sides[i] = (int32_t)clamp64(number_floor(value_as_number(value_item(value, i))), -2 * MAX_COORDINATE,
                                    2 * MAX_COORDINATE);
    entity->area = (Rect){sides[0], sides[1], sides[2], sides[3]};
    page_refresh(world, entity);
}

static void set_quantity(World *world, Entity *entity, Value value) {
    Error error;
    if (value.number || entity->removed || !world_got(world, object_remove(world, entity, &error))) return;
    /* As with `remove`, it stays for the handler that is going. */
    const Entity *actor = entity_of(world, world->actor);
    for (Run *run = actor ? actor->first_run : NULL; run; run = run->next)
        if (run->wait == WAIT_READY && run->due == NEVER) run_pin(run, entity);
}

/* The trait says only where it first starts. The length, as it is read, means the very end. */
static void set_time(World *world, Entity *entity, Value value) {
    Number seconds = value_as_number(value);
    bool at_end = seconds && seconds >= value_as_number(get_length(world, entity));
    trait_store(world, entity, FIELD_TIME, (Value){0});
    playback_seek(world, entity, at_end ? playback_length(world, entity) : microseconds_of_seconds(seconds));
}

SETTER(set_player, player_set(world, entity_of(world, value_as_ref(value))))
SETTER(set_x, motion_place(world, entity, (Vec){value.number, entity->at.y}))
SETTER(set_y, motion_place(world, entity, (Vec){entity->at.x, value.number}))
SETTER(set_vx, entity->velocity.x = value.number, motion_wake(world, entity))
SETTER(set_vy, entity->velocity.y = value.number, motion_wake(world, entity))
SETTER(set_speed, entity->speed = value.number, motion_wake(world, entity))
SETTER(set_radius, entity->radius = value.number, walking_doubt(entity), page_refresh(world, entity))
SETTER(repose, pose_update(world, entity))
SETTER(replay, pose_update(world, entity), playback_steer(world, entity), pose_begin(world, entity))
SETTER(steer, playback_steer(world, entity))
SETTER(refresh, page_refresh(world, entity))
SETTER(redraw, looks_refresh(world, entity))
SETTER(redress, looks_dress(world, entity))
SETTER(rewind_page,
       if (entity->kind == &kind_game || entity->page->def == world->page_in_play) turning_wind(world))
SETTER(reshare, belonging_refresh(world, entity))
SETTER(set_path, gliding_restart(world, entity))
SETTER(set_path_mode, gliding_change_mode(world, entity))
SETTER(rethink, behaviour_changed(world, entity))

enum {
    PLACED = KIND_OBJECT | KIND_SPOT,
    ALL = PLACED | KIND_PAGE | KIND_GAME,
    SET = FIELD_FOR_HOSTS | FIELD_FOR_SCRIPTS,
    MEMBER = SET | FIELD_REQUIRED,
    GIVEN =
        FIELD_TRAIT | FIELD_ATTRIBUTE | FIELD_FOR_HOSTS, /* By a definition or a host, and not by scripts. */
    OPEN = GIVEN | FIELD_FOR_SCRIPTS,
    KEPT = FIELD_TRAIT | FIELD_HIDDEN,
    HEARD = OPEN | FIELD_AUDIBLE,
};

#define RANGE(from, to) .least = (from)*NUMBER_ONE, .most = (to)*NUMBER_ONE
#define FAR RANGE(-MAX_COORDINATE, MAX_COORDINATE)
#define USUALLY(whole) .usual = {.type = VALUE_NUMBER, .number = (whole)*NUMBER_ONE}
#define USUALLY_TEXT(words) .usual = {.type = VALUE_TEXT, .text = (words)}
#define USUALLY_FALSE .usual = {.type = VALUE_TRUTH}

const Field fields[FIELD_COUNT] = {
    [FIELD_KIND] = {"kind", ALL, 0, TYPE_TEXT, .get = get_kind},
    [FIELD_NAME] = {"name", PLACED | KIND_PAGE, 0, TYPE_TEXT, .get = get_name},
    [FIELD_TITLE] = {"title", ALL, FIELD_CORE | SET, TYPE_TEXT, .get = get_title, .set = set_title},
    [FIELD_DESCRIPTION] = {"description", KIND_OBJECT | KIND_PAGE, OPEN, TYPE_TEXT, .get = NULL},
    [FIELD_WIDTH] = {"width", KIND_GAME | KIND_PAGE, 0, TYPE_WHOLE, .get = get_width},
    [FIELD_HEIGHT] = {"height", KIND_GAME | KIND_PAGE, 0, TYPE_WHOLE, .get = get_height},
    [FIELD_PLAYER] = {"player", KIND_GAME, SET, TYPE_OBJECT, .get = get_player, .set = set_player},
    [FIELD_TICKS] = {"ticks", KIND_GAME, 0, TYPE_WHOLE, .get = get_ticks},
    [FIELD_OPTIONS] = {"options", KIND_GAME, FIELD_MADE, TYPE_ANY, .get = get_options},
    [FIELD_QUESTION] = {"question", KIND_GAME, FIELD_MADE, TYPE_TEXT, .get = get_question},
    [FIELD_PAGE] = {"page", PLACED | KIND_GAME, FIELD_CORE, TYPE_OBJECT, .get = get_page},
    [FIELD_CARRIER] = {"carrier", KIND_OBJECT, 0, TYPE_OBJECT, .get = get_carrier},
    [FIELD_X] = {"x", PLACED, FIELD_CORE | MEMBER, TYPE_NUMBER, FAR, .get = get_x, .set = set_x},
    [FIELD_Y] = {"y", PLACED, FIELD_CORE | MEMBER, TYPE_NUMBER, FAR, .get = get_y, .set = set_y},
    [FIELD_VX] = {"vx", KIND_OBJECT, FIELD_CORE | MEMBER, TYPE_NUMBER, FAR, .get = get_vx, .set = set_vx},
    [FIELD_VY] = {"vy", KIND_OBJECT, FIELD_CORE | MEMBER, TYPE_NUMBER, FAR, .get = get_vy, .set = set_vy},
    [FIELD_VISIBLE] = {"visible", KIND_OBJECT, FIELD_CORE | MEMBER, TYPE_TRUTH, .get = get_visible,
                       .set = set_visible},
    [FIELD_SPEED] = {"speed", KIND_OBJECT, MEMBER, TYPE_NUMBER, RANGE(0, MAX_SPEED), .get = get_speed,
                     .set = set_speed},
    [FIELD_RADIUS] = {"radius", KIND_OBJECT, MEMBER, TYPE_NUMBER, RANGE(0, MAX_RADIUS), .get = get_radius,
                      .set = set_radius},
    [FIELD_FACING] = {"facing", KIND_OBJECT, MEMBER, TYPE_FACING, .get = get_facing, .set = set_facing},
    [FIELD_IMAGE] = {"image", KIND_OBJECT, SET, TYPE_IMAGE, .get = get_image, .set = set_image},
    [FIELD_ACTION] = {"action", KIND_OBJECT, 0, TYPE_TEXT, .get = get_action},
    [FIELD_FRAME] = {"frame", KIND_OBJECT, OPEN, TYPE_WHOLE, RANGE(0, MAX_PICTURE_PIXELS), .get = get_frame,
                     .set = repose},
    [FIELD_WALKING] = {"walking", KIND_OBJECT, 0, TYPE_TRUTH, .get = get_walking},
    [FIELD_NOTICES] = {"notices", KIND_OBJECT | KIND_PAGE, GIVEN, TYPE_CHOICE, .choices = "players all",
                       USUALLY_TEXT("players"), .set = refresh},
    [FIELD_SIGHT] = {"sight", KIND_OBJECT, GIVEN, TYPE_NUMBER, RANGE(0, MAX_PAGE_SIDE), .set = refresh},
    [FIELD_APPROACH] = {"approach", KIND_OBJECT, GIVEN, TYPE_POINT, .get = NULL},
    [FIELD_FOLLOWS] = {"follows", KIND_CARRIES, OPEN, TYPE_OBJECT, .get = get_follows, .set = rethink},
    [FIELD_WANDERS] = {"wanders", KIND_CARRIES, OPEN, TYPE_NUMBER, RANGE(0, MAX_PAGE_SIDE), .set = rethink},
    [FIELD_PATROLS] = {"patrols", KIND_CARRIES, OPEN, TYPE_OBJECTS, .set = rethink},
    [FIELD_WEAPON] = {"weapon", KIND_CARRIES, 0, TYPE_OBJECT, .get = get_weapon},
    [FIELD_CLOSEUP] = {"closeup", KIND_CARRIES | KIND_GAME, FIELD_TRAIT, TYPE_OBJECT, .get = get_closeup},
    [FIELD_ENDING] = {"ending", KIND_CARRIES | KIND_GAME, FIELD_TRAIT, TYPE_TEXT, .get = get_ending},
    [FIELD_QUANTITY] = {"quantity", KIND_PORTABLE, OPEN, TYPE_WHOLE, RANGE(0, MAX_QUANTITY), USUALLY(1),
                        .set = set_quantity},
    [FIELD_SLOT] = {"slot", KIND_PORTABLE, GIVEN, TYPE_TEXT, .get = get_slot},
    [FIELD_EQUIPPED] = {"equipped", KIND_PORTABLE, FIELD_TRAIT | FIELD_ATTRIBUTE, TYPE_TRUTH, USUALLY_FALSE},
    [FIELD_REACH] = {"reach", KIND_ARMS, OPEN, TYPE_NUMBER, RANGE(1, MAX_PAGE_SIDE), USUALLY(24)},
    [FIELD_RATE] = {"rate", KIND_ARMS, OPEN, TYPE_NUMBER, NUMBER_ONE / 1000, TICKS_A_SECOND *NUMBER_ONE,
                    USUALLY(1)},
    [FIELD_DAMAGE] = {"damage", KIND_ARMS, OPEN, TYPE_NUMBER, RANGE(-MAX_QUANTITY, MAX_QUANTITY), USUALLY(1)},
    [FIELD_PROJECTILE] = {"projectile", KIND_ARMS, GIVEN, TYPE_PROTOTYPE, .get = NULL},
    [FIELD_THEN] = {"then", KIND_PLAYS, GIVEN, TYPE_CHOICE, .choices = "loop stop die", USUALLY_TEXT("loop"),
                    .set = replay},
    [FIELD_HOVER] = {"hover", KIND_PRESSED, GIVEN | FIELD_SHARED_IMAGE, TYPE_IMAGE, .set = refresh},
    [FIELD_PRESSED] = {"pressed", KIND_PRESSED, GIVEN | FIELD_SHARED_IMAGE, TYPE_IMAGE, .set = refresh},
    [FIELD_SOUND] = {"sound", KIND_PRESSED | KIND_ARMS, GIVEN, TYPE_SOUND, .get = NULL},
    [FIELD_VIDEO] = {"video", KIND_PRESSED, GIVEN, TYPE_IMAGE, .get = NULL},
    [FIELD_GROUND] = {"ground", KIND_SCENERY, OPEN, TYPE_GROUND, .set = refresh},
    [FIELD_OVER] = {"over", KIND_SCENERY, GIVEN, TYPE_TRUTH, USUALLY_FALSE, .set = refresh},
    [FIELD_OPACITY] = {"opacity", KIND_OBJECT, OPEN, TYPE_NUMBER, RANGE(0, 1), USUALLY(1), .set = redraw},
    [FIELD_BRIGHTNESS] = {"brightness", KIND_OBJECT, OPEN, TYPE_NUMBER, RANGE(-1, 1), USUALLY(0),
                          .set = redraw},
    [FIELD_TINT] = {"tint", KIND_OBJECT, OPEN, TYPE_COLOR, USUALLY_TEXT("#ffffff"), .set = redraw},
    [FIELD_FLIP] = {"flip", KIND_OBJECT, OPEN, TYPE_CHOICE, .choices = "none x y both", USUALLY_TEXT("none"),
                    .set = redraw},
    [FIELD_SCALE] = {"scale", KIND_OBJECT, OPEN, TYPE_NUMBER, RANGE(0, MAX_SCALE), USUALLY(1), .set = redraw},
    [FIELD_FADE] = {"fade", KIND_OBJECT, OPEN, TYPE_NUMBER, RANGE(0, 1), USUALLY(1), .set = redraw},
    [FIELD_WORN] = {"worn", KIND_PORTABLE, GIVEN | FIELD_SHARED_IMAGE, TYPE_IMAGE, .set = redress},
    [FIELD_PERSPECTIVE] = {"perspective", KIND_PAGE, OPEN, TYPE_SCALES, NUMBER_ONE / 100,
                           MAX_SCALE *NUMBER_ONE, .set = redraw},
    [FIELD_TIME] = {"time", KIND_OBJECT, OPEN | FIELD_TIMED, TYPE_NUMBER,
                    RANGE(0, MAX_IMAGE_LENGTH / 1000000), .get = get_time, .set = set_time},
    [FIELD_PAUSED] = {"paused", KIND_OBJECT, OPEN | FIELD_TIMED, TYPE_TRUTH, USUALLY_FALSE, .set = steer},
    [FIELD_LOOP] = {"loop", KIND_OBJECT, OPEN | FIELD_TIMED, TYPE_TRUTH, .get = get_loop, .set = steer},
    [FIELD_LENGTH] = {"length", KIND_OBJECT, FIELD_TIMED, TYPE_NUMBER, .get = get_length},
    [FIELD_MUSIC] = {"music", KIND_PAGE | KIND_GAME, HEARD, TYPE_SOUND, .get = NULL},
    [FIELD_CROSSFADE] = {"crossfade", KIND_PAGE | KIND_GAME, HEARD, TYPE_NUMBER, RANGE(0, MAX_SOUND_SECONDS),
                         USUALLY(1)},
    [FIELD_EFFECTS_VOLUME] = {"effects_volume", KIND_GAME, HEARD, TYPE_NUMBER, RANGE(0, MAX_VOLUME),
                              USUALLY(1)},
    [FIELD_MUSIC_VOLUME] = {"music_volume", KIND_GAME, HEARD, TYPE_NUMBER, RANGE(0, MAX_VOLUME), USUALLY(1)},
    [FIELD_VOICE_VOLUME] = {"voice_volume", KIND_GAME, HEARD, TYPE_NUMBER, RANGE(0, MAX_VOLUME), USUALLY(1)},
    [FIELD_ICON] = {"icon", KIND_PORTABLE, OPEN | FIELD_SHARED_IMAGE, TYPE_IMAGE, .get = NULL},
    [FIELD_PORTRAIT] = {"portrait", KIND_OBJECT, OPEN | FIELD_SHARED_IMAGE, TYPE_IMAGE, .get = NULL},
    [FIELD_SPEECH_COLOR] = {"speech_color", KIND_OBJECT, OPEN, TYPE_COLOR, .get = NULL},
    [FIELD_TRANSITION] = {"transition", KIND_PAGE | KIND_GAME, OPEN, TYPE_CHOICE,
                          .choices = TRANSITION_NAMES},
    [FIELD_TRANSITION_TIME] = {"transition_time", KIND_PAGE | KIND_GAME, OPEN, TYPE_NUMBER,
                               RANGE(0, MAX_TRANSITION_SECONDS),
                               .usual = {.type = VALUE_NUMBER, .number = NUMBER_ONE / 2}},
    [FIELD_ASIDE] = {"aside", KIND_PAGE, OPEN, TYPE_TRUTH, USUALLY_FALSE},
    [FIELD_ADVANCE_AFTER] = {"advance_after", KIND_PAGE | KIND_GAME, OPEN, TYPE_NUMBER,
                             RANGE(0, MAX_WAIT_SECONDS), .set = rewind_page},
    [FIELD_TEXT_SPEED] = {"text_speed", KIND_GAME, FIELD_TRAIT | FIELD_FOR_HOSTS | FIELD_REQUIRED,
                          TYPE_NUMBER, NUMBER_ONE / 4, 4 * NUMBER_ONE, USUALLY(1)},
    [FIELD_SIDE] = {"side", KIND_OBJECT | KIND_GAME, OPEN, TYPE_TEXT, .set = refresh},
    [FIELD_GUARDS] = {"guards", KIND_CARRIES, OPEN, TYPE_NUMBER, RANGE(0, MAX_PAGE_SIDE), .set = rethink},
    [FIELD_PURSUES] = {"pursues", KIND_CARRIES, OPEN, TYPE_NUMBER, RANGE(0, MAX_PAGE_SIDE)},
    [FIELD_IN_CUTSCENE] = {"in_cutscene", KIND_CARRIES | KIND_GAME, 0, TYPE_TRUTH, .get = get_in_cutscene},
    [FIELD_SEPARATE] = {"separate", KIND_OBJECT | KIND_PAGE | KIND_GAME, GIVEN, TYPE_TEXT, .set = reshare},
    [FIELD_RETURNS] = {"returns", KIND_OBJECT, GIVEN, TYPE_NUMBER, RANGE(0, MAX_WAIT_SECONDS)},
    [FIELD_PATH] = {"path", KIND_OBJECT, OPEN, TYPE_POINTS, .set = set_path},
    [FIELD_PATH_MODE] = {"path_mode", KIND_OBJECT, OPEN, TYPE_CHOICE, .choices = "once loop bounce",
                         USUALLY_TEXT("once"), .set = set_path_mode},

    [FIELD_AREA] = {"area", KIND_AREA, FIELD_HIDDEN | FIELD_MADE, TYPE_ANY, .get = get_area, .set = set_area},
    [FIELD_HOME] = {"home", KIND_CARRIES, KEPT, TYPE_POINT, .get = NULL},
    [FIELD_STOP] = {"stop", KIND_CARRIES, KEPT, TYPE_WHOLE, RANGE(0, MAX_LIST_WEIGHT)},
    [FIELD_THINK_AT] = {"think_at", KIND_CARRIES, KEPT, TYPE_WHOLE, RANGE(0, 2 * MAX_TICKS)},
    [FIELD_READY_AT] = {"ready_at", KIND_OBJECT, KEPT, TYPE_WHOLE, RANGE(0, 2 * MAX_TICKS)},
    [FIELD_SHOT] = {"shot", KIND_OBJECT, KEPT, TYPE_ANY, .get = NULL},
    [FIELD_PLAYING] = {"playing", KIND_OBJECT, KEPT, TYPE_TEXT, .get = NULL},
    [FIELD_PLAY_UNTIL] = {"play_until", KIND_OBJECT, KEPT, TYPE_WHOLE, RANGE(0, 2 * MAX_TICKS)},
    [FIELD_RESTING_IMAGE] = {"resting_image", KIND_OBJECT, KEPT, TYPE_TEXT, .get = NULL},
    [FIELD_CHOSEN] = {"chosen", ALL, KEPT, TYPE_ANY, .get = NULL},
    [FIELD_INTERFACES] = {"interfaces", KIND_CARRIES | KIND_GAME, KEPT, TYPE_ANY, .get = NULL},
    [FIELD_CUE] = {"cue", KIND_OBJECT, KEPT, TYPE_NUMBER, .most = MAX_IMAGE_LENGTH},
    [FIELD_CUED_AT] = {"cued_at", KIND_OBJECT, KEPT, TYPE_WHOLE, RANGE(0, MAX_TICKS)},
    [FIELD_ENDS] = {"ends", KIND_OBJECT, KEPT, TYPE_TRUTH, USUALLY_FALSE},
    [FIELD_PAGE_MUSIC] = {"page_music", KIND_GAME, KEPT, TYPE_TEXT, .get = NULL},
    [FIELD_PAN] = {"pan", KIND_CARRIES | KIND_GAME, KEPT, TYPE_ANY, .get = NULL},
    [FIELD_SHAKE] = {"shake", KIND_CARRIES | KIND_GAME, KEPT, TYPE_ANY, .get = NULL},
    [FIELD_SKIP_UNTIL] = {"skip_until", KIND_GAME, KEPT, TYPE_WHOLE, RANGE(0, 2 * MAX_TICKS)},
    [FIELD_ADVANCE_AT] = {"advance_at", KIND_GAME, KEPT, TYPE_WHOLE, RANGE(0, 2 * MAX_TICKS)},
    [FIELD_POST] = {"post", KIND_CARRIES, KEPT, TYPE_POINT, .get = NULL},
    [FIELD_RESTING] = {"resting", KIND_OBJECT | KIND_PAGE, KEPT, TYPE_TRUTH, USUALLY_FALSE},
    [FIELD_WHOSE] = {"whose", KIND_OBJECT | KIND_PAGE, KEPT, TYPE_OBJECT, .get = NULL},
    [FIELD_COPIED] = {"copied", KIND_GAME, KEPT, TYPE_TEXT, .get = NULL},
    [FIELD_ACCOUNT] = {"account", KIND_CARRIES, KEPT, TYPE_TEXT, .get = NULL},
    [FIELD_LEAVES_AT] = {"leaves_at", KIND_CARRIES, KEPT, TYPE_WHOLE, RANGE(0, 2 * MAX_TICKS)},
    [FIELD_AWAY] = {"away", KIND_CARRIES, KEPT, TYPE_TRUTH, USUALLY_FALSE},
    [FIELD_HURRIES] = {"hurries", KIND_CARRIES, KEPT, TYPE_TRUTH, USUALLY_FALSE},
    [FIELD_CUES_FROM] = {"cues_from", KIND_OBJECT, KEPT, TYPE_WHOLE, RANGE(0, 2 * MAX_TICKS)},
    [FIELD_QUARRY] = {"quarry", KIND_CARRIES, KEPT, TYPE_OBJECT, .get = NULL},
};
