/* What a command is, and what the user typed for it. A new command is a file that defines a Command, a line
 * here and a row in main.c's table; its parsing and its help follow from that. */
#ifndef TOOLS_COMMAND_H
#define TOOLS_COMMAND_H

#include <stdbool.h>

#include <libgame/libgame.h>

typedef enum Exit { EXIT_DONE = 0, EXIT_FAULT = 1, EXIT_USAGE = 2, EXIT_CUT_OFF = 3 } Exit;

enum { MAX_OPERANDS = 3, MAX_OPTIONS = 24, MAX_REPEATS = 256, MAX_FURTHER = 9999 };

typedef enum OptionKind { OPTION_FLAG, OPTION_TEXT, OPTION_NUMBER, OPTION_LIST } OptionKind;

/* Gives the words that a shell offers, one by one, and then NULL. */
typedef const char *Choice(int32_t index);

/* A placeholder with an ending, such as OUT.png, takes only file names that end so. */
typedef struct Option {
    const char *name; /* With its dashes. */
    const char *placeholder, *help;
    OptionKind kind;
    int32_t least, most; /* Of a number. */
    bool required;
    Choice *choice; /* Or NULL. */
} Option;

typedef struct Arguments Arguments;

/* Both lists end at their first NULL. */
typedef struct Command {
    const char *name, *summary, *details;
    const char *operands[MAX_OPERANDS + 1]; /* Placeholders. Those in brackets may be left out. */
    const Option *repeater;                 /* Lets the last operand, a file, be repeated; or NULL. */
    const Option *options[MAX_OPTIONS + 1];
    Choice *choice; /* Of its first operand, or NULL. */
    Exit (*perform)(gm_engine *engine, const Arguments *arguments);
} Command;

/* main.c's table, which ends with NULL. */
extern const Command *const commands[];

extern const Command check_command, completion_command, export_command, schema_command, convert_command,
    join_command, new_command, pack_command, play_command, profile_command, run_command, serve_command,
    shot_command, strings_command, swarm_command;

extern const Command admin_command, editors_command, solve_command;

/* main.c makes the engine with this, for any command that lists it. */
extern const Option threads_option;

/* The text points into argv. */
struct Arguments {
    const Command *command;
    const char *operands[MAX_OPERANDS];
    const char *values[MAX_OPTIONS]; /* In the order of the command's options; NULL if not given. */
    struct {
        const Option *option;
        const char *value;
    } repeats[MAX_REPEATS]; /* Every value of the options that are lists. */
    int32_t repeat_count;
    const char *further[MAX_FURTHER]; /* The last operand again. */
    int32_t further_count;
};

/* Reads the NULL-ended words that follow a command's name. False, after saying why, for wrong usage. */
bool arguments_parse(Arguments *arguments, const Command *command, char *const *words);

/* An option's value: "" for a flag, and NULL if it was not given. */
const char *arguments_text(const Arguments *arguments, const Option *option);

/* Gives how many values a list has. */
int32_t arguments_list(const Arguments *arguments, const Option *option, const char *values[MAX_REPEATS]);

int32_t arguments_number(const Arguments *arguments, const Option *option, int32_t otherwise);

#endif
