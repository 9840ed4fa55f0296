/* The fields of each kind: the state that has a name. One table serves reading, writing and the hash. */
#ifndef WORLD_FIELDS_H
#define WORLD_FIELDS_H

#include "world/state.h"

typedef struct Field {
    const char *name;
    Value (*get)(const World *world, const Entity *entity);
    /* NULL if it cannot be set. It is given a value of the right type, or none where `optional`. */
    bool (*set)(World *world, Entity *entity, Value value, Error *error);
    ValueType type;
    bool optional;
} Field;

extern const Field game_fields[], page_fields[], spot_fields[], object_fields[];

bool field_set(World *world, Entity *entity, const char *name, Value value, Error *error);

/* Refuses a position or a velocity that is past the limits. */
bool field_check_vec(Vec vec, const char *what, Error *error);

#endif
