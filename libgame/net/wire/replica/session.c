/* Answers a view from what a replica holds. */
#include <string.h>

#include "base/shapes.h"
#include "net/wire/replica/state.h"
#include "world/errands.h"
#include "world/faced.h"

static const Replica *replica_of(const Session *session) {
    return (const Replica *)session;
}

static bool submit(Session *session, const Command *command, Error *error) {
    const Replica *replica = replica_of(session);
    return replica->submit(replica->context, command, error);
}

static Size size_of(const Replica *replica, const KnownPage *page) {
    return replica->session.game ? replica->session.game->pages.items[page->def].size : (Size){0, 0};
}

static Bearing bearing_on(const Replica *replica, const KnownPage *page, Point point) {
    return (Bearing){page->ref, page->def, point, replica->revision};
}

/* NULL unless it is seen. */
static const KnownPage *page_under(const Replica *replica, const Likeness *object) {
    return object && object->motion.placed ? replica_page(replica, object->label.page_def) : NULL;
}

/* A player who is hidden has no figure, and is followed all the same. */
static Point focus_of(const Replica *replica) {
    const Likeness *player = replica_find(replica, replica->player);
    return vec_pixel(page_under(replica, player) ? player->motion.footing.at : replica->own.at);
}

static bool locate(const Session *session, Ref ref, Bearing *bearing) {
    const Replica *replica = replica_of(session);
    for (const KnownPage *page = replica->pages; page < replica->pages + PAGE_ROLES; page++) {
        if (page->def == NONE || !ref_equal(page->ref, ref)) continue;
        Size size = size_of(replica, page);
        *bearing = bearing_on(replica, page, (Point){size.w / 2, size.h / 2});
        return true;
    }
    const Likeness *object = replica_find(replica, ref);
    const KnownPage *page = page_under(replica, object), *home = &replica->pages[ROLE_HOME];
    bool own = object && (object->label.flags & LABEL_CARRIED || ref_equal(ref, replica->player));
    if (page) return *bearing = bearing_on(replica, page, vec_pixel(object->motion.footing.at)), true;
    if (!own || !replica->own_placed || home->def == NONE) return false;
    *bearing = bearing_on(replica, home, focus_of(replica));
    return true;
}

static Framing framing_of(const Replica *replica, Point focus) {
    const KnownPage *page = &replica->pages[replica->camera.away ? ROLE_CAMERA : ROLE_HOME];
    CameraPlan plan = replica->camera;
    const Likeness *followed = replica_find(replica, plan.followed);
    if (followed && likeness_is_on(followed, page->def))
        plan.goal.point = vec_pixel(followed->motion.footing.at);
    plan.goal = bearing_on(replica, page, plan.away ? plan.goal.point : focus);
    Size view = replica->session.game ? game_def_view(replica->session.game) : (Size){0, 0};
    return camera_plan_framing(&plan, view, size_of(replica, page), replica_tick(replica));
}

static Viewpoint viewpoint(const Session *session) {
    const Replica *replica = replica_of(session);
    const KnownPage *home = &replica->pages[ROLE_HOME], *closeup = &replica->pages[ROLE_CLOSEUP];
    Viewpoint now = {.player = replica->player,
                     .page = home->ref,
                     .page_def = home->def,
                     .tick = replica_tick(replica),
                     .closeup = closeup->ref,
                     .closeup_def = closeup->def};
    if (home->def == NONE) return now;
    now.focus = focus_of(replica);
    now.revision = replica->revision;
    now.closeup_revision = closeup->def == NONE ? 0 : replica->revision;
    now.camera = framing_of(replica, now.focus);
    now.transition = replica->transition;
    now.in_cutscene = replica->state & STATE_CUTSCENE;
    now.rushing = replica->state & STATE_RUSHING;
    now.asked = replica->state & STATE_ASKED;
    now.options = now.asked ? 0 : value_count(replica->prompt);
    now.hears_speech = replica->state & STATE_HEARS_SPEECH;
    now.may_act = replica->state & STATE_MAY_ACT;
    now.ended = replica->state & STATE_ENDED;
    return now;
}

static bool wants_key(const Session *session, const char *key) {
    const Replica *replica = replica_of(session);
    const KnownPage *scene =
        &replica->pages[replica->pages[ROLE_CLOSEUP].def == NONE ? ROLE_HOME : ROLE_CLOSEUP];
    for (int32_t i = 0; i < replica->objects.count; i++) {
        const Label *label = &replica->objects.items[i].label;
        bool offered = likeness_is_on(&replica->objects.items[i], scene->def) ||
                       label->flags & LABEL_CARRIED || ref_equal(label->ref, scene->ref) ||
                       ref_equal(label->ref, world_root());
        for (int32_t j = 0; offered && j < value_count(label->keys); j++) {
            const char *wanted = value_as_text(value_item(label->keys, j));
            if (!*wanted || text_same_folded(wanted, key)) return true;
        }
    }
    return false;
}

