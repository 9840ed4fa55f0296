#include "net/wire/sending/interest.h"

#include "base/hash.h"
#include "base/limits.h"
#include "world/fields.h"
#include "world/page.h"
#include "world/separate/separate.h"

enum {
    MAX_MENTIONS = 12000,
    TICKS_A_SURVEY = 2 * TICKS_A_SECOND,
    FIRST_MARGIN = 256,
    USUAL_ENTRY_BYTES = 32
};

static const struct {
    int32_t most;        /* That a survey chooses. An eighth more may come before the next. */
    int32_t rate, burst; /* Bytes for each tick, and that can be saved up. */
} limits[SORTS] = {[SORT_THINGS] = {4096, 512, 128 << 10}, [SORT_PLAYERS] = {160, 20, 16 << 10}};

static const World *world_of(const Interest *interest) {
    return interest->broadcast->world;
}

static bool got(Interest *interest, bool ok) {
    interest->failed |= !ok;
    return ok;
}

static Known *known_at(const Interest *interest, int32_t slot) {
    int32_t handle = slot_map_get(&interest->handles, slot);
    return handle == NONE ? NULL : &interest->known.items[handle];
}

static int32_t handle_of(const Interest *interest, const Known *known) {
    return (int32_t)(known - interest->known.items);
}

static void enqueue(Interest *interest, Known *known) {
    if (known->queued) return;
    known->queued = got(interest, ARRAY_PUSH(&interest->queue, handle_of(interest, known)));
    known->waited = 0;
}

static void lose_sight(Interest *interest, Known *known) {
    if (!known->record) return;
    record_release(interest->broadcast, known->record);
    known->watch->counts[known->sort]--;
    known->record = NULL;
    known->watch = NULL;
    known->look_version = known->way_version = 0;
}

static void forget(Interest *interest, Known *known) {
    lose_sight(interest, known);
    if (known->label) {
        wire_put(&interest->broadcast->body, SECTION_FORGET << PART_BITS);
        wire_put(&interest->broadcast->body, (uint64_t)handle_of(interest, known));
    }
    slot_map_remove(&interest->handles, known->ref.slot);
    (void)got(interest, ARRAY_PUSH(&interest->free_handles, handle_of(interest, known)));
    *known = (Known){.queued = known->queued};
}

/* What was mentioned in the last update may be so again, and is dealt with at the end of this one. */
static void unsee(Interest *interest, Known *known) {
    if (known->mentioned && known->mentioned + 1 >= interest->update)
        lose_sight(interest, known);
    else
        forget(interest, known);
}

/* NULL when memory runs out. It may move the others. */
static Known *know(Interest *interest, Ref ref) {
    Known *known = known_at(interest, ref.slot);
    if (known && ref_equal(known->ref, ref)) return known;
    if (known) forget(interest, known);
    bool reused = interest->free_handles.count > 0;
    bool room = reused || ARRAY_RESERVE(&interest->known, interest->known.count + 1);
    if (!got(interest, room) || !interest->known.items) return NULL;
    if (!reused) interest->known.items[interest->known.count++] = (Known){0};
    int32_t handle =
        reused ? interest->free_handles.items[--interest->free_handles.count] : interest->known.count - 1;
    if (!got(interest, slot_map_add(&interest->handles, ref.slot, handle))) return NULL;
    interest->known.items[handle].ref = ref;
    return &interest->known.items[handle];
}

static Sort sort_of(const Entity *object) {
    return object->is_player ? SORT_PLAYERS : SORT_THINGS;
}

static Known *see(Interest *interest, Watch *watch, const Entity *object) {
    Known *known = know(interest, ref_of(world_of(interest), object));
    if (!known || known->watch == watch) return known;
    lose_sight(interest, known);
    known->record = record_hold(interest->broadcast, watch->scene, object);
    if (!got(interest, known->record != NULL)) return NULL;
    known->watch = watch;
    known->sort = (uint8_t)sort_of(object);
    watch->counts[known->sort]++;
    enqueue(interest, known);
    return known;
}

static const Page *page_of(const Interest *interest, const Watch *watch) {
    return entity_of(world_of(interest), watch->scene->page)->page;
}

