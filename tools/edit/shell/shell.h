/* What the files of the application share. Panes see only editor.h and widgets.h. */
#ifndef EDIT_SHELL_SHELL_H
#define EDIT_SHELL_SHELL_H

#include <stdarg.h>
#include <string.h>

#include "base/table.h"
#include "tools/edit/shell/run.h"
#include "tools/edit/solving/solving.h"
#include "tools/edit/widgets.h"

enum { MOST_PANES = 16, ICON_POINTS = 16, DOCK_PAGES = 4 };

typedef struct Listening {
    gm_handle widget;
    Listener *listener;
    void *state;
} Listening;

typedef struct Dialog {
    gm_handle window, last_focus;
    void (*gone)(void *state);
    void *state;
} Dialog;

/* How far the project and the selection had got when something last showed them. */
typedef struct Seen {
    uint64_t project, selection;
} Seen;

typedef struct OpenPane {
    const Pane *pane;
    void *state;
    Seen seen;
} OpenPane;

/* A tag, a file, or with neither the heading of a group. */
typedef struct TreeRow {
    Node node;
    File *file;
    int32_t group, level;
} TreeRow;

typedef struct Tree {
    gm_handle widget, search;
    ARRAY(TreeRow) rows;
    Table opened; /* Of the branches that the author has opened or closed: 1 or 0, by key. */
    Seen seen;
    uint64_t hash; /* Of the rows on show. */
    char *wanted;  /* What is searched for, in lower case; or NULL. */
} Tree;

typedef struct PlayFault {
    Location at;
    char text[400];
} PlayFault;

typedef struct Playing {
    gm_handle game, view;
    Node page;
    double x, y;
    Buffer log;
    PlayFault faults[32];
    int32_t fault_count;
} Playing;

/* All that goes with the game that is open. Times are on the editor's clock, and 0 is never. */
typedef struct Workspace {
    Project *project;
    gm_handle widget, tabs;
    OpenPane panes[MOST_PANES], side;
    int32_t pane_count, front;
    int32_t greeted; /* The pane that the status bar is about. */
    int32_t fitting; /* The way in which the sides were last fitted to the window. */
    Nodes selection;
    Node last_page;                /* That the selection was on. */
    uint64_t selections, revision; /* How often that has changed; the project's, at the last turn. */
    Seen actions_seen;
    Tree tree;
    Playing playing;
    Solving solving;
    Replaying replaying;
    ARRAY(Location) problems;
    double check_at, keep_at, notice_at;
    double dock_heights[DOCK_PAGES];
    File *contested; /* One that has changed here and outside, while the author is asked. */
    char adding[16]; /* The tag whose name is being asked for. */
} Workspace;

struct Editor {
    gm_engine *engine;
    gm_handle window, frame, status, welcome, icons;
    ARRAY(Listening) listenings;
    ARRAY(Dialog) dialogs;
    Workspace work;
    double now;
    char *failure, *font;
    char *last_folder; /* Of the file dialog. */
    int32_t card;      /* The template that is chosen. */
    Buffer recent;     /* The games that are offered beside it. */
    struct {
        void (*then)(Editor *editor, const char *path);
        char *path;
    } leaving; /* What waits for the author to save. */
    bool said; /* Something has been put in the status bar in this turn. */
    bool over;
};

/* panes.c: the tabs, ending with NULL; and what stands beside them. */
extern const Pane *const panes[], *const side_pane;

/* widgets.c */
bool ui_did(Editor *editor, gm_status status);
gm_handle ui_child(Editor *editor, gm_handle widget, int32_t index); /* Or 0. */
gm_handle ui_focused(Editor *editor);
uint32_t style_color(gm_engine *engine, gm_handle widget, const char *name);
char *text_of_format(const char *format, va_list arguments); /* To free(), or NULL. */

/* app.c */
void editor_fail(Editor *editor, const char *why);
void editor_warn(Editor *editor, const char *text);

/* icon_kinds.c */
gm_status icon_kinds_define(gm_engine *engine);

/* listeners.c */
void listeners_tell(Editor *editor, const gm_event *event);

/* workspace.c. A game that will not open leaves the last one as it was. */
bool workspace_open(Editor *editor, const char *path, char *why);
void workspace_close(Editor *editor);
double workspace_turn(Editor *editor, double seconds);
/* "project" is the tree, and "side" the inspector. */
void workspace_show_side(Editor *editor, const char *name, bool shown);
void workspace_bring(Editor *editor, int32_t pane);
OpenPane *workspace_front(Editor *editor); /* Or NULL. */

