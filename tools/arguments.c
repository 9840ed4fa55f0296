/* The one option parser. Options and operands mix freely, a value follows its option or an `=`, the last of
 * a repeated option wins unless it is a list, and all after `--` is an operand. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "guess.h"
#include "report.h"

static bool has_ending(const char *path, const char *ending, size_t ending_length) {
    size_t length = strlen(path);
    if (length < ending_length) return false;
    for (path += length - ending_length; *path; ending++)
        if (tolower((unsigned char)*path++) != *ending) return false;
    return true;
}

/* This keeps a slip, such as operands in the wrong order, from writing over an author's file. The
 * placeholder gives one ending, or two as in OUT.png|.wav. */
static bool check_ending(const Command *command, const char *placeholder, const char *path) {
    const char *first = strchr(placeholder, '.'), *last = strrchr(placeholder, '.');
    if (!first) return true;
    size_t length = strcspn(first, "]|"), other = first == last ? 0 : strcspn(last, "]");
    if (has_ending(path, first, length) || (other && has_ending(path, last, other))) return true;
    return WRONG_USAGE(command, "the name \"%s\" must end in %.*s%s%.*s", path, (int)length, first,
                       other ? " or " : "", (int)other, last);
}

static bool check_number(const Command *command, const Option *option, const char *text) {
    char *end = NULL;
    long long number = strtoll(text, &end, 10); /* An overflow lands outside every range. */
    if (end != text && !*end && number >= option->least && number <= option->most) return true;
    return WRONG_USAGE(command, "%s takes a whole number from %d to %d, not \"%s\"", option->name,
                       option->least, option->most, text);
}

/* Gives the place of the option that the first `length` bytes of `word` name, or -1 after saying why not. */
static int find_option(const Command *command, const char *word, size_t length) {
    Guess guess = {.typed = word, .length = length};
    for (int i = 0; command->options[i]; i++) {
        const char *name = command->options[i]->name;
        if (strlen(name) == length && memcmp(name, word, length) == 0) return i;
        guess_offer(&guess, name);
    }
    guess_offer(&guess, "--help");
    report_usage(command, "unknown option \"%.*s\"%s", (int)length, word, guess_hint(&guess));
    return -1;
}

/* Takes the option at `*cursor`, and leaves the cursor on the last word that it used. */
static bool take_option(Arguments *arguments, char *const **cursor) {
    const Command *command = arguments->command;
    const char *word = (*cursor)[0], *next = (*cursor)[1];
    size_t length = strcspn(word, "=");
    int index = find_option(command, word, length);
    if (index < 0) return false;

    const Option *option = command->options[index];
    const char *value = word[length] ? word + length + 1 : NULL;
    if (option->kind == OPTION_FLAG) {
        arguments->values[index] = "";
        return !value || WRONG_USAGE(command, "%s takes no value", option->name);
    }
    if (!value && next && strncmp(next, "--", 2) != 0) value = *++*cursor;
    if (!value || !*value)
        return WRONG_USAGE(command, "%s needs a value: %s %s", option->name, option->name,
                           option->placeholder);
    arguments->values[index] = value;
    if (option->kind == OPTION_LIST) {
        if (arguments->repeat_count == MAX_REPEATS)
            return WRONG_USAGE(command, "options may be repeated %d times in all", MAX_REPEATS);
        arguments->repeats[arguments->repeat_count].option = option;
        arguments->repeats[arguments->repeat_count++].value = value;
    }
    return option->kind == OPTION_NUMBER ? check_number(command, option, value)
                                         : check_ending(command, option->placeholder, value);
}

static bool take_operand(Arguments *arguments, int *count, const char *word) {
    const Command *command = arguments->command;
    bool again = !command->operands[*count];
    if (again && !command->repeater) return WRONG_USAGE(command, "\"%s\" is one argument too many", word);
    if (arguments->further_count == MAX_FURTHER)
        return WRONG_USAGE(command, "give at most %d files", MAX_FURTHER + 1);
    const char *placeholder = command->operands[*count - again];
    if (!*word) return WRONG_USAGE(command, "%s is empty", placeholder);
    *(again ? &arguments->further[arguments->further_count++] : &arguments->operands[(*count)++]) = word;
    return check_ending(command, placeholder, word);
}

static bool check_complete(const Arguments *arguments, int operand_count) {
    const Command *command = arguments->command;
    if (arguments->further_count && !arguments_text(arguments, command->repeater))
        return WRONG_USAGE(command, "\"%s\" is one argument too many without %s", arguments->further[0],
                           command->repeater->name);
    if (command->operands[operand_count] && *command->operands[operand_count] != '[')
        return WRONG_USAGE(command, "%s is missing", command->operands[operand_count]);
    for (int i = 0; command->options[i]; i++) {
        const Option *option = command->options[i];
        if (option->required && !arguments->values[i])
            return WRONG_USAGE(command, "%s %s is missing", option->name, option->placeholder);
    }
    return true;
}

bool arguments_parse(Arguments *arguments, const Command *command, char *const *words) {
    *arguments = (Arguments){.command = command};
    int operand_count = 0;
    for (bool only_operands = false; *words; words++) {
        const char *word = *words;
        if (only_operands || word[0] != '-' || !word[1]) {
            if (!take_operand(arguments, &operand_count, word)) return false;
        } else if (strcmp(word, "--") == 0) {
            only_operands = true;
        } else if (!take_option(arguments, &words)) {
            return false;
        }
    }
    return check_complete(arguments, operand_count);
}

const char *arguments_text(const Arguments *arguments, const Option *option) {
    for (int i = 0; arguments->command->options[i]; i++)
        if (arguments->command->options[i] == option) return arguments->values[i];
    return NULL;
}

int32_t arguments_list(const Arguments *arguments, const Option *option, const char *values[MAX_REPEATS]) {
    int32_t count = 0;
    for (int32_t i = 0; i < arguments->repeat_count; i++)
        if (arguments->repeats[i].option == option) values[count++] = arguments->repeats[i].value;
    return count;
}

int32_t arguments_number(const Arguments *arguments, const Option *option, int32_t otherwise) {
    const char *text = arguments_text(arguments, option);
    return text ? (int32_t)strtol(text, NULL, 10) : otherwise;
}
