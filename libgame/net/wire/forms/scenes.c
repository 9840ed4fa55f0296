#include "net/wire/forms/scenes.h"

#include <string.h>

#include "base/limits.h"

enum { PLAN_AWAY = 1, PLAN_GLIDES = 2 };
enum { TRACK_RUNNING = 1, TRACK_LOOPS = 2, TRACK_PLACED = 4, TRACK_ON_CLOSEUP = 8 };
enum { WIDGET_HIDDEN = 1, WIDGET_DISABLED = 2 };

#define LONGEST_WAIT ((uint64_t)MAX_WAIT_SECONDS * TICKS_A_SECOND)

void camera_plan_put(Buffer *out, const CameraPlan *plan) {
    wire_put(out, (plan->away ? PLAN_AWAY : 0U) | (plan->glides ? PLAN_GLIDES : 0U));
    if (plan->away) {
        wire_put_ref(out, plan->followed);
        wire_put_point(out, plan->goal.point);
    }
    wire_put_point(out, plan->from);
    wire_put(out, (uint64_t)plan->departs);
    wire_put(out, (uint64_t)plan->pan_ticks);
    wire_put(out, (uint64_t)plan->shakes_from);
    wire_put(out, (uint64_t)plan->shake_ticks);
    wire_put(out, (uint64_t)plan->strength);
}

CameraPlan camera_plan_get(Intake *in) {
    uint64_t flags = wire_get(in, PLAN_AWAY | PLAN_GLIDES);
    CameraPlan plan = {.away = flags & PLAN_AWAY, .glides = flags & PLAN_GLIDES};
    if (plan.away) {
        plan.followed = wire_get_ref(in);
        plan.goal.point = wire_get_point(in);
    }
    plan.from = wire_get_point(in);
    (void)intake_need(in, abs(plan.from.x) <= MAX_COORDINATE && abs(plan.from.y) <= MAX_COORDINATE,
                      "a pan begins too far away");
    plan.departs = wire_get_tick(in);
    plan.pan_ticks = (int64_t)wire_get(in, LONGEST_WAIT);
    plan.shakes_from = wire_get_tick(in);
    plan.shake_ticks = (int64_t)wire_get(in, LONGEST_WAIT);
    plan.strength = (int64_t)wire_get(in, MAX_SHAKE);
    return plan;
}

void transition_put(Buffer *out, const Transition *transition) {
    wire_put(out, transition->style);
    wire_put(out, (uint64_t)transition->way / 2);
    wire_put(out, (uint64_t)transition->start);
    wire_put(out, (uint64_t)transition->length);
    wire_put(out, transition->serial);
    wire_put(out, (uint64_t)transition->usual + 2 * (uint64_t)transition->scripted);
}

Transition transition_get(Intake *in) {
    Transition transition = {.style = (TransitionStyle)wire_get(in, TRANSITION_SLIDE)};
    transition.way = (Facing)(2 * wire_get(in, FACING_RIGHT / 2));
    transition.start = wire_get_tick(in);
    transition.length = (int64_t)wire_get(in, LONGEST_WAIT);
    transition.serial = (uint32_t)wire_get(in, UINT32_MAX);
    uint64_t flags = wire_get(in, 3);
    transition.usual = flags & 1;
    transition.scripted = flags & 2;
    return transition;
}

void heard_track_put(Buffer *out, const HeardTrack *track, int64_t tick) {
    wire_put(out, (uint64_t)track->id);
    wire_put(out, (uint64_t)track->sound);
    wire_put(out, track->group);
    wire_put(out, (track->running ? TRACK_RUNNING : 0U) | (track->loops ? TRACK_LOOPS : 0U) |
                      (track->placed ? TRACK_PLACED : 0U) | (track->on_closeup ? TRACK_ON_CLOSEUP : 0U));
    wire_put(out, (uint64_t)track->cue);
    wire_put(out, (uint64_t)max64(tick - track->age, 0));
    wire_put(out, (uint64_t)track->gain);
    wire_put(out, (uint64_t)track->volume);
    wire_put(out, (uint64_t)track->final_volume);
    wire_put(out, (uint64_t)track->fade_ticks);
    if (!track->placed) return;
    wire_put_point(out, vec_pixel(track->at));
    wire_put(out, (uint64_t)track->reach);
}

HeardTrack heard_track_get(Intake *in, const GameDef *game, int64_t tick) {
    HeardTrack track = {.id = (int64_t)wire_get(in, INT64_MAX)};
    track.sound = (int32_t)wire_get(in, INT32_MAX);
    (void)intake_need(in, !game || track.sound < game->sounds.count, "there is no such sound");
    track.group = (SoundGroup)wire_get(in, SOUND_GROUPS - 1);
    uint64_t flags = wire_get(in, 2 * TRACK_ON_CLOSEUP - 1);
    track.running = flags & TRACK_RUNNING;
    track.loops = flags & TRACK_LOOPS;
    track.placed = flags & TRACK_PLACED;
    track.on_closeup = flags & TRACK_ON_CLOSEUP;
    track.cue = (int64_t)wire_get(in, MAX_IMAGE_LENGTH);
    track.age = tick - (int64_t)wire_get(in, (uint64_t)tick);
    track.gain = wire_get_amount(in, number_of(MAX_VOLUME) * MAX_VOLUME);
    track.volume = wire_get_amount(in, number_of(MAX_VOLUME));
    track.final_volume = wire_get_amount(in, number_of(MAX_VOLUME));
    track.fade_ticks = (int64_t)wire_get(in, LONGEST_WAIT);
    if (!track.placed) return track;
    track.at = vec_of(wire_get_point(in));
    track.reach = wire_get_amount(in, NUMBER_MOST);
    return track;
}

