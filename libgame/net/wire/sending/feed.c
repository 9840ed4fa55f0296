/* Writes an update. What is the player's own is put in sections, each of which is sent whole when its bytes
 * differ from the last. */
#include "base/hash.h"
#include "net/wire/forms/scenes.h"
#include "net/wire/sending/interest.h"
#include "world/looks.h"
#include "world/player.h"
#include "world/walking.h"

/* Of speech that has piled up, only so many of the last lines are sent. */
enum { MOST_SPEECH = 32 };

typedef struct SentInterface {
    int32_t index;
    uint64_t hash;
} SentInterface;

struct Feed {
    Interest interest;
    bool begun;
    int64_t tick, next_tiding; /* The tick is that of the last update that was sent. */
    uint64_t hashes[SECTIONS];
    ARRAY(SentInterface) interfaces;
};

/* One update, as it is written. */
typedef struct Draft {
    Feed *feed;
    Broadcast *broadcast;
    const World *world;
    const Session *session;
    Viewpoint now;
    const Entity *player; /* NULL unless it is on a page. */
    Buffer *section;
} Draft;

Feed *feed_create(Broadcast *broadcast, const Session *session, int64_t first_tiding) {
    Feed *feed = malloc(sizeof *feed);
    if (feed)
        *feed = (Feed){.interest = {.broadcast = broadcast, .session = session}, .next_tiding = first_tiding};
    return feed;
}

void feed_destroy(Feed *feed) {
    if (!feed) return;
    interest_free(&feed->interest);
    ARRAY_FREE(&feed->interfaces);
    free(feed);
}

static void send_section(const Draft *draft, Section section) {
    Buffer *body = &draft->broadcast->body;
    wire_put(body, (uint64_t)section << PART_BITS);
    wire_put_blob(body, blob_of(draft->section));
    body->failed |= draft->section->failed;
    buffer_cut(draft->section, 0);
}

/* Sends what has been put in the section if it differs, and tells whether it did. */
static bool offer_against(const Draft *draft, Section section, uint64_t *last) {
    Blob blob = blob_of(draft->section);
    uint64_t hash = blob.size ? hash_bytes(0, blob.bytes, blob.size) : 0;
    bool differs = hash != *last || draft->section->failed;
    *last = hash;
    if (differs) send_section(draft, section);
    buffer_cut(draft->section, 0);
    return differs;
}

static bool offer(const Draft *draft, Section section) {
    return offer_against(draft, section, &draft->feed->hashes[section]);
}

static bool offer_pages(const Draft *draft) {
    const Ref pages[PAGE_ROLES] = {draft->now.page, draft->now.closeup, draft->now.camera.aim.page};
    for (int32_t role = 0; role < PAGE_ROLES; role++) {
        const Entity *entity = entity_of(draft->world, pages[role]);
        wire_put_ref(draft->section, ref_of(draft->world, entity));
        if (!entity) continue;
        const Page *page = entity->page;
        interest_mention(&draft->feed->interest, pages[role]);
        wire_put_index(draft->section, page->def);
        wire_put(draft->section, (uint64_t)page->perspective.count);
        for (int32_t i = 0; i < page->perspective.count; i++)
            wire_put_vec(draft->section,
                         (Vec){page->perspective.items[i].y, page->perspective.items[i].scale});
    }
    return offer(draft, SECTION_PAGES);
}

static bool click_walks(const Draft *draft) {
    return draft->player && !world_handles(draft->world, draft->now.page, "click") &&
           !world_handles(draft->world, world_root(), "click");
}

/* Tells whether the game's end is news. */
static bool offer_state(const Draft *draft) {
    const Viewpoint *now = &draft->now;
    wire_put_ref(draft->section, now->player);
    wire_put(draft->section, (now->in_cutscene ? STATE_CUTSCENE : 0U) | (now->rushing ? STATE_RUSHING : 0U) |
                                 (now->asked ? STATE_ASKED : 0U) |
                                 (now->hears_speech ? STATE_HEARS_SPEECH : 0U) |
                                 (now->may_act ? STATE_MAY_ACT : 0U) | (now->ended ? STATE_ENDED : 0U) |
                                 (click_walks(draft) ? STATE_CLICK_WALKS : 0U));
    Number speed = draft->player ? draft->player->speed * looks_perspective(draft->player) / NUMBER_ONE : 0;
    wire_put(draft->section, (uint64_t)speed);
    wire_put(draft->section, draft->player ? (uint64_t)draft->player->radius : 0);
    return offer(draft, SECTION_STATE) && now->ended;
}

