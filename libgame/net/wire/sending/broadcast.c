#include "net/wire/sending/broadcast.h"

#include <string.h>

#include "base/hash.h"
#include "net/wire/forms/scenes.h"
#include "world/gliding.h"
#include "world/ground.h"
#include "world/seats.h"

enum { LEAST_NEWS = 64, MOST_NEWS = 8192, CELLS_A_TICK = 4096 };

Broadcast *broadcast_create(const World *world) {
    Broadcast *broadcast = malloc(sizeof *broadcast);
    if (broadcast)
        *broadcast = (Broadcast){.world = world, .shows_health = describe_shows_health(world->game)};
    return broadcast;
}

void broadcast_destroy(Broadcast *broadcast) {
    if (!broadcast) return;
    ARRAY_FREE(&broadcast->records);
    ARRAY_FREE(&broadcast->scenes);
    slot_map_free(&broadcast->scene_slots);
    buffer_free(&broadcast->body);
    buffer_free(&broadcast->section);
    buffer_free(&broadcast->scratch);
    packer_free(&broadcast->packer);
    shown_free(&broadcast->shown);
    ARRAY_FREE(&broadcast->refs);
    ARRAY_FREE(&broadcast->tracks);
    ARRAY_FREE(&broadcast->keyeds);
    ARRAY_FREE(&broadcast->spare);
    free(broadcast);
}

static const Page *page_of(const Broadcast *broadcast, const Scene *scene) {
    return entity_of(broadcast->world, scene->page)->page;
}

static Record *record_at(const Broadcast *broadcast, int32_t slot) {
    return slot < broadcast->records.count ? broadcast->records.items[slot] : NULL;
}

Scene *scene_watch(Broadcast *broadcast, Ref page) {
    int32_t index = slot_map_get(&broadcast->scene_slots, page.slot);
    Scene *scene = index == NONE ? NULL : broadcast->scenes.items[index];
    if (scene && ref_equal(scene->page, page)) return scene->watchers++, scene;
    /* The page that had this slot has gone, and its watchers have yet to notice. */
    if (scene) slot_map_remove(&broadcast->scene_slots, page.slot);
    index = broadcast->scenes.count;
    scene = malloc(sizeof *scene);
    if (!scene || !ARRAY_RESERVE(&broadcast->scenes, index + 1) ||
        !slot_map_add(&broadcast->scene_slots, page.slot, index)) {
        free(scene);
        return NULL;
    }
    *scene = (Scene){.page = page, .index = index, .watchers = 1, .tick = NONE};
    scene->revision = page_of(broadcast, scene)->changes.revision;
    return broadcast->scenes.items[broadcast->scenes.count++] = scene;
}

static bool unlist(Broadcast *broadcast, const Scene *scene) {
    bool listed = slot_map_get(&broadcast->scene_slots, scene->page.slot) == scene->index;
    if (listed) slot_map_remove(&broadcast->scene_slots, scene->page.slot);
    return listed;
}

static void take_out(Record *record) {
    Scene *scene = record->scene;
    if (!scene) return;
    Record *last = scene->records.items[--scene->records.count];
    scene->records.items[last->place = record->place] = last;
    record->scene = NULL;
    record->lively = false;
}

void scene_leave(Broadcast *broadcast, Scene *scene) {
    if (--scene->watchers) return;
    while (scene->records.count) take_out(scene->records.items[0]);
    (void)unlist(broadcast, scene);
    Scene *last = broadcast->scenes.items[--broadcast->scenes.count];
    /* Adding cannot fail where one has just been removed. */
    if (last != scene && unlist(broadcast, last))
        (void)slot_map_add(&broadcast->scene_slots, last->page.slot, scene->index);
    broadcast->scenes.items[last->index = scene->index] = last;
    ARRAY_FREE(&scene->records);
    ARRAY_FREE(&scene->lively);
    ARRAY_FREE(&scene->news);
    ARRAY_FREE(&scene->crowd);
    buffer_free(&scene->cells);
    free(scene);
}

