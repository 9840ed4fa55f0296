/* libgame new. */
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "command.h"
#include "guess.h"
#include "report.h"
#include "templates.h"

static const char *template_name(int32_t index) {
    return templates[index].name;
}

static const Option template_option = {
    .name = "--template",
    .placeholder = "NAME",
    .help = "Start from this template.",
    .kind = OPTION_TEXT,
    .choice = template_name,
};

/* NULL, after saying why, if there is none of that name. */
static const Template *find_template(const char *name) {
    if (!name) return templates;
    Guess guess = {.typed = name, .length = strlen(name)};
    for (const Template *each = templates; each->name; each++) {
        if (strcmp(each->name, name) == 0) return each;
        guess_offer(&guess, each->name);
    }
    report_usage(&new_command, "unknown template \"%s\"%s", name, guess_hint(&guess));
    return NULL;
}

/* The folder's own name, within `path`; or NULL if that will not do for a title. A title of its own keeps a
 * game's saves apart from those of the next that is started. */
static const char *title_of(gm_engine *engine, const char *folder, char path[PATH_MAX]) {
    (void)snprintf(path, PATH_MAX, "%s", folder);
    for (size_t length = strlen(path); length && path[length - 1] == '/';) path[--length] = '\0';
    if (strcmp(path, ".") == 0 && !getcwd(path, PATH_MAX)) return NULL;
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    if (!name[strspn(name, ".")]) return NULL;
    for (const char *c = name; *c; c++)
        if ((unsigned char)*c < ' ') return NULL;

    /* The engine refuses what is not UTF-8. */
    gm_game_desc desc;
    gm_game_desc_init(&desc, sizeof desc);
    desc.title = name;
    gm_handle game;
    return gm_game_create(engine, &desc, &game) == GM_OK ? name : NULL;
}

/* Prints a folder so that it can be pasted after `cd`. */
static void print_for_shell(const char *folder) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    const char *quote = folder[strspn(folder, plain)] ? "'" : "";
    printf("%s%s", quote, *folder == '-' ? "./" : "");
    for (; *folder; folder++) printf(*folder == '\'' ? "'\\'%c" : "%c", *folder);
    printf("%s", quote);
}

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    const Template *template = find_template(arguments_text(arguments, &template_option));
    if (!template) return EXIT_USAGE;
    const char *folder = arguments->operands[0];
    char path[PATH_MAX];
    if (!template_write(template, folder, title_of(engine, folder, path))) return EXIT_FAULT;
    printf("The game is ready, and its README.md says what is where. To play it:\n    cd ");
    print_for_shell(folder);
    printf(" && %s\n", template->start);
    return EXIT_DONE;
}

const Command new_command = {
    .name = "new",
    .summary = "Start a small game that already runs.",
    .details = "It writes the game, its art and a walkthrough into DIR, and over no file.\n\n"
               "Templates:\n"
               "  adventure       Point and click, with talk and items. The default.\n"
               "  direct          Walk and fight by keys or a gamepad.\n"
               "  strategy        Select units and give them orders.\n"
               "  presentation    Pages and buttons, with no player.\n"
               "  python          The scene in a data file, and the rules in Python.\n"
               "  c               The same, in C.",
    .operands = {"DIR"},
    .options = {&template_option},
    .perform = perform,
};
