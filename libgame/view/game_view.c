#include "view/game_view.h"

#include "base/clock.h"
#include "view/controls/controls.h"
#include "view/menus/menus.h"
#include "view/talk/talk.h"

enum { FIT_AUTO, FIT_WHOLE, FIT_CONTAIN };
static const char *const fit_choices[] = {"auto", "whole", "contain", NULL};

static const char *const scaling_choices[] = {"auto", "sharp", "smooth", NULL};

/* Where the game's picture lies in a room. Even pixels are worth a border, but not a wide one. */
static Rect fit(const GameView *view, Rect room) {
    Size own = game_def_view(view->session->game);
    int32_t scale = min32(room.w / own.w, room.h / own.h);
    Size size = {own.w * scale, own.h * scale};
    bool small = (int64_t)size.w * 5 < (int64_t)room.w * 4 && (int64_t)size.h * 5 < (int64_t)room.h * 4;
    bool fills = view->scaling == SCALING_SMOOTH || (view->widget.desk->on_screen && small);
    if (!scale || view->fit == FIT_CONTAIN || (view->fit == FIT_AUTO && fills)) {
        size.w = (int32_t)clamp64((int64_t)own.w * room.h / own.h, 1, room.w);
        size.h = (int32_t)clamp64((int64_t)own.h * room.w / own.w, 1, room.h);
    }
    return rect_at((Point){room.x + (room.w - size.w) / 2, room.y + (room.h - size.h) / 2}, size);
}

/* A sheet's `grain`. */
static int32_t grain(const GameView *view) {
    Size own = game_def_view(view->session->game);
    Rect place = fit(view, view->room);
    int32_t whole = place.w / own.w;
    bool even = place.w == own.w * whole && place.h == own.h * whole;
    if (view->scaling == SCALING_SHARP || (even && (whole == 1 || view->scaling == SCALING_AUTO))) return 0;
    return view->scaling == SCALING_SMOOTH ? 1 : max32(whole, 1);
}

/* Where a part of the view lies in the window. */
static Rect in_window(const GameView *view, Rect part) {
    Size size = game_def_view(view->session->game);
    return sheet_to_window(&(Sheet){.shown = rect_of_size(size), .place = fit(view, view->room)}, part);
}

Pointer game_view_pointer(const GameView *view, Camera camera) {
    if (!view->pointed_at || rect_is_empty(view->room)) return (Pointer){0};
    Sheet sheet = {.shown = camera_shown(camera), .place = in_window(view, camera_place(camera))};
    if (!rect_contains(sheet.place, view->pointer)) return (Pointer){0};
    return (Pointer){true, sheet_from_window(&sheet, view->pointer), view->held};
}

static Outlook page_outlook(const GameView *view, const Viewpoint *now) {
    Camera camera = page_camera(view->session->game, now);
    Pointer pointer = now->closeup_def == NONE ? game_view_pointer(view, camera) : (Pointer){0};
    return (Outlook){now->page, now->page_def, now->revision, now->tick, camera, pointer};
}

