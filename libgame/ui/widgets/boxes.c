/* <row>, <column> and <stack>. In a row or column, those that grow share what the others leave. */
#include <math.h>

#include "ui/widgets/kinds.h"

typedef struct Box {
    Widget widget;
    int32_t justify;
} Box;

/* Hands out a line's length, child by child, so that rounding leaves nothing over. */
typedef struct Sharing {
    bool across;
    int32_t room, gap;   /* `room` is a column's width. */
    int64_t fixed, soft; /* What those that do not grow want: of a given size, and by their contents. */
    int64_t gaps, spare;
    int32_t longest;   /* That a soft one may be. */
    double grow, most; /* `most` is the length that a weight of 1 wants. */
} Sharing;

static int32_t wanted(const Sharing *sharing, Widget *child) {
    return sharing->across ? widget_measure(child, UNBOUNDED).w : widget_measure(child, sharing->room).h;
}

static bool is_soft(const Sharing *sharing, const Widget *child) {
    return sharing->across ? child->style.width <= 0
                           : child->style.height <= 0 && child->kind->traits & WIDGET_STRETCHES;
}

static Sharing survey(Widget *box, bool across, int32_t room) {
    Sharing sharing = {.across = across, .room = room, .gap = widget_pixels(box, box->style.gap)};
    int32_t count = 0;
    EACH_SHOWN(child, box) {
        sharing.gaps += count++ ? sharing.gap : 0;
        sharing.grow += child->grow;
        if (child->grow > 0)
            sharing.most = fmax(sharing.most, wanted(&sharing, child) / child->grow);
        else
            *(is_soft(&sharing, child) ? &sharing.soft : &sharing.fixed) += wanted(&sharing, child);
    }
    return sharing;
}

static int32_t natural_length(const Sharing *sharing) {
    return (int32_t)fmin((double)(sharing->gaps + sharing->fixed + sharing->soft) +
                             ceil(sharing->most * sharing->grow),
                         UNBOUNDED);
}

/* Where there is too little, the longest of those that go by their contents give way first. */
static void begin_sharing(Sharing *sharing, Widget *box, int32_t length) {
    int64_t room = length - sharing->gaps - sharing->fixed;
    sharing->spare = room - sharing->soft;
    sharing->longest = sharing->spare < 0 ? 0 : UNBOUNDED;
    for (int32_t step = UNBOUNDED; sharing->spare < 0 && step; step /= 2) {
        int64_t taken = 0;
        if (step > room) continue;
        EACH_SHOWN(child, box)
        if (child->grow <= 0 && is_soft(sharing, child))
            taken += min32(wanted(sharing, child), sharing->longest + step);
        if (taken <= room) sharing->longest += step;
    }
}

static int32_t take_share(Sharing *sharing, Widget *child) {
    if (child->grow <= 0)
        return min32(wanted(sharing, child), is_soft(sharing, child) ? sharing->longest : UNBOUNDED);
    int64_t length =
        llround((double)max64(sharing->spare, 0) * child->grow / fmax(sharing->grow, child->grow));
    sharing->grow -= child->grow;
    sharing->spare -= length;
    return (int32_t)length;
}

static Alignment alignment_of(const Widget *child, bool across) {
    if (child->align) return (Alignment)child->align;
    if (across)
        return child->kind->traits & WIDGET_STRETCHES && child->style.height <= 0 ? ALIGN_FILL : ALIGN_MIDDLE;
    return child->style.width > 0 ? ALIGN_BEFORE : ALIGN_FILL;
}

Size row_measure(Widget *widget, int32_t room) {
    Sharing sharing = survey(widget, true, 0);
    Size size = {min32(natural_length(&sharing), room), 0};
    begin_sharing(&sharing, widget, size.w);
    EACH_SHOWN(child, widget) size.h = max32(size.h, widget_measure(child, take_share(&sharing, child)).h);
    return size;
}

Size column_measure(Widget *widget, int32_t room) {
    Sharing sharing = survey(widget, false, room);
    Size size = {0, natural_length(&sharing)};
    EACH_SHOWN(child, widget) size.w = max32(size.w, widget_measure(child, room).w);
    return size;
}

/* `justify` counts halves of what is spare. */
static void arrange_line(Widget *widget, Rect inside, bool across, int32_t justify) {
    Sharing sharing = survey(widget, across, inside.w);
    begin_sharing(&sharing, widget, across ? inside.w : inside.h);
    int64_t at = sharing.grow > 0 ? 0 : max64(sharing.spare, 0) * justify / 2;
    EACH_SHOWN(child, widget) {
        int32_t length = take_share(&sharing, child), start = (int32_t)min64(at, UNBOUNDED);
        Rect area = across ? (Rect){inside.x + start, inside.y, length, widget_measure(child, length).h}
                           : (Rect){inside.x, inside.y + start, widget_measure(child, inside.w).w, length};
        alignment_fit(alignment_of(child, across), across ? inside.h : inside.w, across ? &area.y : &area.x,
                      across ? &area.h : &area.w);
        widget_arrange(child, area);
        at += length + sharing.gap;
    }
}

void row_arrange(Widget *widget, Rect inside) {
    arrange_line(widget, inside, true, 0);
}

void column_arrange(Widget *widget, Rect inside) {
    arrange_line(widget, inside, false, 0);
}

static void arrange(Widget *widget, Rect inside) {
    arrange_line(widget, inside, widget->kind == &row_kind, ((Box *)widget)->justify);
}

static const char *const justifications[] = {"start", "center", "end", NULL};
static const Property properties[] = {{PROPERTY(Box, justify, CHOICE), .choices = justifications}, {0}};

const WidgetKind row_kind = {.name = "row",
                             .size = sizeof(Box),
                             .traits = WIDGET_HOLDS | WIDGET_STRETCHES,
                             .properties = properties,
                             .measure = row_measure,
                             .arrange = arrange};
const WidgetKind column_kind = {.name = "column",
                                .size = sizeof(Box),
                                .traits = WIDGET_HOLDS | WIDGET_STRETCHES,
                                .properties = properties,
                                .measure = column_measure,
                                .arrange = arrange};
const WidgetKind stack_kind = {
    .name = "stack", .size = sizeof(Widget), .traits = WIDGET_HOLDS | WIDGET_STRETCHES};
