/* The games that were last opened, in a file of the user's. If that cannot be read or written, there are
 * just none. */
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/edit/shell/shell.h"

enum { MOST_RECENT = 10 };

static bool name_file(char path[PATH_MAX]) {
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    bool has_own = state && *state == '/';
    return (has_own || home) && snprintf(path, PATH_MAX, "%s%s/libgame/recent", has_own ? state : home,
                                         has_own ? "" : "/.local/state") < PATH_MAX;
}

static void read_but(Buffer *lines, const char *left_out, int32_t most) {
    char path[PATH_MAX], line[PATH_MAX];
    FILE *in = name_file(path) ? fopen(path, "r") : NULL;
    if (!in) return;
    while (most && fgets(line, sizeof line, in)) {
        line[strcspn(line, "\r\n")] = 0;
        if (*line != '/' || same(line, left_out) || access(line, F_OK) != 0) continue;
        buffer_format(lines, "%s\n", line);
        most--;
    }
    (void)fclose(in);
}

void recent_read(Buffer *lines) {
    read_but(lines, "", MOST_RECENT);
}

void recent_add(const char *game) {
    char path[PATH_MAX], fresh[PATH_MAX + 24];
    if (strpbrk(game, "\r\n") || !name_file(path)) return;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = 0;
        (void)mkdir(path, S_IRWXU);
        *slash = '/';
    }
    Buffer lines = {0};
    buffer_format(&lines, "%s\n", game);
    read_but(&lines, game, MOST_RECENT - 1);
    (void)snprintf(fresh, sizeof fresh, "%s.%ld", path, (long)getpid());
    FILE *out = lines.failed ? NULL : fopen(fresh, "w");
    if (out) {
        bool written = fputs(buffer_text(&lines), out) >= 0;
        if (fclose(out) != 0 || !written || rename(fresh, path) != 0) (void)remove(fresh);
    }
    buffer_free(&lines);
}
