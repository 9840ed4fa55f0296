/* Speech: in a bubble over the speaker, or in a box with a name and a portrait. */
#include <math.h>

#include "ui/widgets/kinds.h"
#include "view/talk/icon.h"
#include "view/talk/talk.h"
#include "view/talk/targets.h"

/* A bubble, or the box. */
typedef struct Voice {
    Widget widget;
    uint32_t color; /* The speaker's own, or 0. */
    Rect speaker;   /* In the window. */
} Voice;

typedef struct Speech {
    Widget widget;
    Voice *bubbles[MAX_SPOKEN], *box;
    Widget *portrait, *name, *text;
} Speech;

static double luminance(uint32_t color) {
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int32_t i = 0; i < 3; i++) {
        double level = (color >> 8 * i & 0xff) / 255.0;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

/* The colour, made as much lighter or darker as it takes to be read on a ground. */
static uint32_t legible(uint32_t color, uint32_t ground) {
    enum { STEPS = 20 };
    const double least_contrast = 5, flare = 0.05, behind = luminance(ground) + flare;
    int32_t goal = (1 + flare) / behind > behind / flare ? 255 : 0;
    uint32_t mixed = color;
    for (int32_t step = 1; step <= STEPS; step++) {
        double ratio = (luminance(mixed) + flare) / behind;
        if (fmax(ratio, 1 / ratio) >= least_contrast) break;
        mixed = 0xff000000;
        for (int32_t shift = 0; shift < 24; shift += 8) {
            int32_t level = (int32_t)(color >> shift & 0xff);
            mixed |= (uint32_t)(level + (goal - level) * step / STEPS) << shift;
        }
    }
    return mixed;
}

static void take_color(Widget *widget) {
    Style *style = &widget->style;
    uint32_t color = ((Voice *)widget)->color,
             ground = style->fill.argb >> 31 ? style->fill.argb : style->outline_color.argb;
    if (color) style->color.argb = style->skin ? color : legible(color, ground);
}

/* The tail points at the speaker, from the side that is nearer. */
static void paint_tail(Widget *widget, Easel *easel) {
    Rect area = widget->area, speaker = ((Voice *)widget)->speaker;
    int32_t length = widget_pixels(widget, widget->style.gap),
            margin = length + widget_pixels(widget, widget->style.radius);
    bool above = area.y + area.h <= speaker.y + speaker.h / 2;
    if (widget->style.skin || area.w < 2 * margin) return;
    double x = clamp32(speaker.x + speaker.w / 2, area.x + margin, area.x + area.w - margin),
           y = above ? area.y + area.h : area.y;
    easel_polygon(easel, (Spot[]){{x - length, y}, {x + length, y}, {x, above ? y + length : y - length}}, 3,
                  widget->style.fill.argb);
}

/* As narrow as it can be with no more lines, so that the last is not left with a word or two. */
static Size measure_bubble(Widget *widget, int32_t room) {
    Size size = stack_measure(widget, room);
    if (stack_measure(widget, UNBOUNDED).h == size.h) return size;
    for (int32_t step = size.w / 4; step > 1; step /= 2) {
        Size narrower = stack_measure(widget, size.w - step);
        if (narrower.h == size.h) size = narrower;
    }
    return size;
}

static const WidgetKind bubble_kind = {.name = "speech_bubble",
                                       .size = sizeof(Voice),
                                       .restyled = take_color,
                                       .measure = measure_bubble,
                                       .paint = paint_tail};

static const WidgetKind box_kind = {.name = "speech_box",
                                    .size = sizeof(Voice),
                                    .restyled = take_color,
                                    .measure = row_measure,
                                    .arrange = row_arrange};

static void set_voice(Voice *voice, const Aspect *aspect, Rect speaker) {
    uint32_t color = 0;
    if (aspect->speech_color && color_parse(aspect->speech_color, &color)) color |= 0xff000000;
    if (color != voice->color || !rect_equal(speaker, voice->speaker)) widget_changed(&voice->widget);
    voice->color = color;
    voice->speaker = speaker;
}

static void show_in_bubble(Speech *speech, int32_t index, const Spoken *line, const Aspect *aspect) {
    GameView *view = view_of(&speech->widget);
    Voice **bubble = &speech->bubbles[index];
    if (!*bubble) {
        *bubble = (Voice *)talk_add(&speech->widget, &bubble_kind, "speech.bubble", NULL);
        widget_put_text(talk_add((Widget *)*bubble, &label_kind, "speech.words", NULL), "text_align",
                        "center");
    }
    if (!*bubble) return;
    set_voice(*bubble, aspect, game_view_to_window(view, aspect->bounds));
    view_put_text(view, (*bubble)->widget.first, "text", line->phrase);
}

static void show_in_box(Speech *speech, const Spoken *line, const Aspect *aspect) {
    GameView *view = view_of(&speech->widget);
    if (!speech->box) {
        Widget *box = talk_add(&speech->widget, &box_kind, "speech.box", NULL);
        speech->box = (Voice *)box;
        speech->portrait = talk_add(box, &icon_kind, "speech.portrait", "speech_portrait");
        Widget *column = talk_add(box, &column_kind, NULL, "speech_lines");
        speech->name = talk_add(column, &label_kind, "speech.speaker", "speech_speaker");
        speech->text = talk_add(column, &label_kind, "speech.text", "speech_text");
    }
    if (!speech->box) return;
    set_voice(speech->box, aspect, (Rect){0});
    icon_widget_follow(speech->portrait, aspect->portrait, 0);
    view_put_text(view, speech->name, "text", value_text(aspect->title));
    view_put_text(view, speech->text, "text", line->phrase);
}

static bool goes_in_bubble(const GameView *view, Ref speaker, const Aspect *aspect) {
    Target target;
    bool in_sight = target_in_sight(view, speaker, &target);
    if (view->pieces.speech == SPEECH_AUTO) return in_sight && aspect->portrait == NONE;
    return view->pieces.speech == SPEECH_OVER &&
           (in_sight || (!view->now.closeup.generation && aspect->page.generation &&
                         ref_equal(aspect->page, view->now.page)));
}

bool speech_is_boxed(const GameView *view) {
    Spoken lines[MAX_SPOKEN];
    int32_t count = view->pieces.speech == SPEECH_OFF ? 0 : talk_spoken(view, lines);
    for (int32_t i = 0; i < count; i++) {
        Aspect aspect = talk_aspect(view, lines[i].speaker);
        if (lines[i].speaker.generation && !goes_in_bubble(view, lines[i].speaker, &aspect)) return true;
    }
    return false;
}

static void update(Widget *widget) {
    Speech *speech = (Speech *)widget;
    const GameView *view = view_of(widget);
    Spoken lines[MAX_SPOKEN];
    int32_t count = talk_spoken(view, lines), bubbles = 0;
    bool boxed = false;
    for (int32_t i = 0; i < count; i++) {
        if (!lines[i].speaker.generation) continue;
        Aspect aspect = talk_aspect(view, lines[i].speaker);
        if (goes_in_bubble(view, lines[i].speaker, &aspect)) {
            show_in_bubble(speech, bubbles++, &lines[i], &aspect);
        } else if (!boxed) {
            show_in_box(speech, &lines[i], &aspect);
            boxed = true;
        }
    }
    for (int32_t i = bubbles; i < MAX_SPOKEN; i++)
        widget_destroy((Widget *)speech->bubbles[i]), speech->bubbles[i] = NULL;
    if (!boxed) widget_destroy((Widget *)speech->box), speech->box = NULL;
}

/* Over the speaker and the earlier bubbles; or under them, if there is no room. */
static Rect place_bubble(const Speech *speech, int32_t index, Rect room) {
    Voice *bubble = speech->bubbles[index];
    Rect speaker = bubble->speaker, area = rect_of_size(widget_measure(&bubble->widget, room.w));
    int32_t gap = widget_pixels(&bubble->widget, bubble->widget.style.gap + 2);
    area.x = clamp32(speaker.x + (speaker.w - area.w) / 2, room.x, room.x + room.w - area.w);
    for (int32_t under = 0; under < 2; under++) {
        area.y = under ? max32(speaker.y + speaker.h + gap, room.y)
                       : min32(speaker.y - gap, room.y + room.h) - area.h;
        for (int32_t i = 0; i < index * index; i++) {
            Rect other = speech->bubbles[i % index]->widget.area;
            if (rect_overlaps(area, other)) area.y = under ? other.y + other.h + gap : other.y - gap - area.h;
        }
        if (area.y >= room.y) break;
    }
    area.y = max32(min32(area.y, room.y + room.h - area.h), room.y);
    return area;
}

static void arrange(Widget *widget, Rect inside) {
    const Speech *speech = (Speech *)widget;
    const Attention *attention = &view_of(widget)->attention;
    talk_stack((Widget *)speech->box, inside, talk_is_at_top(widget));
    inside.y += attention->ceiling;
    inside.h -= attention->ceiling + attention->floor;
    for (int32_t i = 0; i < MAX_SPOKEN && speech->bubbles[i]; i++)
        widget_arrange(&speech->bubbles[i]->widget, place_bubble(speech, i, inside));
}

static void start(Widget *widget) {
    widget->passive = true;
}

const WidgetKind speech_layer = {.name = "speech_layer",
                                 .size = sizeof(Speech),
                                 .traits = LAYER_TRAITS,
                                 .start = start,
                                 .arrange = arrange,
                                 .update = update};
