/* libgame new. */
#include <stdio.h>
#include <string.h>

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
    char why[TEMPLATE_WHY_SIZE];
    if (!template_write(engine, template, folder, why)) return report_fault("%s", why);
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
               "  c               The same, in C.\n"
               "  blank           One empty page, to fill in the editors.",
    .operands = {"DIR"},
    .options = {&template_option},
    .perform = perform,
};
