/* How the keyboard on the screen looks. Its keys bear signs and not words, so it needs no translation. */
#include <math.h>

#include "ui/editing/keyboard.h"

Size keyboard_measure(Widget *widget, int32_t room) {
    const Keyboard *keyboard = (Keyboard *)widget;
    Style key = widget_part(widget, "keyboard.key", 0);
    int32_t gap = widget_pixels(widget, widget->style.gap);
    /* The bottom row needs some width, however few characters there are. */
    int32_t columns = max32(keyboard->columns, ((Editor *)widget->opener)->allowed ? 5 : 8);
    return (Size){min32(columns * (widget_pixels(widget, key.width) + gap) - gap, room),
                  (keyboard->rows + 1) * (widget_pixels(widget, key.height) + gap) - gap};
}

Rect keyboard_key_area(const Keyboard *keyboard, const Key *key) {
    const Widget *widget = &keyboard->widget;
    Rect inside = widget_inset(widget, &widget->style, widget->area);
    int32_t gap = widget_pixels(widget, widget->style.gap), pitch = (inside.h + gap) / (keyboard->rows + 1);
    int32_t left = (int32_t)lround(key->left * (inside.w + gap)),
            right = (int32_t)lround(key->right * (inside.w + gap));
    return (Rect){inside.x + left, inside.y + key->row * pitch, right - left - gap, pitch - gap};
}

/* In points, from a key's middle. */
typedef struct Stroke {
    KeyRole role;
    int32_t count;
    Spot points[6];
} Stroke;

static const Stroke strokes[] = {
    {KEY_LEFT, 3, {{2, -4}, {-2, 0}, {2, 4}}},
    {KEY_RIGHT, 3, {{-2, -4}, {2, 0}, {-2, 4}}},
    {KEY_SPACE, 4, {{-8, 0}, {-8, 4}, {8, 4}, {8, 0}}},
    {KEY_ERASE, 6, {{-9, 0}, {-4, -5}, {7, -5}, {7, 5}, {-4, 5}, {-9, 0}}},
    {KEY_ERASE, 2, {{-1, -2}, {3, 2}}},
    {KEY_ERASE, 2, {{-1, 2}, {3, -2}}},
    {KEY_ENTER, 3, {{6, -4}, {6, 2}, {-6, 2}}},
    {KEY_ENTER, 3, {{-3, -1}, {-6, 2}, {-3, 5}}},
};

static void paint_sign(const Widget *widget, Easel *easel, KeyRole role, Rect area, uint32_t color) {
    for (const Stroke *stroke = strokes; stroke < strokes + COUNT_OF(strokes); stroke++) {
        Spot points[COUNT_OF(stroke->points)];
        Point middle = {area.x + area.w / 2, area.y + area.h / 2};
        for (int32_t i = 0; i < stroke->count; i++)
            points[i] = (Spot){middle.x + stroke->points[i].x * widget->scale,
                               middle.y + stroke->points[i].y * widget->scale};
        if (stroke->role == role) easel_line(easel, points, stroke->count, 1.3 * widget->scale, color);
    }
}

/* The gamepad's button that does the same, in the corner. */
static void paint_hint(const Widget *widget, Easel *easel, KeyRole role, Rect area, uint32_t state) {
    static const char *const hints[KEY_ENTER + 1] = {
        [KEY_PAGE] = "LT", [KEY_LEFT] = "LB", [KEY_RIGHT] = "RB", [KEY_SPACE] = "Y", [KEY_ERASE] = "X"};
    Style style = widget_part(widget, "keyboard.hint", state);
    TextStyle text = widget_text_style(widget, &style, UNBOUNDED);
    Rect inside = widget_inset(widget, &style, area);
    widget_draw_text(widget, easel, hints[role], &text, (Point){inside.x, inside.y});
}

void keyboard_paint(Widget *widget, Easel *easel) {
    const Keyboard *keyboard = (Keyboard *)widget;
    for (int32_t i = 0; i < keyboard->count; i++) {
        const Key *key = &keyboard->keys[i];
        uint32_t state =
            (i == keyboard->current ? STATE_SELECTED : 0U) | (i == keyboard->hovered ? STATE_HOVER : 0U);
        Style style = widget_part(widget, "keyboard.key", state);
        Rect area = keyboard_key_area(keyboard, key);
        easel_box(easel, area, &style, widget->scale);
        if (key->role <= KEY_PAGE)
            widget_draw_line(widget, easel, key->text, &style, area, ALIGN_CENTER);
        else
            paint_sign(widget, easel, key->role, area, style.color.argb);
        paint_hint(widget, easel, key->role, area, state);
    }
}
