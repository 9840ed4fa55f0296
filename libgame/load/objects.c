/* Objects, spots and prototypes. Each starts as its kind's defaults or a copy of what it is `like`, and what
 * its own tag says goes on top. */
#include "load/attributes.h"

enum { ALLOCATION_OVERHEAD = 16 };

static int64_t own_bytes(const ObjectDef *object) {
    int64_t bytes = object->own.scripts.count * (int64_t)sizeof(ScriptDef);
    for (int32_t i = 0; i < object->own.params.count; i++) {
        const Param *param = &object->own.params.items[i];
        bytes += (int64_t)(sizeof *param + ALLOCATION_OVERHEAD + strlen(param->name));
        if (param->value.type == VALUE_TEXT)
            bytes += (int64_t)(ALLOCATION_OVERHEAD + strlen(param->value.text));
    }
    return bytes;
}

static int64_t copied_bytes(const ObjectDef *prototype) {
    int64_t bytes = own_bytes(prototype);
    for (int32_t i = 0; i < prototype->carried.count; i++)
        bytes += (int64_t)sizeof(ObjectDef) + own_bytes(&prototype->carried.items[i]);
    return bytes;
}

/* With no `kind`, the object keeps its prototype's. False if it has a `like` that could not be followed. */
static bool start_object(Loader *loader, const Element *element, const Kind *kind, ObjectDef *object) {
    GameDef *game = loader->game;
    const Attribute *like = element_attribute(element, "like");
    int32_t prototype = find_built(loader, &loader->prototypes, &game->prototype_names, "prototype", like);
    *object = object_def_default(kind ? kind : kind_thing());
    if (prototype == NONE) return !like;
    if (!loader_spend(loader, copied_bytes(&game->prototypes.items[prototype]), like->place) ||
        !loader_got(loader, object_def_like(object, game, prototype)))
        return false;
    if (kind) object->kind = kind;
    if (!(object->kind->traits & KIND_AREA)) object->area = (Rect){0};
    if (object->carried.count && !(object->kind->traits & KIND_CARRIES))
        return fault_value(loader, like, "carries items, which the kind \"%s\" cannot; make this a character",
                           object->kind->name);
    return true;
}

static void check_frame(Loader *loader, const Attribute *frame, const ObjectDef *object) {
    if (!frame || object->image == NONE) return;
    int32_t count = image_def_frame_count(&loader->game->images.items[object->image]);
    if (value_as_number(params_get(&object->own.properties, "frame")) >= number_of(count))
        (void)fault_value(loader, frame, "must be from 0 to %d, which is the image's last", count - 1);
}

/* All but the name and what is carried. */
static void read_own(Loader *loader, const Element *element, ObjectDef *object, bool kind_known) {
    const Attribute *image = element_attribute(element, "image"), *area = element_attribute(element, "area");
    Vec before = object_def_position(loader->game, object);
    object->place = element->place;
    object->was = read_was(loader, element);
    (void)read_text(loader, element_attribute(element, "title"), &object->title);
    if (image) object->image = find_image(loader, image);
    if (read_vec(loader, element_attribute(element, "at"), &object->at)) object->has_at = true;
    (void)read_vec(loader, element_attribute(element, "velocity"), &object->velocity);
    (void)read_number(loader, element_attribute(element, "speed"), 0, number_of(MAX_SPEED), &object->speed);
    (void)read_number(loader, element_attribute(element, "radius"), 0, number_of(MAX_RADIUS),
                      &object->radius);
    (void)read_facing(loader, element_attribute(element, "facing"), &object->facing);
    (void)read_truth(loader, element_attribute(element, "visible"), &object->visible);
    /* A prototype's area goes where the object is put. */
    Point from = vec_pixel(before), to = vec_pixel(object_def_position(loader->game, object));
    object->area = rect_moved(object->area, to.x - from.x, to.y - from.y);
    if (area && kind_known && !(object->kind->traits & KIND_AREA))
        (void)fault_value(loader, area,
                          "is for a trigger or a map, not the kind \"%s\"; remove it, or make this a trigger",
                          object->kind->name);
    else
        (void)read_rect(loader, area, &object->area);
    read_contents(loader, element, kind_known ? object->kind : NULL, &object->own);
    check_frame(loader, element_attribute(element, "frame"), object);
}

