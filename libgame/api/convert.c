/* Converting files. */
#include "api/arguments.h"
#include "api/game.h"
#include "api/picture.h"
#include "files/files.h"
#include "picture/codecs/codecs.h"
#include "render/repaint.h"

static bool draw_map(gm_engine *engine, const char *path, Faults *faults, Bitmap *bitmap) {
    GameDef *game = game_load_def(engine, path, false, faults);
    Library library = {.game = game};
    Picture *picture = engine_accept(engine, faults)
                           ? repaint_scenery(&library, 0, engine->painter.kernels, &engine->error)
                           : NULL;
    library_free(&library);
    game_def_destroy(game);
    bool ok = picture && picture_to_bitmap(picture, bitmap, &engine->error);
    picture_release(picture);
    return ok;
}

static bool convert(gm_engine *engine, const char *from, const char *to, const char **warnings) {
    Error *error = &engine->error;
    if (warnings) *warnings = "";
    if (!need_pointer(from, "the path to read", error) || !picture_check_output(to, error)) return false;
    Faults faults = {0};
    Bitmap bitmap;
    bool ok = (path_has_suffix(from, ".tmx") ? draw_map(engine, from, &faults, &bitmap)
                                             : bitmap_find_and_load(from, &bitmap, error)) &&
              bitmap_save_and_free(&bitmap, to, error);
    engine_give_warnings(engine, &faults, warnings);
    return ok;
}

gm_status gm_convert(gm_engine *engine, const char *from, const char *to, const char **warnings) {
    return API_CALL(engine, convert(engine, from, to, warnings));
}
