/* Control modules, which turn input into commands: choosing one, and writing a host's own. */
#ifndef LIBGAME_CONTROLS_H
#define LIBGAME_CONTROLS_H

#include <libgame/event.h>
#include <libgame/picture.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Gives all a game's views, and those that it gets later, a control module in place of the one that its files
 * choose: "adventure", "direct", "strategy", "presentation" or "host". NULL goes back to that one. A view's
 * property "controls" does the same for one view.
 *
 * With "host", all input that the game's interface leaves comes as GM_EVENT_INPUT. Its `target` is the view,
 * and its `name` is "pointer_down", "pointer_up", "pointer_move", "pointer_leave", "wheel", "key_down",
 * "key_up", "stick", "text", "focus" or "blur", which means that nothing is held any more.
 *
 * The pointer's and the wheel's `params` are `x` and `y` on the page in view, `window_x` and `window_y`, and
 * unless it is beside the picture the `page` and any `object` there. A press or a release has a `button`,
 * which is "left", "right" or "middle", and a press its count of `clicks`. The wheel and a stick have `dx`
 * and `dy`. A key or a stick has its name as `key`; a key has `repeat`, and a `binding` such as "left", "act"
 * or "attack" if the player has bound it. Typing has `text`. All have `shift`, `ctrl` and `alt`. */
gm_status gm_game_set_controls(gm_engine *engine, gm_handle game, const char *module);

/* Takes a GM_EVENT_INPUT, which lasts until it returns. It may call anything but gm_engine_destroy(). */
typedef void (*gm_input_handler)(gm_engine *engine, const gm_event *event, void *context);

/* Has a game's GM_EVENT_INPUT go to a function and not be polled, or with NULL be polled again. It is called
 * from gm_window_input(), gm_engine_step() and gm_game_run(), once the input has been routed. */
gm_status gm_game_on_input(gm_engine *engine, gm_handle game, gm_input_handler handler, void *context);

/* What lies at a point of a view. */
typedef struct gm_view_point {
    int32_t x, y;     /* On the close-up that is open, or else on the page in view; they may be off it. */
    gm_handle page;   /* That page, or 0 if the point is beside its picture. */
    gm_handle object; /* The frontmost that was last painted there, or 0. */
} gm_view_point;

/* Turns a point in the window's pixels into one of the page. `size` is sizeof *point. */
gm_status gm_view_locate(gm_engine *engine, gm_handle view, int32_t x, int32_t y, gm_view_point *point,
                         size_t size);

/* Gives where a part of the page in view lies in the window's pixels, even if it is out of sight. */
gm_status gm_view_project(gm_engine *engine, gm_handle view, const gm_rect *on_page, gm_rect *in_window);

/* Lists the objects whose frames touch a part of the page in view, oldest first. */
gm_status gm_view_list_objects(gm_engine *engine, gm_handle view, const gm_rect *on_page,
                               const gm_handle **objects, int32_t *count);

/* Lists the units that are selected in a view; there are none unless its module is "strategy". When the
 * player or the game changes them, the view has the widget's event "select". */
gm_status gm_view_get_selection(gm_engine *engine, gm_handle view, const gm_handle **units, int32_t *count);

/* Selects those of some objects that are on the page in view and take the player's orders. It gives
 * GM_ERROR_REFUSED for any unless the view's module is "strategy". */
gm_status gm_view_set_selection(gm_engine *engine, gm_handle view, const gm_handle *units, int32_t count);

/* Has the player click an object or a page, at a point of that page. With a `target` of 0 it is the page that
 * they see. Like gm_act(), this and the next two give GM_ERROR_REFUSED for what cannot be done just now. */
gm_status gm_act_click(gm_engine *engine, gm_handle game, gm_handle target, double x, double y);

/* Has the player keep walking in a direction, as a stick does. Each part is from -1 to 1, and where the whole
 * is shorter than 1 they walk more slowly. 0, 0 ends only a walk that was steered. */
gm_status gm_act_steer(gm_engine *engine, gm_handle game, double dx, double dy);

/* Has the player order up to 4,096 characters of their side: to "move" to `target`, or with 0 to x, y, each
 * to a place of its own; to "attack" `target` until it is gone; or to "stop". */
gm_status gm_act_order(gm_engine *engine, gm_handle game, const char *order, const gm_handle *units,
                       int32_t count, gm_handle target, double x, double y);

/* Gives the object that the player faces within 24 pixels and could act on, or 0. */
gm_status gm_game_get_faced(gm_engine *engine, gm_handle game, gm_handle *object);

#ifdef __cplusplus
}
#endif

#endif