/* A prototype's items are copied without their names, so those are not `claimed`. */
static void read_carried(Loader *loader, const Element *element, ObjectDef *carrier, bool claimed) {
    EACH_CHILD(child, element, loader) {
        const Kind *kind = kind_find(loader->game, child->tag);
        if (!kind || !(kind->traits & KIND_PORTABLE)) continue;
        ObjectDef item;
        (void)start_object(loader, child, kind, &item);
        item.name = read_name(loader, child);
        if (item.name && claimed) (void)claim_name(loader, child, carrier->page, NONE);
        read_own(loader, child, &item, true);
        if (!loader_got(loader, ARRAY_PUSH(&carrier->carried, item))) object_def_free(&item);
    }
}

void read_object(Loader *loader, const Element *element, const Kind *kind, int32_t page) {
    GameDef *game = loader->game;
    ObjectDef object;
    (void)start_object(loader, element, kind, &object);
    object.page = page;
    object.name = read_name(loader, element);
    if (object.name) (void)claim_name(loader, element, page, game->objects.count);
    read_own(loader, element, &object, true);
    if (kind->traits & KIND_CARRIES) read_carried(loader, element, &object, true);

    loader->object_count += 1 + object.carried.count;
    if (!loader_got(loader, ARRAY_PUSH(&game->objects, object))) object_def_free(&object);
    if (loader->object_count <= MAX_OBJECTS) return;
    fault_error(loader->loading->faults, element->place,
                "a game has at most %d objects, and this is one more", MAX_OBJECTS);
    loader->gave_up = true;
}

void declare_prototype(Loader *loader, const Element *element) {
    GameDef *game = loader->game;
    ObjectDef prototype = object_def_default(NULL);
    prototype.name = read_name(loader, element);
    int32_t index = game->prototypes.count;
    if (loader_got(loader, ARRAY_PUSH(&game->prototypes, prototype) &&
                               ARRAY_PUSH(&loader->prototypes, (Definition){element, WAITING})) &&
        prototype.name && claim_name(loader, element, NONE, NONE))
        (void)loader_got(loader, table_set(&game->prototype_names, prototype.name, index));
}

/* NULL if there is no attribute, or a faulty one. */
static const Kind *read_kind(Loader *loader, const Attribute *attribute) {
    if (!attribute) return NULL;
    NearName near = {.wanted = attribute->value};
    for (int32_t i = 0; kind_at(loader->game, i); i++) {
        if (text_same_folded(kind_at(loader->game, i)->name, attribute->value))
            return kind_at(loader->game, i);
        near_name_offer(&near, kind_at(loader->game, i)->name);
    }
    (void)fault_value(loader, attribute, "is not a kind of object%s",
                      near.best ? near_name_hint(&near)
                                : "; use an object's tag, such as thing, item or character");
    return NULL;
}

static bool build_prototype(Loader *loader, int32_t index) {
    const Element *element = loader->prototypes.items[index].element;
    const Attribute *attribute = element_attribute(element, "kind");
    const Kind *kind = read_kind(loader, attribute);
    ObjectDef *slot = &loader->game->prototypes.items[index], prototype;
    bool started = start_object(loader, element, kind, &prototype);
    bool kind_known = attribute ? kind != NULL : started;
    prototype.name = slot->name;
    read_own(loader, element, &prototype, kind_known);
    int32_t inherited = prototype.carried.count;
    read_carried(loader, element, &prototype, false);
    *slot = prototype;

    if (!kind_known || prototype.carried.count == inherited || prototype.kind->traits & KIND_CARRIES)
        return started && kind_known;
    loader_fault(loader, prototype.carried.items[inherited].place,
                 "the kind \"%s\" cannot carry this; give the prototype kind=\"character\"",
                 prototype.kind->name);
    return false;
}

void build_prototypes(Loader *loader) {
    loader_build_in_order(loader, &loader->prototypes, &loader->game->prototype_names, "like", "like",
                          build_prototype);
}
