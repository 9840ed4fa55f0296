/* The application, as its panes see it. A new editor is a file that defines a Pane, and a row in panes.c. */
#ifndef EDIT_EDITOR_H
#define EDIT_EDITOR_H

#include "tools/edit/common.h"
#include "tools/edit/project/preview.h"

typedef struct Editor Editor;

/* One of the six editors. It shows the project and keeps none of it, so undo needs nothing of it. Its
 * widgets' names begin with its own, as in "scene_stage". All but `open` may be NULL. */
typedef struct Pane {
    const char *name, *title;

    /* Adds its widgets to a column, and gives its state; NULL after a failure. */
    void *(*open)(Editor *editor, gm_handle column);
    void (*close)(void *state);

    /* Whether it is the one to open such a tag in. */
    bool (*suits)(const Project *project, Node node);

    /* Brings it up to date: once a turn, while it is in front, if the project or the selection has changed.
     */
    void (*refresh)(void *state);

    /* Once a turn while it is in front. It gives the seconds until it wants another, or -1. */
    double (*advance)(void *state, double seconds);

    /* "cut", "copy", "paste", "duplicate", "delete", "select_all", "rename", "find_uses", "zoom_in",
     * "zoom_out" or "zoom_fit". False leaves it to the application, which acts on the selected tags.
     * The event editor also gets those of finder_command(). */
    bool (*command)(void *state, const char *name);

    /* A file was dropped at that pixel of the window. False leaves it to be imported. */
    bool (*drop)(void *state, const char *path, int32_t x, int32_t y);

    /* Shows a place in a file, if it can. */
    bool (*reveal)(void *state, Location location);

    /* Another pane comes to the front. */
    void (*leave)(void *state);

    /* For the status bar, when it comes to the front. */
    const char *(*hint)(void *state);
} Pane;

extern const Pane image_pane, scene_pane, item_pane, animation_pane, character_pane, event_pane;

gm_engine *editor_engine(const Editor *editor);
gm_handle editor_window(const Editor *editor);
Project *editor_project(const Editor *editor);

/* Has a function hear the events of a widget and all within it. The nearest such widget's hears, and gets
 * the name of the widget that the event is from. It ends when the widget is destroyed. */
typedef void Listener(void *state, const char *widget, const gm_event *event);
void editor_listen(Editor *editor, gm_handle widget, Listener *listener, void *state);

/* One selection serves the tree, the inspector and all panes. The first is the current tag, or 0. */
const Node *editor_selection(const Editor *editor, int32_t *count);
Node editor_current(const Editor *editor);
void editor_select(Editor *editor, const Node *nodes, int32_t count);

/* Selects a tag, and brings that pane to the front; or with NULL, the one that suits it. */
void editor_show(Editor *editor, Node node, const Pane *pane);
void editor_reveal(Editor *editor, Location location);

/* Between tags on the clipboard, which can so be pasted into a text editor too. */
#define BETWEEN_CLIPS "\n<!-- and -->\n"

/* Says something in the status bar. */
void editor_say(Editor *editor, const char *format, ...);

/* Gives `done` back, and if it is false shows project_error(). */
bool editor_check(Editor *editor, bool done);

/* Modal dialogs. `then` is called only if the author agrees. `endings` is such as "png|bmp", or NULL.
 * `choices` is such as "Save|Discard", of which the first is the default; Cancel is added. */
typedef void Answer(void *state, const char *text);
void editor_ask_file(Editor *editor, const char *title, const char *endings, Answer *then, void *state);
/* The same, but several can be chosen, and `then` is called for each. */
void editor_ask_files(Editor *editor, const char *title, const char *endings, Answer *then, void *state);
void editor_ask_text(Editor *editor, const char *title, const char *first, Answer *then, void *state);
void editor_ask_choice(Editor *editor, const char *question, const char *choices, Answer *then, void *state);

/* A modal window that the caller fills, and listens to by what it puts in. It goes when it
 * is closed, as by Escape or a button named "dialog_cancel", and then `gone`, which may be NULL, is called.
 */
gm_handle editor_open_dialog(Editor *editor, const char *title, void (*gone)(void *state), void *state);
void editor_close_dialog(Editor *editor, gm_handle window);

/* Says something that the author must not miss, in a dialog. */
void editor_alert(Editor *editor, const char *title, const char *text);

/* Plays the project as it is in the dock, with the player at that point of a page; with no page, from the
 * start. */
void editor_play(Editor *editor, Node page, double x, double y);

#endif
