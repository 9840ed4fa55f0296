/* The scene editor's tools for what is underfoot, and what they share. */
#ifndef EDIT_GROUND_TOOLS_H
#define EDIT_GROUND_TOOLS_H

#include "tools/edit/ground/painter.h"
#include "tools/edit/scene/tool.h"

extern const SceneTool walk_tool, tile_tool, try_tool;

/* Marks on a stage. A trail's points are x y pairs. */
void draw_trail(const Stage *stage, const double *points, int32_t count, bool closed, uint32_t color);
void draw_frame(const Stage *stage, Rect area, uint32_t color, uint32_t fill);
void draw_ring(const Stage *stage, StagePoint center, double radius, uint32_t color);

/* Tints a page where its walk cells are not flat. */
void draw_walk_cells(const Stage *stage, gm_handle canvas, const Cells *cells, int32_t side, double opacity);

/* 0xRRGGBB */
uint32_t ground_tint(Editor *editor, int32_t index);

#endif
