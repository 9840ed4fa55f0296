/* libgame schema. */
#include <stdio.h>

#include "command.h"
#include "report.h"

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    (void)arguments;
    const char *text = "";
    gm_status status = gm_engine_schema(engine, &text);
    (void)fputs(text, stdout);
    return report_status(engine, status);
}

const Command schema_command = {
    .name = "schema",
    .summary = "Print the XML Schema of the data files.",
    .details = "With it an editor completes tags, attributes and their values. Save it as\n"
               "libgame.xsd beside the game, and begin each file with\n"
               "  <?xml-model href=\"libgame.xsd\"?>",
    .perform = perform,
};
