/* The licence of each bundled file: its Debian package's, or else one that lies beside it. */
#define _GNU_SOURCE /* For environ. */
#include <ctype.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "export.h"

#define COMMON "/usr/share/common-licenses/"
#define EACH_BUNDLED(each, folder)                                                                           \
    for (Bundled * (each) = (folder)->bundled; (each) < (folder)->bundled + (folder)->bundled_count; (each)++)

extern const unsigned char export_own_licence[];

/* Gives what a program prints, which the caller frees; or NULL if it printed nothing or is not installed. */
static char *output_of(const char *const *words) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return NULL;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child;
    bool started = posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    FILE *from = fdopen(ends[0], "r");
    char *text = NULL;
    if (from && getdelim(&text, &(size_t){0}, 0, from) < 0) {
        free(text);
        text = NULL;
    }
    (void)(from ? fclose(from) : close(ends[0]));
    if (started) (void)waitpid(child, NULL, 0);
    return text;
}

/* A package may know /usr/lib/x as /lib/x. */
static const char *without_usr(const char *path) {
    return strncmp(path, "/usr/", 5) == 0 ? path + 4 : path;
}

/* Each line of the answer is "PACKAGE[:ARCHITECTURE]: PATH". */
static void find_packages(Folder *folder) {
    const char *words[3 + 2 * MAX_BUNDLED] = {"dpkg-query", "--search"}, **word = words + 2;
    EACH_BUNDLED(each, folder) *word++ = each->source, *word++ = without_usr(each->source);
    char *answer = output_of(words), *rest = NULL;
    for (char *line = answer ? strtok_r(answer, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest)) {
        const char *path = strstr(line, ": /");
        if (!path || line + strcspn(line, " ") < path) continue;
        EACH_BUNDLED(each, folder)
        if (!each->package && strcmp(without_usr(each->source), without_usr(path + 2)) == 0)
            each->package = strndup(line, strcspn(line, ":"));
    }
    free(answer);
}

/* Gives lines of "PACKAGE SOURCE VERSION", with a line's end before each. */
static char *find_sources(Folder *folder) {
    const char *words[4 + MAX_BUNDLED] = {"dpkg-query", "--show",
                                          "--showformat=\\n${Package} ${source:Package} ${source:Version}"},
                          **word = words + 3;
    EACH_BUNDLED(each, folder) if (each->package) *word++ = each->package;
    return word > words + 3 ? output_of(words) : NULL;
}

/* Debian's files only point to the text of the common licences. */
static bool copy_common(const Folder *folder, const char *copyright) {
    FILE *file = fopen(copyright, "r");
    char *line = NULL;
    bool ok = true;
    for (size_t room = 0; ok && file && getline(&line, &room, file) >= 0;) {
        for (const char *at = line; ok && (at = strstr(at, COMMON)) != NULL;) {
            at += strlen(COMMON);
            int length = 0;
            while (isalnum((unsigned char)at[length]) || at[length] == '-' ||
                   (at[length] == '.' && isdigit((unsigned char)at[length + 1])))
                length++;
            char source[PATH_BYTES], name[PATH_BYTES];
            (void)snprintf(source, sizeof source, COMMON "%.*s", length, at);
            (void)snprintf(name, sizeof name, "licences/common-licenses/%.*s", length, at);
            if (length && access(source, R_OK) == 0 && !folder_has(folder, name))
                ok = folder_copy(folder, source, name, false);
        }
    }
    free(line);
    if (file) (void)fclose(file);
    return ok;
}

/* As a font or a sound font comes when it is downloaded. */
static bool find_beside(const char *source, char found[PATH_BYTES]) {
    static const char *const names[] = {"LICENSE", "LICENCE", "COPYING", "OFL", "License", "license"};
    for (size_t i = 0; i < 2 * sizeof names / sizeof *names; i++) {
        (void)snprintf(found, PATH_BYTES, "%.*s%s%s", (int)(base_name(source) - source), source, names[i / 2],
                       i % 2 ? ".txt" : "");
        if (access(found, R_OK) == 0) return true;
    }
    return false;
}

static bool add_licence(const Folder *folder, const Bundled *bundled, const char *sources, FILE *index) {
    char source[PATH_BYTES] = "", name[PATH_BYTES], key[PATH_BYTES];
    if (bundled->package)
        (void)snprintf(source, sizeof source, "/usr/share/doc/%s/copyright", bundled->package);
    if (access(source, R_OK) != 0 && !find_beside(bundled->source, source)) {
        (void)fprintf(index, "%s\tunknown\n", bundled->name);
        (void)fprintf(stderr,
                      "%s: warning: found no licence for this; add it to %s/licences before you ship\n",
                      bundled->source, folder->target);
        return true;
    }
    const char *owner = bundled->package ? bundled->package : base_name(bundled->name);
    (void)snprintf(name, sizeof name, "licences/%s.txt", owner);
    (void)snprintf(key, sizeof key, "\n%s ", owner);
    const char *line = sources ? strstr(sources, key) : NULL, *origin = line ? line + strlen(key) : "";
    (void)fprintf(index, "%s\t%s%s%.*s\n", bundled->name, base_name(name), line ? "\t" : "",
                  (int)strcspn(origin, "\n"), origin);
    return folder_has(folder, name) ||
           (folder_copy(folder, source, name, false) && copy_common(folder, source));
}

bool export_licences(Folder *folder) {
    FILE *index = folder_create(folder, "licences/README.txt", false);
    if (!index) return false;
    (void)fprintf(
        index,
        "This game runs on libgame %s, whose licence is in libgame.txt.\n\n"
        "The files below come with it, unchanged, and each may be replaced. After each stand its licence,\n"
        "and the source package and version that it was built from. Where a licence points to\n" COMMON
        ", that text is in common-licenses/.\n\n",
        gm_version());
    find_packages(folder);
    char *sources = find_sources(folder);
    bool ok = folder_write(folder, "licences/libgame.txt", export_own_licence, false);
    EACH_BUNDLED(each, folder) ok = ok && add_licence(folder, each, sources, index);
    free(sources);
    return folder_close(folder, index) && ok;
}
