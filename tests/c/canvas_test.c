/* A host's own widgets, with callbacks and with polled events alone. */
#include <string.h>

#include "host.h"

enum { SIDE = 64 };

typedef struct Meter {
    gm_engine *engine;
    int32_t paintings, refusals;
} Meter;

static uint32_t pixel_at(gm_engine *engine, gm_handle window, int32_t x, int32_t y) {
    static uint32_t pixels[SIDE * SIDE];
    MUST(gm_window_paint, engine, window);
    MUST(gm_window_read, engine, window, pixels, SIDE * sizeof *pixels, sizeof pixels, 0);
    return pixels[y * SIDE + x];
}

static gm_status measure(void *user, gm_handle window, gm_handle widget, double room, double *width,
                         double *height) {
    gm_value level;
    gm_status status = gm_get(((Meter *)user)->engine, widget, "level", &level);
    (void)window;
    *width = level.number < room ? level.number : room;
    *height = 10;
    return status;
}

static gm_status paint(void *user, gm_handle window, gm_handle widget, gm_handle picture) {
    Meter *meter = user;
    gm_engine *engine = meter->engine;
    const gm_status tried[] = {gm_destroy(engine, window), gm_destroy(engine, widget),
                               gm_window_paint(engine, window), gm_engine_step(engine, 0),
                               gm_set(engine, widget, "level", &(gm_value){0})};
    for (int32_t i = 0; i < COUNT_OF(tried); i++) meter->refusals += tried[i] == GM_ERROR_REFUSED;
    meter->paintings++;
    return gm_picture_fill(engine, picture, NULL, 0xff00ff00);
}

static void try_callbacks(gm_engine *engine, gm_handle window) {
    static Meter meter;
    gm_widget_kind kind;
    gm_handle widget;
    meter.engine = engine;
    gm_widget_kind_init(&kind, sizeof kind);
    kind.name = "meter";
    kind.properties = &(gm_param){"level", {.type = GM_VALUE_NUMBER, .number = 20}};
    kind.property_count = 1;
    kind.user = &meter;
    kind.measure = measure;
    kind.paint = paint;
    MUST(gm_engine_define_widget, engine, &kind);
    MUST(gm_widget_parse, engine, window, "<meter/>", &widget);
    tap_result(pixel_at(engine, window, 19, 9) == 0xff00ff00 &&
                   pixel_at(engine, window, 20, 9) != 0xff00ff00 && meter.paintings == 1,
               "a host's kind is measured, and painted once");
    tap_result(meter.refusals == 5, "its function cannot change the window that is being painted");
    MUST(gm_set, engine, widget, "level", (&(gm_value){.type = GM_VALUE_NUMBER, .number = 40}));
    tap_result(pixel_at(engine, window, 39, 9) == 0xff00ff00 && meter.paintings == 2,
               "a property has it measured and painted again");
    MUST(gm_destroy, engine, widget);
}

static bool await(gm_engine *engine, const char *name, gm_event *event) {
    do MUST(gm_poll, engine, event, sizeof *event);
    while (event->type != GM_EVENT_NONE && strcmp(event->name, name) != 0);
    return event->type == GM_EVENT_WIDGET;
}

static void try_events(gm_engine *engine, gm_handle window) {
    gm_handle canvas, picture;
    gm_event event;
    gm_input input;
    MUST(gm_widget_parse, engine, window, "<canvas padding='4'/>", &canvas);
    MUST(gm_window_paint, engine, window);
    tap_result(await(engine, "paint", &event) && event.target == canvas &&
                   event.value.items[0].number == SIDE - 8,
               "a canvas asks to be painted");
    MUST(gm_widget_get_picture, engine, canvas, &picture);
    MUST(gm_picture_fill, engine, picture, NULL, 0xffff0000);
    MUST(gm_destroy, engine, picture);
    tap_result(pixel_at(engine, window, 4, 4) == 0xffff0000 && pixel_at(engine, window, 3, 3) != 0xffff0000 &&
                   !await(engine, "paint", &event),
               "it shows what was drawn, and asks no more");
    gm_input_init(&input, sizeof input);
    input.type = GM_INPUT_POINTER_DOWN;
    input.x = input.y = 10;
    MUST(gm_window_input, engine, window, &input);
    tap_result(await(engine, "press", &event) && event.value.items[1].number == 6,
               "a press comes in its picture's pixels");
}

int main(void) {
    gm_engine *engine = host_engine(NULL, 1);
    gm_handle window = host_window(engine, 0, SIDE, SIDE);
    try_callbacks(engine, window);
    try_events(engine, window);
    gm_engine_destroy(engine);
    return tap_finish();
}
