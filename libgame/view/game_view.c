#include "view/game_view.h"

/* The largest whole multiple of the view that fits, or if none does the view shrunk; in the middle. */
static Rect fit(Size view, Rect room) {
    int32_t scale = min32(room.w / view.w, room.h / view.h);
    Size size = {view.w * scale, view.h * scale};
    if (!scale) {
        size.w = (int32_t)clamp64((int64_t)view.w * room.h / view.h, 1, room.w);
        size.h = (int32_t)clamp64((int64_t)view.h * room.w / view.w, 1, room.h);
    }
    return rect_at((Point){room.x + (room.w - size.w) / 2, room.y + (room.h - size.h) / 2}, size);
}

/* Where a part of the view lies in the window. */
static Rect in_window(const GameView *view, Rect part) {
    Size size = game_def_view(view->session->game);
    return sheet_to_window(&(Sheet){.shown = rect_of_size(size), .place = fit(size, view->room)}, part);
}

Pointer game_view_pointer(const GameView *view, Camera camera) {
    if (!view->pointed_at || rect_is_empty(view->room)) return (Pointer){0};
    Sheet sheet = {.shown = camera.seen, .place = in_window(view, camera_place(camera))};
    if (!rect_contains(sheet.place, view->pointer)) return (Pointer){0};
    return (Pointer){true, sheet_from_window(&sheet, view->pointer), view->held};
}

static Outlook page_outlook(const GameView *view, const Viewpoint *now) {
    const GameDef *game = view->session->game;
    Camera camera = camera_on(now->focus, game_def_view(game), game->pages.items[now->page_def].size);
    Pointer pointer = now->closeup_def == NONE ? game_view_pointer(view, camera) : (Pointer){0};
    return (Outlook){now->page, now->page_def, now->revision, now->tick, camera, pointer};
}

static Outlook closeup_outlook(const GameView *view, const Viewpoint *now) {
    const GameDef *game = view->session->game;
    Camera camera = camera_centred(game_def_view(game), game->pages.items[now->closeup_def].size);
    return (Outlook){now->closeup, now->closeup_def, now->closeup_revision,
                     now->tick,    camera,           game_view_pointer(view, camera)};
}

static bool paint_page(GameView *view, ShownPage *shown, Outlook outlook, Sheet *sheet, Error *error) {
    return shown_page_paint(shown, view->session, view->library, view->painter, &outlook, sheet, error);
}

/* The sheet's place is in the view's own pixels. */
static bool paint_pages(GameView *view, const Viewpoint *now, Sheet *sheet, Error *error) {
    if (now->closeup_def == NONE) {
        if (view->closeup.outlook.page.generation) {
            shown_page_free(&view->closeup);
            overlay_free(&view->overlay);
        }
        return paint_page(view, &view->page, page_outlook(view, now), sheet, error);
    }
    Sheet page, closeup;
    return paint_page(view, &view->page, page_outlook(view, now), &page, error) &&
           paint_page(view, &view->closeup, closeup_outlook(view, now), &closeup, error) &&
           (overlay_update(&view->overlay, view->painter->kernels, game_def_view(view->session->game), &page,
                           &closeup, sheet) ||
            FAIL_MEMORY(error));
}

static bool paint(Control *control, Sheet *sheet, Error *error) {
    GameView *view = (GameView *)control;
    Viewpoint now = view->session->kind->viewpoint(view->session);
    view->room = sheet->surround;
    if (now.page_def == NONE || rect_is_empty(view->room)) return true;
    if (!paint_pages(view, &now, sheet, error)) {
        /* What one page did paint has reached nobody. */
        view->page.compositor.valid = view->closeup.compositor.valid = false;
        return false;
    }
    sheet->surround = view->room;
    sheet->place = in_window(view, sheet->place);
    return true;
}

GameView game_view_of(Session *session, Library *library, const Painter *painter, Rect place) {
    static const ControlKind kind = {game_view_input, paint};
    return (GameView){.control = {&kind, place}, .session = session, .library = library, .painter = painter};
}

void game_view_forget(GameView *view) {
    view->held = (Ref){0};
    shown_page_free(&view->page);
    shown_page_free(&view->closeup);
    overlay_free(&view->overlay);
}

const ShownPage *game_view_front(const GameView *view) {
    if (rect_is_empty(view->room) || !view->page.compositor.valid) return NULL;
    return view->closeup.compositor.valid ? &view->closeup : &view->page;
}

static int64_t next_change(const GameView *view, const ShownPage *shown, Outlook outlook) {
    bool current = shown_page_is_current(shown, view->library, &outlook) &&
                   rect_equal(outlook.camera.seen, shown->outlook.camera.seen);
    return current ? shown->sight.next_change : outlook.tick;
}

int64_t game_view_next_change(const GameView *view) {
    Viewpoint now = view->session->kind->viewpoint(view->session);
    if (now.page_def == NONE || rect_is_empty(view->room)) return NEVER;
    int64_t next = next_change(view, &view->page, page_outlook(view, &now));
    if (now.closeup_def == NONE) return view->closeup.compositor.valid ? now.tick : next;
    return min64(next, next_change(view, &view->closeup, closeup_outlook(view, &now)));
}
