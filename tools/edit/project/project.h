/* A game's files as the editors hold them. The text is the truth: nodes are a way to read it, and each edit
 * is the least change to it. Nothing reaches the disk before project_save(). It knows no widgets. */
#ifndef EDIT_PROJECT_PROJECT_H
#define EDIT_PROJECT_PROJECT_H

#include <libgame/libgame.h>

#include "base/array.h"
#include "base/error.h"

typedef struct Project Project;

/* Markup, a script, a map, a translation or a picture. It lasts as long as its project. */
typedef struct File File;

/* A tag, or 0 for none. It names the same tag across edits, undo and redo. Every call takes one that is 0 or
 * gone, and then gives nothing or fails. Text that a call gives lasts until the next change. */
typedef uint32_t Node;
typedef ARRAY(Node) Nodes;

/* `path` is a game's folder or its first file. Files with faults open too. NULL after writing why not. */
Project *project_open(gm_engine *engine, const char *path, char *why, size_t room);
void project_close(Project *project);
const char *project_folder(const Project *project);
gm_engine *project_engine(const Project *project);

/* Why the last call failed, for the author. */
const char *project_error(const Project *project);

/* It grows with every change, also by undo or from outside. */
uint64_t project_revision(const Project *project);

/* Reading. An <include> stands for its file's children, as it does for the engine. */

Node project_root(const Project *project);
bool node_exists(const Project *project, Node node);
const char *node_tag(const Project *project, Node node); /* In lower case, or "". */
bool node_is(const Project *project, Node node, const char *tag);
bool node_is_object(const Project *project, Node node); /* A thing, an item, a character and so on. */
Node node_parent(const Project *project, Node node);
Node node_first(const Project *project, Node node);
Node node_next(const Project *project, Node node);
Node node_child(const Project *project, Node node, const char *tag);  /* The first. */
Node node_within(const Project *project, Node node, const char *tag); /* Itself or the nearest holder. */

/* The value, unescaped, or NULL. The second looks in the prototypes that it is `like` too; `from` may be
 * NULL. */
const char *node_get(const Project *project, Node node, const char *name);
const char *node_inherited(const Project *project, Node node, const char *name, Node *from);

/* Reads up to `most` numbers of node_inherited(), and gives how many. */
int32_t node_numbers(const Project *project, Node node, const char *name, double *numbers, int32_t most);

/* The name of each attribute in turn, and then NULL. */
const char *node_attribute(const Project *project, Node node, int32_t index);

/* What stands in a <script> or a <walk>, without the indentation that all its lines share, and without
 * the blank ends of its tags' own lines. Each line ends in \n, unless the end tag is on it. */
const char *node_text(Project *project, Node node);

/* Its name, or else its title or tag. */
const char *node_label(const Project *project, Node node);

/* Its markup, without its indentation, as for the clipboard. Paths in it lead from the game's folder. */
const char *node_markup(Project *project, Node node);

/* Lines and columns count from 1, as in faults. */
typedef struct Location {
    File *file;
    int32_t line, column;
} Location;

Location node_location(const Project *project, Node node);

/* Where node_text() begins. */
Location node_text_location(const Project *project, Node node);

/* The innermost tag there; for a script file, the first that names it. */
Node project_node_at(const Project *project, Location location);

/* `tag` is "image", "sound", "font" or "ground"; or NULL for pages, prototypes, spots and objects, which are
 * looked for on `page` first. It searches nothing but the tags of that name. */
Node project_find(const Project *project, const char *tag, const char *name, Node page);

/* Adds all with that tag, in order. */
bool project_list(const Project *project, const char *tag, Nodes *nodes);

/* A valid name like `wish`, such as "door_2", that project_find() finds nowhere. It lasts until the next
 * call. */
const char *project_fresh_name(Project *project, const char *tag, const char *wish);

/* Changing. Each call is a step of undo, unless it is between these two, which nest. If any call between them
 * fails, all are taken back, and the end is false. A step with the same `merge` as the last joins it, as in a
 * drag or typing, until project_seal(). `merge` may be NULL. */
void project_begin(Project *project, const char *label, const char *merge);
bool project_end(Project *project);
void project_seal(Project *project);

/* Fails the open step, if there is one, and sets project_error(). It is false. */
bool project_refuse(Project *project, const char *format, ...) PRINTF_LIKE(2, 3);

/* NULL takes the attribute away. The value that it has already changes nothing. */
bool node_set(Project *project, Node node, const char *name, const char *value);
bool node_set_numbers(Project *project, Node node, const char *name, const double *numbers, int32_t count);
bool node_set_tag(Project *project, Node node, const char *tag);
bool node_set_text(Project *project, Node node, const char *text); /* Only lines that differ are touched. */

/* Adds a tag before `before`, or with 0 after the last of its sort, in that one's file and indented like it.
 * `attributes` has names and values in turn, and then NULL. Paths are given as `parent` would write them. */
Node node_add(Project *project, Node parent, Node before, const char *tag, const char *const *attributes);

/* The same for one tag of markup with all that it holds. */
Node node_add_markup(Project *project, Node parent, Node before, const char *markup);
bool node_remove(Project *project, Node node);
bool node_move(Project *project, Node node, Node parent, Node before);

/* Each label is NULL when there is no such step. */
const char *project_undo_label(const Project *project);
const char *project_redo_label(const Project *project);
bool project_undo(Project *project);
bool project_redo(Project *project);

/* Files. A name leads from the game's folder, with slashes. */

/* Finds and reads one. With `create`, one that is missing is made empty, which is a change. */
File *project_file(Project *project, const char *name, bool create);

/* The file that an attribute of a tag names, and the other way: how that tag would write its name. */
File *node_file(Project *project, Node node, const char *attribute);
const char *node_path_to(Project *project, Node node, const File *file);

/* Each file that has been read or made, and then NULL. Markup and scripts are read at the start. */
File *project_file_at(const Project *project, int32_t index);

/* A name like `wish` that no file has. It lasts until the next call. */
const char *project_fresh_file_name(Project *project, const char *wish);

/* Copies a file from anywhere into `folder` of the game. One that lies in the game already is only found. */
File *project_import(Project *project, const char *path, const char *folder);

const char *file_name(const File *file);
uint64_t file_revision(const File *file);
bool file_is_changed(const File *file);

/* UTF-8 with \n, whatever is on the disk; NULL if it is not text. */
const char *file_text(Project *project, File *file);
const uint8_t *file_bytes(Project *project, File *file, size_t *size);

/* Offsets are in bytes of file_text(). Text that the file's encoding cannot hold is refused. */
bool file_replace(Project *project, File *file, size_t start, size_t end, const char *text);
bool file_set_text(Project *project, File *file, const char *text); /* Only lines that differ are touched. */
bool file_set_bytes(Project *project, File *file, const void *bytes, size_t size);

/* A new handle to a picture file as it is now, or 0; and the other way, as PNG. */
gm_handle file_picture(Project *project, File *file);
bool file_set_picture(Project *project, File *file, gm_handle picture);

/* The disk. */

bool project_is_changed(const Project *project);

/* Replaces each changed file atomically, once all have been written. */
bool project_save(Project *project);

/* Takes in files that have changed outside, as a step of undo. It gives one that has changes here too, which
 * waits for project_settle(); or NULL. */
File *project_notice(Project *project);
bool project_settle(Project *project, File *file, bool keep_ours);

/* Unsaved changes are kept outside the game, against a crash, until they are saved or forgotten. */
bool project_keep_recovery(Project *project);
bool project_has_recovery(const Project *project);
bool project_recover(Project *project);
void project_forget_recovery(Project *project);

#endif
