/* <scroll>: a column that may be larger than its place. Its padding scrolls with it. */
#include <math.h>
#include <string.h>

#include "ui/widgets/kinds.h"
#include "ui/widgets/scroller.h"

typedef enum Way { WAY_VERTICAL, WAY_HORIZONTAL, WAY_BOTH } Way;

typedef struct Scroll {
    Widget widget;
    Scroller scroller;
    double scroll_x,
        scroll_y; /* The scroller's offsets in points, which is what lasts if the scale changes. */
    int32_t direction;
    bool follow, placed; /* The second: an offset has been set since the last layout. */
    const Widget
        *wanted; /* To be brought in sight. It may have gone, so it is looked for before it is used. */
    bool dragging;
    Point held; /* The point of the contents that the pointer drags. */
} Scroll;

static Size measure(Widget *widget, int32_t room) {
    int32_t direction = ((Scroll *)widget)->direction, bar = track_bar_thickness(widget);
    Size size = column_measure(widget, direction == WAY_VERTICAL ? room : UNBOUNDED);
    Size most = widget_padded(widget, &widget->style, (Size){0, UNBOUNDED});
    bool too_wide = size.w > room,
         too_tall = direction != WAY_HORIZONTAL &&
                    size.h > widget_inset(widget, &widget->style, rect_of_size(most)).h;
    return (Size){size.w + (too_tall ? bar : 0), size.h + (too_wide ? bar : 0)};
}

static bool holds(const Widget *holder, const Widget *wanted) {
    EACH_SHOWN(child, holder) if (child == wanted || holds(child, wanted)) return true;
    return false;
}

static bool holds_focusable(const Widget *holder) {
    EACH_SHOWN(child, holder) if (child->enabled && (child->focusable || holds_focusable(child))) return true;
    return false;
}

static void fit(Scroll *scroll, Rect inside) {
    Widget *widget = &scroll->widget;
    Size padding = {widget->area.w - inside.w, widget->area.h - inside.h};
    bool wraps = scroll->direction == WAY_VERTICAL;
    Size size = column_measure(widget, wraps ? inside.w : UNBOUNDED);
    if (wraps && size.h > inside.h)
        size.h = max32(size.h, column_measure(widget, inside.w - track_bar_thickness(widget)).h);
    scroller_fit(&scroll->scroller, widget, widget->area, wraps ? 0 : size.w + padding.w,
                 scroll->direction == WAY_HORIZONTAL ? 0 : size.h + padding.h);
}

static void place_contents(Scroll *scroll) {
    const Scroller *scroller = &scroll->scroller;
    Rect port = scroller->port,
         whole = {port.x - (int32_t)scroller->at[ACROSS], port.y - (int32_t)scroller->at[DOWN],
                  max32((int32_t)scroller->whole[ACROSS], port.w),
                  max32((int32_t)scroller->whole[DOWN], port.h)};
    column_arrange(&scroll->widget, widget_inset(&scroll->widget, &scroll->widget.style, whole));
}

static void note_offsets(Scroll *scroll) {
    scroll->scroll_x = (double)scroll->scroller.at[ACROSS] / scroll->widget.scale;
    scroll->scroll_y = (double)scroll->scroller.at[DOWN] / scroll->widget.scale;
}

static bool reveal(Scroll *scroll) {
    Scroller *scroller = &scroll->scroller;
    const Widget *widget = &scroll->widget;
    Rect area = rect_grown(scroll->wanted->area,
                           widget_pixels(widget, fmax(widget->style.padding.top, widget->style.gap)));
    bool across = scroller_reveal(scroller, ACROSS, area.x - scroller->port.x + scroller->at[ACROSS], area.w);
    return scroller_reveal(scroller, DOWN, area.y - scroller->port.y + scroller->at[DOWN], area.h) || across;
}