static bool is_perceived(const Interest *interest, const Page *page, const Entity *object) {
    const World *world = world_of(interest);
    return object->kind && object->page == page && !object->removed &&
           entity_sees(world, entity_of(world, interest->player), object) &&
           describe_is_noticeable(interest->session, world, object);
}

/* The player comes before all, even where others stand on the same spot. */
static uint32_t distance_to(const Interest *interest, const Watch *watch, Stand stand) {
    if (stand.slot == interest->player.slot) return 0;
    return 2 + (uint32_t)max32(abs(stand.at.x - watch->focus.x), abs(stand.at.y - watch->focus.y));
}

static uint32_t distance_of(const Interest *interest, const Watch *watch, const Entity *object) {
    return distance_to(interest, watch, (Stand){slot_of(world_of(interest), object), vec_pixel(object->at)});
}

static void consider(Interest *interest, Watch *watch, const Page *page, int32_t slot) {
    const Entity *object = entity_at(world_of(interest), slot);
    Known *known = known_at(interest, slot);
    if (known && known->watch == watch) {
        if (known->ref.generation == object->generation && is_perceived(interest, page, object)) {
            enqueue(interest, known);
            return;
        }
        unsee(interest, known);
    }
    Sort sort = sort_of(object);
    uint32_t distance = distance_of(interest, watch, object);
    if (distance > watch->reach[sort] || !is_perceived(interest, page, object)) return;
    if (!distance || watch->counts[sort] < limits[sort].most + limits[sort].most / 8)
        (void)see(interest, watch, object);
    else
        watch->reach[sort] = distance;
}

/* Those that are seen already count as nearer, so that none comes and goes at the edge. */
static void add_candidate(Interest *interest, const Watch *watch, const Page *page, const Entity *object) {
    if (!is_perceived(interest, page, object)) return;
    int32_t slot = slot_of(world_of(interest), object);
    const Known *known = known_at(interest, slot);
    uint32_t distance = distance_of(interest, watch, object);
    if (known && known->watch == watch) distance = distance * 2 / 3;
    (void)got(interest, ARRAY_PUSH(&interest->broadcast->keyeds, (Keyed){distance, slot}));
}

/* Each lists enough candidates to hold the nearest, and tells whether those are all that there are. */

static bool gather_players(Interest *interest, const Watch *watch, const Page *page) {
    const Scene *scene = watch->scene;
    Keyeds *found = &interest->broadcast->keyeds;
    if (!got(interest, scene_list_crowd(interest->broadcast, watch->scene))) return true;
    /* The nearest are likely to be about as far off as they were. */
    for (uint64_t margin = (uint64_t)watch->reach[SORT_PLAYERS] * 3 / 2 + 8;; margin *= 2) {
        bool whole = true;
        found->count = 0;
        for (const Stand *stand = scene->crowd.items; stand < scene->crowd.items + scene->crowd.count;
             stand++) {
            if (distance_to(interest, watch, *stand) > margin)
                whole = false;
            else
                add_candidate(interest, watch, page, entity_at(world_of(interest), stand->slot));
        }
        if (whole || found->count >= limits[SORT_PLAYERS].most || interest->failed) return whole;
    }
}

static bool gather_things(Interest *interest, const Watch *watch, const Page *page) {
    Keyeds *found = &interest->broadcast->keyeds;
    int32_t most = limits[SORT_THINGS].most;
    Vec focus = vec_of(watch->focus);
    for (int32_t margin = page->population > most ? FIRST_MARGIN : 2 * MAX_COORDINATE;; margin *= 2) {
        Search search = page_search(page, ROLL_ALL, focus, focus, number_of(margin));
        bool whole = size_equal((Size){search.blocks.w, search.blocks.h}, page->blocks);
        found->count = 0;
        for (const Entity *object; (object = search_next(world_of(interest), &search)) != NULL;)
            if (!object->is_player && (whole || distance_of(interest, watch, object) <= (uint32_t)margin))
                add_candidate(interest, watch, page, object);
        if (whole || found->count >= most || interest->failed) return whole;
    }
}

