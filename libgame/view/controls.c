/* What the pointer and the keys do in a game. */
#include <string.h>

#include "view/game_view.h"

/* What the game does not allow just now is no error, and what was clicked may have died since it was drawn.
 */
static bool submit(GameView *view, const Command *command, Error *error) {
    Error refusal;
    if (view->session->kind->submit(view->session, command, &refusal) || refusal.kind == ERROR_HANDLE ||
        refusal.kind == ERROR_REFUSED || refusal.kind == ERROR_LIMIT)
        return true;
    *error = refusal;
    return false;
}

/* For the acts that have no object. */
static bool act(GameView *view, const Viewpoint *now, const char *name, Value value, Error *error) {
    Command command = {
        .type = COMMAND_ACT, .name = name, .target = now->page, .other = now->player, .value = value};
    return submit(view, &command, error);
}

/* What the pointer is on, as it was last painted. */
typedef struct Aim {
    const ShownPage *front;
    Pointer pointer;
    Ref object;
} Aim;

static Aim aim_of(const GameView *view) {
    Aim aim = {.front = game_view_front(view)};
    if (aim.front) aim.pointer = game_view_pointer(view, aim.front->outlook.camera);
    if (aim.pointer.present) aim.object = draw_list_pick(&aim.front->compositor.list, aim.pointer.at);
    return aim;
}

static bool click(GameView *view, const Viewpoint *now, const Aim *aim, Error *error) {
    Command command = {.type = COMMAND_CLICK,
                       .target = aim->object.generation ? aim->object : aim->front->outlook.page,
                       .other = now->player,
                       .point = vec_of(aim->pointer.at)};
    return submit(view, &command, error);
}

static bool press(GameView *view, const Viewpoint *now, PointerButton button, Error *error) {
    if (button == BUTTON_LEFT) view->held = (Ref){0};
    if (now->hears_speech) return act(view, now, "skip", (Value){0}, error);
    Aim aim = aim_of(view);
    if (button == BUTTON_RIGHT && aim.object.generation) {
        Command look = {
            .type = COMMAND_ACT, .name = "look", .target = aim.object, .other = now->player, .value = {0}};
        return submit(view, &look, error);
    }
    if (button == BUTTON_RIGHT || !aim.pointer.present) {
        bool sees_closeup =
            aim.front == &view->closeup && ref_equal(view->closeup.outlook.page, now->closeup);
        return !sees_closeup || act(view, now, "close", (Value){0}, error);
    }
    if (!buttons_find(&aim.front->sight, aim.object)) return click(view, now, &aim, error);
    view->held = aim.object;
    return true;
}

static bool release(GameView *view, const Viewpoint *now, Error *error) {
    Ref held = view->held;
    view->held = (Ref){0};
    if (!held.generation) return true;
    Aim aim = aim_of(view);
    return !aim.front || !ref_equal(aim.object, held) || click(view, now, &aim, error);
}

/* The option that a key stands for, with 0 for the tenth as on the keyboard; or else 0. */
static int32_t option_of(const char *key) {
    static const char keypad[] = "keypad ";
    if (strncmp(key, keypad, sizeof keypad - 1) == 0) key += sizeof keypad - 1;
    if (key[0] < '0' || key[0] > '9' || key[1]) return 0;
    return key[0] == '0' ? 10 : key[0] - '0';
}

/* The act that a key stands for just now, or NULL. */
static const char *act_of_key(const GameView *view, const Viewpoint *now, const char *key, Value *value) {
    if (now->hears_speech && strcmp(key, "space") == 0) return "skip";
    if (now->closeup_def != NONE && strcmp(key, "escape") == 0) return "close";
    int32_t option = option_of(key);
    if (option && option <= now->options) {
        *value = value_whole(option);
        return "choose";
    }
    *value = value_text(key);
    return view->session->kind->wants_key(view->session, key) ? "key" : NULL;
}

static bool take_key(GameView *view, const Viewpoint *now, const Input *input, bool *used, Error *error) {
    bool down = input->type == INPUT_KEY_DOWN;
    /* Nobody walks in a close-up, so there the arrows are keys like any other. */
    if (steering_input(&view->steering, input) && now->player.generation &&
        (!down || now->closeup_def == NONE)) {
        *used = true;
        Command command = {.type = COMMAND_STEER,
                           .target = now->player,
                           .other = now->player,
                           .point = steering_heading(&view->steering)};
        return submit(view, &command, error);
    }
    Value value = {0};
    const char *name = down && !input->repeat ? act_of_key(view, now, input->key, &value) : NULL;
    if (name) *used = true;
    return !name || act(view, now, name, value, error);
}

bool game_view_input(Control *control, const Input *input, bool *used, Error *error) {
    GameView *view = (GameView *)control;
    if (input->type == INPUT_POINTER_MOVE || input->type == INPUT_POINTER_LEAVE) {
        view->pointed_at = input->type == INPUT_POINTER_MOVE;
        view->pointer = input->at;
        return true;
    }
    Viewpoint now = view->session->kind->viewpoint(view->session);
    if (input->type == INPUT_POINTER_DOWN) return press(view, &now, input->button, error);
    if (input->type == INPUT_POINTER_UP) return input->button != BUTTON_LEFT || release(view, &now, error);
    if (input->type == INPUT_BLUR) view->held = (Ref){0};
    return take_key(view, &now, input, used, error);
}
