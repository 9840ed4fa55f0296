/* The puzzle dependency chart, on a stage. It is drawn afresh at each zoom, so its text stays sharp. */
#include <math.h>

#include "tools/edit/shell/shell.h"
#include "tools/edit/stage/stage.h"
#include "tools/solve/chart/chart.h"

#define OPAQUE 0xff000000U

enum { LEAST_TEXT = 4, FAR = 400000 };

typedef struct ChartView {
    Editor *editor;
    Stage *stage;
    Chart chart;
    int32_t pointed; /* A box, or NONE. */
} ChartView;

static const char layout[] =
    "<column name='chart' grow='1' gap='0'>"
    "  <column name='chart_blank' class='blank'>"
    "    <label text='Once Solve (F7) has reached an ending, this shows which of its "
    "steps need which.' align='center'/>"
    "  </column>"
    "</column>";

static gm_pen pen_of(uint32_t color, double width) {
    gm_pen pen;
    gm_pen_init(&pen, sizeof pen);
    pen.color = OPAQUE | color, pen.width = width, pen.smooth = 1;
    return pen;
}

static StagePoint on_canvas(const Stage *stage, int32_t x, int32_t y) {
    StagePoint at = stage_to_canvas(stage, (StagePoint){x, y});
    return (StagePoint){fmin(fmax(at.x, -FAR), FAR), fmin(fmax(at.y, -FAR), FAR)};
}

static void draw_edge(const ChartView *view, gm_handle canvas, const ChartEdge *edge, bool lit) {
    double zoom = stage_zoom(view->stage), side = CHART_ARROW * zoom;
    gm_pen pen = pen_of(lit ? ui_color(view->editor, "accent") : CHART_EDGE_COLOR, fmax(zoom, 1) * (1 + lit));
    StagePoint from = {0}, to = on_canvas(view->stage, edge->points[0].x, edge->points[0].y);
    for (int32_t i = 1; i < edge->count; i++) {
        from = to;
        to = on_canvas(view->stage, edge->points[i].x, edge->points[i].y);
        (void)gm_picture_line(view->editor->engine, canvas, (double[]){from.x, from.y, to.x, to.y}, 2, &pen);
    }
    double angle = atan2(to.y - from.y, to.x - from.x);
    const double head[] = {to.x - side * cos(angle - 0.45), to.y - side * sin(angle - 0.45), to.x, to.y,
                           to.x - side * cos(angle + 0.45), to.y - side * sin(angle + 0.45)};
    pen.width = 0;
    (void)gm_picture_polygon(view->editor->engine, canvas, head, 3, &pen);
}

/* The layout guessed at its width, so in a wider font it is made smaller. */
static void draw_line(const ChartView *view, gm_handle canvas, gm_rect box, const ChartLine *line) {
    gm_engine *engine = view->editor->engine;
    double zoom = stage_zoom(view->stage), room = box.width - 8 * zoom;
    ChartInk ink = chart_ink(line->style);
    gm_text_desc desc;
    gm_text_info info;
    gm_text_desc_init(&desc, sizeof desc);
    desc.font = ui_font(view->editor);
    desc.font_size = ink.size * zoom, desc.bold = ink.bold, desc.color = OPAQUE | ink.color;
    if (desc.font_size < LEAST_TEXT ||
        gm_text_measure(engine, line->text, &desc, &info, sizeof info) != GM_OK)
        return;
    if (info.width > room) {
        desc.font_size *= room / info.width;
        if (gm_text_measure(engine, line->text, &desc, &info, sizeof info) != GM_OK) return;
    }
    (void)gm_text_draw(engine, canvas, box.x + (box.width - info.width) / 2,
                       box.y + (int32_t)lround(line->baseline * zoom) - info.baseline, line->text, &desc);
}

