#include "typist.h"

#include <errno.h>
#include <string.h>

#include "report.h"

Exit typist_open(Typist *typist, const char *path) {
    typist->path = path && strcmp(path, "-") == 0 ? "<stdin>" : path;
    typist->lines.file = typist->path == path && path ? fopen(path, "rb") : stdin;
    return typist->lines.file ? EXIT_DONE : report_fault("cannot read \"%s\": %s", path, strerror(errno));
}

void typist_close(Typist *typist) {
    if (typist->lines.file && typist->lines.file != stdin) (void)fclose(typist->lines.file);
}

void typist_blame(const Typist *typist, const char *cause) {
    if (typist->path) (void)fprintf(stderr, "%s:%d:1: ", typist->path, typist->lines.number);
    (void)fprintf(stderr, "%s\n", cause);
}

/* Without the blanks around it, no-break and full-width ones too. */
static char *trimmed(char *line) {
    static const char *const blanks[] = {" ", "\t", "\xc2\xa0", "\xe3\x80\x80"};
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks;) {
        size_t length = strlen(line), width = strlen(blanks[i]);
        bool leads = strncmp(line, blanks[i], width) == 0,
             trails = length >= width && strcmp(line + length - width, blanks[i]) == 0;
        if (trails) line[length - width] = 0;
        if (leads && !trails) line += width;
        i = leads || trails ? 0 : i + 1;
    }
    return line;
}

/* A comment is no part of the command, and a walkthrough's own text must not drive a terminal. */
static void echo(const char *line) {
    bool quoted = false;
    size_t end = 0;
    for (size_t i = 0; line[i] && (quoted || line[i] != '#'); i++) {
        if (line[i] == '"') quoted = !quoted && strchr(line + i + 1, '"');
        if (quoted && line[i] == '\\' && line[i + 1]) i++;
        if (line[i] != ' ' && line[i] != '\t') end = i + 1;
    }
    (void)fputs("> ", stdout);
    for (size_t i = 0; i < end; i++) {
        unsigned char c = (unsigned char)line[i];
        bool wide_control = c == 0xc2 && (line[i + 1] & 0xe0) == 0x80;
        (void)putchar(c == '\t' ? ' ' : c < ' ' || c == 0x7f || wide_control ? '?' : c);
        i += wide_control;
    }
    (void)putchar('\n');
}

static bool is_quit(const char *line) {
    size_t length = 0;
    while (length < 4 && (line[length] | ' ') == "quit"[length]) length++;
    return length == 4 && strchr("#", line[length + strspn(line + length, " \t")]);
}

Exit typist_play(Typist *typist, bool (*command)(void *context, const char *line), void *context) {
    while (lines_next(&typist->lines) && !ferror(stdout)) {
        if (typist->lines.fault) {
            (void)fprintf(stderr, "%s:%d:1: %s\n", typist->path ? typist->path : "<stdin>",
                          typist->lines.number, typist->lines.fault);
            return EXIT_FAULT;
        }
        const char *line = trimmed(typist->lines.text);
        if (!*line || *line == '#') continue;
        if (typist->path && !typist->quiet) echo(line);
        if (is_quit(line)) break;
        if (!command(context, line) && typist->path) return EXIT_FAULT;
    }
    if (ferror(typist->lines.file))
        return report_fault("cannot read \"%s\": %s", typist->path ? typist->path : "<stdin>",
                            strerror(errno));
    return EXIT_DONE;
}
