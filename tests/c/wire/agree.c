#include "agree.h"

#include <string.h>

#include "model/interface_def.h"
#include "world/state.h"

/* A replica shows movers this many ticks back, and has made up any slip so many after they stop. */
enum { DELAY = TICKS_AN_UPDATE + 1, SETTLED = 45, TRAIL = 16, NEAR = 4 };

typedef struct Trail {
    Point points[TRAIL]; /* By the remainder of the tick. */
    Facing facing;
    int64_t stirred; /* The last tick at which it moved, walked or turned. */
} Trail;

#define SAME(a, b)                                                                                           \
    ((a) == (b) || (tap_fault("%s is %lld, and not %lld", #b, (long long)(b), (long long)(a)), false))
#define HOLDS(claim) ((claim) || tap_fault("not so: %s", #claim))

static bool same_point(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static bool same_text(const char *a, const char *b) {
    return (a && b ? strcmp(a, b) == 0 : a == b) || tap_fault("\"%s\" is not \"%s\"", b ? b : "", a ? a : "");
}

void witness_watch(Witness *witness, const Party *party) {
    const World *world = party->world;
    while (witness->trails.count < world->entities.count)
        must(ARRAY_PUSH(&witness->trails, (Trail){.stirred = world->tick}), "a trail");
    for (int32_t slot = 0; slot < world->entities.count; slot++) {
        const Entity *entity = entity_at(world, slot);
        Trail *trail = &witness->trails.items[slot];
        Point at = vec_pixel(entity->at);
        if (entity->walk || !vec_is_zero(entity->velocity) || entity->facing != trail->facing ||
            !entity->page || !same_point(at, trail->points[(world->tick + TRAIL - 1) % TRAIL]))
            trail->stirred = world->tick;
        trail->points[world->tick % TRAIL] = at;
        trail->facing = entity->facing;
    }
}

typedef struct Pair {
    Witness *witness;
    const World *world;
    const Session *local, *remote;
    Viewpoint now;
} Pair;

static bool rests(const Pair *pair, Ref ref) {
    return max64(pair->witness->trails.items[ref.slot].stirred, pair->witness->deaf_until) + SETTLED <
           pair->now.tick;
}

static bool same_viewpoint(const Pair *pair) {
    Viewpoint a = pair->now, b = pair->remote->kind->viewpoint(pair->remote);
    if (!SAME(a.tick, b.tick) || !SAME(a.page_def, b.page_def)) return false;
    if (a.page_def == NONE) return true;
    bool still = rests(pair, a.player) && entity_of(pair->world, a.player);
    return HOLDS(ref_equal(a.player, b.player)) && HOLDS(ref_equal(a.page, b.page)) &&
           HOLDS(ref_equal(a.closeup, b.closeup)) && SAME(a.closeup_def, b.closeup_def) &&
           SAME(a.in_cutscene, b.in_cutscene) && SAME(a.options, b.options) && SAME(a.asked, b.asked) &&
           SAME(a.hears_speech, b.hears_speech) && SAME(a.may_act, b.may_act) && SAME(a.ended, b.ended) &&
           SAME(a.transition.serial, b.transition.serial) && SAME(a.transition.style, b.transition.style) &&
           SAME(a.transition.way, b.transition.way) && SAME(a.transition.start, b.transition.start) &&
           SAME(a.transition.length, b.transition.length) && SAME(a.camera.moving, b.camera.moving) &&
           SAME(a.camera.arrives, b.camera.arrives) && HOLDS(same_point(a.camera.shake, b.camera.shake)) &&
           HOLDS(ref_equal(a.camera.aim.page, b.camera.aim.page)) &&
           HOLDS(!still || same_point(a.focus, b.focus)) &&
           HOLDS(!still || !same_point(a.focus, a.camera.aim.point) || a.camera.arrives > a.tick - SETTLED ||
                 same_point(b.focus, b.camera.aim.point));
}

static bool same_outside(const Pair *pair, Ref ref) {
    Aspect a = pair->local->kind->aspect(pair->local, ref), b = pair->remote->kind->aspect(pair->remote, ref);
    return same_text(a.title, b.title) && same_text(a.speech_color, b.speech_color) && SAME(a.icon, b.icon) &&
           SAME(a.icon_frame, b.icon_frame) && SAME(a.portrait, b.portrait);
}

static bool same_object(const Pair *pair, Ref ref) {
    Aspect a = pair->local->kind->aspect(pair->local, ref), b = pair->remote->kind->aspect(pair->remote, ref);
    Offers offers = pair->local->kind->offers(pair->local, ref),
           sent = pair->remote->kind->offers(pair->remote, ref);
    /* Under a perspective, a part of a pixel tells in the size. */
    bool exact =
        rests(pair, ref) && a.page.generation && !entity_of(pair->world, a.page)->page->perspective.count;
    return (same_outside(pair, ref) && same_text(a.name, b.name) && HOLDS(ref_equal(a.page, b.page)) &&
            SAME(a.quantity, b.quantity) && SAME(a.carried, b.carried) && SAME(a.equipped, b.equipped) &&
            SAME(a.player, b.player) && SAME(offers.own, sent.own) && SAME(offers.all, sent.all) &&
            HOLDS(!exact || rect_equal(a.bounds, b.bounds))) ||
           tap_fault("of %s", a.name);
}

static bool same_detail(const Detail *a, const Detail *b) {
    if (!a || !b) return HOLDS(a == b);
    return SAME(a->opacity, b->opacity) && SAME(a->brightness, b->brightness) && SAME(a->tint, b->tint) &&
           SAME(a->flip_x, b->flip_x) && SAME(a->flip_y, b->flip_y) && SAME(a->fade, b->fade) &&
           SAME(a->time, b->time) && SAME(a->running, b->running) && SAME(a->loops, b->loops) &&
           SAME(a->worn_count, b->worn_count) &&
           HOLDS(memcmp(a->worn, b->worn, (size_t)a->worn_count * sizeof *a->worn) == 0);
}

static bool is_on_trail(const Pair *pair, const Figure *figure) {
    const Trail *trail = &pair->witness->trails.items[figure->object.slot];
    Point was = trail->points[(pair->now.tick + TRAIL - DELAY) % TRAIL];
    return abs(was.x - figure->at.x) <= NEAR && abs(was.y - figure->at.y) <= NEAR;
}

static bool same_figure(const Pair *pair, const Sight *truth, const Figure *a, const Sight *shown,
                        const Figure *b) {
    if (!HOLDS(ref_equal(a->object, b->object)) || !SAME(a->order, b->order) || !SAME(a->image, b->image) ||
        !SAME(a->layer, b->layer))
        return false;
    if (!a->object.generation) return HOLDS(same_point(a->at, b->at));
    const Detail *detail = figure_detail(truth, a), *other = figure_detail(shown, b);
    if (!same_object(pair, a->object) || !same_detail(detail, other)) return false;
    Size view = game_def_view(pair->local->game);
    Point aim = pair->now.camera.aim.point;
    bool in_view = truth->page_def == pair->now.camera.aim.page_def && abs(a->at.x - aim.x) < view.w &&
                   abs(a->at.y - aim.y) < view.h;
    if (detail && in_view && !HOLDS(value_same(detail->strokes, other->strokes))) return false;
    if (!rests(pair, a->object)) {
        pair->witness->on_the_move++;
        pair->witness->astray += !is_on_trail(pair, b);
        return true;
    }
    pair->witness->at_rest++;
    return SAME(a->at.x, b->at.x) && SAME(a->at.y, b->at.y) && SAME(a->frame, b->frame) &&
           HOLDS(!detail || llabs(detail->scale - other->scale) < NUMBER_ONE / 50);
}

static bool same_sights(const Pair *pair, const Sight *truth, const Sight *shown) {
    bool ok =
        SAME(truth->figures.count, shown->figures.count) && SAME(truth->buttons.count, shown->buttons.count);
    for (int32_t i = 0; ok && i < truth->figures.count; i++)
        ok = same_figure(pair, truth, &truth->figures.items[i], shown, &shown->figures.items[i]) ||
             tap_fault("in the figure of %s",
                       pair->local->kind->aspect(pair->local, truth->figures.items[i].object).name);
    for (int32_t i = 0; ok && i < truth->buttons.count; i++)
        ok = HOLDS(memcmp(&truth->buttons.items[i], &shown->buttons.items[i], sizeof(Button)) == 0);
    return ok;
}

static bool same_units(const Pair *pair, int32_t page_def) {
    Units a = {0}, b = {0};
    must(pair->local->kind->units(pair->local, page_def, &a) &&
             pair->remote->kind->units(pair->remote, page_def, &b),
         "units");
    bool ok = SAME(a.count, b.count);
    for (int32_t i = 0; ok && i < a.count; i++) {
        const Unit *unit = &a.items[i], *other = b.items;
        while (other < b.items + b.count - 1 && !ref_equal(other->object, unit->object)) other++;
        ok = HOLDS(ref_equal(other->object, unit->object)) && SAME(unit->stance, other->stance) &&
             SAME(unit->walks, other->walks) && SAME(unit->sort, other->sort);
    }
    ARRAY_FREE(&a);
    ARRAY_FREE(&b);
    return ok;
}

static bool same_page(const Pair *pair, int32_t page_def, Sight *shown) {
    if (page_def == NONE) return true;
    Rect all = rect_grown(rect_of_size(pair->local->game->pages.items[page_def].size), 50000);
    Sight truth = {0};
    Refs areas = {0}, sent = {0};
    must(pair->local->kind->perceive(pair->local, page_def, all, &truth) &&
             pair->remote->kind->perceive(pair->remote, page_def, all, shown) &&
             pair->local->kind->areas(pair->local, page_def, all, &areas) &&
             pair->remote->kind->areas(pair->remote, page_def, all, &sent),
         "perceiving");
    bool ok = same_sights(pair, &truth, shown) && SAME(areas.count, sent.count) && same_units(pair, page_def);
    for (int32_t i = 0; ok && i < areas.count; i++) ok = same_object(pair, areas.items[i]);
    sight_free(&truth);
    ARRAY_FREE(&areas);
    ARRAY_FREE(&sent);
    return ok;
}

static bool same_contents(const Pair *pair) {
    Refs a = {0}, b = {0};
    must(pair->local->kind->contents(pair->local, pair->now.player, &a) &&
             pair->remote->kind->contents(pair->remote, pair->now.player, &b),
         "contents");
    bool ok = SAME(a.count, b.count);
    for (int32_t i = 0; ok && i < a.count; i++)
        ok = HOLDS(ref_equal(a.items[i], b.items[i])) && same_object(pair, a.items[i]);
    ARRAY_FREE(&a);
    ARRAY_FREE(&b);
    return ok;
}

static bool same_talk(const Pair *pair) {
    Spoken a[MAX_SPOKEN], b[MAX_SPOKEN];
    int32_t count = pair->local->kind->spoken(pair->local, a),
            sent = pair->remote->kind->spoken(pair->remote, b);
    bool ok = SAME(count, sent);
    for (int32_t i = 0; ok && i < count; i++)
        ok = HOLDS(ref_equal(a[i].speaker, b[i].speaker)) && HOLDS(value_same(a[i].phrase, b[i].phrase)) &&
             same_outside(pair, a[i].speaker);
    for (int choice = 0; ok && choice < 2; choice++) {
        Value prompt = pair->local->kind->prompt(pair->local, choice),
              other = pair->remote->kind->prompt(pair->remote, choice);
        ok = HOLDS(value_same(prompt, other));
        value_drop(prompt);
        value_drop(other);
    }
    static const char *const keys[] = {"space", "i", "J", "f7"};
    for (int32_t i = 0; ok && i < COUNT_OF(keys); i++)
        ok = SAME(pair->local->kind->wants_key(pair->local, keys[i]),
                  pair->remote->kind->wants_key(pair->remote, keys[i]));
    return ok;
}

static bool same_tidings(const Pair *pair) {
    Witness *witness = pair->witness;
    const Tidings *local = &pair->local->tidings, *remote = &pair->remote->tidings;
    bool ok = SAME(local->end - witness->local_tiding, remote->end - witness->remote_tiding);
    while (ok && witness->local_tiding < local->end) {
        const Tiding *a = tidings_at(local, witness->local_tiding++),
                     *b = tidings_at(remote, witness->remote_tiding++);
        ok = SAME(a->type, b->type) && HOLDS(value_same(a->phrase, b->phrase)) &&
             HOLDS(value_same(a->speaker, b->speaker)) && SAME(a->count, b->count) && SAME(a->icon, b->icon);
    }
    return ok;
}

static bool same_tracks(const Pair *pair) {
    HeardTracks heard = {0}, sent = {0};
    must(pair->local->kind->listen(pair->local, &heard) && pair->remote->kind->listen(pair->remote, &sent),
         "tracks");
    bool ok = SAME(heard.count, sent.count);
    for (int32_t i = 0; ok && i < heard.count; i++) {
        const HeardTrack *a = &heard.items[i], *b = &sent.items[i];
        ok = SAME(a->id, b->id) && SAME(a->sound, b->sound) && SAME(a->time, b->time) &&
             SAME(a->age, b->age) && SAME(a->running, b->running) && SAME(a->loops, b->loops) &&
             SAME(a->gain, b->gain) && SAME(a->volume, b->volume) && SAME(a->fade_ticks, b->fade_ticks) &&
             SAME(a->placed, b->placed) &&
             HOLDS(!a->placed || same_point(vec_pixel(a->at), vec_pixel(b->at)));
    }
    ARRAY_FREE(&heard);
    ARRAY_FREE(&sent);
    return ok;
}

static bool same_widget(const Pair *pair, const Shown *truth, const Shown *shown, int32_t place) {
    const ShownWidget *a = &truth->widgets.items[place], *b = &shown->widgets.items[place];
    const WidgetDef *def = &truth->def->widgets[a->def];
    bool ok = SAME(a->def, b->def) && SAME(a->size, b->size) && SAME(a->hidden, b->hidden) &&
              SAME(a->disabled, b->disabled) && HOLDS(value_same(a->items, b->items));
    for (int32_t i = 0; ok && i < def->trait_count; i++) {
        const char *name = def->traits[i].attribute.name;
        Value value = shown_value(truth, a, name), sent = shown_value(shown, b, name);
        ok = strcmp(name, "visible") == 0 || strcmp(name, "enabled") == 0
                 ? SAME(shown_is_true(value), shown_is_true(sent))
                 : HOLDS(value_same(value, sent)) && same_outside(pair, value_as_ref(value));
    }
    return ok;
}

static bool same_interfaces(const Pair *pair) {
    int32_t a[MAX_INTERFACES], b[MAX_INTERFACES];
    int32_t count = pair->local->kind->interfaces(pair->local, a),
            sent = pair->remote->kind->interfaces(pair->remote, b);
    bool ok = SAME(count, sent);
    for (int32_t i = 0; ok && i < count; i++) {
        Shown truth = {0}, shown = {0};
        ok = SAME(a[i], b[i]) && HOLDS(pair->local->kind->interface(pair->local, a[i], &truth)) &&
             HOLDS(pair->remote->kind->interface(pair->remote, a[i], &shown)) &&
             SAME(truth.widgets.count, shown.widgets.count);
        for (int32_t place = 0; ok && place < truth.widgets.count; place++)
            ok = same_widget(pair, &truth, &shown, place);
        shown_free(&truth);
        shown_free(&shown);
    }
    return ok;
}

static bool same_footing(const Pair *pair, const Replica *replica) {
    const Entity *player = entity_present(pair->world, pair->now.player);
    OwnState own;
    bool placed = replica_own(replica, &own);
    if (!player || !player->page) return HOLDS(!placed);
    return HOLDS(placed) && HOLDS(vec_equal(own.at, player->at)) && SAME(own.walking, player->walk != NULL) &&
           SAME(own.facing, player->facing) && SAME(own.radius, player->radius);
}

bool witness_agrees(Witness *witness, const Party *party, const Sitter *sitter) {
    Pair pair = {witness, party->world, sitter->local, sitter->remote,
                 sitter->local->kind->viewpoint(sitter->local)};
    if (!same_viewpoint(&pair) || !same_tidings(&pair)) return false;
    if (pair.now.page_def == NONE) return true;
    int32_t other = pair.now.closeup_def != NONE ? pair.now.closeup_def : pair.now.camera.aim.page_def;
    return same_page(&pair, pair.now.page_def, &witness->sights[0]) &&
           (other == pair.now.page_def || same_page(&pair, other, &witness->sights[1])) &&
           same_contents(&pair) && same_talk(&pair) && same_tracks(&pair) && same_interfaces(&pair) &&
           same_footing(&pair, sitter->replica);
}

void witness_free(Witness *witness) {
    ARRAY_FREE(&witness->trails);
    sight_free(&witness->sights[0]);
    sight_free(&witness->sights[1]);
}
