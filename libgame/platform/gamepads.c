/* Gamepads, which all count as one, and belong to the window that has the keyboard.
 *
 * No system wakes a sleeper for them. Left to itself SDL would look a thousand times a second, so we do the
 * looking: often while one is in use, and seldom otherwise. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "platform/screen_state.h"

enum { MILLION = 1000000, IN_USE_MS = 8, AT_REST_MS = 50, UNPLUGGED_MS = 2000, USE_LASTS_MS = 5000 };

#define DEAD_ZONE 0.2
#define TRIGGER_DOWN 0.5
#define TRIGGER_UP 0.3

static struct {
    bool tried, started, hinted;
    ARRAY(SDL_GameController *) open;
    int64_t last_use;
    bool triggers[2];
    struct {
        double x, y;
    } sticks[2];
} pads;

static void plug(int index) {
    if (!SDL_IsGameController(index)) return;
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    for (int32_t i = 0; i < pads.open.count; i++)
        if (SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pads.open.items[i])) == id) return;
    SDL_GameController *pad = SDL_GameControllerOpen(index);
    if (pad && !ARRAY_PUSH(&pads.open, pad)) SDL_GameControllerClose(pad);
}

/* SDL has let go of its buttons and sticks by now. */
static void close_unplugged(void) {
    for (int32_t i = pads.open.count - 1; i >= 0; i--) {
        if (SDL_GameControllerGetAttached(pads.open.items[i])) continue;
        SDL_GameControllerClose(pads.open.items[i]);
        pads.open.items[i] = pads.open.items[--pads.open.count];
    }
}

/* A machine on which this fails has no gamepads, and that is no error. */
void gamepads_start(void) {
    if (pads.tried) return;
    pads.tried = true;
    pads.started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (!pads.started) return;
    pads.hinted = !SDL_GetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS) &&
                  SDL_SetHintWithPriority(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0", SDL_HINT_DEFAULT);
    for (int i = 0; i < SDL_NumJoysticks(); i++) plug(i);
}

void gamepads_stop(void) {
    while (pads.open.count) SDL_GameControllerClose(pads.open.items[--pads.open.count]);
    ARRAY_FREE(&pads.open);
    if (pads.hinted) SDL_SetHintWithPriority(SDL_HINT_AUTO_UPDATE_JOYSTICKS, NULL, SDL_HINT_DEFAULT);
    if (pads.started) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    memset(&pads, 0, sizeof pads);
}

int64_t gamepads_look(int64_t now) {
    if (!pads.started || !screen_with_keys()) return INT64_MAX;
    SDL_GameControllerUpdate();
    int64_t pause = !pads.open.count                                        ? UNPLUGGED_MS
                    : now - pads.last_use < (int64_t)USE_LASTS_MS * MILLION ? IN_USE_MS
                                                                            : AT_REST_MS;
    return pause * MILLION;
}

static void press(const char *name, bool down) {
    Input input = {.type = down ? INPUT_KEY_DOWN : INPUT_KEY_UP};
    (void)snprintf(input.key, sizeof input.key, "pad %s", name);
    screen_queue(screen_with_keys(), &input);
}

static void take_button(const SDL_ControllerButtonEvent *event) {
    static const char *const names[] = {"a",
                                        "b",
                                        "x",
                                        "y",
                                        "back",
                                        "guide",
                                        "start",
                                        "left stick",
                                        "right stick",
                                        "left shoulder",
                                        "right shoulder",
                                        "up",
                                        "down",
                                        "left",
                                        "right"};
    if (event->button < COUNT_OF(names)) press(names[event->button], event->state == SDL_PRESSED);
}

static double axis_of(SDL_GameController *pad, int axis) {
    return SDL_GameControllerGetAxis(pad, (SDL_GameControllerAxis)axis) / (double)SDL_JOYSTICK_AXIS_MAX;
}

/* Of all the pads, the one that leans most counts, so one that lies idle disturbs nobody. */
static void read_stick(int32_t side) {
    Input input = {.type = INPUT_STICK};
    double most = DEAD_ZONE;
    for (int32_t i = 0; i < pads.open.count; i++) {
        double x = axis_of(pads.open.items[i], SDL_CONTROLLER_AXIS_LEFTX + 2 * side);
        double y = axis_of(pads.open.items[i], SDL_CONTROLLER_AXIS_LEFTY + 2 * side), length = hypot(x, y);
        if (length <= most) continue;
        double lean = fmin((length - DEAD_ZONE) / (1 - DEAD_ZONE), 1);
        most = length, input.dx = x / length * lean, input.dy = y / length * lean;
    }
    if (input.dx == pads.sticks[side].x && input.dy == pads.sticks[side].y) return;
    pads.sticks[side].x = input.dx, pads.sticks[side].y = input.dy;
    pads.last_use = clock_now();
    (void)snprintf(input.key, sizeof input.key, "%s stick", side ? "right" : "left");
    screen_queue(screen_with_keys(), &input);
}

static void read_trigger(int32_t side) {
    double pull = 0;
    for (int32_t i = 0; i < pads.open.count; i++)
        pull = fmax(pull, axis_of(pads.open.items[i], SDL_CONTROLLER_AXIS_TRIGGERLEFT + side));
    bool down = pull > (pads.triggers[side] ? TRIGGER_UP : TRIGGER_DOWN);
    if (down == pads.triggers[side]) return;
    pads.triggers[side] = down;
    pads.last_use = clock_now();
    press(side ? "right trigger" : "left trigger", down);
}

void gamepads_hear(const SDL_Event *event) {
    if (!pads.started) return;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: plug(event->cdevice.which); return;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pads.last_use = clock_now();
        take_button(&event->cbutton);
        return;
    case SDL_CONTROLLERDEVICEREMOVED: close_unplugged(); break;
    case SDL_CONTROLLERAXISMOTION: break;
    default: return;
    }
    for (int32_t side = 0; side < 2; side++) {
        read_stick(side);
        read_trigger(side);
    }
}
