/* The state that has a name. One table serves scripts, hosts, data files, saves and the hash.
 *
 * The fields that every tick needs are members of an entity. The rest are traits: values that an entity holds
 * only once play has set them, and that otherwise come from its definition or the table. */
#ifndef WORLD_FIELDS_H
#define WORLD_FIELDS_H

#include "model/field_set.h"
#include "world/world.h"

typedef enum FieldId {
    FIELD_KIND,
    FIELD_NAME,
    FIELD_TITLE,
    FIELD_DESCRIPTION,
    FIELD_WIDTH,
    FIELD_HEIGHT,
    FIELD_PLAYER,
    FIELD_TICKS,
    FIELD_OPTIONS,
    FIELD_QUESTION,
    FIELD_PAGE,
    FIELD_CARRIER,
    FIELD_X,
    FIELD_Y,
    FIELD_VX,
    FIELD_VY,
    FIELD_VISIBLE,
    FIELD_SPEED,
    FIELD_RADIUS,
    FIELD_FACING,
    FIELD_IMAGE,
    FIELD_ACTION,
    FIELD_FRAME,
    FIELD_WALKING,
    FIELD_NOTICES,
    FIELD_SIGHT,
    FIELD_APPROACH,
    FIELD_FOLLOWS,
    FIELD_WANDERS,
    FIELD_PATROLS,
    FIELD_WEAPON,
    FIELD_CLOSEUP,
    FIELD_ENDING,
    FIELD_QUANTITY,
    FIELD_SLOT,
    FIELD_EQUIPPED,
    FIELD_REACH,
    FIELD_RATE,
    FIELD_DAMAGE,
    FIELD_PROJECTILE,
    FIELD_THEN,
    FIELD_HOVER,
    FIELD_PRESSED,
    FIELD_SOUND,
    FIELD_VIDEO,
    FIELD_GROUND,
    FIELD_OVER,
    FIELD_OPACITY,
    FIELD_BRIGHTNESS,
    FIELD_TINT,
    FIELD_FLIP,
    FIELD_SCALE,
    FIELD_FADE,
    FIELD_WORN,
    FIELD_PERSPECTIVE,
    FIELD_TIME,
    FIELD_PAUSED,
    FIELD_LOOP,
    FIELD_LENGTH,
    FIELD_MUSIC,
    FIELD_CROSSFADE,
    FIELD_EFFECTS_VOLUME, /* These three are in the order of the groups. */
    FIELD_MUSIC_VOLUME,
    FIELD_VOICE_VOLUME,
    FIELD_ICON,
    FIELD_PORTRAIT,
    FIELD_SPEECH_COLOR,
    FIELD_TRANSITION,
    FIELD_TRANSITION_TIME,
    FIELD_ASIDE,
    FIELD_ADVANCE_AFTER,
    FIELD_TEXT_SPEED,
    FIELD_SIDE,
    FIELD_GUARDS,
    FIELD_PURSUES,
    FIELD_IN_CUTSCENE,
    FIELD_SEPARATE,
    FIELD_RETURNS,
    FIELD_PATH,
    FIELD_PATH_MODE,
    /* The engine's own. */
    FIELD_AREA,
    FIELD_HOME,
    FIELD_STOP,
    FIELD_THINK_AT,
    FIELD_READY_AT,
    FIELD_SHOT,
    FIELD_PLAYING,
    FIELD_PLAY_UNTIL,
    FIELD_RESTING_IMAGE,
    FIELD_CHOSEN,
    FIELD_INTERFACES,
    FIELD_CUE,
    FIELD_CUED_AT,
    FIELD_ENDS,
    FIELD_PAGE_MUSIC,
    FIELD_PAN,
    FIELD_SHAKE,
    FIELD_SKIP_UNTIL,
    FIELD_ADVANCE_AT,
    FIELD_POST,
    FIELD_QUARRY,
    FIELD_COPIED,
    FIELD_ACCOUNT,
    FIELD_LEAVES_AT,
    FIELD_AWAY,
    FIELD_HURRIES,
    FIELD_WHOSE,
    FIELD_RESTING,
    FIELD_CUES_FROM,
    FIELD_COUNT,
    FIELD_PARAMS = FIELD_COUNT, /* Not a field: the bit that tells that some parameter was set. */
} FieldId;

_Static_assert((int)FIELD_PARAMS < (int)FIELD_SET_ROOM, "raise FIELD_SET_WORDS");

