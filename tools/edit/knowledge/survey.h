/* One search of a project for uses. */
#ifndef EDIT_KNOWLEDGE_SURVEY_H
#define EDIT_KNOWLEDGE_SURVEY_H

#include "base/table.h"
#include "tools/edit/knowledge/knowledge.h"

enum { MOST_LIKENESSES = 64 };

/* A page, a spot, an object or a prototype, among those of its name. */
typedef struct Namesake {
    Node node; /* 0 for one that a map defines. */
    Node page;
    bool is_copied;   /* A prototype carries it, so only `has`, `is` and the like can name it. */
    int32_t previous; /* Or NONE. */
} Namesake;

typedef struct Survey {
    Project *project;
    gmt_sort sort;
    const char *name; /* Or NULL for all. */
    Uses *uses;
    const char *wish; /* The name that it is to get, or NULL. */

    ARRAY(Namesake) namesakes;
    Table last_namesakes, read_files;
    Nodes actions;
    ARRAY(const char *) usages, locals;
    Arena arena;
    bool failed;
} Survey;

/* names.c */

/* GMT_OBJECT for all of that set. */
gmt_sort sort_set(gmt_sort sort);

/* The tag that defines names of that sort, or NULL; and the other way, or GMT_VALUE. */
const char *sort_tag(gmt_sort sort);
gmt_sort sort_defined_by(const Project *project, Node node);

/* Every tag in turn, from the root; and then 0. */
Node node_after(const Project *project, Node node);

/* Where its scripts look first for a name. A prototype has no page, wherever it is written. */
Node node_home(const Project *project, Node node);
Node node_owner(const Project *project, Node node);

/* The first <action> of that name in what an object shows, or in an image. */
Node node_action(const Project *project, Node node, const char *name);

/* uses.c */
bool survey_run(Survey *survey);
bool survey_wants(const Survey *survey, gmt_sort sort, const char *start, size_t length);

/* Completes a use, whose `start` and `end` are in `text`, and keeps it. */
void survey_add(Survey *survey, Use use, const char *text);
const char *survey_copy(Survey *survey, const char *start, size_t length);

/* Keeps, of those from `first` on, what may mean the subject. */
void uses_narrow(const Project *project, Subject subject, Uses *uses, int32_t first);

/* meanings.c. Each sets the use's target, and whether it is doubtful. */
void survey_note_namesake(Survey *survey, const char *name, Namesake namesake);
bool survey_is_used_once(const Survey *survey, const char *name);
void survey_resolve(Survey *survey, Use *use, gmt_sort sort, const char *page);
void survey_resolve_action(Survey *survey, Use *use, Node who);

/* scripts.c. `where` has the node, and the attribute or file. */
void survey_script(Survey *survey, Use where, const char *text, gmt_form form);

/* maps.c. The first comes before all names are resolved. */
void survey_map_objects(Survey *survey, Node page);
void survey_map(Survey *survey, Node page);

#endif
