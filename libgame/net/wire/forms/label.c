#include "net/wire/forms/label.h"

#include "base/limits.h"

/* Most objects have none of these, so a bit tells of each. */
enum { HAS_VOICE = 1, HAS_ICON = 2, HAS_AREA = 4, HAS_KEYS = 8, HAS_HEALTH = 16, HAS_ALL = 31 };

enum { ALL_OFFERS = 2 * OFFER_ITEM - 1 };

static uint32_t extras_of(const Label *label) {
    return (label->speech_color.type || label->portrait != NONE ? HAS_VOICE : 0U) |
           (label->icon != NONE || label->quantity ? HAS_ICON : 0U) |
           (rect_is_empty(label->area) ? 0U : HAS_AREA) | (label->keys.type ? HAS_KEYS : 0U) |
           (label->max_health.type ? HAS_HEALTH : 0U);
}

void label_put(Buffer *out, const Label *label) {
    wire_put_ref(out, label->ref);
    wire_put_index(out, label->page_def);
    wire_put(out, label->flags);
    wire_put_text(out, value_as_text(label->title));
    wire_put_text(out, value_as_text(label->name));
    wire_put_text(out, value_as_text(label->kind));
    wire_put(out, label->offers.own);
    wire_put(out, label->offers.all);
    wire_put(out, label->order);
    wire_put(out, (uint64_t)label->radius);
    if (label->flags & LABEL_UNIT) {
        wire_put(out, label->stance);
        wire_put_signed(out, label->sort);
    }
    uint32_t extras = extras_of(label);
    wire_put(out, extras);
    if (extras & HAS_VOICE) {
        wire_put_text(out, value_as_text(label->speech_color));
        wire_put_index(out, label->portrait);
    }
    if (extras & HAS_ICON) {
        wire_put_index(out, label->icon);
        wire_put(out, (uint64_t)label->icon_frame);
        wire_put(out, (uint64_t)label->quantity);
    }
    if (extras & HAS_AREA) wire_put_rect(out, label->area);
    if (extras & HAS_KEYS) wire_put_value(out, label->keys);
    if (extras & HAS_HEALTH) {
        wire_put_value(out, label->health);
        wire_put_value(out, label->max_health);
    }
}

static void get_extras(Intake *in, const GameDef *game, Label *label) {
    uint64_t extras = wire_get(in, HAS_ALL);
    if (extras & HAS_VOICE) {
        label->speech_color = wire_get_kept_text(in);
        if (!*value_as_text(label->speech_color)) value_release(&label->speech_color);
        label->portrait = wire_get_image(in, game);
    }
    if (extras & HAS_ICON) {
        label->icon = wire_get_image(in, game);
        label->icon_frame = wire_get_frame(in, game, label->icon);
        label->quantity = (int64_t)wire_get(in, MAX_QUANTITY);
    }
    if (extras & HAS_AREA) label->area = wire_get_rect(in);
    if (extras & HAS_KEYS) label->keys = wire_get_value(in);
    if (extras & HAS_HEALTH) {
        label->health = wire_get_value(in);
        label->max_health = wire_get_value(in);
    }
}

Label label_get(Intake *in, const GameDef *game) {
    Label label = {.ref = wire_get_ref(in), .portrait = NONE, .icon = NONE};
    (void)intake_need(in, label.ref.generation != 0, "a label is of nothing");
    label.page_def = wire_get_page(in, game);
    label.flags = (uint32_t)wire_get(in, ALL_LABELS);
    label.title = wire_get_kept_text(in);
    label.name = wire_get_kept_text(in);
    label.kind = wire_get_kept_text(in);
    label.offers.own = (uint32_t)wire_get(in, ALL_OFFERS);
    label.offers.all = (uint32_t)wire_get(in, ALL_OFFERS);
    label.order = (uint32_t)wire_get(in, UINT32_MAX);
    label.radius = wire_get_amount(in, number_of(MAX_RADIUS));
    if (label.flags & LABEL_UNIT) {
        label.stance = (Stance)wire_get(in, STANCE_FOE);
        label.sort = (int32_t)wire_get_signed(in, INT32_MIN, INT32_MAX);
    }
    get_extras(in, game, &label);
    return label;
}

void label_release(Label *label) {
    Value *values[] = {&label->title, &label->name,   &label->kind,      &label->speech_color,
                       &label->keys,  &label->health, &label->max_health};
    for (int32_t i = 0; i < COUNT_OF(values); i++) value_release(values[i]);
}
