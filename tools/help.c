/* Help fits in 80 columns. main.c checks once, at the end, that all of it was written. */
#include "help.h"

#include <stdio.h>
#include <string.h>

enum { COMMAND_COLUMN = 27, OPTION_COLUMN = 18, WIDTH = 80 };

/* These two give the width of what they wrote. */
static int write_option(const Option *option) {
    return option->placeholder ? printf("%s %s", option->name, option->placeholder)
                               : printf("%s", option->name);
}

static int write_synopsis(const Command *command) {
    int width = printf("%s", command->name);
    for (int i = 0; command->operands[i]; i++) width += printf(" %s", command->operands[i]);
    for (int i = 0; command->options[i]; i++) {
        if (!command->options[i]->required) continue;
        width += printf(" ");
        width += write_option(command->options[i]);
    }
    return width;
}

static void finish_row(int width, int column, const char *text) {
    if (width >= column) (void)putchar('\n');
    printf("%*s%s\n", width < column ? column - width : column, "", text);
}

void help_all(void) {
    printf("Usage: libgame COMMAND [ARGUMENT]...\n\n"
           "Plays, draws and checks 2D adventure and role-playing games.\n\n"
           "Commands:\n");
    for (const Command *const *command = commands; *command; command++) {
        int width = printf("  ");
        finish_row(width + write_synopsis(*command), COMMAND_COLUMN, (*command)->summary);
    }
    printf("\nGAME is a folder that holds a game.xml, that file, a pack, or a Tiled map.\n"
           "\"libgame COMMAND --help\" lists a command's options; --version gives the version.\n"
           "Exit status: 0 done, 1 the input is at fault, 2 wrong usage.\n");
}

/* Past the longest option, as far as the longest help leaves room. */
static int option_column(const Command *command) {
    int wanted = OPTION_COLUMN, room = WIDTH;
    for (const Option *const *option = command->options; *option; option++) {
        const char *placeholder = (*option)->placeholder;
        int width = (int)(strlen((*option)->name) + (placeholder ? strlen(placeholder) + 1 : 0)) + 4,
            left = WIDTH - (int)strlen((*option)->help);
        if (width > wanted) wanted = width;
        if (left < room) room = left;
    }
    return wanted < room ? wanted : room;
}

static void write_option_row(const Option *option, int column) {
    int width = printf("  ");
    finish_row(width + write_option(option), column, option->help);
}

void help_one(const Command *command) {
    printf("Usage: libgame ");
    write_synopsis(command);
    printf("%s\n\n%s\n%s\n\nOptions:\n", command->options[0] ? " [OPTION]..." : "", command->summary,
           command->details);
    int column = option_column(command);
    for (int i = 0; command->options[i]; i++) write_option_row(command->options[i], column);
    write_option_row(&(Option){.name = "--help", .help = "Show this help."}, column);
}
