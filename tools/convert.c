/* libgame convert. */
#include "command.h"
#include "report.h"

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    const char *warnings = NULL;
    gm_status status = gm_convert(engine, arguments->operands[0], arguments->operands[1], &warnings);
    if (status == GM_OK) report_warnings(warnings);
    return report_status(engine, status);
}

const Command convert_command = {
    .name = "convert",
    .summary = "Convert a picture or a Tiled map to a PNG file.",
    .details = "IN is a PNG or BMP picture, whose pixels pass unchanged, or a Tiled map, whose\n"
               "scenery is drawn. Whatever is left out of a map gets a warning.",
    .operands = {"IN", "OUT.png"},
    .perform = perform,
};
