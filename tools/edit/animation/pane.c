/* The animation editor: an image's actions on one page, and an object's path on the other. */
#include <string.h>

#include "tools/edit/animation/animator.h"
#include "tools/edit/animation/paths.h"

enum { FRAMES_PAGE, PATH_PAGE };

typedef struct Halves {
    Editor *editor;
    gm_handle tabs;
    Animator *animator;
    Paths *paths;
    Node selected;
} Halves;

static bool shows_path(const Halves *halves) {
    return ui_index(halves->editor, halves->tabs) == PATH_PAGE;
}

static void refresh(void *state) {
    Halves *halves = state;
    Node selected = editor_current(halves->editor);
    if (selected != halves->selected && node_within(editor_project(halves->editor), selected, "image"))
        ui_set_number(halves->editor, halves->tabs, "value", FRAMES_PAGE);
    halves->selected = selected;
    if (shows_path(halves))
        paths_refresh(halves->paths);
    else
        animator_refresh(halves->animator);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    (void)widget;
    if (strcmp(event->name, "change") == 0) refresh(state);
}

static void close_pane(void *state) {
    Halves *halves = state;
    animator_close(halves->animator);
    paths_close(halves->paths);
    free(halves);
}

static void *open_pane(Editor *editor, gm_handle column) {
    Halves *halves = calloc(1, sizeof *halves);
    if (!halves) return NULL;
    halves->editor = editor;
    halves->tabs = ui_add(editor, column, "<tabs name='animation_halves' grow='1' padding='0' gap='0'/>");
    editor_listen(editor, halves->tabs, hear, halves);
    halves->animator =
        animator_open(editor, ui_add(editor, halves->tabs, "<column title='Frames' gap='0' padding='0'/>"));
    halves->paths =
        paths_open(editor, ui_add(editor, halves->tabs, "<column title='Path' gap='0' padding='0'/>"));
    if (halves->animator && halves->paths) return halves;
    close_pane(halves);
    return NULL;
}

static bool suits(const Project *project, Node node) {
    return node_within(project, node, "action");
}

static double advance(void *state, double seconds) {
    Halves *halves = state;
    return shows_path(halves) ? paths_advance(halves->paths, seconds)
                              : animator_advance(halves->animator, seconds);
}

static bool command(void *state, const char *name) {
    Halves *halves = state;
    return shows_path(halves) ? paths_command(halves->paths, name) : animator_command(halves->animator, name);
}

static const char *hint(void *state) {
    return shows_path(state) ? NULL
                             : "Choose an action, and click frames on the sheet to add them to its timeline.";
}

const Pane animation_pane = {
    .name = "animation",
    .title = "Animation",
    .open = open_pane,
    .close = close_pane,
    .suits = suits,
    .refresh = refresh,
    .advance = advance,
    .command = command,
    .hint = hint,
};