static void draw_box(const ChartView *view, gm_handle canvas, const ChartBox *box, bool lit) {
    gm_rect seen = stage_seen(view->stage);
    if (box->x > seen.x + seen.width || box->x + box->width < seen.x || box->y > seen.y + seen.height ||
        box->y + box->height < seen.y)
        return;
    StagePoint first = on_canvas(view->stage, box->x, box->y),
               end = on_canvas(view->stage, box->x + box->width, box->y + box->height);
    gm_rect area = {(int32_t)first.x, (int32_t)first.y, (int32_t)(end.x - first.x),
                    (int32_t)(end.y - first.y)};
    gm_pen fill = pen_of(box->fill, 0), border = pen_of(lit ? ui_color(view->editor, "accent") : box->border,
                                                        ceil(stage_zoom(view->stage)) * (1 + lit));
    (void)gm_picture_rectangle(view->editor->engine, canvas, &area, &fill);
    (void)gm_picture_rectangle(view->editor->engine, canvas, &area, &border);
    for (int32_t i = 0; i < box->lines.count; i++) draw_line(view, canvas, area, &box->lines.items[i]);
}

static void draw(void *state, Stage *stage, gm_handle canvas) {
    const ChartView *view = state;
    const ChartLink *links = view->editor->work.solving.findings.links.items;
    (void)stage;
    for (int32_t i = 0; i < view->chart.edge_count; i++)
        draw_edge(view, canvas, &view->chart.edges[i],
                  links[i].from == view->pointed || links[i].to == view->pointed);
    for (int32_t i = 0; i < view->chart.box_count; i++)
        draw_box(view, canvas, &view->chart.boxes[i], i == view->pointed);
}

static int32_t box_at(const Chart *chart, StagePoint at) {
    for (int32_t i = 0; i < chart->box_count; i++) {
        const ChartBox *box = &chart->boxes[i];
        if (at.x >= box->x && at.x < box->x + box->width && at.y >= box->y && at.y < box->y + box->height)
            return i;
    }
    return NONE;
}

static void take_input(void *state, const StageInput *input) {
    ChartView *view = state;
    int32_t box = input->act == STAGE_LEAVE ? NONE : box_at(&view->chart, input->at);
    if (box != view->pointed) stage_redraw(view->stage);
    view->pointed = box;
    stage_set_cursor(view->stage, box == NONE ? "arrow" : "hand");
    if (box == NONE || input->act != STAGE_RELEASE || input->right) return;
    const ChartStep *step = &view->editor->work.solving.findings.steps.items[box];
    solving_reveal(view->editor, step->place);
    editor_say(view->editor, "Step: %s", step->label);
}

void chart_view_show(Editor *editor) {
    ChartView *view = editor->work.solving.chart;
    if (!view) return;
    chart_free(&view->chart);
    view->chart = (Chart){0};
    view->pointed = NONE;
    if (editor->work.solving.findings.steps.count &&
        !chart_lay_out(&editor->work.solving.findings, &view->chart)) {
        chart_free(&view->chart);
        view->chart = (Chart){0};
        editor_warn(editor, "There is no memory for the chart.");
    }
    ui_show(editor, ui_find(editor, "chart_blank"), !view->chart.box_count);
    ui_show(editor, stage_widget(view->stage), view->chart.box_count > 0);
    stage_show_paper(view->stage, view->chart.width, view->chart.height);
}

void chart_view_open(Editor *editor, gm_handle parent) {
    gm_handle column = ui_add(editor, parent, "%s", layout);
    ChartView *view = calloc(1, sizeof *view);
    Stage *stage =
        view ? stage_open(editor, column, "chart_stage", &(StageUser){view, take_input, draw}) : NULL;
    if (!stage) {
        free(view);
        return;
    }
    *view = (ChartView){.editor = editor, .stage = stage};
    editor->work.solving.chart = view;
    chart_view_show(editor);
}

void chart_view_close(Editor *editor) {
    ChartView *view = editor->work.solving.chart;
    if (!view) return;
    stage_close(view->stage);
    chart_free(&view->chart);
    free(view);
    editor->work.solving.chart = NULL;
}