static void arrange(Widget *widget, Rect inside) {
    Scroll *scroll = (Scroll *)widget;
    Scroller *scroller = &scroll->scroller;
    bool follows = scroll->follow && !scroll->placed && scroller->at[DOWN] == scroller_end(scroller, DOWN);
    fit(scroll, inside);
    (void)scroller_move(scroller, ACROSS, llround(scroll->scroll_x * widget->scale));
    (void)scroller_move(scroller, DOWN, follows ? INT64_MAX : llround(scroll->scroll_y * widget->scale));
    place_contents(scroll);
    if (scroll->wanted && holds(widget, scroll->wanted) && reveal(scroll)) place_contents(scroll);
    scroll->wanted = NULL;
    scroll->placed = false;
    note_offsets(scroll);
    /* With nothing else in it to take the keys, they could not scroll it. */
    widget->focusable =
        (scroller_end(scroller, ACROSS) || scroller_end(scroller, DOWN)) && !holds_focusable(widget);
}

static Rect port(const Widget *widget) {
    return ((const Scroll *)widget)->scroller.port;
}

static void paint_over(Widget *widget, Easel *easel) {
    scroller_paint(&((Scroll *)widget)->scroller, widget, easel);
}

/* A press that nothing in it has used drags the contents. */
static bool drag(Scroll *scroll, const Input *input) {
    Scroller *scroller = &scroll->scroller;
    if (input->type == INPUT_POINTER_DOWN && input->button == BUTTON_LEFT) {
        scroll->held =
            (Point){input->at.x + (int32_t)scroller->at[ACROSS], input->at.y + (int32_t)scroller->at[DOWN]};
        return scroll->dragging = scroller_end(scroller, ACROSS) || scroller_end(scroller, DOWN);
    }
    scroll->dragging &= scroll->widget.desk->captor == &scroll->widget;
    if (!scroll->dragging || input->type != INPUT_POINTER_MOVE) return false;
    bool across = scroller_move(scroller, ACROSS, (int64_t)scroll->held.x - input->at.x);
    if (scroller_move(scroller, DOWN, (int64_t)scroll->held.y - input->at.y) || across)
        widget_changed(&scroll->widget);
    return true;
}

/* The arrows go to what is out of sight in it, before anything outside that lies nearer. */
static bool take_key(Scroll *scroll, const Input *input) {
    Widget *widget = &scroll->widget;
    Intent intent = input_intent(input);
    bool arrow = intent >= INTENT_LEFT && intent <= INTENT_DOWN && !input->modifiers;
    return (arrow && desk_navigate(widget->desk, widget, intent)) ||
           scroller_key(&scroll->scroller, widget, input);
}

static void tell_if_moved(Scroll *scroll, const Scroller *before) {
    if (memcmp(before->at, scroll->scroller.at, sizeof before->at) == 0) return;
    note_offsets(scroll);
    widget_emit(&scroll->widget, "scroll", (Value){0});
}

static bool input(Widget *widget, const Input *input) {
    Scroll *scroll = (Scroll *)widget;
    Scroller before = scroll->scroller;
    bool used =
        scroller_input(&scroll->scroller, widget, input) || drag(scroll, input) || take_key(scroll, input);
    tell_if_moved(scroll, &before);
    return used;
}

static void update(Widget *widget) {
    Scroll *scroll = (Scroll *)widget;
    Scroller before = scroll->scroller;
    scroller_update(&scroll->scroller, widget);
    tell_if_moved(scroll, &before);
}

static bool hear(Widget *widget, const WidgetEvent *event) {
    if (strcmp(event->name, "reveal") != 0) return false;
    ((Scroll *)widget)->wanted = event->widget;
    widget_changed(widget);
    return false;
}

static void changed(Widget *widget, const Property *property) {
    ((Scroll *)widget)->placed |= property->type == PROPERTY_NUMBER;
}

static const char *const directions[] = {"vertical", "horizontal", "both", NULL};

static const Property properties[] = {
    {PROPERTY(Scroll, scroll_x, NUMBER), .most = MAX_AMOUNT},
    {PROPERTY(Scroll, scroll_y, NUMBER), .most = MAX_AMOUNT},
    {PROPERTY(Scroll, direction, CHOICE), .choices = directions},
    {PROPERTY(Scroll, follow, FLAG)},
    {0},
};

const WidgetKind scroll_kind = {.name = "scroll",
                                .size = sizeof(Scroll),
                                .traits = WIDGET_HOLDS | WIDGET_STRETCHES | WIDGET_CLIPS,
                                .properties = properties,
                                .changed = changed,
                                .measure = measure,
                                .arrange = arrange,
                                .port = port,
                                .paint_over = paint_over,
                                .input = input,
                                .hear = hear,
                                .update = update};