/* A copy to free, and a search in it. */
Nodes selection_sorted(const Editor *editor);

/* True, once, after the project or the selection has changed. */
bool workspace_has_news(const Editor *editor, Seen *seen);

/* actions.c. The last is false if no action has that key. */
void actions_add_menus(Editor *editor, gm_handle menubar);
void actions_add_tools(Editor *editor, gm_handle row);
void actions_add_commands(Editor *editor, gm_handle menu, const char *prefix, const char *names);
void actions_refresh(Editor *editor);
bool actions_do(Editor *editor, const char *name);
bool actions_take_key(Editor *editor, const char *key, const char *modifiers);

/* tags.c: what is done to the selected tags, by the name of the action. */
void tags_copy(Editor *editor, const char *action);
void tags_paste(Editor *editor, const char *action);
void tags_duplicate(Editor *editor, const char *action);
void tags_delete(Editor *editor, const char *action);
void tags_add(Editor *editor, const char *action);

/* In whole pixels. */
void page_middle(Editor *editor, Node page, double at[2]);

/* tree.c */
void tree_open(Editor *editor, gm_handle column);
void tree_close(Editor *editor);
void tree_refresh(Editor *editor);

/* dialogs.c. The first is true for an event that has closed the dialog in front. */
bool dialogs_hear(Editor *editor, const char *widget, const gm_event *event);
void dialog_add_buttons(Editor *editor, gm_handle parent, const char *agree);
void dialogs_close_all(Editor *editor);

/* As editor_ask_choice(), but it can only be closed by a choice. */
void dialog_insist(Editor *editor, const char *title, const char *question, const char *choices, Answer *then,
                   void *state);

/* file_dialog.c: for a folder, which need not be there yet; and for a game, as its folder or its file. */
void dialog_ask_folder(Editor *editor, const char *title, Answer *then, void *state);
void dialog_ask_game(Editor *editor, Answer *then, void *state);

/* paths.c */
bool path_is_folder(const char *path);
bool path_holds_game(const char *folder);

/* From the root, with `~`, `.` and `..` worked out. `folder` is where a relative path starts, or NULL. */
void path_resolve(Buffer *whole, const char *folder, const char *path);

/* recent.c: the games last opened, the latest first, as lines. */
void recent_read(Buffer *lines);
void recent_add(const char *game);

/* welcome.c. `folder` is for a new game, or NULL. */
void welcome_show(Editor *editor, const char *folder);
void welcome_hide(Editor *editor);

/* keeping.c: saving, and all that keeps changes from being lost. */
bool keeping_save(Editor *editor);
void keeping_open(Editor *editor, const char *path);
void keeping_quit(Editor *editor);
void keeping_offer_recovery(Editor *editor);
void keeping_turn(Editor *editor);

/* Calls `then` once unsaved changes have been saved or given up. */
void keeping_before_leaving(Editor *editor, void (*then)(Editor *editor, const char *path), const char *path);

/* dock.c */
void dock_open(Editor *editor, gm_handle column);
void dock_show(Editor *editor,
               const char *page);              /* "problems", "game", "solver" or "chart"; NULL hides it. */
void dock_enlarge(Editor *editor, bool large); /* A large one hides the editors. */
bool dock_shows(Editor *editor, const char *page);

/* problems.c */
void problems_open(Editor *editor, gm_handle parent);
void problems_check(Editor *editor);
void problems_go_to(Editor *editor, Location at, bool as_text);
void problems_go_to_next(Editor *editor);

/* playing.c */
void playing_open(Editor *editor, gm_handle parent);
void playing_from_here(Editor *editor);
void playing_restart(Editor *editor);
void playing_stop(Editor *editor);
void playing_hear(Editor *editor, const gm_event *event);
void playing_turn(Editor *editor);
void playing_note(Editor *editor, const char *lead, const char *line); /* In what has happened. */

/* The file that the first `length` bytes of a path mean, or NULL. */
File *playing_file_named(Project *project, const char *path, size_t length);

/* Reads "FILE:LINE:COLUMN: cause", where the file's name may hold colons, and gives the cause. */
const char *playing_read_fault(Project *project, const char *text, Location *at);

#endif