static void survey(Interest *interest, Watch *watch, const Page *page, Sort sort) {
    Broadcast *broadcast = interest->broadcast;
    Keyeds *found = &broadcast->keyeds;
    found->count = 0;
    bool all = (sort == SORT_PLAYERS ? gather_players : gather_things)(interest, watch, page);
    watch->reach[sort] = UINT32_MAX;
    if (!all || found->count > limits[sort].most) {
        if (interest->failed || !got(interest, keyed_sort(found, &broadcast->spare))) return;
        found->count = limits[sort].most;
        watch->reach[sort] = found->items[found->count - 1].key;
    }
    interest->survey++;
    for (int32_t i = 0; i < found->count; i++) {
        Known *known = see(interest, watch, entity_at(world_of(interest), found->items[i].value));
        if (known) known->chosen = interest->survey;
    }
    for (Known *known = interest->known.items; known < interest->known.items + interest->known.count; known++)
        if (known->watch == watch && known->sort == sort && known->chosen != interest->survey)
            unsee(interest, known);
}

static void enqueue_all(Interest *interest, const Watch *watch) {
    for (int32_t i = 0; i < interest->known.count; i++)
        if (interest->known.items[i].watch == watch) enqueue(interest, &interest->known.items[i]);
}

static void read_news(Interest *interest, Watch *watch, bool relabel) {
    const Scene *scene = watch->scene;
    const Page *page = page_of(interest, watch);
    if (!got(interest, scene_refresh(interest->broadcast, watch->scene))) return;
    bool lost = watch->fresh || watch->read < scene->news_first;
    for (; !lost && watch->read < scene->news_end; watch->read++)
        consider(interest, watch, page, scene_news_at(scene, watch->read));
    /* Each player has their own moment for it, or those who came together would all look at once. */
    int64_t phase = (int64_t)(hash_word(0, (uint64_t)interest->player.slot) % TICKS_A_SURVEY);
    bool due = (interest->tick + phase) / TICKS_A_SURVEY != (watch->looked + phase) / TICKS_A_SURVEY;
    for (Sort sort = SORT_THINGS; sort < SORTS; sort++)
        if (lost || (due && watch->reach[sort] != UINT32_MAX)) survey(interest, watch, page, sort);
    watch->looked = interest->tick;
    if ((lost || relabel) && !interest->failed) enqueue_all(interest, watch);
    watch->read = scene->news_end;
    watch->fresh = false;
}

static void close_watch(Interest *interest, Watch *watch) {
    for (int32_t i = 0; i < interest->known.count; i++)
        if (interest->known.items[i].watch == watch) unsee(interest, &interest->known.items[i]);
    scene_leave(interest->broadcast, watch->scene);
    *watch = (Watch){0};
}

Scene *interest_scene(const Interest *interest, Ref page) {
    for (const Watch *watch = interest->watches; watch < interest->watches + PAGE_ROLES; watch++)
        if (watch->scene && ref_equal(watch->scene->page, page)) return watch->scene;
    return NULL;
}

static void turn_to(Interest *interest, const Ref pages[PAGE_ROLES]) {
    for (Watch *watch = interest->watches; watch < interest->watches + PAGE_ROLES; watch++) {
        bool stays = !watch->scene;
        for (int32_t role = 0; !stays && role < PAGE_ROLES; role++)
            stays = ref_equal(watch->scene->page, pages[role]);
        if (!stays) close_watch(interest, watch);
    }
    for (int32_t role = 0; role < PAGE_ROLES; role++) {
        if (!pages[role].generation || interest_scene(interest, pages[role])) continue;
        Watch *watch = interest->watches;
        while (watch->scene) watch++;
        *watch = (Watch){.scene = scene_watch(interest->broadcast, pages[role]),
                         .fresh = true,
                         .reach = {UINT32_MAX, UINT32_MAX}};
        (void)got(interest, watch->scene != NULL);
    }
}

