/* The XML Schema of games' markup. */
#include "load/schema.h"

#include "api/arguments.h"
#include "api/kinds.h"
#include "api/window.h"
#include "markup/xsd.h"
#include "ui/describe.h"
#include "view/interfaces/interfaces.h"

static bool write_schema(gm_engine *engine, const char **text) {
    if (!need_pointer((const void *)text, "the place for the text", &engine->error)) return false;
    *text = "";
    const Toolkit *toolkit = engine_toolkit(engine);
    if (!toolkit) return false;
    GameDef *def = game_def_create();
    bool ok = def && kinds_add_to(engine, def, &engine->error);
    Buffer *out = &engine->text;
    buffer_free(out);
    if (ok) {
        xsd_begin(out);
        tags_describe(def, out);
        widgets_describe(toolkit, &view_kind, &interface_kind, out);
        xsd_end(out);
    }
    game_def_destroy(def);
    if (!ok || out->failed) return FAIL_MEMORY(&engine->error);
    *text = buffer_text(out);
    return true;
}

gm_status gm_engine_schema(gm_engine *engine, const char **text) {
    return API_CALL(engine, write_schema(engine, text));
}
