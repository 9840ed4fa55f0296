/* Reads an update into a replica. Each entry leaves it sound, whatever follows. */
#include <string.h>

#include "base/limits.h"
#include "net/wire/replica/state.h"

static bool has_more(const Intake *in) {
    return in->at != in->end;
}

static void read_label(Replica *replica, Intake *in, int32_t handle) {
    Label label = label_get(in, replica->session.game);
    while (replica->objects.count <= handle && !in->fault)
        (void)intake_got(in, ARRAY_PUSH(&replica->objects, (Likeness){.guise = guise_none()}));
    Likeness *object = in->fault ? NULL : &replica->objects.items[handle];
    if (object && !ref_equal(object->label.ref, label.ref) &&
        intake_need(in, !object->label.ref.generation, "a handle is in use") &&
        intake_need(in, slot_map_get(&replica->handles, label.ref.slot) == NONE, "an object has two handles"))
        (void)intake_got(in, slot_map_add(&replica->handles, label.ref.slot, handle));
    if (!object || in->fault) {
        label_release(&label);
        return;
    }
    if (label.page_def != object->label.page_def) motion_clear(&object->motion);
    label_release(&object->label);
    object->label = label;
    replica->labels++;
}

static Likeness *need_object(const Replica *replica, Intake *in, int32_t handle) {
    bool known = handle < replica->objects.count && replica->objects.items[handle].label.ref.generation;
    return intake_need(in, known, "a handle is of nothing") ? &replica->objects.items[handle] : NULL;
}

static bool has_body(const Replica *replica, const Likeness *object) {
    return object->guise.image != NONE && likeness_image(replica, object)->body.count;
}

static void read_object(Replica *replica, Intake *in, int32_t handle, uint64_t parts) {
    if (parts & PART_LABEL) read_label(replica, in, handle);
    Likeness *object = need_object(replica, in, handle);
    if (!object) return;
    replica->ground_revision += has_body(replica, object);
    if (parts & PART_LOOK) {
        value_drop(object->guise.detail.strokes);
        object->guise = guise_get(in, replica->session.game);
    }
    if (parts & PART_WAY) {
        Way way = way_get(in, replica->tick - (int64_t)wire_get(in, (uint64_t)replica->tick));
        if (!in->fault) (void)intake_got(in, motion_take(replica, object, &way));
    }
    replica->ground_revision += has_body(replica, object);
}

static void read_own(Replica *replica, Intake *in) {
    OwnState *own = &replica->own;
    own->done = wire_get(in, UINT64_MAX);
    own->goal = own->at = wire_get_vec(in);
    int32_t bearing = (int32_t)wire_get(in, 2 * (uint64_t)FACING_ANY) - 1;
    replica->own_placed = bearing != NONE;
    own->walking = bearing % 2 == 1;
    own->facing = (Facing)(bearing / 2);
    if (!own->walking) return;
    Point rest = wire_get_point(in);
    if (rest.x || rest.y) own->goal = vec_add(vec_of(vec_pixel(own->at)), vec_of(rest));
}

static void read_state(Replica *replica, Intake *in) {
    replica->player = wire_get_ref(in);
    replica->state = (uint32_t)wire_get(in, ALL_STATES);
    replica->own.speed = wire_get_amount(in, number_of(MAX_SPEED) * MAX_SCALE);
    replica->own.radius = wire_get_amount(in, number_of(MAX_RADIUS));
}

static void read_page(const GameDef *game, Intake *in, KnownPage *page) {
    *page = (KnownPage){.ref = wire_get_ref(in), .def = NONE};
    if (!page->ref.generation) return;
    page->def = wire_get_page(in, game);
    (void)intake_need(in, page->def != NONE, "a page has no definition");
    for (int32_t count = wire_get_count(in, MAX_DISTANCES); page->distances < count;) {
        Vec pair = wire_get_vec(in);
        bool rises = !page->distances || pair.x > page->perspective[page->distances - 1].y;
        if (!intake_need(in, rises && pair.y >= 0 && pair.y <= number_of(MAX_SCALE),
                         "a perspective is unfit"))
            return;
        page->perspective[page->distances++] = (Distance){pair.x, pair.y};
    }
}

