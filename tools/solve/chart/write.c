/* The chart as SVG, and in Graphviz's language. */
#include "base/text.h"
#include "chart.h"

#define FONTS "Helvetica, Arial, sans-serif"

/* Graphviz's labels in angle brackets are XML too, but there \N and the like stand for names. */
static void add_escaped(Buffer *out, const char *text, bool for_dot) {
    for (const char *start = text; *text; start = text) {
        int32_t code = text_next(&text);
        const char *other = code == '&'                        ? "&amp;"
                            : code == '<'                      ? "&lt;"
                            : code == '>'                      ? "&gt;"
                            : code == '\\' && for_dot          ? "\\\\"
                            : code == 0xfffe || code == 0xffff ? "?"
                                                               : NULL;
        if (other)
            buffer_add(out, other);
        else
            buffer_add_bytes(out, start, (size_t)(text - start));
    }
}

static void write_edge(const ChartEdge *edge, Buffer *out) {
    const ChartPoint *points = edge->points, tip = points[edge->count - 1];
    buffer_format(out, "<g class=\"edge\"><path fill=\"none\" d=\"M%d %d", points[0].x, points[0].y);
    for (int32_t i = 1; i < edge->count - 1; i++) {
        ChartPoint a = points[i - 1], b = points[i];
        int32_t middle = (a.y + b.y) / 2;
        if (a.x == b.x)
            buffer_format(out, " L%d %d", b.x, b.y);
        else
            buffer_format(out, " C%d %d %d %d %d %d", a.x, middle, b.x, middle, b.x, b.y);
    }
    buffer_format(out, " L%d %d\"/><polygon stroke=\"none\" points=\"%d,%d %d,%d %d,%d\"/></g>\n", tip.x,
                  tip.y - CHART_ARROW, tip.x, tip.y, tip.x - CHART_ARROW / 2, tip.y - CHART_ARROW,
                  tip.x + CHART_ARROW / 2, tip.y - CHART_ARROW);
}

static void write_box(const ChartBox *box, Buffer *out) {
    buffer_format(out,
                  "<g class=\"step\">\n  <rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"6\" "
                  "fill=\"#%06x\" stroke=\"#%06x\"/>\n",
                  box->x, box->y, box->width, box->height, box->fill, box->border);
    for (int32_t i = 0; i < box->lines.count; i++) {
        const ChartLine *line = &box->lines.items[i];
        ChartInk ink = chart_ink(line->style);
        buffer_format(out, "  <text x=\"%d\" y=\"%d\" font-size=\"%d\"%s fill=\"#%06x\">",
                      box->x + box->width / 2, box->y + line->baseline, ink.size,
                      ink.bold ? " font-weight=\"bold\"" : "", ink.color);
        add_escaped(out, line->text, false);
        buffer_add(out, "</text>\n");
    }
    buffer_add(out, "</g>\n");
}

void chart_write_svg(const Chart *chart, Buffer *out) {
    buffer_format(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
        "font-family=\"" FONTS "\" text-anchor=\"middle\">\n<title>Puzzle dependency chart</title>\n"
        "<rect width=\"100%%\" height=\"100%%\" fill=\"#ffffff\"/>\n"
        "<g stroke=\"#%06x\" fill=\"#%06x\" stroke-width=\"1.25\">\n",
        chart->width, chart->height, chart->width, chart->height, CHART_EDGE_COLOR, CHART_EDGE_COLOR);
    for (int32_t i = 0; i < chart->edge_count; i++) write_edge(&chart->edges[i], out);
    buffer_add(out, "</g>\n");
    for (int32_t i = 0; i < chart->box_count; i++) write_box(&chart->boxes[i], out);
    buffer_add(out, "</svg>\n");
}

void chart_write_dot(const Chart *chart, const Findings *findings, Buffer *out) {
    buffer_format(
        out,
        "digraph puzzles {\n    node [shape=box, style=\"rounded,filled\", fontname=\"Helvetica\"];\n"
        "    edge [color=\"#%06x\"];\n",
        CHART_EDGE_COLOR);
    for (int32_t i = 0; i < chart->box_count; i++) {
        const ChartBox *box = &chart->boxes[i];
        buffer_format(out, "    step%d [fillcolor=\"#%06x\", color=\"#%06x\", label=<", i + 1, box->fill,
                      box->border);
        for (int32_t j = 0; j < box->lines.count; j++) {
            ChartInk ink = chart_ink(box->lines.items[j].style);
            buffer_format(out, "%s<font point-size=\"%d\" color=\"#%06x\">%s", j ? "<br/>" : "", ink.size,
                          ink.color, ink.bold ? "<b>" : "");
            add_escaped(out, box->lines.items[j].text, true);
            buffer_add(out, ink.bold ? "</b></font>" : "</font>");
        }
        buffer_add(out, ">];\n");
    }
    for (int32_t i = 0; i < findings->links.count; i++)
        buffer_format(out, "    step%d -> step%d;\n", findings->links.items[i].from + 1,
                      findings->links.items[i].to + 1);
    buffer_add(out, "}\n");
}
