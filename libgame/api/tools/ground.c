/* Grounds and walk cells, for the editors. */
#include <libgame-tools/ground.h>

#include "api/game.h"

static void spell(int32_t code, char *text) {
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    if (code == NONE) return;
    int32_t more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *text++ = (char)(leads[more] | code >> 6 * more);
    while (more--) *text++ = (char)(0x80 | (code >> 6 * more & 0x3f));
}

static bool get_ground(gm_engine *engine, gm_handle handle, int32_t index, gmt_ground_info *ground) {
    const Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game) return false;
    if (index < 0 || index >= game->def->grounds.count)
        return FAIL(&engine->error, ERROR_NOT_FOUND, "there is no ground %d", index);
    const GroundDef *def = &game->def->grounds.items[index];
    *ground = (gmt_ground_info){.name = def->name, .color = def->color, .blocks = !def->cost};
    spell(def->symbol, ground->symbol);
    return true;
}

gm_status gmt_game_get_ground(gm_engine *engine, gm_handle game, int32_t index, gmt_ground_info *ground) {
    return API_CALL(engine, get_ground(engine, game, index, ground));
}

static bool get_cells(gm_engine *engine, gm_handle handle, gmt_cells *cells) {
    Target page;
    if (!target_of(engine, handle, ANY_PAGE, &page)) return false;
    const PageDef *def = &page.game->def->pages.items[world_page_def(game_world(page.game), page.ref)];
    Size size = page_def_cells(def);
    *cells = (gmt_cells){size.w, size.h, page_def_cell_side(def), MAX_CELLS_ACROSS, page_def_grounds(def)};
    return true;
}

gm_status gmt_page_get_cells(gm_engine *engine, gm_handle page, gmt_cells *cells) {
    return API_CALL(engine, get_cells(engine, page, cells));
}