static void offer_own(const Draft *draft, uint64_t done) {
    const Entity *player = draft->player;
    const Walk *walk = player ? player->walk : NULL;
    Vec at = player ? player->at : vec_of(draft->now.focus);
    wire_put(draft->section, done);
    wire_put_vec(draft->section, at);
    wire_put(draft->section, player ? 1 + (walk ? 1U : 0U) + 2 * (uint64_t)player->facing : 0);
    if (walk) {
        Point from = vec_pixel(at),
              to = vec_pixel(vec_is_zero(walk->heading) ? walking_end(player, walk) : at);
        wire_put_point(draft->section, (Point){to.x - from.x, to.y - from.y});
    }
    (void)offer(draft, SECTION_OWN);
}

static void offer_camera(const Draft *draft) {
    CameraPlan plan = {0};
    if (draft->now.page_def != NONE)
        plan = camera_plan(draft->world, player_actor(draft->world, draft->now.player));
    camera_plan_put(draft->section, &plan);
    transition_put(draft->section, &draft->now.transition);
    (void)offer(draft, SECTION_CAMERA);
}

static bool offer_contents(const Draft *draft) {
    Refs *refs = &draft->broadcast->refs;
    refs->count = 0;
    draft->section->failed |= draft->now.player.generation &&
                              !draft->session->kind->contents(draft->session, draft->now.player, refs);
    for (int32_t i = 0; i < refs->count; i++) {
        wire_put_ref(draft->section, refs->items[i]);
        interest_mention(&draft->feed->interest, refs->items[i]);
    }
    return offer(draft, SECTION_CONTENTS);
}

static void offer_talk(const Draft *draft) {
    const Session *session = draft->session;
    Spoken lines[MAX_SPOKEN];
    int32_t count = session->kind->spoken(session, lines);
    for (int32_t i = 0; i < count; i++) {
        wire_put_ref(draft->section, lines[i].speaker);
        wire_put_value(draft->section, lines[i].phrase);
        interest_mention(&draft->feed->interest, lines[i].speaker);
    }
    (void)offer(draft, SECTION_SPOKEN);
    if (draft->now.options || draft->now.asked) {
        Value prompt = session->kind->prompt(session, !draft->now.asked);
        wire_put_value(draft->section, prompt);
        value_drop(prompt);
    }
    (void)offer(draft, SECTION_PROMPT);
}

/* Speech and music are never crowded out by effects, of which the newest are sent. */
static void offer_tracks(const Draft *draft) {
    HeardTracks *tracks = &draft->broadcast->tracks;
    tracks->count = 0;
    draft->section->failed |=
        draft->world->game->sounds.count && !draft->session->kind->listen(draft->session, tracks);
    int32_t spare = tracks->count - MAX_SENT_TRACKS, sent = 0;
    for (int32_t i = 0; i < tracks->count && sent < MAX_SENT_TRACKS; i++) {
        if (tracks->items[i].group == GROUP_EFFECTS && spare-- > 0) continue;
        heard_track_put(draft->section, &tracks->items[i], draft->now.tick);
        sent++;
    }
    (void)offer(draft, SECTION_TRACKS);
}

/* Tells whether any may speak of a lasting change: a gain, or the player's own dialogue. */
static bool send_tidings(const Draft *draft) {
    const Tidings *tidings = &draft->session->tidings;
    bool lasting = false;
    for (int64_t serial = max64(draft->feed->next_tiding, tidings->first); serial < tidings->end; serial++) {
        const Tiding *tiding = tidings_at(tidings, serial);
        if (tiding->type == TIDING_SPEECH && tidings->end - serial > MOST_SPEECH) continue;
        tiding_put(draft->section, tiding);
        send_section(draft, SECTION_TIDING);
        lasting |= tiding_is_of_item(tiding->type) || tiding->type == TIDING_NARRATION ||
                   (tiding->type == TIDING_SPEECH && draft->now.hears_speech);
    }
    draft->feed->next_tiding = tidings->end;
    return lasting;
}

