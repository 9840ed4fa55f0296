/* The scripts of an object, a page or the game, handler by handler. Each change touches only its own lines,
 * and is one step of undo, unless it is within another. */
#ifndef EDIT_EVENT_SCRIPT_MODEL_H
#define EDIT_EVENT_SCRIPT_MODEL_H

#include "base/arena.h"
#include "tools/edit/project/project.h"

/* What stands in a <script> tag, or else a file. `owner` holds the tag, or names the file. */
typedef struct Script {
    Node owner, tag;
    File *file;
} Script;

typedef ARRAY(Script) Scripts;

bool node_takes_scripts(const Project *project, Node node);

/* Adds the owner's own, and then those of the prototypes that it is like, nearest first. */
bool scripts_of(Project *project, Node owner, Scripts *scripts);

/* The owner's first, which is made if it has none. After a failure its `owner` is 0. */
Script script_to_add_to(Project *project, Node owner);

/* Never NULL. */
const char *script_text(Project *project, Script script);
bool script_set_text(Project *project, Script script, const char *text);

typedef struct Handler {
    Script script; /* Its `owner` is a prototype, if the handler is inherited. */
    int32_t line;  /* In script_text(), from 1. */
    const char
        *header;      /* With single spaces and no colon: "on use key", "every 2 seconds", "function f(a)". */
    const char *body; /* Its lines, each ended by \n, without the indentation that all share. */
} Handler;

/* Zeroed it is empty. Its texts are its own, and last until handlers_free(). */
typedef struct Handlers {
    ARRAY(Handler) all;
    Arena arena;
} Handlers;

/* Adds those of scripts_of(), so the first with a header is the one that runs. */
bool handlers_of(Project *project, Node owner, Handlers *handlers);
const Handler *handlers_find(const Handlers *handlers, const char *header);
void handlers_free(Handlers *handlers);

/* Gives the owner's own handler that body, which is indented by fours from the margin. The handler is added
 * if there is none, and a body of NULL removes it. */
bool handler_set(Project *project, Node owner, const char *header, const char *body);

/* Replaces the first statement at any depth of the owner's own handler that begins with `beginning`, such as
 * "move player to ". If there is none, or `beginning` is NULL, the statement is added at the end, and so is
 * the handler. A statement of NULL removes it, and with it a handler that is left empty. */
bool handler_set_statement(Project *project, Node owner, const char *header, const char *beginning,
                           const char *statement);

/* How a script of `owner` names a page, spot, object or prototype: "door", or "door of cellar" if it must. It
 * is NULL for one with no name. */
const char *script_name_of(Project *project, Node owner, Node named, Arena *arena);

/* Opens the event editor at a handler. */
struct Editor;
void event_show_handler(struct Editor *editor, Node owner, const char *header);

#endif