/* Stances go by the player's side, and offers by what a host hears at the page and the game. */
static uint64_t outlook_of(const World *world, const Viewpoint *now) {
    const Entity *player = entity_of(world, now->player), *game = entity_at(world, 0),
                 *page = entity_of(world, now->page);
    uint64_t hash = (uint64_t)game->listens.count << 32 | (uint64_t)(page ? page->listens.count : 0);
    const Entity *sided = player && player->has_side ? player : game;
    return field_set_has(&sided->written, FIELD_SIDE)
               ? hash_text(hash, value_as_text(trait(world, sided, FIELD_SIDE)))
               : hash;
}

void interest_begin(Interest *interest, const Viewpoint *now) {
    const World *world = world_of(interest);
    for (Sort sort = SORT_THINGS; sort < SORTS; sort++) {
        int64_t earned = interest->update ? (now->tick - interest->tick) * limits[sort].rate : INT32_MAX;
        interest->allowance[sort] = min64(interest->allowance[sort] + earned, limits[sort].burst);
    }
    interest->update++;
    interest->tick = now->tick;
    interest->player = now->player;
    uint64_t outlook = outlook_of(world, now);
    bool relabel = outlook != interest->outlook;
    interest->outlook = outlook;
    turn_to(interest, (Ref[PAGE_ROLES]){now->page, now->closeup, now->camera.aim.page});
    for (Watch *watch = interest->watches; watch < interest->watches + PAGE_ROLES; watch++) {
        if (!watch->scene) continue;
        Size size = page_of(interest, watch)->size;
        watch->focus = ref_equal(watch->scene->page, now->camera.aim.page) ? now->camera.aim.point
                       : ref_equal(watch->scene->page, now->page)          ? now->focus
                                                                           : (Point){size.w / 2, size.h / 2};
        read_news(interest, watch, relabel);
    }
}

void interest_mention(Interest *interest, Ref ref) {
    if (!entity_of(world_of(interest), ref) || interest->mentions.count == MAX_MENTIONS) return;
    Known *known = know(interest, ref);
    if (!known || known->mentioned == interest->update) return;
    known->mentioned = interest->update;
    (void)got(interest, ARRAY_PUSH(&interest->mentions, handle_of(interest, known)));
}

void interest_mention_all(Interest *interest, Value value) {
    if (value.type == VALUE_REF) interest_mention(interest, value.ref);
    for (int32_t i = 0; i < value_count(value); i++) interest_mention_all(interest, value_item(value, i));
}

/* What a script draws may differ from one player to the next, so each has it worked out, while it is in view.
 * This leaves the strokes in the broadcast's scratch, and tells whether the client needs them. */
static bool draw(Interest *interest, Known *known, const Entity *object) {
    Size view = game_def_view(world_of(interest)->game), frame = image_of(world_of(interest), object)->frame;
    bool needed = known->record->look_version != known->look_version;
    if (!needed && distance_of(interest, known->watch, object) >
                       (uint32_t)(max32(view.w, view.h) + max32(frame.w, frame.h)))
        return false;
    Buffer *strokes = &interest->broadcast->scratch;
    buffer_cut(strokes, 0);
    describe_strokes(strokes, world_of(interest), interest->player, object);
    uint64_t before = known->strokes;
    known->strokes = hash_bytes(0, blob_of(strokes).bytes, blob_of(strokes).size);
    return needed || known->strokes != before;
}

/* Writes what the client lacks of it, and gives which parts those were. */
static uint32_t tell(Interest *interest, Known *known) {
    Broadcast *broadcast = interest->broadcast;
    const World *world = broadcast->world;
    const Entity *entity = entity_at(world, known->ref.slot);
    const Record *record = known->record;
    uint64_t label = record ? record->fingerprint : ~describe_fingerprint(entity, world, false);
    label = hash_word(label, interest->outlook) | 1;
    uint32_t parts = (label != known->label ? PART_LABEL : 0U) |
                     (record && record->look_version != known->look_version ? PART_LOOK : 0U) |
                     (record && record->way_version != known->way_version ? PART_WAY : 0U);
    bool drawn = record && record->drawn;
    if (drawn && draw(interest, known, entity)) parts |= PART_LOOK;
    if (!parts) return 0;
    Buffer *out = &broadcast->body;
    wire_put(out, (uint64_t)handle_of(interest, known) << PART_BITS | parts);
    if (parts & PART_LABEL)
        describe_label(out, interest->session, world, entity, interest->player, record != NULL,
                       broadcast->shows_health);
    known->label = label;
    if (!record) return parts;
    if (parts & PART_LOOK) wire_append(out, &record->look);
    if (parts & PART_LOOK && drawn) wire_append(out, &broadcast->scratch);
    if (parts & PART_WAY) {
        wire_put(out, (uint64_t)(world->tick - record->course.way.since));
        wire_append(out, &record->way);
    }
    known->look_version = record->look_version;
    known->way_version = record->way_version;
    return parts;
}

