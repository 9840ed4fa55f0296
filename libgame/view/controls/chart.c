#include "view/controls/chart.h"

#include <string.h>

#include "picture/pixel.h"
#include "render/repaint.h"

enum { PIECE_SIDE = 256, PIECES_AT_ONCE = 16, SAMPLES_A_PIXEL = 4, LONGEST_SIDE = 1024 };

static bool paint_piece(GameView *view, const Roster *roster, const Canvas *canvas, Sight *sight,
                        Error *error) {
    sight_clear(sight); /* Some of its figures are taken out below. */
    if (!view->session->kind->perceive(view->session, view->now.page_def, canvas->area, sight))
        return FAIL_MEMORY(error);
    int32_t kept = 0;
    for (int32_t i = 0; i < sight->figures.count; i++) {
        Figure figure = sight->figures.items[i];
        Value kind = view->session->kind->read(view->session, figure.object, "kind");
        bool stays = !roster_find(roster, figure.object) && strcmp(value_as_text(kind), "character") != 0 &&
                     strcmp(value_as_text(kind), "item") != 0;
        value_release(&kind);
        if (stays) sight->figures.items[kept++] = figure;
    }
    sight->figures.count = kept;
    canvas_fill(canvas, OPAQUE_BLACK);
    return repaint_page(view->library, view->now.page_def, sight, canvas, error);
}

static void add_piece(const Chart *chart, Size page, const Canvas *canvas) {
    Rect area = canvas->area;
    int32_t step = clamp32(page.w / chart->size.w / SAMPLES_A_PIXEL, 1, PIECE_SIDE);
    for (int32_t y = area.y; y < area.y + area.h; y += step) {
        uint64_t(*row)[4] = chart->sums + (int64_t)y * chart->size.h / page.h * chart->size.w;
        for (int32_t x = area.x; x < area.x + area.w; x += step) {
            uint32_t pixel = *canvas_at(canvas, x, y);
            uint64_t *sum = row[(int64_t)x * chart->size.w / page.w];
            for (int32_t i = 0; i < 3; i++) sum[i] += pixel >> 8 * i & 0xff;
            sum[3]++;
        }
    }
}

static bool finish(Chart *chart, const Kernels *kernels, Error *error) {
    Canvas canvas;
    chart->picture = picture_blank(chart->size, kernels, &canvas, error);
    for (int32_t at = 0; chart->picture && at < chart->size.w * chart->size.h; at++) {
        const uint64_t *sum = chart->sums[at];
        uint32_t pixel = OPAQUE_BLACK;
        for (int32_t i = 0; sum[3] && i < 3; i++) pixel |= (uint32_t)(sum[i] / sum[3]) << 8 * i;
        *canvas_at(&canvas, at % chart->size.w, at / chart->size.w) = pixel;
    }
    if (chart->picture) picture_blank_done(chart->picture);
    return chart->picture != NULL;
}

static bool go_on(Chart *chart, GameView *view, const Roster *roster, Size page, Error *error) {
    Rect grid = rect_cells(rect_of_size(page), PIECE_SIDE);
    Sight sight = {0};
    uint32_t *pixels = malloc(sizeof *pixels * PIECE_SIDE * PIECE_SIDE);
    bool ok = pixels || FAIL_MEMORY(error);
    for (int32_t i = 0; ok && i < PIECES_AT_ONCE && chart->pieces_done < grid.w * grid.h;
         i++, chart->pieces_done++) {
        Rect piece =
            rect_scaled((Rect){chart->pieces_done % grid.w, chart->pieces_done / grid.w, 1, 1}, PIECE_SIDE);
        Canvas canvas = {pixels, PIECE_SIDE, rect_intersect(piece, rect_of_size(page)),
                         view->painter->kernels};
        ok = paint_piece(view, roster, &canvas, &sight, error);
        if (ok) add_piece(chart, page, &canvas);
    }
    free(pixels);
    sight_free(&sight);
    return ok && (chart->pieces_done < grid.w * grid.h || finish(chart, view->painter->kernels, error));
}

bool chart_work(Chart *chart, GameView *view, const Roster *roster, Size size) {
    Size page = view->session->game->pages.items[view->now.page_def].size;
    size = (Size){clamp32(size.w, 1, min32(page.w, LONGEST_SIDE)),
                  clamp32(size.h, 1, min32(page.h, LONGEST_SIDE))};
    if (!ref_equal(chart->page, view->now.page) || !size_equal(chart->size, size)) {
        chart_free(chart);
        chart->page = view->now.page;
        chart->size = size;
        chart->sums = calloc((size_t)size.w * (size_t)size.h, sizeof *chart->sums);
        if (!chart->sums) desk_fail_memory(view->widget.desk);
    }
    if (!chart->sums) return false;
    Error error;
    bool ok = go_on(chart, view, roster, page, &error);
    if (!ok) desk_fail(view->widget.desk, &error);
    if (ok && !chart->picture) return true;
    free(chart->sums);
    chart->sums = NULL;
    return false;
}

void chart_free(Chart *chart) {
    picture_release(chart->picture);
    free(chart->sums);
    *chart = (Chart){0};
}