/* These are all that it knows. */
static Value read_value(const Session *session, Ref ref, const char *name) {
    const Likeness *object = replica_find(replica_of(session), ref);
    Value value = {0};
    if (!object) return value;
    const Label *label = &object->label;
    if (strcmp(name, "title") == 0) value = label->title;
    if (strcmp(name, "name") == 0) value = label->name;
    Point at = vec_pixel(object->motion.footing.at);
    if (strcmp(name, "x") == 0 && object->motion.placed) value = value_whole(at.x);
    if (strcmp(name, "y") == 0 && object->motion.placed) value = value_whole(at.y);
    if (strcmp(name, "kind") == 0) value = label->kind;
    if (strcmp(name, "health") == 0) value = label->health;
    if (strcmp(name, "max_health") == 0) value = label->max_health;
    if (strcmp(name, "walking") == 0) value = value_truth(object->motion.footing.walking);
    Error error;
    (void)value_copy(value, &value, &error);
    return value;
}

static bool contents(const Session *session, Ref holder, Refs *refs) {
    const Replica *replica = replica_of(session);
    refs->count = 0;
    for (int32_t i = 0; ref_equal(holder, replica->player) && i < replica->contents.count; i++)
        if (!ARRAY_PUSH(refs, replica->contents.items[i])) return false;
    return true;
}

/* What a track has come to after so many ticks of playing on. */
static HeardTrack played_on(const GameDef *game, HeardTrack track, int64_t ticks) {
    int64_t length = game->sounds.items[track.sound].length, faded = min64(ticks, track.fade_ticks);
    track.age += ticks;
    track.time = track.cue + (track.running ? microseconds_of_ticks(track.age) : 0);
    if (length) track.time = track.loops ? track.time % length : min64(track.time, length);
    if (faded) track.volume += (track.final_volume - track.volume) * faded / track.fade_ticks;
    track.fade_ticks -= faded;
    return track;
}

static bool listen(const Session *session, HeardTracks *tracks) {
    const Replica *replica = replica_of(session);
    tracks->count = 0;
    for (int32_t i = 0; i < replica->tracks.count; i++) {
        HeardTrack track = replica->tracks.items[i];
        if (replica->pages[track.on_closeup ? ROLE_CLOSEUP : ROLE_HOME].def != NONE &&
            !ARRAY_PUSH(tracks,
                        played_on(session->game, track, replica_tick(replica) - replica->tracks_tick)))
            return false;
    }
    return true;
}

static Aspect aspect(const Session *session, Ref ref) {
    const Replica *replica = replica_of(session);
    const Likeness *object = replica_find(replica, ref);
    if (!object) return (Aspect){.title = "", .icon = NONE, .portrait = NONE};
    const Label *label = &object->label;
    const KnownPage *page = page_under(replica, object);
    return (Aspect){.name = value_as_text(label->name),
                    .title = value_as_text(label->title),
                    .page = page ? page->ref : (Ref){0},
                    .bounds = page ? likeness_bounds(replica, object) : (Rect){0},
                    .icon = label->icon,
                    .portrait = label->portrait,
                    .icon_frame = label->icon_frame,
                    .speech_color = label->speech_color.text,
                    .quantity = label->quantity,
                    .carried = label->flags & LABEL_CARRIED,
                    .equipped = label->flags & LABEL_EQUIPPED,
                    .player = label->flags & LABEL_PLAYER};
}

static Offers offers(const Session *session, Ref ref) {
    const Likeness *object = replica_find(replica_of(session), ref);
    return object ? object->label.offers : (Offers){0};
}

static bool areas(const Session *session, int32_t page_def, Rect area, Refs *refs) {
    const Replica *replica = replica_of(session);
    for (int32_t i = 0; i < replica->objects.count; i++) {
        const Likeness *object = &replica->objects.items[i];
        if (likeness_is_on(object, page_def) && object->guise.image == NONE &&
            !rect_is_empty(object->label.area) && object->label.offers.own & OFFER_NAME &&
            rect_overlaps(likeness_bounds(replica, object), area) && !ARRAY_PUSH(refs, object->label.ref))
            return false;
    }
    return true;
}

static int32_t spoken(const Session *session, Spoken lines[MAX_SPOKEN]) {
    const Replica *replica = replica_of(session);
    memcpy(lines, replica->spoken, (size_t)replica->spoken_count * sizeof *lines);
    return replica->spoken_count;
}

static Value prompt(const Session *session, bool choice) {
    const Replica *replica = replica_of(session);
    Value value = {0};
    Error error;
    if (choice == !(replica->state & STATE_ASKED)) (void)value_copy(replica->prompt, &value, &error);
    return value;
}