static bool tell_mentions(Interest *interest) {
    for (int32_t i = 0; i < interest->old_mentions.count; i++) {
        Known *known = &interest->known.items[interest->old_mentions.items[i]];
        if (known->ref.generation && !known->record && known->mentioned != interest->update)
            forget(interest, known);
    }
    bool carried = false;
    interest->old_mentions.count = 0;
    for (int32_t i = 0; i < interest->mentions.count; i++) {
        Known *known = &interest->known.items[interest->mentions.items[i]];
        carried |= tell(interest, known) & PART_LABEL &&
                   entity_at(world_of(interest), known->ref.slot)->holder == interest->player.slot;
        (void)got(interest, ARRAY_PUSH(&interest->old_mentions, interest->mentions.items[i]));
    }
    interest->mentions.count = 0;
    return carried;
}

/* By distance, though waiting brings each nearer, so that none waits for ever. */
static void sort_queue(Interest *interest) {
    Broadcast *broadcast = interest->broadcast;
    Keyeds *order = &broadcast->keyeds;
    if (!got(interest, ARRAY_RESERVE(order, interest->queue.count))) return;
    order->count = interest->queue.count;
    for (int32_t i = 0; i < order->count; i++) {
        const Known *known = &interest->known.items[interest->queue.items[i]];
        uint32_t distance =
            known->record ? distance_of(interest, known->watch, entity_at(broadcast->world, known->ref.slot))
                          : 0;
        order->items[i] = (Keyed){16 * distance / (known->waited + 1U), interest->queue.items[i]};
    }
    if (!got(interest, keyed_sort(order, &broadcast->spare))) return;
    for (int32_t i = 0; i < order->count; i++) interest->queue.items[i] = order->items[i].value;
}

bool interest_finish(Interest *interest) {
    if (interest->failed) return false;
    bool carried = tell_mentions(interest);
    int64_t least = min64(interest->allowance[SORT_THINGS], interest->allowance[SORT_PLAYERS]);
    if (interest->queue.count > 1 && (int64_t)interest->queue.count * USUAL_ENTRY_BYTES > least)
        sort_queue(interest);
    const Buffer *out = &interest->broadcast->body;
    int32_t kept = 0;
    for (int32_t i = 0; i < interest->queue.count; i++) {
        Known *known = &interest->known.items[interest->queue.items[i]];
        bool waits = known->record && interest->allowance[known->sort] <= 0;
        known->waited = waits ? (uint16_t)min32(known->waited + 1, UINT16_MAX) : 0;
        if (known->record && !waits) {
            int32_t before = out->bytes.count;
            (void)tell(interest, known);
            interest->allowance[known->sort] -= out->bytes.count - before;
        }
        known->queued = waits || (known->record && known->record->drawn);
        if (known->queued) interest->queue.items[kept++] = interest->queue.items[i];
    }
    interest->queue.count = kept;
    return carried;
}

void interest_free(Interest *interest) {
    for (int32_t i = 0; i < interest->known.count; i++) lose_sight(interest, &interest->known.items[i]);
    for (Watch *watch = interest->watches; watch < interest->watches + PAGE_ROLES; watch++)
        if (watch->scene) scene_leave(interest->broadcast, watch->scene);
    ARRAY_FREE(&interest->known);
    slot_map_free(&interest->handles);
    ARRAY_FREE(&interest->free_handles);
    ARRAY_FREE(&interest->queue);
    ARRAY_FREE(&interest->mentions);
    ARRAY_FREE(&interest->old_mentions);
}