static void read_pages(Replica *replica, Intake *in) {
    KnownPage pages[PAGE_ROLES];
    for (int32_t role = 0; role < PAGE_ROLES; role++) read_page(replica->session.game, in, &pages[role]);
    bool somewhere = pages[ROLE_HOME].def != NONE;
    if (!intake_need(in, somewhere ? pages[ROLE_CAMERA].def != NONE : pages[ROLE_CLOSEUP].def == NONE,
                     "a page is missing"))
        return;
    replica->guessing &= ref_equal(pages[ROLE_HOME].ref, replica->pages[ROLE_HOME].ref);
    memcpy(replica->pages, pages, sizeof pages);
    free(replica->cells);
    replica->cells = NULL;
    replica->ground_revision++;
    replica->revision++;
}

static void read_camera(Replica *replica, Intake *in) {
    CameraPlan plan = camera_plan_get(in);
    Transition transition = transition_get(in);
    if (in->fault) return;
    replica->camera = plan;
    replica->transition = transition;
}

static void read_contents(Replica *replica, Intake *in) {
    replica->contents.count = 0;
    while (has_more(in)) {
        Ref ref = wire_get_ref(in);
        (void)intake_got(in, ARRAY_PUSH(&replica->contents, ref));
    }
}

static void read_spoken(Replica *replica, Intake *in) {
    replica_forget_spoken(replica);
    while (has_more(in) && replica->spoken_count < MAX_SPOKEN) {
        Spoken *line = &replica->spoken[replica->spoken_count++];
        line->speaker = wire_get_ref(in);
        line->phrase = wire_get_value(in);
    }
}

static void read_prompt(Replica *replica, Intake *in) {
    value_release(&replica->prompt);
    if (has_more(in)) replica->prompt = wire_get_value(in);
}

static void read_tracks(Replica *replica, Intake *in) {
    replica->tracks.count = 0;
    replica->tracks_tick = replica->tick;
    for (int32_t i = 0; has_more(in) && i < MAX_SENT_TRACKS; i++) {
        HeardTrack track = heard_track_get(in, replica->session.game, replica->tick);
        if (!in->fault && replica->session.game) (void)intake_got(in, ARRAY_PUSH(&replica->tracks, track));
    }
}

static void read_tiding(Replica *replica, Intake *in) {
    Tiding tiding = tiding_get(in, replica->session.game);
    tiding.tick = replica_tick(replica);
    if (!in->fault) (void)intake_got(in, tidings_add(&replica->session.tidings, tiding));
    value_drop(tiding.phrase);
    value_drop(tiding.speaker);
}

static KnownInterface *find_interface(const Replica *replica, int32_t index) {
    for (int32_t i = 0; i < replica->interfaces.count; i++)
        if (replica->interfaces.items[i].index == index) return &replica->interfaces.items[i];
    return NULL;
}

static void read_showing(Replica *replica, Intake *in) {
    const GameDef *game = replica->session.game;
    replica_forget_interfaces(replica);
    while (game && has_more(in)) {
        int32_t index = (int32_t)wire_get(in, MAX_INTERFACES - 1);
        if (intake_need(in, index < interface_count(game) && !find_interface(replica, index),
                        "there is no such interface to show"))
            (void)intake_got(in, ARRAY_PUSH(&replica->interfaces, (KnownInterface){.index = index}));
    }
    (void)wire_get_rest(in);
}