/* The ring has room for a few changes to each record. Those who lose their place in it look afresh. */
static bool add_news(Scene *scene, int32_t slot) {
    int32_t size = scene->news.count;
    if (!size || (size < MOST_NEWS && size < 4 * scene->records.count)) {
        int32_t larger = max32(2 * size, LEAST_NEWS);
        if (!ARRAY_RESERVE(&scene->news, larger)) return false;
        /* Each serial then has its entry in whichever half it falls. */
        memcpy(scene->news.items + size, scene->news.items, (size_t)size * sizeof *scene->news.items);
        size = scene->news.count = larger;
    }
    scene->news.items[scene->news_end++ & (uint64_t)(size - 1)] = slot;
    if (scene->news_end - scene->news_first > (uint64_t)size) scene->news_first++;
    return true;
}

static bool is_moving(const Entity *object) {
    return object->walk || !vec_is_zero(object->velocity) || gliding_goes_on(object);
}

static bool follow_look(Broadcast *broadcast, Record *record, const Entity *object, bool afresh) {
    Guise guise = describe_guise(broadcast->world, object, afresh ? 0 : record->stood);
    if (guise.flags & GUISE_GAIT) record->stood = guise.start;
    record->drawn = guise.flags & GUISE_STROKES;
    Buffer *now = &broadcast->scratch, *before = &record->look;
    buffer_cut(now, 0);
    guise_put(now, &guise);
    if (!now->failed && now->bytes.count == before->bytes.count &&
        memcmp(buffer_text(now), buffer_text(before), (size_t)now->bytes.count) == 0)
        return false;
    buffer_cut(before, 0);
    wire_append(before, now);
    if (now->failed) buffer_free(now);
    record->look_version++;
    return true;
}

static bool follow_way(const World *world, Record *record, const Entity *object, bool afresh) {
    if (!course_follow(&record->course, world, object, afresh)) return false;
    buffer_cut(&record->way, 0);
    way_put(&record->way, &record->course.way);
    record->way_version++;
    return true;
}

/* Makes the record of an object on the scene's page true, and tells whether clients may need to know. */
static bool follow(Broadcast *broadcast, Scene *scene, Record *record, const Entity *object, bool *news) {
    const World *world = broadcast->world;
    bool afresh = record->scene != scene || record->generation != object->generation;
    if (record->scene != scene) {
        /* The scene that it has left may never read of that in its own log. */
        if (record->scene && !add_news(record->scene, record->slot)) return false;
        take_out(record);
        if (!ARRAY_PUSH(&scene->records, record)) return false;
        record->scene = scene;
        record->place = scene->records.count - 1;
    }
    uint64_t fingerprint = describe_fingerprint(object, world, broadcast->shows_health);
    *news = afresh || fingerprint != record->fingerprint || object->visible != record->visible;
    *news |= follow_look(broadcast, record, object, afresh);
    *news |= follow_way(world, record, object, afresh);
    record->generation = object->generation;
    record->fingerprint = fingerprint;
    record->visible = object->visible;
    record->examined = scene->pass;
    bool lively = is_moving(object);
    if (lively && !record->lively && !ARRAY_PUSH(&scene->lively, record->slot)) return false;
    record->lively |= lively;
    return !record->look.failed && !record->way.failed;
}

/* `logged` tells that the world has spoken of it, so that who sees it may have changed. */
static bool examine(Broadcast *broadcast, Scene *scene, const Page *page, int32_t slot, bool logged) {
    Record *record = record_at(broadcast, slot);
    if (record && record->scene == scene && record->examined == scene->pass) return true;
    const Entity *object = entity_at(broadcast->world, slot);
    bool here = object->kind && object->page == page && !object->removed, news;
    if (!here && record && record->scene == scene) take_out(record);
    if (!here) return !record || add_news(scene, slot);
    if (!record) return !(object->visible || object->apart) || add_news(scene, slot);
    return follow(broadcast, scene, record, object, &news) &&
           (!(news || (logged && object->apart)) || add_news(scene, slot));
}

/* The log has lost more changes than the page has objects, so this costs no more than reading them would. */
static bool examine_all(Broadcast *broadcast, Scene *scene, const Page *page) {
    const World *world = broadcast->world;
    bool ok = true;
    for (int32_t i = scene->records.count - 1; ok && i >= 0; i--)
        ok = examine(broadcast, scene, page, scene->records.items[i]->slot, true);
    for (int32_t slot = entity_at(world, page->slot)->first_held; ok && slot;
         slot = entity_at(world, slot)->next_held)
        ok = examine(broadcast, scene, page, slot, true);
    return ok;
}

