/* What a box says, and how large it is. Widths are guessed on the generous side: whoever opens the chart has
 * fonts of their own, and the file should be the same on every machine. */
#include <string.h>

#include "base/text.h"
#include "chart.h"

enum { WRAP = 170, PAD_X = 10, PAD_Y = 7, LEADING = 4, MOST_LINES = 6 };

ChartInk chart_ink(ChartStyle style) {
    static const ChartInk inks[] = {[CHART_LABEL] = {12, true, 0x1d2433},
                                    [CHART_PAGE] = {10, false, 0x596273},
                                    [CHART_OUTCOME] = {11, false, 0x1d2433}};
    return inks[style];
}

/* From here on come Chinese, Japanese, Korean and emoji: square, and broken anywhere. */
static bool is_wide(int32_t code) {
    return code >= 0x2e80;
}

/* In hundredths of a pixel. */
static int32_t advance(int32_t code, ChartInk ink) {
    int32_t share = is_wide(code)                  ? 100
                    : code >= 0x80                 ? 68
                    : strchr("mwMW@%", code)       ? 95
                    : strchr(" ijlft.,:;'!", code) ? 35
                    : code >= 'A' && code <= 'Z'   ? 72
                                                   : 62;
    return share * ink.size * (ink.bold ? 112 : 100) / 100;
}

/* Gives the end of as much of the text as fits on a line, and its width. */
static const char *line_end(const char *text, ChartInk ink, int32_t *width) {
    const char *gap = NULL;
    int32_t so_far = 0, at_gap = 0;
    for (const char *at = text;;) {
        const char *here = at;
        int32_t code = text_next(&at);
        if (here > text && (code == ' ' || is_wide(code))) gap = here, at_gap = so_far;
        if (!code || so_far + advance(code, ink) > WRAP * 100) {
            *width = (code && gap ? at_gap : so_far) / 100;
            return code && gap ? gap : here;
        }
        so_far += advance(code, ink);
    }
}

static bool add_lines(Chart *chart, ChartBox *box, ChartStyle style, const char *before, const char *text) {
    if (!text || (!*text && !*before)) return true;
    Buffer whole = {0}, line = {0};
    buffer_format(&whole, "%s%s", before, text);
    bool ok = !whole.failed;
    if (ok) text_make_printable(whole.bytes.items);
    ChartInk ink = chart_ink(style);
    const char *at = buffer_text(&whole);
    for (int32_t count = 1; ok && *at && count <= MOST_LINES; count++) {
        int32_t width;
        const char *end = line_end(at, ink, &width);
        buffer_cut(&line, 0);
        buffer_add_bytes(&line, at, (size_t)(end - at));
        at = end + strspn(end, " ");
        if (count == MOST_LINES && *at) buffer_add(&line, "…"), width += ink.size;
        const char *kept = line.failed ? NULL : arena_text(&chart->arena, buffer_text(&line));
        ok = kept && ARRAY_PUSH(&box->lines, (ChartLine){kept, style, box->height + ink.size});
        box->height += ink.size + LEADING;
        if (width + 2 * PAD_X > box->width) box->width = width + 2 * PAD_X;
    }
    buffer_free(&whole);
    buffer_free(&line);
    return ok;
}

static bool is_loss(const Findings *findings, const char *ending) {
    for (int32_t i = 0; i < findings->endings.count; i++)
        if (strcmp(findings->endings.items[i].name, ending) == 0) return findings->endings.items[i].loss;
    return false;
}

bool chart_fill_box(Chart *chart, ChartBox *box, const Findings *findings, const ChartStep *step) {
    bool gains = step->gains && *step->gains, loss = step->ending && is_loss(findings, step->ending);
    *box = (ChartBox){.width = 6 * PAD_X,
                      .height = PAD_Y,
                      .fill = loss           ? 0xfde3e1
                              : step->ending ? 0xd9f2df
                              : gains        ? 0xfff3d1
                                             : 0xeef2f8,
                      .border = loss           ? 0xc0392b
                                : step->ending ? 0x2e8b4f
                                : gains        ? 0xc49a2a
                                               : 0x8793a8};
    bool ok = add_lines(chart, box, CHART_LABEL, "", step->label) &&
              add_lines(chart, box, CHART_PAGE, "", step->page) &&
              add_lines(chart, box, CHART_OUTCOME, "gets ", gains ? step->gains : NULL) &&
              add_lines(chart, box, CHART_OUTCOME, loss ? "loss: " : "ending: ", step->ending);
    box->height += PAD_Y;
    return ok;
}