static Outlook closeup_outlook(const GameView *view, const Viewpoint *now) {
    Camera camera = closeup_camera(view->session->game, now);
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

enum { TRANSITIONS_AUTO, TRANSITIONS_ALL, TRANSITIONS_NONE };
static const char *const transition_choices[] = {"auto", "all", "none", NULL};

/* Off screen a host gets only what the author has asked for. */
static bool plays(const GameView *view, const Transition *transition) {
    if (view->transitions != TRANSITIONS_AUTO) return view->transitions == TRANSITIONS_ALL;
    return !transition->usual || (view->widget.desk->on_screen && !view->bare);
}

/* While a cut-scene is rushed through, the picture stands. */
static bool paint_scene(GameView *view, const Viewpoint *now, Sheet *sheet, Error *error) {
    Changeover *changeover = &view->changeover;
    if (now->rushing && changeover->last.pixels) return *sheet = changeover->last, true;
    if (!changeover_prepare(changeover, now, game_def_view(view->session->game),
                            plays(view, &now->transition)))
        return FAIL_MEMORY(error);
    if (!paint_pages(view, now, sheet, error)) return false;
    changeover_apply(changeover, now, view->painter->kernels, sheet);
    return true;
}

static bool paint(Widget *widget, Sheet *sheet, Error *error) {
    GameView *view = (GameView *)widget;
    Viewpoint now = view_look(view);
    view->room = sheet->surround;
    if (now.page_def == NONE || rect_is_empty(view->room)) return true;
    int64_t start = view->debug.overlay ? clock_now() : 0;
    if (!paint_scene(view, &now, sheet, error)) {
        /* What one page did paint has reached nobody. */
        view->page.compositor.valid = view->closeup.compositor.valid = false;
        return false;
    }
    sheet->surround = view->room;
    sheet->place = in_window(view, sheet->place);
    sheet->grain = grain(view);
    sheet->mixers = (Mixers){view->painter->kernels->mix_down, view->painter->kernels->mix_across};
    if (view->debug.overlay) debug_painted(view, sheet, clock_now() - start);
    return true;
}

static Size measure(Widget *widget, int32_t room) {
    (void)room;
    return game_def_view(((GameView *)widget)->session->game);
}

static void drop_pages(GameView *view) {
    changeover_free(&view->changeover);
    view->held = (Ref){0};
    shown_page_free(&view->page);
    shown_page_free(&view->closeup);
    overlay_free(&view->overlay);
}

static void start(Widget *widget) {
    GameView *view = (GameView *)widget;
    view->pieces = ALL_PIECES;
    view->due = NEVER;
}

static void finish(Widget *widget) {
    GameView *view = (GameView *)widget;
    drop_pages(view);
    dress_free(&view->dress);
    buffer_free(&view->words);
    buffer_free(&view->sentence);
}

static bool hear(Widget *widget, const WidgetEvent *event) {
    return menus_hear((GameView *)widget, event);
}

static void changed(Widget *widget, const Property *property) {
    if (property->offset == offsetof(GameView, controls)) ((GameView *)widget)->lens.roam = (Bearing){0};
    if (debug_changed((GameView *)widget, property)) return;
    if (property->offset == offsetof(GameView, camera))
        view_follow_name((GameView *)widget);
    else
        layers_drop((GameView *)widget);
}

#define PIECE(member, TYPE) #member, PROPERTY_##TYPE, .offset = offsetof(GameView, pieces.member)

/* clang-format off */
static const Property properties[] = {
    {PROPERTY(GameView, controls, CHOICE), .choices = controls_names},
    {PROPERTY(GameView, transitions, CHOICE), .choices = transition_choices},
    {PROPERTY(GameView, fit, CHOICE), .choices = fit_choices},
    {PROPERTY(GameView, scaling, CHOICE), .choices = scaling_choices},
    {PROPERTY(GameView, letterbox, FLAG)},
    {PROPERTY(GameView, skipping, FLAG)},
    {PROPERTY(GameView, minimap, FLAG)},
    {PROPERTY(GameView, edge_scroll, FLAG)},
    {PROPERTY(GameView, camera, TEXT)},
    {PROPERTY(GameView, menus, FLAG)},
    DEBUG_PROPERTIES,
    {PROPERTY(GameView, bare, FLAG)},
    {PIECE(speech, CHOICE), .choices = speech_forms},
    {PIECE(inventory, CHOICE), .choices = bar_places},
    {PIECE(dialogue, CHOICE), .choices = dialogue_places},
    {PIECE(choices, FLAG)},
    {PIECE(notices, FLAG)},
    {PIECE(names, FLAG)},
    {PIECE(hints, FLAG)},
    {PIECE(cursors, FLAG)},
    {PIECE(log, FLAG)},
    {PIECE(ending, FLAG)},
    {0},
};
/* clang-format on */

const WidgetKind view_kind = {.name = "view",
                              .size = sizeof(GameView),
                              .traits = WIDGET_HOLDS | WIDGET_FOCUSES | WIDGET_STRETCHES | WIDGET_CLIPS |
                                        WIDGET_PLAYS,
                              .properties = properties,
                              .start = start,
                              .changed = changed,
                              .finish = finish,
                              .measure = measure,
                              .input = layers_input,
                              .hear = hear,
                              .update = layers_update,
                              .sheet = paint};

GameView *game_view_add(Widget *parent, Session *session, Library *library, const Painter *painter,
                        Settings *settings, ViewHost host) {
    GameView *view = (GameView *)widget_add(parent, &view_kind);
    if (!view) return NULL;
    view->session = session;
    view->minimap = view->edge_scroll = true;
    view->library = library;
    view->painter = painter;
    view->settings = settings;
    view->host = host;
    view->letterbox = view->skipping = true;
    view->menus = true;
    debug_start(view);
    dress_put_on(view);
    widget_focus(&view->widget);
    return view;
}

void game_view_forget(GameView *view) {
    view->dress.worn = false;
    layers_drop(view);
    drop_pages(view);
}

Rect game_view_place(const GameView *view) {
    Rect room = view->widget.area;
    return rect_is_empty(room) ? room : fit(view, room);
}

Camera game_view_camera(const GameView *view) {
    return (view->now.closeup_def == NONE ? page_outlook : closeup_outlook)(view, &view->now).camera;
}

Rect game_view_to_window(const GameView *view, Rect on_page) {
    Camera camera = game_view_camera(view);
    Size size = game_def_view(view->session->game);
    Rect place = game_view_place(view),
         part = rect_moved(on_page, camera.margin.x - camera.seen.x, camera.margin.y - camera.seen.y);
    int64_t x = floor_div((int64_t)part.x * place.w, size.w),
            y = floor_div((int64_t)part.y * place.h, size.h);
    return (Rect){place.x + (int32_t)clamp64(x, -UNBOUNDED, UNBOUNDED),
                  place.y + (int32_t)clamp64(y, -UNBOUNDED, UNBOUNDED),
                  (int32_t)min64((int64_t)part.w * place.w / size.w, UNBOUNDED),
                  (int32_t)min64((int64_t)part.h * place.h / size.h, UNBOUNDED)};
}

Point game_view_from_window(const GameView *view, Point in_window) {
    Camera camera = game_view_camera(view);
    Rect place = game_view_place(view);
    int64_t x = floor_div((int64_t)(in_window.x - place.x) * camera.view.w, max32(place.w, 1)),
            y = floor_div((int64_t)(in_window.y - place.y) * camera.view.h, max32(place.h, 1));
    return (Point){(int32_t)clamp64(x, -UNBOUNDED, UNBOUNDED) + camera.seen.x - camera.margin.x,
                   (int32_t)clamp64(y, -UNBOUNDED, UNBOUNDED) + camera.seen.y - camera.margin.y};
}

const ShownPage *game_view_front(const GameView *view) {
    if (rect_is_empty(view->room) || !view->page.compositor.valid) return NULL;
    return view->closeup.compositor.valid ? &view->closeup : &view->page;
}

static int64_t next_change(const GameView *view, const ShownPage *shown, Outlook outlook) {
    bool current = shown_page_is_current(shown, view->library, &outlook) &&
                   rect_equal(camera_shown(outlook.camera), camera_shown(shown->outlook.camera));
    return current ? shown->sight.next_change : outlook.tick;
}

int64_t game_view_next_change(const GameView *view) {
    Viewpoint now = view_look(view);
    bool in_sight = false;
    for (int32_t i = 0; i < view->widget.desk->games.count; i++)
        in_sight |= view->widget.desk->games.items[i] == &view->widget;
    if (now.page_def == NONE || rect_is_empty(view->room) || !in_sight) return NEVER;
    int64_t next = next_change(view, &view->page, page_outlook(view, &now));
    next = min64(next, view->due);
    if (now.camera.moving || view->changeover.playing.style) next = min64(next, now.tick + 1);
    if (now.closeup_def == NONE) return view->closeup.compositor.valid ? now.tick : next;
    return min64(next, next_change(view, &view->closeup, closeup_outlook(view, &now)));
}