static int32_t interfaces(const Session *session, int32_t *showing) {
    const Replica *replica = replica_of(session);
    int32_t count = 0;
    for (int32_t i = 0; i < replica->interfaces.count; i++)
        if (replica->interfaces.items[i].widgets.bytes.count &&
            replica->interfaces.items[i].index != interface_of_pause(session->game))
            showing[count++] = replica->interfaces.items[i].index;
    return count;
}

/* One that has just closed stays as it was. */
static bool interface(const Session *session, int32_t index, Shown *shown) {
    const Replica *replica = replica_of(session);
    for (int32_t i = 0; i < replica->interfaces.count; i++) {
        const KnownInterface *known = &replica->interfaces.items[i];
        if (known->index != index || !known->widgets.bytes.count) continue;
        /* The titles of the objects that it shows may have changed, though it has not. */
        if (shown->widgets.count && shown->revision == known->revision + replica->labels) return true;
        Intake in = intake_over(blob_of(&known->widgets));
        shown->def = interface_at(session->game, index);
        shown_get(&in, shown);
        shown->revision = known->revision + replica->labels;
        shown->next_change = NEVER;
    }
    return shown->widgets.count > 0;
}

/* The point of an object that is nearest to another. */
static Vec nearest_of(const Replica *replica, const Likeness *object, Vec from) {
    const ImageDef *image = likeness_image(replica, object);
    Vec at = vec_of(vec_pixel(object->motion.footing.at)),
        origin = image ? vec_sub(at, vec_of(image->anchor)) : at;
    if (image && image->body.count)
        return vec_add(origin, polygon_nearest(image->body, vec_sub(from, origin)));
    Rect area = rect_moved(object->label.area, vec_pixel(at).x, vec_pixel(at).y);
    Vec edge = at;
    if (!rect_is_empty(area))
        edge = (Vec){clamp64(from.x, number_of(area.x), number_of(area.x + area.w)),
                     clamp64(from.y, number_of(area.y), number_of(area.y + area.h))};
    else if (object->label.flags & LABEL_AREA && image && image->trigger.count)
        edge = vec_add(origin, polygon_nearest(image->trigger, vec_sub(from, origin)));
    return vec_distance(from, edge) < vec_distance(from, at) ? edge : at;
}

static Ref faced(const Session *session, uint32_t wanted) {
    const Replica *replica = replica_of(session);
    const Likeness *player = replica_find(replica, replica->player), *best = NULL;
    if (!player || !page_under(replica, player)) return (Ref){0};
    Footing footing = player->motion.footing;
    if (!replica->guessing && footing.arrived && !player->motion.coming.count) footing.at = replica->own.at;
    Number least = NEVER;
    for (int32_t i = 0; i < replica->objects.count; i++) {
        const Likeness *object = &replica->objects.items[i];
        if (object == player || !likeness_is_on(object, player->label.page_def) ||
            object->label.flags & LABEL_SHOT || !(object->label.offers.own & wanted))
            continue;
        Number score = faced_score(footing.at, footing.facing, nearest_of(replica, object, footing.at),
                                   object->label.radius, NEAR_ENOUGH);
        if (best && score == least ? object->label.order < best->label.order : score < least)
            best = object, least = score;
    }
    return best ? best->label.ref : (Ref){0};
}

static bool units(const Session *session, int32_t page_def, Units *found) {
    const Replica *replica = replica_of(session);
    found->count = 0;
    for (int32_t i = 0; i < replica->objects.count; i++) {
        const Likeness *object = &replica->objects.items[i];
        const Label *label = &object->label;
        if (!likeness_is_on(object, page_def) || !(label->flags & LABEL_UNIT)) continue;
        bool another = label->flags & LABEL_PLAYER && !ref_equal(label->ref, replica->player);
        Unit unit = {.object = label->ref,
                     .stance = label->stance,
                     .walks = label->flags & LABEL_CHARACTER && !another,
                     .sort = label->sort,
                     .at = vec_pixel(object->motion.footing.at),
                     .bounds = likeness_bounds(replica, object)};
        if (!ARRAY_PUSH(found, unit)) return false;
    }
    return true;
}

const SessionKind replica_session_kind = {
    .submit = submit,
    .viewpoint = viewpoint,
    .perceive = replica_perceive,
    .locate = locate,
    .wants_key = wants_key,
    .read = read_value,
    .contents = contents,
    .listen = listen,
    .aspect = aspect,
    .offers = offers,
    .areas = areas,
    .spoken = spoken,
    .prompt = prompt,
    .interfaces = interfaces,
    .interface = interface,
    .faced = faced,
    .units = units,
};
