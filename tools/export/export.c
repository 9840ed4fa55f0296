/* libgame export. */
#include "export.h"

#include <stdlib.h>
#include <string.h>

#include "../origin.h"

extern const unsigned char export_play[], export_launcher[];

/* Ends the field at the cursor, and steps past it. */
static const char *take_field(char **cursor) {
    char *field = *cursor, *end = field + strcspn(field, "\t");
    *cursor = *end ? end + 1 : end;
    *end = 0;
    return field;
}

static int32_t split_needs(char *text, Need *needs) {
    int32_t count = 0;
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        Need *need = &needs[count++];
        need->kind = take_field(&line);
        need->name = take_field(&line);
        need->path = take_field(&line);
        need->asked = take_field(&line);
    }
    return count;
}

static bool add_runtime(Folder *folder, const char *listed) {
    size_t lines = 1;
    for (const char *at = listed; *at; at++) lines += *at == '\n';
    char *text = strdup(listed);
    Need *needs = calloc(lines, sizeof *needs);
    bool ok = text && needs;
    if (!ok) report_fault("out of memory");
    int32_t count = ok ? split_needs(text, needs) : 0;
    ok = ok && export_programs(folder, needs, count) && export_fonts(folder, needs, count);
    for (int32_t i = 0; ok && i < count; i++)
        if (strcmp(needs[i].kind, "sound_font") == 0)
            ok = folder_bundle(folder, needs[i].path, "runtime/sound_font.sf2");
    free(needs);
    free(text);
    return ok;
}

static bool fill(gm_engine *engine, const Arguments *arguments, Folder *folder) {
    Origin origin;
    char pack[PATH_BYTES];
    const char *warnings = NULL, *needs = "";
    gm_handle game;
    if (!folder_path(folder, "game.pak", pack)) return false;
    gm_status status = gm_game_pack(engine, origin_of(&origin, arguments), pack, &warnings);
    report_warnings(warnings);
    if (status == GM_OK) status = gm_game_load_with(engine, &origin.desc, &game);
    if (status == GM_OK) status = gm_game_needs(engine, game, &needs);
    return report_status(engine, status) == EXIT_DONE && add_runtime(folder, needs) &&
           export_licences(folder) && folder_write(folder, "runtime/libgame", export_launcher, true) &&
           folder_write(folder, "play", export_play, true);
}

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    Folder *folder = folder_begin(arguments->operands[1]);
    return folder && folder_end(folder, fill(engine, arguments, folder)) ? EXIT_DONE : EXIT_FAULT;
}

const Command export_command = {
    .name = "export",
    .summary = "Make a folder that runs with nothing installed.",
    .details = "DIR, which must be new or empty, gets the game's pack, the engine, the libraries\n"
               "and fonts that this game needs, and their licences. A player starts DIR/play,\n"
               "on Linux with this machine's processor, and its C library or a later one.",
    .operands = {"GAME", "DIR"},
    .options = {&with_option, &allow_option},
    .perform = perform,
};
