/* <richtext>: text with tags. Each link is a widget of its own over its words, so that the pointer, the keys
 * and scrolling find it as they do a button, and the rest of the text lets the pointer through. */
#include <string.h>

#include "ui/rich/prose.h"
#include "ui/widgets/kinds.h"

typedef struct RichText {
    Widget widget;
    char *text;
    int32_t text_align;
    Prose prose;
} RichText;

/* It lies over the link's first line, and its children over the others. */
typedef struct LinkWidget {
    Widget widget;
    int32_t number;
} LinkWidget;

static bool link_input(Widget *widget, const Input *input) {
    const Tagged *tagged = &((RichText *)widget->parent)->prose.tagged;
    bool fired, used = widget_takes_press(widget, input, &fired);
    if (!fired) return used;
    /* Whoever hears of it may well set another text. */
    char *target = text_copy(tagged_argument(tagged, tagged->links.items[((LinkWidget *)widget)->number]));
    if (target)
        widget_emit(widget->parent, "link", value_text(target));
    else
        desk_fail_memory(widget->desk);
    free(target);
    return true;
}

static bool leave_to_link(Widget *widget, const Input *input) {
    (void)widget;
    (void)input;
    return false;
}

static void arrange_nothing(Widget *widget, Rect inside) {
    (void)widget;
    (void)inside;
}

static const WidgetKind link_kind = {.name = "richtext.link",
                                     .size = sizeof(LinkWidget),
                                     .traits = WIDGET_FOCUSES,
                                     .arrange = arrange_nothing,
                                     .input = link_input};
static const WidgetKind piece_kind = {
    .name = "richtext.piece", .size = sizeof(Widget), .input = leave_to_link};

/* Those that there are already stay, so that one keeps the focus while the text changes. */
static void make_links(RichText *rich) {
    int32_t count = 0;
    for (Widget *child = rich->widget.first, *next; child; child = next) {
        next = child->next;
        if (child->kind == &link_kind && count++ >= rich->prose.links.count) widget_destroy(child);
    }
    for (Widget *link; count < rich->prose.links.count && (link = widget_add(&rich->widget, &link_kind));) {
        link->part = true;
        ((LinkWidget *)link)->number = count++;
        for (int32_t i = 1; i < LINK_PIECES; i++) (void)widget_add(link, &piece_kind);
    }
}

static void read_text(RichText *rich) {
    Error error;
    if (!prose_read(&rich->prose, rich->text ? rich->text : "", &error)) desk_fail(rich->widget.desk, &error);
    make_links(rich);
}

static void start(Widget *widget) {
    ((RichText *)widget)->prose.wrap = true;
    read_text((RichText *)widget);
}

static void changed(Widget *widget, const Property *property) {
    RichText *rich = (RichText *)widget;
    rich->prose.align = (TextAlign)rich->text_align;
    if (strcmp(property->name, "text") == 0) read_text(rich);
}

static void finish(Widget *widget) {
    prose_free(&((RichText *)widget)->prose);
}

static Size measure(Widget *widget, int32_t room) {
    return prose_measure(&((RichText *)widget)->prose, widget, room);
}

/* As a label's, it is halfway down. */
static Point corner_of(const RichText *rich) {
    Rect inside = widget_inset(&rich->widget, &rich->widget.style, rich->widget.area);
    return (Point){inside.x, inside.y + max32((inside.h - rich->prose.size.h) / 2, 0)};
}

static Rect area_of(const Gap *gap, Point corner) {
    return rect_moved(rect_at(gap->at, gap->size), corner.x, corner.y);
}

/* A child that no tag names is put out of sight. */
static void arrange(Widget *widget, Rect inside) {
    RichText *rich = (RichText *)widget;
    Prose *prose = &rich->prose;
    prose_place(prose, widget, inside.w);
    Point corner = corner_of(rich);
    EACH_SHOWN(child, widget) {
        if (child->kind != &link_kind) {
            const Gap *gap = NULL;
            for (int32_t i = 0; !gap && i < prose->gaps.count; i++)
                if (prose->gaps.items[i].widget == child) gap = &prose->gaps.items[i];
            widget_arrange(child, gap ? area_of(gap, corner) : (Rect){-UNBOUNDED, -UNBOUNDED, 0, 0});
            continue;
        }
        const Rect *piece = prose->links.items[((LinkWidget *)child)->number].pieces;
        widget_arrange(child, rect_moved(*piece, corner.x, corner.y));
        EACH_WIDGET(further, child) widget_arrange(further, rect_moved(*++piece, corner.x, corner.y));
    }
}

/* A child is where it is first named. Elsewhere there is its likeness. */
static void paint_likeness(Widget *child, Easel *easel, Rect area) {
    Rect own = child->area;
    if (rect_equal(own, area) || !rect_overlaps(area, easel->clip)) return;
    Rect clip = easel->clip;
    child->area = area;
    easel_box(easel, area, &child->style, child->scale);
    if (child->kind->paint) child->kind->paint(child, easel);
    child->area = own;
    easel->clip = clip;
}

static void paint(Widget *widget, Easel *easel) {
    RichText *rich = (RichText *)widget;
    Prose *prose = &rich->prose;
    Rect clip = easel->clip;
    if (!prose->measured_for) return;
    (void)prose_measure(prose, widget, UNBOUNDED); /* A child may have gone since. */
    EACH_WIDGET(child, widget)
    if (child->kind == &link_kind) prose->links.items[((LinkWidget *)child)->number].state = child->state;
    if (!prose->wrap)
        easel->clip = rect_intersect(clip, (Rect){widget->area.x, clip.y, widget->area.w, clip.h});
    prose_paint(prose, widget, easel, corner_of(rich));
    for (int32_t i = 0; i < prose->gaps.count; i++)
        if (prose->gaps.items[i].widget)
            paint_likeness(prose->gaps.items[i].widget, easel,
                           area_of(&prose->gaps.items[i], corner_of(rich)));
    easel->clip = clip;
}

static bool check_tags(Value text, Error *error) {
    Tagged tagged;
    bool ok = tagged_read(&tagged, value_as_text(text), error);
    tagged_free(&tagged);
    return ok;
}

static const Property properties[] = {
    {PROPERTY(RichText, text, TEXT), .flags = PROPERTY_SPOKEN | PROPERTY_TAGGED, .check = check_tags},
    {PROPERTY(RichText, text_align, CHOICE), .choices = text_alignments},
    {"wrap", PROPERTY_FLAG, .offset = offsetof(RichText, prose.wrap)},
    {0},
};

const WidgetKind richtext_kind = {.name = "richtext",
                                  .size = sizeof(RichText),
                                  .traits = WIDGET_HOLDS,
                                  .properties = properties,
                                  .start = start,
                                  .changed = changed,
                                  .finish = finish,
                                  .measure = measure,
                                  .arrange = arrange,
                                  .paint = paint};