static bool offer_interface(const Draft *draft, SentInterface *sent) {
    Shown *shown = &draft->broadcast->shown;
    shown_clear(shown);
    if (!draft->session->kind->interface(draft->session, sent->index, shown))
        return draft->section->failed = true;
    for (int32_t i = 0; i < shown->values.count; i++)
        interest_mention_all(&draft->feed->interest, shown->values.items[i]);
    wire_put(draft->section, (uint64_t)sent->index);
    shown_put(draft->section, shown);
    shown_clear(shown);
    return offer_against(draft, SECTION_INTERFACE, &sent->hash);
}

/* A client forgets them all whenever the list of those that are showing changes. */
static bool offer_interfaces(const Draft *draft) {
    Feed *feed = draft->feed;
    if (!interface_count(draft->world->game)) return false;
    int32_t showing[MAX_INTERFACES], count = draft->session->kind->interfaces(draft->session, showing);
    int32_t pause = interface_of_pause(draft->world->game), place = 0;
    while (place < count && showing[place] != pause) place++;
    if (pause != NONE && place == count) showing[count++] = pause;
    for (int32_t i = 0; i < count; i++) wire_put(draft->section, (uint64_t)showing[i]);
    if (offer(draft, SECTION_SHOWING)) {
        feed->interfaces.count = 0;
        for (int32_t i = 0; i < count; i++)
            draft->section->failed |= !ARRAY_PUSH(&feed->interfaces, (SentInterface){showing[i], 0});
    }
    bool changed = false;
    for (int32_t i = 0; i < feed->interfaces.count; i++)
        changed |= offer_interface(draft, &feed->interfaces.items[i]);
    return changed;
}

/* A client goes back to the cells as defined whenever its pages change. */
static void offer_ground(const Draft *draft, bool pages_changed) {
    Scene *scene = interest_scene(&draft->feed->interest, draft->now.page);
    uint64_t *last = &draft->feed->hashes[SECTION_GROUND];
    if (pages_changed) *last = 0;
    if (!scene) return;
    draft->section->failed |= !scene_refresh_cells(draft->broadcast, scene);
    if (scene->cells_hash == *last) return;
    *last = scene->cells_hash;
    wire_append(draft->section, &scene->cells);
    send_section(draft, SECTION_GROUND);
}

/* Tells whether it holds a lasting change. */
static bool write_entries(const Draft *draft, uint64_t done) {
    Interest *interest = &draft->feed->interest;
    interest_begin(interest, &draft->now);
    interest_mention(interest, world_root());
    interest_mention(interest, draft->now.player);
    offer_ground(draft, offer_pages(draft));
    bool lasting = offer_state(draft);
    offer_own(draft, done);
    offer_camera(draft);
    lasting |= offer_contents(draft);
    offer_talk(draft);
    offer_tracks(draft);
    lasting |= send_tidings(draft);
    lasting |= offer_interfaces(draft);
    return interest_finish(interest) || lasting;
}

bool feed_write(Feed *feed, uint64_t done, Buffer *out, bool *lasting) {
    Broadcast *broadcast = feed->interest.broadcast;
    const Session *session = feed->interest.session;
    Draft draft = {feed,
                   broadcast,
                   broadcast->world,
                   session,
                   session->kind->viewpoint(session),
                   .section = &broadcast->section};
    const Entity *player = entity_present(draft.world, draft.now.player);
    draft.player = player && player->page ? player : NULL;
    Buffer *body = &broadcast->body;
    buffer_cut(body, 0);
    wire_put(body, (uint64_t)(draft.now.tick - feed->tick) << 1 | !feed->begun);
    int32_t head = body->bytes.count;
    *lasting = write_entries(&draft, done);
    if (body->failed || draft.section->failed || feed->interest.failed) {
        buffer_free(body);
        buffer_free(draft.section);
        return false;
    }
    if (body->bytes.count == head) return true;
    feed->begun = true;
    feed->tick = draft.now.tick;
    packet_write_packed(&broadcast->packer, out, &(Packet){.type = PACKET_UPDATE, .data = blob_of(body)});
    return !out->failed;
}
