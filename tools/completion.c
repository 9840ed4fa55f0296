/* libgame completion: writes a shell's completion from the table of commands, so the two cannot differ. */
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "report.h"

#define EACH_COMMAND(command) for (const Command *const *at = commands, *(command); ((command) = *at); at++)
#define EACH_OPTION(option, command)                                                                         \
    for (const Option *const *in = (command)->options, *(option); ((option) = *in); in++)

typedef enum Wanted { WANT_NOTHING, WANT_CHOICE, WANT_FOLDER, WANT_FILE } Wanted;

static Wanted wanted_by(const char *placeholder, Choice *choice) {
    static const char *const typed[] = {"N", "NAME", "MB", "SECONDS", "[REASON]"};
    if (choice) return WANT_CHOICE;
    for (size_t i = 0; i < sizeof typed / sizeof *typed; i++)
        if (strcmp(placeholder, typed[i]) == 0) return WANT_NOTHING;
    return !strcmp(placeholder, "DIR") || !strcmp(placeholder, "FOLDER") ? WANT_FOLDER : WANT_FILE;
}

/* Writes the form that suits, with any choices in place of its @. */
static void write_wanted(const char *placeholder, Choice *choice, const char *const forms[4]) {
    for (const char *at = forms[wanted_by(placeholder, choice)]; *at; at++) {
        if (*at != '@') putchar(*at);
        for (int32_t i = 0; *at == '@' && choice && choice(i); i++) printf("%s%s", i ? " " : "", choice(i));
    }
}

/* For the inside of single quotes. `special` are the characters that take a backslash there. */
static void write_text(const char *text, const char *special) {
    for (; *text; text++) printf(*text == '\'' ? "'\\'%c" : strchr(special, *text) ? "\\%c" : "%c", *text);
}

static void write_bash_command(const Command *command) {
    static const char *const forms[] = {"", "@", "/folder", "/file"};
    printf("    %s)\n        options='--help", command->name);
    EACH_OPTION(option, command) printf(" %s", option->name);
    printf("'\n        operands=(");
    for (int i = 0; command->operands[i]; i++) {
        printf("%s'", i ? " " : "");
        write_wanted(command->operands[i], i ? NULL : command->choice, forms);
        printf("'");
    }
    printf(")%s\n", command->repeater ? " further=/file" : "");
    EACH_OPTION(option, command) {
        if (!option->placeholder) continue;
        printf("        values[%s]='", option->name);
        write_wanted(option->placeholder, option->choice, forms);
        printf("'\n");
    }
    printf("        ;;\n");
}

static void write_bash(void) {
    printf("_libgame() {\n"
           "    local word=$2 options='--help --version' operands=() wanted further= pending= count=0 i\n"
           "    local -A values=()\n"
           "    local names='");
    EACH_COMMAND(command) printf("%s ", command->name);
    printf("help'\n    case ${COMP_WORDS[1]} in\n    help) operands=(\"$names\") ;;\n");
    EACH_COMMAND(command) write_bash_command(command);
    printf("    esac\n"
           "    for ((i = 2; i < COMP_CWORD; i++)); do\n"
           "        if [[ $pending ]]; then\n"
           "            [[ ${COMP_WORDS[i]} == = ]] || pending=\n"
           "        elif [[ ${COMP_WORDS[i]} != -* ]]; then\n"
           "            count=$((count + 1))\n"
           "        elif [[ ${values[${COMP_WORDS[i]}]+given} ]]; then\n"
           "            pending=${COMP_WORDS[i]}\n"
           "        fi\n"
           "    done\n"
           "    if [[ $pending ]]; then\n"
           "        wanted=${values[$pending]} word=${word#=}\n"
           "    elif [[ $word == -* ]]; then\n"
           "        wanted=$options\n"
           "    elif ((COMP_CWORD == 1)); then\n"
           "        wanted=$names\n"
           "    else\n"
           "        wanted=${operands[count]-$further}\n"
           "    fi\n"
           "    COMPREPLY=()\n"
           "    case $wanted in\n"
           "    /file) compopt -o default ;;\n"
           "    /folder) compopt -o dirnames ;;\n"
           "    *) mapfile -t COMPREPLY < <(compgen -W \"$wanted\" -- \"$word\") ;;\n"
           "    esac\n"
           "}\n"
           "complete -F _libgame libgame\n");
}

