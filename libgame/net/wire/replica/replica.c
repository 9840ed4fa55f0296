#include "net/wire/replica/state.h"

Replica *replica_create(const GameDef *game, ReplicaSubmit *submit, void *context) {
    Replica *replica = calloc(1, sizeof *replica);
    if (!replica) return NULL;
    replica->session = (Session){.kind = &replica_session_kind, .game = game};
    replica->submit = submit;
    replica->context = context;
    replica_clear(replica);
    return replica;
}

static void release(Likeness *object) {
    label_release(&object->label);
    value_release(&object->guise.detail.strokes);
    motion_clear(&object->motion);
}

void replica_forget(Replica *replica, Likeness *object) {
    const ImageDef *image = likeness_image(replica, object);
    replica->ground_revision += image && image->body.count;
    slot_map_remove(&replica->handles, object->label.ref.slot);
    release(object);
    *object = (Likeness){.guise = guise_none()};
}

void replica_forget_interfaces(Replica *replica) {
    while (replica->interfaces.count)
        buffer_free(&replica->interfaces.items[--replica->interfaces.count].widgets);
}

void replica_forget_spoken(Replica *replica) {
    while (replica->spoken_count) value_release(&replica->spoken[--replica->spoken_count].phrase);
}

void replica_clear(Replica *replica) {
    for (int32_t i = 0; i < replica->objects.count; i++) release(&replica->objects.items[i]);
    replica_forget_interfaces(replica);
    replica_forget_spoken(replica);
    ARRAY_FREE(&replica->objects);
    ARRAY_FREE(&replica->contents);
    ARRAY_FREE(&replica->tracks);
    ARRAY_FREE(&replica->interfaces);
    slot_map_free(&replica->handles);
    value_drop(replica->prompt);
    free(replica->cells);
    tidings_forget(&replica->session.tidings);
    *replica = (Replica){.session = replica->session,
                         .submit = replica->submit,
                         .context = replica->context,
                         .revision = replica->revision + 1,
                         .labels = replica->labels,
                         .ground_revision = replica->ground_revision + 1};
    for (int32_t role = 0; role < PAGE_ROLES; role++) replica->pages[role].def = NONE;
}

void replica_destroy(Replica *replica) {
    if (replica) replica_clear(replica);
    free(replica);
}

Session *replica_session(Replica *replica) {
    return &replica->session;
}

Likeness *replica_find(const Replica *replica, Ref ref) {
    int32_t handle = slot_map_get(&replica->handles, ref.slot);
    Likeness *object = handle == NONE ? NULL : &replica->objects.items[handle];
    return object && ref_equal(object->label.ref, ref) ? object : NULL;
}

const KnownPage *replica_page(const Replica *replica, int32_t page_def) {
    for (const KnownPage *page = replica->pages; page < replica->pages + PAGE_ROLES; page++)
        if (page->def == page_def && page_def != NONE) return page;
    return NULL;
}

bool replica_own(const Replica *replica, OwnState *own) {
    *own = replica->own;
    own->tick = replica->tick;
    own->page_def = replica->pages[ROLE_HOME].def;
    own->click_walks = replica->state & STATE_CLICK_WALKS;
    return replica->own_placed && own->page_def != NONE;
}

const uint8_t *replica_grounds(const Replica *replica, uint64_t *revision) {
    const GameDef *game = replica->session.game;
    int32_t page = replica->pages[ROLE_HOME].def;
    *revision = replica->ground_revision;
    return replica->cells || !game || page == NONE ? replica->cells
                                                   : page_def_grounds(&game->pages.items[page]);
}

bool replica_next(const Replica *replica, int32_t page_def, int32_t *cursor, Neighbour *neighbour) {
    while (*cursor < replica->objects.count) {
        const Likeness *object = &replica->objects.items[(*cursor)++];
        if (!likeness_is_on(object, page_def)) continue;
        *neighbour = (Neighbour){.object = object->label.ref,
                                 .title = value_as_text(object->label.title),
                                 .image = object->guise.image,
                                 .at = vec_of(vec_pixel(object->motion.footing.at)),
                                 .bounds = likeness_bounds(replica, object),
                                 .radius = object->label.radius,
                                 .is_player = object->label.flags & LABEL_PLAYER};
        return true;
    }
    return false;
}