static void read_interface(Replica *replica, Intake *in) {
    KnownInterface *known = find_interface(replica, (int32_t)wire_get(in, MAX_INTERFACES - 1));
    Intake start = *in;
    if (!replica->session.game || !intake_need(in, known != NULL, "an interface is not showing") || !known) {
        (void)wire_get_rest(in);
        return;
    }
    Shown shown = {.def = interface_at(replica->session.game, known->index)};
    shown_get(in, &shown);
    shown_free(&shown);
    if (in->fault) return;
    buffer_free(&known->widgets);
    buffer_add_bytes(&known->widgets, (const char *)start.at, (size_t)(in->at - start.at));
    known->revision = ++replica->revision;
    (void)intake_got(in, !known->widgets.failed);
}

static void read_ground(Replica *replica, Intake *in) {
    const GameDef *game = replica->session.game;
    if (!game || !intake_need(in, replica->pages[ROLE_HOME].def != NONE, "cells are of no page")) {
        (void)wire_get_rest(in);
        return;
    }
    const PageDef *page = &game->pages.items[replica->pages[ROLE_HOME].def];
    int32_t count = page_def_cells(page).w * page_def_cells(page).h;
    if (!intake_need(in, count <= MAX_SENT_CELLS, "a page has too many cells to change")) return;
    free(replica->cells);
    replica->cells = calloc((size_t)count, 1);
    replica->ground_revision++;
    if (!intake_got(in, replica->cells != NULL) || !replica->cells) return;
    if (page_def_grounds(page)) memcpy(replica->cells, page_def_grounds(page), (size_t)count);
    cells_get(in, game, replica->cells, count);
}

static void (*const readers[SECTIONS])(Replica *replica, Intake *in) = {
    [SECTION_OWN] = read_own,         [SECTION_STATE] = read_state,         [SECTION_PAGES] = read_pages,
    [SECTION_CAMERA] = read_camera,   [SECTION_CONTENTS] = read_contents,   [SECTION_SPOKEN] = read_spoken,
    [SECTION_PROMPT] = read_prompt,   [SECTION_TRACKS] = read_tracks,       [SECTION_TIDING] = read_tiding,
    [SECTION_SHOWING] = read_showing, [SECTION_INTERFACE] = read_interface, [SECTION_GROUND] = read_ground,
};

/* A section that this version does not know is passed over. */
static void read_section(Replica *replica, Intake *in, uint64_t section) {
    Intake part = intake_over(wire_get_blob(in));
    if (in->fault || section >= SECTIONS) return;
    readers[section](replica, &part);
    if (intake_need(&part, !has_more(&part), "bytes follow the end of a section")) return;
    in->starved = part.starved;
    (void)intake_need(in, false, part.fault);
}

static void read_entry(Replica *replica, Intake *in) {
    uint64_t tag = wire_get(in, ((uint64_t)MAX_HANDLES << PART_BITS) - 1), number = tag >> PART_BITS;
    if (tag & ALL_PARTS) {
        read_object(replica, in, (int32_t)number, tag & ALL_PARTS);
    } else if (number == SECTION_FORGET) {
        Likeness *object = need_object(replica, in, (int32_t)wire_get(in, MAX_HANDLES - 1));
        if (object) replica_forget(replica, object);
    } else {
        read_section(replica, in, number);
        return;
    }
    replica->revision++;
}

bool replica_apply(Replica *replica, Blob update, int64_t now, Error *error) {
    Intake in = intake_over(update);
    uint64_t head = wire_get(&in, 2 * MAX_TICKS + 1);
    bool first = head & 1;
    int64_t tick = (first ? 0 : replica->tick) + (int64_t)(head >> 1);
    if (intake_need(&in, first || replica->pacing.begun, "it follows no other") &&
        intake_need(&in, tick <= MAX_TICKS, "its tick is too late")) {
        if (first) replica_clear(replica);
        replica->tick = tick;
        pacing_hear(&replica->pacing, tick, now);
        pacing_advance(&replica->pacing, now);
    }
    while (has_more(&in)) read_entry(replica, &in);
    return intake_finish(&in, "an update", error);
}