void tiding_put(Buffer *out, const Tiding *tiding) {
    wire_put(out, tiding->type);
    wire_put_value(out, tiding->phrase);
    if (tiding->type == TIDING_SPEECH) wire_put_value(out, tiding->speaker);
    if (!tiding_is_of_item(tiding->type)) return;
    wire_put(out, (uint64_t)tiding->count);
    wire_put_index(out, tiding->icon);
    wire_put(out, (uint64_t)tiding->icon_frame);
}

Tiding tiding_get(Intake *in, const GameDef *game) {
    Tiding tiding = {.type = (TidingType)wire_get(in, TIDING_LOST), .icon = NONE};
    tiding.phrase = wire_get_value(in);
    if (tiding.type == TIDING_SPEECH) tiding.speaker = wire_get_value(in);
    if (!tiding_is_of_item(tiding.type)) return tiding;
    tiding.count = (int64_t)wire_get(in, MAX_QUANTITY);
    tiding.icon = wire_get_image(in, game);
    tiding.icon_frame = wire_get_frame(in, game, tiding.icon);
    return tiding;
}

/* A switch shows only whether it is on, and not what it was worked out from. */
static Value as_shown(const Trait *trait, Value value) {
    const char *name = trait->attribute.name;
    bool is_switch = strcmp(name, "visible") == 0 || strcmp(name, "enabled") == 0;
    return is_switch && value.type ? value_truth(shown_is_true(value)) : value;
}

static void put_widget(Buffer *out, const Shown *shown, const ShownWidget *widget) {
    const WidgetDef *def = &shown->def->widgets[widget->def];
    wire_put(out, (widget->hidden ? WIDGET_HIDDEN : 0U) | (widget->disabled ? WIDGET_DISABLED : 0U));
    wire_put_value(out, widget->items);
    for (int32_t i = 0; i < def->trait_count; i++)
        if (def->traits[i].binding)
            wire_put_value(out, as_shown(&def->traits[i], shown->values.items[widget->first_value + i]));
    for (const ShownWidget *child = widget + 1; child < widget + widget->size; child += child->size) {
        wire_put(out, (uint64_t)(child->def - widget->def));
        put_widget(out, shown, child);
    }
    wire_put(out, 0);
}

void shown_put(Buffer *out, const Shown *shown) {
    put_widget(out, shown, shown->widgets.items);
}

static void get_widget(Intake *in, Shown *shown, int32_t index) {
    const WidgetDef *defs = shown->def->widgets, *def = &defs[index];
    int32_t place = shown->widgets.count;
    uint64_t flags = wire_get(in, WIDGET_HIDDEN | WIDGET_DISABLED);
    if (!intake_need(in, place < MAX_SHOWN_WIDGETS, "an interface shows too much") ||
        !intake_got(in, ARRAY_RESERVE(&shown->widgets, place + 1) &&
                            ARRAY_RESERVE(&shown->values, shown->values.count + def->trait_count + 1)))
        return;
    Value items = wire_get_value(in);
    shown->widgets.items[shown->widgets.count++] =
        (ShownWidget){index, 1, shown->values.count, flags & WIDGET_HIDDEN, flags & WIDGET_DISABLED, items};
    (void)intake_need(in, value_count(items) <= MAX_REPEAT_DEPTH, "a widget is repeated too deep");
    for (int32_t i = 0; i < def->trait_count; i++)
        shown->values.items[shown->values.count++] = def->traits[i].binding ? wire_get_value(in) : (Value){0};

    int32_t child = index + 1, last = NONE;
    for (int32_t step; (step = (int32_t)wire_get(in, (uint64_t)def->size - 1)) != 0; last = child) {
        while (child < index + step) child += defs[child].size;
        if (intake_need(in, child == index + step && (child != last || defs[child].each),
                        "a widget is out of its place"))
            get_widget(in, shown, child);
    }
    shown->widgets.items[place].size = shown->widgets.count - place;
}

void shown_get(Intake *in, Shown *shown) {
    shown_clear(shown);
    get_widget(in, shown, 0);
    if (in->fault) shown_clear(shown);
}

void cells_put(Buffer *out, const uint8_t *cells, const uint8_t *defined, int32_t count) {
    for (int32_t at = 0, written = 0; at < count; at++) {
        if (cells[at] == (defined ? defined[at] : GROUND_FLAT)) continue;
        int32_t first = at;
        while (at + 1 < count && cells[at + 1] == cells[first]) at++;
        wire_put(out, (uint64_t)(first - written));
        wire_put(out, (uint64_t)(at + 1 - first));
        wire_put(out, cells[first]);
        written = at + 1;
    }
}

void cells_get(Intake *in, const GameDef *game, uint8_t *cells, int32_t count) {
    for (int32_t at = 0; in->at != in->end;) {
        at += (int32_t)wire_get(in, (uint64_t)(count - at));
        int32_t length = (int32_t)wire_get(in, (uint64_t)(count - at));
        memset(cells + at, (int)wire_get(in, (uint64_t)game->grounds.count - 1), (size_t)length);
        at += length;
    }
}
