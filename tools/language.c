#include "language.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "report.h"

enum { CODE_BYTES = 64, PATH_BYTES = 8192 };

const Option language_option = {
    .name = "--language",
    .placeholder = "PO",
    .help = "Translate with this PO file, or the game's for a code (fr).",
    .kind = OPTION_TEXT,
};

/* How much of the game's path is its folder. */
static int folder_length(const char *game) {
    struct stat status;
    size_t length = strlen(game);
    if (stat(game, &status) == 0 && S_ISDIR(status.st_mode)) return (int)length;
    while (length && game[length - 1] != '/' && game[length - 1] != '\\') length--;
    return (int)length;
}

/* The library finds a file in any letter case, so it is asked for each place in turn. */
static gm_status try_code(gm_engine *engine, gm_handle game, const char *game_path, const char *code,
                          const char **warnings) {
    int length = folder_length(game_path);
    const char *slash = length && game_path[length - 1] != '/' ? "/" : "";
    gm_status status = GM_ERROR_FILE;
    for (int i = 0; i < 2 && status == GM_ERROR_FILE; i++) {
        char path[PATH_BYTES];
        (void)snprintf(path, sizeof path, "%.*s%s%s%s.po", length, game_path, slash, i ? "languages/" : "",
                       code);
        status = gm_game_set_language(engine, game, path, warnings);
    }
    return status;
}

/* pt-BR may be written pt_BR, and failing that pt will do. */
static gm_status find_code(gm_engine *engine, gm_handle game, const char *game_path, const char *typed,
                           const char **warnings) {
    char code[CODE_BYTES];
    (void)snprintf(code, sizeof code, "%s", typed);
    gm_status status = try_code(engine, game, game_path, code, warnings);
    char *joint = code + strcspn(code, "-_");
    for (int i = 0; i < 2 && *joint && status == GM_ERROR_FILE; i++) {
        *joint = (char)(i ? 0 : *joint == '-' ? '_' : '-');
        status = try_code(engine, game, game_path, code, warnings);
    }
    return status;
}

Exit language_load(gm_engine *engine, gm_handle game, const Arguments *arguments) {
    const char *typed = arguments_text(arguments, &language_option), *warnings = NULL;
    if (!typed) return EXIT_DONE;
    bool is_code = strlen(typed) < CODE_BYTES && !strpbrk(typed, "./\\");
    gm_status status = is_code ? find_code(engine, game, arguments->operands[0], typed, &warnings)
                               : gm_game_set_language(engine, game, typed, &warnings);
    if (is_code && status == GM_ERROR_FILE)
        return report_fault("there is no %s.po in the game's folder or in its languages folder; \"libgame "
                            "strings GAME\" writes a template to translate",
                            typed);
    report_warnings(warnings);
    return report_status(engine, status);
}
