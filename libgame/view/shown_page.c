#include "view/shown_page.h"

bool shown_page_is_current(const ShownPage *shown, const Library *library, const Outlook *outlook) {
    return compositor_holds(&shown->compositor, library, outlook->page_def, outlook->camera.seen) &&
           outlook->revision == shown->outlook.revision && outlook->tick < shown->sight.next_change &&
           buttons_are_current(&shown->compositor.list, &shown->sight, outlook->pointer);
}

bool shown_page_paint(ShownPage *shown, const Session *session, Library *library, const Painter *painter,
                      const Outlook *outlook, Sheet *sheet, Error *error) {
    Compositor *compositor = &shown->compositor;
    Rect seen = outlook->camera.seen;
    bool current = shown_page_is_current(shown, library, outlook);
    if (!current) {
        if (!session->kind->perceive(session, outlook->page_def, compositor_area(seen), &shown->sight)) {
            /* The sight no longer tells what the list borrows. */
            compositor->valid = false;
            return FAIL_MEMORY(error);
        }
        Scene scene = {library, outlook->page_def, seen, &shown->sight, outlook->pointer};
        if (!compositor_paint(compositor, painter, &scene, error)) return false;
        shown->sight.next_change = min64(shown->sight.next_change, compositor->list.lease.next_change);
    }
    shown->outlook = *outlook;
    *sheet = (Sheet){.pixels = compositor->frame.pixels,
                     .memory = &compositor->frame.memory,
                     .stride = compositor->frame.stride,
                     .size = compositor->frame.size,
                     .shown = camera_shown(outlook->camera),
                     .place = camera_place(outlook->camera),
                     .surround = camera_place(outlook->camera),
                     .changed = compositor->changed.items,
                     .changed_count = current ? 0 : compositor->changed.count};
    return true;
}

void shown_page_free(ShownPage *shown) {
    compositor_free(&shown->compositor);
    sight_free(&shown->sight);
    *shown = (ShownPage){0};
}
