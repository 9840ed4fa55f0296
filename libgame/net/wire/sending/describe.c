#include "net/wire/sending/describe.h"

#include <string.h>

#include "base/hash.h"
#include "model/screen_def.h"
#include "model/strokes.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/handlers.h"
#include "world/messages.h"
#include "world/playback.h"
#include "world/pose.h"
#include "world/strokes.h"
#include "world/units/sides.h"

enum { MAX_SENT_KEYS = 256 };

/* The traits that a label depends on. */
static const FieldId told[] = {FIELD_DESCRIPTION, FIELD_PORTRAIT, FIELD_SPEECH_COLOR,
                               FIELD_ICON,        FIELD_QUANTITY, FIELD_EQUIPPED,
                               FIELD_SLOT,        FIELD_WORN,     FIELD_SIDE};

bool describe_shows_health(const GameDef *game) {
    const Element *view = game->screen ? game->screen->view : NULL;
    const Attribute *control = view ? element_attribute(view, "controls") : NULL;
    return control && text_same_folded(control->value, "strategy");
}

bool describe_is_noticeable(const Session *session, const World *world, const Entity *object) {
    Ref ref = ref_of(world, object);
    return object->kind->traits & KIND_OBJECT &&
           (object->image != NONE || object->is_player || object->has_side ||
            session->kind->offers(session, ref).own || world_handles(world, ref, "key"));
}

static uint64_t hash_value(uint64_t hash, Value value) {
    if (value.type == VALUE_TEXT) return hash_text(hash, value.text);
    return hash_word(hash, value.type == VALUE_TRUTH ? value.truth : (uint64_t)value_as_number(value) + 2);
}

static uint64_t pair(int32_t a, int32_t b) {
    return (uint64_t)(uint32_t)a << 32 | (uint32_t)b;
}

uint64_t describe_fingerprint(const Entity *entity, const World *world, bool health) {
    bool portable = entity->kind->traits & KIND_PORTABLE;
    uint64_t hash = hash_text(pair(entity->image, portable ? entity->fixed_frame : 0), entity->title);
    hash = hash_word(hash, pair(entity->holder, entity->removed));
    hash = hash_word(hash, pair(entity->listens.count, (int32_t)entity->radius));
    if (entity->area.w)
        hash = hash_word(hash_word(hash, pair(entity->area.x, entity->area.y)),
                         pair(entity->area.w, entity->area.h));
    for (int32_t i = 0; i < COUNT_OF(told); i++)
        if (field_set_has(&entity->written, told[i])) hash = hash_value(hash, trait(world, entity, told[i]));
    if (!health || !entity->has_side) return hash;
    return hash_value(hash_value(hash, params_get(&entity->params, "health")),
                      params_get(&entity->params, "max_health"));
}

/* The list is owned. */
static Value keys_of(const Entity *entity, bool *failed) {
    Value keys[MAX_SENT_KEYS], list = {0};
    int32_t count = 0;
    bool all = messages_is_heard(entity, "key");
    Handlers handlers = handlers_of(entity, ROUTINE_ON, "key");
    for (const Routine *routine; !all && (routine = handlers_next(&handlers)) != NULL;) {
        all = !routine->filter || count == MAX_SENT_KEYS;
        if (!all) keys[count++] = routine->filter->value;
    }
    if (all) keys[0] = value_text(""), count = 1;
    Error error;
    *failed |= count && !value_list(keys, count, &list, &error);
    return list;
}

static uint32_t flags_of(const Entity *object, const Aspect *aspect, bool own) {
    uint32_t traits = object->kind->traits;
    return (aspect->player ? LABEL_PLAYER : 0U) | (traits & KIND_CARRIES ? LABEL_CHARACTER : 0U) |
           (own || object->has_side ? LABEL_UNIT : 0U) | (aspect->carried ? LABEL_CARRIED : 0U) |
           (aspect->equipped ? LABEL_EQUIPPED : 0U) | (object->is_shot ? LABEL_SHOT : 0U) |
           (traits & KIND_AREA ? LABEL_AREA : 0U);
}

