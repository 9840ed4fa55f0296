#include "world/separate/scripts.h"

#include "world/separate/clones.h"
#include "world/separate/separate.h"
#include "world/separate/values.h"

static Entity *side_of(const Run *run) {
    return separate_side_of(run->world, run->self, run->player);
}

bool separate_find(Run *run, Entity **entity) {
    World *world = run->world;
    if (!run->thread.only_reads)
        return clones_need(world, entity, run->self, ref_of(world, side_of(run)), run->thread.error);
    *entity = clones_meant(world, *entity, entity_of(world, run->self), side_of(run));
    return true;
}

Value separate_value(Run *run, Value value) {
    Entity *entity = entity_of(run->world, value_as_ref(value));
    if (!entity || !separate_is_pattern(entity)) return value;
    return separate_find(run, &entity) ? value_ref(ref_of(run->world, entity)) : (Value){0};
}

bool separate_param(const Run *run, const Entity *owner, const Symbol *name, Value *value) {
    return owner->varies && values_param(run->world, side_of(run), owner, name->text, value);
}

bool separate_field(const Run *run, const Entity *owner, FieldId id, Value *value) {
    return owner->varies && values_field(run->world, side_of(run), owner, id, value);
}

bool separate_put_param(const Run *run, Entity *owner, const Symbol *name, Value value) {
    return values_put_param(run->world, owner->varies ? side_of(run) : NULL, owner, name, value,
                            run->thread.error);
}

bool separate_put_field(const Run *run, Entity *owner, FieldId id, Value value) {
    return values_put_field(run->world, owner->varies ? side_of(run) : NULL, owner, id, value,
                            run->thread.error);
}