enum { MAX_SCALE = 64, MAX_DISTANCES = 64 };

typedef enum FieldType {
    TYPE_ANY,
    TYPE_TRUTH,
    TYPE_NUMBER,
    TYPE_WHOLE,
    TYPE_TEXT,
    TYPE_CHOICE,  /* One of `choices`. */
    TYPE_OBJECT,  /* In a definition, its name. */
    TYPE_OBJECTS, /* A list of those. */
    TYPE_POINT,
    TYPE_POINTS, /* A list of those. */
    TYPE_SCALES, /* A list of y, scale, y, scale and so on, from the top. */
    TYPE_COLOR,  /* As text. */
    /* Names. */
    TYPE_FACING,
    TYPE_IMAGE,
    TYPE_SOUND,
    TYPE_PROTOTYPE,
    TYPE_GROUND,
} FieldType;

enum {
    FIELD_CORE = 1,      /* It is the engine's even where an author has a parameter of its name. */
    FIELD_FOR_HOSTS = 2, /* A host can set it. */
    FIELD_FOR_SCRIPTS = 4,
    FIELD_TRAIT = 8,
    FIELD_ATTRIBUTE = 16,     /* A trait that a definition can give. */
    FIELD_HIDDEN = 32,        /* Only a save knows it by name. */
    FIELD_REQUIRED = 64,      /* It cannot be none. */
    FIELD_MADE = 128,         /* What `get` gives is owned. */
    FIELD_TIMED = 256,        /* In a game with no animation, scripts mean a parameter by its name. */
    FIELD_SHARED_IMAGE = 512, /* It names an image that is drawn with no object to be a script's `self`. */
    FIELD_AUDIBLE = 1024,     /* In a game with no sounds, scripts mean a parameter by its name. */
};

struct Entity;

typedef struct Field {
    const char *name;
    uint32_t owners; /* The kinds that have any of these traits have it. */
    uint32_t flags;
    FieldType type;
    Number least, most;
    const char *choices; /* With spaces between. */
    Value usual;         /* Of a trait that nobody has set. */
    Value (*get)(const World *world, const struct Entity *entity);
    /* Stores a member, or acts on a trait that has been stored. The value has passed field_check(). */
    void (*set)(World *world, struct Entity *entity, Value value);
} Field;

extern const Field fields[FIELD_COUNT];

/* NONE for a name that no field has, or only a hidden one. */
int32_t field_named(const char *name);

/* Whether scripts mean the field, and not a parameter, by its name on something of that kind. One that they
 * cannot set is the author's as soon as a script sets it: so a new field never takes over a name. */
bool field_is_meant(const GameDef *game, int32_t id, const Kind *kind, const Params *params);

/* Refuses a value of the wrong type or range, or a name that the game does not have. */
bool field_check(const GameDef *game, const Field *field, Value value, Error *error);

/* Refuses a position or a velocity that is past the limits. */
bool field_check_vec(Vec vec, const char *what, Error *error);

/* The value is owned. */
bool field_get(const World *world, const struct Entity *entity, FieldId id, Value *value, Error *error);

/* Checks the value, but not the right to set it. */
bool field_put(World *world, struct Entity *entity, FieldId id, Value value, Error *error);

/* As a host sets one. */
bool field_set(World *world, struct Entity *entity, const char *name, Value value, Error *error);

/* Sets a parameter, which keeps its type if it is a field of a host's kind. */
bool param_put(World *world, struct Entity *entity, const Symbol *name, Value value, Error *error);
bool param_set(World *world, struct Entity *entity, const char *name, Value value, Error *error);

/* Borrowed. trait_given() is none where trait() would be the usual. */
Value trait(const World *world, const struct Entity *entity, FieldId id);
Value trait_given(const World *world, const struct Entity *entity, FieldId id);

/* For whoever changes it without field_put(). */
void note_velocity_written(struct Entity *entity);

/* Stores a trait, with no check and no effect. */
void trait_store(World *world, struct Entity *entity, FieldId id, Value value);

/* A trait that holds a tick; 0 if it is none. */
int64_t trait_tick(const World *world, const struct Entity *entity, FieldId id);

/* Points as lists of two numbers. Reading holds one to the limits. */
Vec value_as_point(Value value);
bool value_is_point(Value value);
Value point_value(World *world, Vec point);

#endif