static bool examine_lively(Broadcast *broadcast, Scene *scene, const Page *page) {
    int32_t kept = 0;
    for (int32_t i = 0; i < scene->lively.count; i++) {
        Record *record = record_at(broadcast, scene->lively.items[i]);
        if (!record || record->scene != scene || !record->lively) continue;
        if (!examine(broadcast, scene, page, record->slot, false)) return false;
        const Entity *object = entity_at(broadcast->world, record->slot);
        record->lively = record->scene == scene && is_moving(object);
        if (record->lively) scene->lively.items[kept++] = record->slot;
    }
    scene->lively.count = kept;
    return true;
}

bool scene_refresh(Broadcast *broadcast, Scene *scene) {
    const World *world = broadcast->world;
    const Page *page = page_of(broadcast, scene);
    const ChangeLog *log = &page->changes;
    if (scene->tick == world->tick && scene->revision == log->revision &&
        scene->stirrings == world->stirrings)
        return true;
    scene->pass = ++broadcast->passes;
    bool ok = true, reaches = change_log_reaches(log, scene->revision);
    for (uint64_t revision = scene->revision + 1; ok && reaches && revision <= log->revision; revision++)
        ok = examine(broadcast, scene, page, log->ring[change_log_place(log, revision)].slot, true);
    if (!ok || (!reaches && !examine_all(broadcast, scene, page)) || !examine_lively(broadcast, scene, page))
        return false;
    scene->tick = world->tick;
    scene->revision = log->revision;
    scene->stirrings = world->stirrings;
    return true;
}

bool scene_list_crowd(const Broadcast *broadcast, Scene *scene) {
    if (scene->crowd_pass == scene->pass) return true;
    scene->crowd.count = 0;
    for (const Seat *seat = page_of(broadcast, scene)->first_seat; seat; seat = seat->next) {
        int32_t slot = seat->character.slot;
        if (!ARRAY_PUSH(&scene->crowd, (Stand){slot, vec_pixel(entity_at(broadcast->world, slot)->at)}))
            return false;
    }
    scene->crowd_pass = scene->pass;
    return true;
}

bool scene_refresh_cells(const Broadcast *broadcast, Scene *scene) {
    const World *world = broadcast->world;
    const Page *page = page_of(broadcast, scene);
    if (!(page->own_cells || page->laid_cells) || world->tick < scene->cells_due) return true;
    /* Until somebody has walked there, the page counts no changes. */
    uint64_t revision = page_walk_revision(page) + 1;
    const PageDef *def = &world->game->pages.items[page->def];
    int32_t count = page_def_cells(def).w * page_def_cells(def).h;
    if ((page->map && revision == scene->cells_revision) || count > MAX_SENT_CELLS) return true;
    buffer_cut(&scene->cells, 0);
    cells_put(&scene->cells, page_grounds(world, page), page_def_grounds(def), count);
    Blob cells = blob_of(&scene->cells);
    scene->cells_hash = cells.size ? hash_bytes(0, cells.bytes, cells.size) : 0;
    scene->cells_revision = page->map ? revision : 0;
    scene->cells_due = world->tick + TICKS_AN_UPDATE + count / CELLS_A_TICK;
    return !scene->cells.failed;
}

Record *record_hold(Broadcast *broadcast, Scene *scene, const Entity *object) {
    int32_t slot = slot_of(broadcast->world, object);
    while (broadcast->records.count <= slot)
        if (!ARRAY_PUSH(&broadcast->records, NULL)) return NULL;
    Record *record = broadcast->records.items[slot];
    if (!record) record = broadcast->records.items[slot] = calloc(1, sizeof *record);
    if (!record) return NULL;
    record->slot = slot;
    record->holders++;
    bool news;
    if (record->scene == scene || follow(broadcast, scene, record, object, &news)) return record;
    record_release(broadcast, record);
    return NULL;
}

void record_release(Broadcast *broadcast, Record *record) {
    if (--record->holders) return;
    take_out(record);
    broadcast->records.items[record->slot] = NULL;
    buffer_free(&record->look);
    buffer_free(&record->way);
    free(record);
}
