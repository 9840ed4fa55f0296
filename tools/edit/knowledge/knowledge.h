/* What a project's names mean, and where each is used. It knows no widgets. */
#ifndef EDIT_KNOWLEDGE_KNOWLEDGE_H
#define EDIT_KNOWLEDGE_KNOWLEDGE_H

#include <libgame-tools/language.h>

#include "base/arena.h"
#include "tools/edit/project/project.h"

/* An object's tag, or the kind of a prototype. */
const char *know_kind(const Project *project, Node node);

/* Changes that, as a step of undo, and takes away the attributes that the new kind lacks. */
bool know_set_kind(Project *project, Node node, const char *kind);

/* The prototype that a tag is like, or 0; and its own <param> of that name. */
Node know_prototype(const Project *project, Node node);
Node know_own_param(const Project *project, Node node, const char *name);

/* That, or else the nearest of its prototypes'. */
Node know_param(const Project *project, Node node, const char *name);

/* gmt_attributes() and gmt_attribute_named(), for a tag of the project. */
int32_t know_attributes(const Project *project, Node node, gmt_attribute *attributes, int32_t room);
bool know_attribute(const Project *project, Node node, const char *name, gmt_attribute *attribute);

/* Whether scripts read that name after a dot as a property of the kind; with NULL, of any. */
bool know_has_property(const char *kind, const char *name);

/* Whether the engine has a message, a function, a ground or (for a parameter) a property of that name. */
bool know_is_built_in(gmt_sort sort, const char *name);

/* Zeroed is empty. */
typedef struct Names {
    ARRAY(const char *) list;
    Arena arena;
} Names;

/* Adds the names of that sort as the script or an attribute of `from` would write them, such as "door of
 * cellar": those of its page first. Actions are those of `from`, if it has an image, or else all. */
bool know_names(Project *project, gmt_sort sort, Node from, Names *names);
void names_free(Names *names);

/* The tag that such a name means there, or 0. */
Node know_meaning(Project *project, gmt_sort sort, const char *name, Node from);

/* A name, where it is written. */
typedef struct Use {
    const char *name;
    gmt_sort sort; /* GMT_OBJECT for all of that set. */
    gmt_role role;
    Node target;   /* What it means; 0 for a message, a parameter or a function, or if that is not known. */
    Node receiver; /* To whom a message is sent, if that is known. */
    Node node;     /* The tag that it stands in, or that names its file. */
    Node owner;    /* The object, page or game that holds that tag, or is it. */
    const char *attribute; /* NULL in the tag's text or its file. */
    File *file;            /* A script file or a map; NULL in markup. */
    int32_t start, end;    /* In bytes of the attribute's value, node_text() or file_text(). */
    const char *handler;   /* Such as "on click", or "". */
    const char *line;      /* The line or the attribute, to show. */
    bool is_sure_of_page;  /* It would mean the same if another page had that name too. */
    bool may_be_hidden;    /* While renaming: a local has the new name there. */
    bool doubtful;         /* It may mean something else, so renaming leaves it. */
} Use;

typedef struct Uses {
    ARRAY(Use) list;
    Arena arena;
} Uses;

/* Adds every use of a name, or with NULL of every name of that sort; definitions too. It reads the scripts
 * that hold the name, so keep the result until project_revision() changes. */
bool know_uses(Project *project, gmt_sort sort, const char *name, Uses *uses);

/* Adds the uses of what a tag defines, but not its definition. */
bool know_uses_of(Project *project, Node node, Uses *uses);
void uses_free(Uses *uses);

/* Makes one of the uses that stand at one place of a shared file. It puts them in the order of the text. */
void uses_merge(Uses *uses);

Location use_location(Project *project, const Use *use);

/* What can be renamed: a tag; or with no tag, all the messages, parameters, functions or actions of a name.
 */
typedef struct Subject {
    Node node;
    gmt_sort sort;
    const char *name;
} Subject;

/* Its `name` is NULL if the tag has none. */
Subject know_subject(const Project *project, Node node);

/* Adds the uses of a subject, with its definitions. */
bool know_uses_of_subject(Project *project, Subject subject, Uses *uses);

typedef struct Renaming {
    int32_t changed;
    Uses left;     /* What may be uses, and were not changed. */
    char why[256]; /* After a failure. */
} Renaming;

/* Renames it and all its uses, as one step of undo. `keep_saves` adds was="..." where the tag takes that. A
 * tag with no name is given one. Afterwards, free `left`. */
bool know_rename(Project *project, Subject subject, const char *name, bool keep_saves, Renaming *renaming);

/* Gives the new name to one that was left, and takes it off the list. False, with project_error(), if the
 * project would not change. */
bool know_rename_left(Project *project, Uses *left, int32_t index, const char *name);

#endif