void describe_label(Buffer *out, const Session *session, const World *world, const Entity *entity, Ref player,
                    bool seen, bool health) {
    Ref ref = ref_of(world, entity);
    Aspect aspect = session->kind->aspect(session, ref);
    Label label = {.ref = ref,
                   .page_def = seen ? entity->page->def : NONE,
                   .title = value_text(aspect.title),
                   .speech_color = value_text(aspect.speech_color),
                   .portrait = aspect.portrait,
                   .icon = aspect.icon,
                   .icon_frame = aspect.icon_frame};
    bool at_hand = seen || aspect.carried;
    if (at_hand || !(entity->kind->traits & KIND_OBJECT)) label.keys = keys_of(entity, &out->failed);
    if (at_hand) {
        label.flags = flags_of(entity, &aspect, ref_equal(ref, player));
        label.name = value_text(aspect.name);
        label.kind = value_text(entity->kind->name);
        label.offers = session->kind->offers(session, ref);
        label.order = (uint32_t)entity->order;
        label.radius = entity->radius;
        label.quantity = aspect.quantity;
        label.area = entity->area;
        label.stance = sides_stance(world, player, entity);
        label.sort = entity->prototype == NONE ? -2 - entity->image : entity->prototype;
    }
    if (seen && health && entity->has_side) {
        label.health = session->kind->read(session, ref, "health");
        label.max_health = session->kind->read(session, ref, "max_health");
    }
    label_put(out, &label);
    value_drop(label.keys);
    value_drop(label.health);
    value_drop(label.max_health);
}

/* Whether a client would choose this action by itself. */
static bool is_gait(const Entity *object, const ActionDef *action) {
    if (!(object->kind->traits & KIND_CARRIES) || object->action_once) return false;
    if (strcmp(action->name, "walk") == 0) return object->action_held == !object->walk;
    return !object->walk && strcmp(action->name, "stand") == 0;
}

static void describe_pose(const ImageDef *image, const Entity *object, int64_t stood, Guise *guise) {
    if (object->fixed_frame != NONE || object->action == NONE) {
        guise->frame = max32(object->fixed_frame, 0);
        return;
    }
    const ActionDef *action = &image->actions[object->action];
    if (is_gait(object, action)) {
        guise->flags |= GUISE_GAIT;
        guise->start =
            object->walk || object->action_held || action->frame_count == 1 ? stood : object->action_start;
    } else if (object->action_held) {
        guise->frame = action->frames[0];
    } else {
        guise->flags |= GUISE_ACTION | (object->action_once ? GUISE_ONCE : 0U);
        guise->action = object->action;
        guise->start = object->action_start;
    }
}

static void describe_playback(const World *world, const Entity *object, Guise *guise) {
    bool running = playback_is_running(world, object);
    guise->flags |= GUISE_PLAYBACK | (running ? GUISE_RUNNING : 0U) |
                    (playback_loops(world, object) ? GUISE_LOOPS : 0U) |
                    (trait(world, object, FIELD_ENDS).truth ? GUISE_ENDS : 0U);
    int64_t time = running ? value_as_number(trait(world, object, FIELD_CUE)) : playback_time(world, object);
    guise->detail.time = clamp64(time, 0, playback_length(world, object));
    guise->cued_at = running ? trait_tick(world, object, FIELD_CUED_AT) : 0;
}

Guise describe_guise(const World *world, const Entity *object, int64_t stood) {
    const ImageDef *image = image_of(world, object);
    Guise guise = guise_none();
    if (!image) return guise;
    guise.image = object->image;
    guise.flags = (object->layer == LAYER_UNDER ? GUISE_UNDER : 0U) |
                  (object->layer == LAYER_OVER ? GUISE_OVER : 0U) | (object->looks ? GUISE_DETAILED : 0U);
    if (object->looks) guise.detail = *object->looks;
    describe_pose(image, object, stood, &guise);
    if (image->source == IMAGE_SCRIPT) guise.flags |= GUISE_STROKES;
    if (image->length) describe_playback(world, object, &guise);
    if (object->kind->traits & KIND_PRESSED) {
        Button button = pose_button(world, object);
        guise.flags |= GUISE_BUTTON;
        guise.hover = button.hover;
        guise.pressed = button.pressed;
    }
    return guise;
}

/* A script's fault is its author's business, so such an image is sent blank. */
void describe_strokes(Buffer *out, const World *world, Ref player, const Entity *object) {
    int64_t next_change = NEVER;
    Value strokes = strokes_of(world, player, object, &next_change);
    Value type = value_item(value_item(strokes, value_count(strokes) - 1), STROKE_TYPE);
    wire_put_value(out, value_as_number(type) == number_of(STROKE_FAULT) ? (Value){0} : strokes);
    value_drop(strokes);
}
