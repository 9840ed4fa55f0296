#include "view/controls/squad.h"

#include <string.h>

#include "base/shell_sort.h"

/* A unit begins with its Ref. */
static int by_slot(const void *a, const void *b) {
    return ((const Ref *)a)->slot - ((const Ref *)b)->slot;
}

static const void *find_ref(Ref ref, const void *items, int32_t count, size_t size) {
    const Ref *found = count ? bsearch(&ref, items, (size_t)count, size, by_slot) : NULL;
    return found && ref_equal(*found, ref) ? found : NULL;
}

bool roster_refresh(Roster *roster, GameView *view) {
    const Viewpoint *now = &view->now;
    if (ref_equal(roster->page, now->page) && roster->revision == now->revision &&
        roster->era == view->session->tidings.era)
        return false;
    roster->era = view->session->tidings.era;
    Units *units = &roster->units;
    units->count = 0;
    roster->page = now->page;
    roster->revision = now->revision;
    if (now->page_def != NONE && !view->session->kind->units(view->session, now->page_def, units))
        desk_fail_memory(view->widget.desk);
    shell_sort(units->items, units->count, sizeof *units->items, by_slot);
    return true;
}

const Unit *roster_find(const Roster *roster, Ref object) {
    return find_ref(object, roster->units.items, roster->units.count, sizeof(Unit));
}

static bool holds(const Refs *refs, Ref object) {
    return find_ref(object, refs->items, refs->count, sizeof(Ref)) != NULL;
}

static void weed(Squad *squad, Ref unwanted) {
    Refs *selected = &squad->selected;
    int32_t kept = 0;
    for (int32_t i = 0; i < selected->count; i++)
        if (!ref_equal(selected->items[i], unwanted) &&
            unit_obeys(roster_find(&squad->roster, selected->items[i])))
            selected->items[kept++] = selected->items[i];
    squad->changed |= kept != selected->count;
    selected->count = kept;
}

void squad_refresh(Squad *squad) {
    /* After a save is loaded, the same Refs may be others. */
    if (squad->roster.era != squad->view->session->tidings.era) {
        squad_clear(squad);
        for (int32_t i = 0; i < GROUPS; i++) squad->groups[i].count = 0;
    }
    if (roster_refresh(&squad->roster, squad->view)) weed(squad, (Ref){0});
}

void squad_free(Squad *squad) {
    ARRAY_FREE(&squad->roster.units);
    ARRAY_FREE(&squad->selected);
    for (int32_t i = 0; i < GROUPS; i++) ARRAY_FREE(&squad->groups[i]);
}

bool squad_has(const Squad *squad, Ref object) {
    return holds(&squad->selected, object);
}

void squad_clear(Squad *squad) {
    squad->changed |= squad->selected.count > 0;
    squad->selected.count = 0;
}

void squad_add(Squad *squad, Ref object) {
    Refs *selected = &squad->selected;
    if (!unit_obeys(roster_find(&squad->roster, object)) || holds(selected, object) ||
        selected->count == MAX_ORDERED)
        return;
    if (!ARRAY_PUSH(selected, object)) {
        desk_fail_memory(squad->view->widget.desk);
        return;
    }
    int32_t at = selected->count - 1;
    for (; at && selected->items[at - 1].slot > object.slot; at--)
        selected->items[at] = selected->items[at - 1];
    selected->items[at] = object;
    squad->changed = true;
}

void squad_add_within(Squad *squad, Rect area, const Unit *like) {
    for (int32_t i = 0; i < squad->roster.units.count; i++) {
        const Unit *unit = &squad->roster.units.items[i];
        /* A frame has clear margins, so a box must reach its middle. */
        Rect frame = unit->bounds, core = {frame.x + frame.w / 4, frame.y + frame.h / 4,
                                           max32(frame.w / 2, 1), frame.h - frame.h / 4};
        if (rect_overlaps(core, area) && (!like || like->sort == unit->sort)) squad_add(squad, unit->object);
    }
}

void squad_toggle(Squad *squad, Ref object) {
    (squad_has(squad, object) ? weed : squad_add)(squad, object);
}

void squad_keep_as(Squad *squad, int32_t group) {
    Refs *kept = &squad->groups[group];
    if (!ARRAY_RESERVE(kept, squad->selected.count)) {
        desk_fail_memory(squad->view->widget.desk);
        return;
    }
    kept->count = squad->selected.count;
    if (kept->count) memcpy(kept->items, squad->selected.items, (size_t)kept->count * sizeof(Ref));
}

void squad_add_group(Squad *squad, int32_t group) {
    for (int32_t i = 0; i < squad->groups[group].count; i++) squad_add(squad, squad->groups[group].items[i]);
}

int32_t squad_group_of(const Squad *squad, Ref object) {
    for (int32_t i = 1; i <= GROUPS; i++)
        if (holds(&squad->groups[i % GROUPS], object)) return i % GROUPS;
    return NONE;
}

bool squad_middle(const Squad *squad, Point *middle) {
    int64_t x = 0, y = 0, count = 0;
    for (int32_t i = 0; i < squad->roster.units.count; i++) {
        const Unit *unit = &squad->roster.units.items[i];
        if (squad->selected.count ? squad_has(squad, unit->object) : unit_obeys(unit))
            x += unit->at.x, y += unit->at.y, count++;
    }
    if (count) *middle = (Point){(int32_t)(x / count), (int32_t)(y / count)};
    return count > 0;
}

void squad_announce(Squad *squad) {
    if (!squad->changed) return;
    squad->changed = false;
    widget_emit(&squad->view->widget, "select", value_whole(squad->selected.count));
}

bool squad_order(Squad *squad, const char *order, Ref object, Point point) {
    GameView *view = squad->view;
    Command command = {.type = COMMAND_ORDER,
                       .name = order,
                       .target = object.generation ? object : view->now.page,
                       .other = view->now.player};
    Error error;
    if (!squad->selected.count) return false;
    if (!order_value(vec_of(point), squad->selected.items, squad->selected.count, &command.value, &error))
        return desk_fail(view->widget.desk, &error), false;
    bool taken = view_submit(view, &command);
    value_release(&command.value);
    return taken;
}