static void write_zsh_command(const Command *command) {
    static const char *const forms[] = {" ", "(@)", "_files -/", "_files"};
    printf("    %s)\n        _arguments -S '--help[Show this help.]'", command->name);
    EACH_OPTION(option, command) {
        printf(" \\\n            '%s%s%s[", option->kind == OPTION_LIST ? "*" : "", option->name,
               option->placeholder ? "=" : "");
        write_text(option->help, "[]:\\");
        printf("]");
        if (option->placeholder) {
            printf(":%s:", option->placeholder);
            write_wanted(option->placeholder, option->choice, forms);
        }
        printf("'");
    }
    for (int i = 0; command->operands[i]; i++) {
        printf(" \\\n            '%d:%s:", i + 1, command->operands[i]);
        write_wanted(command->operands[i], i ? NULL : command->choice, forms);
        printf("'");
    }
    printf("%s\n        ;;\n", command->repeater ? " '*:FILE:_files'" : "");
}

static void write_zsh(void) {
    printf("#compdef libgame\n\n_libgame() {\n    local -a names=(\n");
    EACH_COMMAND(command) {
        printf("        '%s:", command->name);
        write_text(command->summary, "");
        printf("'\n");
    }
    printf("    )\n"
           "    if [[ $CURRENT == 2 && $PREFIX == -* ]]; then\n"
           "        compadd -- --help --version\n"
           "        return\n"
           "    elif [[ $CURRENT == 2 || $words[2] == help ]]; then\n"
           "        _describe command names\n"
           "        return\n"
           "    fi\n"
           "    shift words\n"
           "    ((CURRENT--))\n"
           "    case $words[1] in\n");
    EACH_COMMAND(command) write_zsh_command(command);
    printf("    esac\n}\n\n"
           "if [[ $funcstack[1] == _libgame ]]; then _libgame \"$@\"; else compdef _libgame libgame; fi\n");
}

static void write_fish(void) {
    static const char *const forms[] = {"-f", "-f -a '@'", "-f -a '(__fish_complete_directories)'", "-F"};
    printf("function __libgame_is\n"
           "    set -l words (commandline -opc)\n"
           "    test \"$words[2]\" = \"$argv[1]\"\n"
           "end\n\n"
           "complete -c libgame -f\n"
           "complete -c libgame -l help -d 'Show the help.'\n"
           "complete -c libgame -n __libgame_is -l version -d 'Show the version.'\n");
    EACH_COMMAND(command) {
        printf("\ncomplete -c libgame -n '__libgame_is; or __libgame_is help' -a %s -d '", command->name);
        write_text(command->summary, "\\");
        printf("'\n");
        if (command->operands[0]) {
            printf("complete -c libgame -n '__libgame_is %s' ", command->name);
            write_wanted(command->operands[0], command->choice, forms);
            printf("\n");
        }
        EACH_OPTION(option, command) {
            printf("complete -c libgame -n '__libgame_is %s' -l %s -d '", command->name, option->name + 2);
            write_text(option->help, "\\");
            printf(option->placeholder ? "' -r " : "'");
            if (option->placeholder) write_wanted(option->placeholder, option->choice, forms);
            printf("\n");
        }
    }
}

static const struct {
    const char *name;
    void (*write)(void);
} shells[] = {{"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}, {NULL, NULL}};

static const char *shell_name(int32_t index) {
    return shells[index].name;
}

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    (void)engine;
    for (int32_t i = 0; shells[i].name; i++) {
        if (strcmp(shells[i].name, arguments->operands[0]) != 0) continue;
        shells[i].write();
        return EXIT_DONE;
    }
    report_usage(&completion_command, "SHELL is bash, zsh or fish, not \"%s\"", arguments->operands[0]);
    return EXIT_USAGE;
}

const Command completion_command = {
    .name = "completion",
    .summary = "Print the completion for bash, zsh or fish.",
    .details = "\"make install\" puts these where the shells look. Otherwise add a line such as\n"
               "  eval \"$(libgame completion bash)\"\n"
               "to the shell's own file, such as ~/.bashrc.",
    .operands = {"SHELL"},
    .choice = shell_name,
    .perform = perform,
};
