/* What the last frames cost: a graph, and figures that change slowly enough to be read. */
#include <stdio.h>

#include "ui/widgets/kinds.h"
#include "view/debug/parts.h"

enum { FRAMES = 100, FIGURES_NANOSECONDS = 250000000, SECOND = 1000000000, LEAST_TOP_NANOSECONDS = 1000000 };
enum { ROW_RATE, ROW_TICK, ROW_PAINT, ROW_PIXELS, ROW_WORST, ROWS };

typedef struct Sample {
    int64_t at, tick, paint, pixels;
} Sample;

typedef struct Times {
    Widget widget;
    Widget *graph, *names[ROWS], *figures[ROWS];
    Sample samples[FRAMES]; /* Each at its number, modulo. */
    int64_t count, told;    /* The figures are of those before `told`. */
    int64_t ticking, due;
} Times;

static const struct {
    const char *words, *name, *classes;
} rows[ROWS] = {{"Frames a second", "debug_rate", "muted"},
                {"Ticks", "debug_tick", "debug_tick"},
                {"Painting", "debug_paint", "debug_paint"},
                {"Pixels painted", "debug_pixels", "muted"},
                {"Slowest frame", "debug_worst", "muted"}};

static int64_t worst_of(const Times *times) {
    int64_t worst = 0;
    for (int32_t i = 0; i < FRAMES; i++)
        worst = max64(worst, times->samples[i].tick + times->samples[i].paint);
    return worst;
}

static void paint_graph(Widget *widget, Easel *easel) {
    const Times *times = (Times *)widget->parent;
    Rect area = widget_inset(widget, &widget->style, widget->area);
    uint32_t tick = widget_part(widget, "debug_tick", 0).color.argb,
             paint = widget_part(widget, "debug_paint", 0).color.argb;
    int64_t top = LEAST_TOP_NANOSECONDS, worst = worst_of(times);
    while (top < worst) top *= 2;
    for (int32_t i = (int32_t)max64(FRAMES - times->count, 0); i < FRAMES; i++) {
        const Sample *sample = &times->samples[(times->count + i) % FRAMES];
        int32_t x = area.w * i / FRAMES, w = area.w * (i + 1) / FRAMES - x;
        int32_t low = (int32_t)(sample->tick * area.h / top),
                high = max32((int32_t)((sample->tick + sample->paint) * area.h / top), 1);
        easel_fill(easel, (Rect){area.x + x, area.y + area.h - high, w, high - low}, 0, paint);
        easel_fill(easel, (Rect){area.x + x, area.y + area.h - low, w, low}, 0, tick);
    }
}

static const WidgetKind graph_kind = {.name = "debug_graph", .size = sizeof(Widget), .paint = paint_graph};

static void start(Widget *widget) {
    Times *times = (Times *)widget;
    times->ticking = overlay_of(widget)->record->ticking;
    times->graph = widget_add(widget, &graph_kind);
    for (int32_t i = 0; i < ROWS; i++) {
        Widget *row = widget_add(widget, &row_kind);
        times->names[i] = debug_add(row, &label_kind, NULL, rows[i].classes);
        times->figures[i] = debug_add(row, &label_kind, rows[i].name, NULL);
        widget_put(times->names[i], "grow", value_whole(1));
        widget_put_text(times->figures[i], "text", "–");
    }
}

/* Without printf's point, which goes by the host's locale. */
static void put_milliseconds(Widget *label, int64_t nanoseconds) {
    char text[48];
    long long hundredths = (nanoseconds + 5000) / 10000;
    (void)snprintf(text, sizeof text, "%lld.%02lld ms", hundredths / 100, hundredths % 100);
    widget_put_text(label, "text", text);
}

static void put_count(Widget *label, int64_t count) {
    char text[32];
    (void)snprintf(text, sizeof text, "%lld", (long long)count);
    widget_put_text(label, "text", text);
}

/* The means of the frames since it last did. */
static void put_figures(Times *times) {
    int64_t count = min64(times->count - times->told, FRAMES);
    Sample sum = {0};
    for (int64_t i = times->count - count; i < times->count; i++) {
        const Sample *sample = &times->samples[i % FRAMES];
        sum.tick += sample->tick, sum.paint += sample->paint, sum.pixels += sample->pixels;
    }
    put_milliseconds(times->figures[ROW_TICK], sum.tick / count);
    put_milliseconds(times->figures[ROW_PAINT], sum.paint / count);
    put_count(times->figures[ROW_PIXELS], sum.pixels / count);
    put_milliseconds(times->figures[ROW_WORST], worst_of(times));
    times->told = times->count;
}

static void update(Widget *widget) {
    Times *times = (Times *)widget;
    int64_t now = widget->desk->now, recent = 0;
    for (int32_t i = 0; i < ROWS; i++)
        view_put_text(view_of(widget), times->names[i], "text", value_text(rows[i].words));
    for (int64_t i = 0; i < min64(times->count, FRAMES); i++) recent += now - times->samples[i].at < SECOND;
    if (now >= times->due || !recent) {
        int64_t span = now - times->samples[times->count % FRAMES].at;
        put_count(times->figures[ROW_RATE],
                  recent == FRAMES && span ? (int64_t)FRAMES * SECOND / span : recent);
        if (times->told < times->count) put_figures(times);
        times->due = recent ? now + FIGURES_NANOSECONDS : now;
    }
    if (recent) widget_wake(widget, times->due);
}

/* A frame is a painting that changed something, or that came after ticks with work in them. */
void debug_times_add(Widget *widget, const Sheet *sheet, int64_t nanoseconds) {
    Times *times = (Times *)widget;
    int64_t ticking = overlay_of(widget)->record->ticking;
    Sample sample = {widget->desk->now, ticking - times->ticking, nanoseconds, 0};
    for (int32_t i = 0; i < sheet->changed_count; i++)
        sample.pixels += (int64_t)sheet->changed[i].w * sheet->changed[i].h;
    if (!sample.pixels && !sample.tick) return;
    times->ticking = ticking;
    times->samples[times->count++ % FRAMES] = sample;
    if (widget->visible) widget_wake(widget, sample.at + FIGURES_NANOSECONDS);
}

const WidgetKind debug_times_kind = {.name = "debug_times",
                                     .size = sizeof(Times),
                                     .start = start,
                                     .measure = column_measure,
                                     .arrange = column_arrange,
                                     .update = update};
