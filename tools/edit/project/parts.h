/* What the files of this folder share.
 *
 * Well-formed markup is held as a tree whose pieces, written out in order, are its very text; so an edit
 * costs the same however long its file is. Whatever undo must take back is changed only through history.c. */
#ifndef EDIT_PROJECT_PARTS_H
#define EDIT_PROJECT_PARTS_H

#include <libgame-tools/sources.h>
#include <string.h>

#include "base/arena.h"
#include "base/buffer.h"
#include "base/table.h"
#include "tools/edit/project/project.h"

#define BLANKS " \t\n"

/* A start tag, in one block of memory that never changes. */
typedef struct Head {
    const char *text, *tag;
    int32_t count;
    const char *pairs[]; /* Names and unescaped values in turn. */
} Head;

typedef struct Element Element;
struct Element {
    Head *head;        /* NULL for the top of a file, whose child is the root. */
    Buffer lead;       /* What stands between it and the tag before. */
    Buffer tail, stop; /* What follows its last child, and its end tag. */
    Element *parent, *first, *last, *next, *previous;

    /* These are worked out from the rest. */
    Node node;
    File *file;   /* That it is the top of, or that it includes. */
    bool widened; /* It was written as <tag/> until it was given a child. */
    Location from, inside, to;
    Buffer shown[2]; /* What node_text() and node_markup() last gave. */
    uint64_t shown_at[2];
};

typedef ARRAY(Element *) Elements;

/* A file's bytes as they were read or given, and what they say. It is counted, and never changes. */
typedef struct Original {
    int32_t owners;
    char *text; /* NULL if it is not text. */
    gmt_encoding encoding;
    size_t size;
    uint8_t *bytes;
} Original;

struct File {
    Project *project;
    const char *name;
    gmt_encoding inherited;
    Original *original; /* Unchanged lines keep its bytes. NULL while there is no such file. */
    Element *top;       /* The last tree that was well-formed, or NULL. */
    Element *tree;      /* The same while that is the text; otherwise NULL, and `flat` is. */
    Buffer flat;
    uint64_t revision;
    bool has_history;

    /* Only where its lines end in more than one way: a letter for each line, and its text as the open step
     * found it, from which to tell which line has become which. */
    Buffer ends, before;
    bool has_before;

    Original *disk;
    uint64_t stamp;
    bool was_on_disk, made; /* By another's doing; or by saving alone. */
    bool in_conflict;       /* It has changed both here and outside. */

    Buffer text, bytes;
    Elements in_order;
    uint64_t text_at, bytes_at, located_at, laid_at; /* The revisions that those were worked out for. */
    const Element *includer;                         /* The first. */
    int32_t inclusions;
    Node namer; /* The first tag that names it. */
    uint64_t namer_at;
};

/* What a Node names. In a file that is included again, a tag has another, by way of that <include>. */
typedef struct Seat {
    Element *element;
    Node via;
} Seat;

typedef ARRAY(struct Change) Changes;

typedef struct Step {
    const char *label;
    Changes changes;
} Step;

typedef struct History {
    ARRAY(Step) steps;
    int32_t done, depth;
    Step open;
    Buffer merge, last_merge;
    bool failed;
    bool quiet; /* A file is being read for the first time, which is no change. */
} History;

typedef struct Naming {
    Node node;
    int32_t next, last;
} Naming;

/* What is worked out from all files together. It may name what has since gone, but misses nothing. */
typedef struct Index {
    bool fresh;
    Table names; /* Into `namings`. */
    ARRAY(Naming) namings;
    Table counts; /* The last number that each name was given in the open step. */
} Index;

struct Project {
    gm_engine *engine;
    gmt_folder *folder;
    Buffer error;
    uint64_t revision;
    ARRAY(File *) files, listed; /* The first is the game's. */
    uint64_t listed_at;
    Table paths;
    ARRAY(Seat) seats;
    Table aliases;
    Index index;
    History history;
    Arena arena;
    ARRAY(const char *) kept;
    Table kept_keys;
    struct Preview *preview;
    Original *recovery; /* What a crash left, until it is taken up or forgotten. */
    bool owns_recovery;
    uint64_t recovery_at;
};

/* project.c. The first three are false. */
bool project_fail(Project *project, const char *format, ...) PRINTF_LIKE(2, 3);
bool project_fail_memory(Project *project);
bool project_fail_engine(Project *project);

/* A copy that lasts as long as the project. NULL after an error. */
const char *project_keep(Project *project, const char *text);

/* history.c */

/* A call that changes anything is `history_open(...) && work`, passed to history_close(). */
bool history_open(Project *project, const char *label);
bool history_close(Project *project, bool ok);

bool history_set_text(File *file, Buffer *slot, const char *text);
bool history_trade(File *file, Buffer *a, Buffer *b);
bool history_link(File *file, Element **slot, Element *element);

/* These take over what they are given, even if they fail; which NULL for a head makes them do. */
bool history_set_head(File *file, Element *element, Head *head);
bool history_set_original(File *file, Original *original);
void history_free(History *history);

/* elements.c */

Head *head_make(const char *text, size_t length, const char *tag, const char *const *pairs, int32_t count);
const char *head_get(const Head *head, const char *name);

/* A tree that is nobody's yet. NULL, with the engine's error, if the text is not well-formed. */
Element *element_parse(Project *project, const char *name, const char *text);
void element_free(Element *element);
void element_free_all(Element *element);

/* Gives it and all in it to the project; or frees them. */
bool element_adopt(Project *project, Element *element);

/* The one after it in the text, within `top`. */
Element *element_after(const Element *element, const Element *top);
File *element_file(const Element *element);
void element_write(Buffer *out, const Element *element);
bool element_locate_all(File *file);

static inline bool element_has_tag(const Element *element, const char *tag) {
    return element->head && strcmp(element->head->tag, tag) == 0;
}

/* graft.c: makes a file's tree into another, which it takes over, keeping each tag that is still there. */
bool element_graft(File *file, Element *top);

/* nodes.c */

/* NULL for one that is 0 or gone. The second says why, and refuses a file that is not well-formed too. */
Element *node_element(const Project *project, Node node);
Element *node_to_change(Project *project, Node node);
Node node_last(const Project *project, Node node);
Node node_previous(const Project *project, Node node);

/* The one after it, and what it holds first, within `top`. */
Node node_onward(const Project *project, Node node, Node top);

/* names.c */
void index_refresh(const Project *project);

/* After a change to a tag; `deep`, to all that it holds. */
void index_note(Project *project, Element *element, bool deep);
bool element_has_include(const Element *element);

/* Whether it is included more than once, or lies in a file that is. */
bool file_is_repeated(const File *file);
void index_free(Index *index);

/* attributes.c */

/* Its start tag as <tag>, or as <tag/>. */
bool element_widen(File *file, Element *element);
bool element_narrow(File *file, Element *element);
bool head_add_attribute(File *file, Buffer *out, const char *name, const char *value);
bool head_check_name(Project *project, const char *name);

/* Makes the paths in a tag and all that it holds, which lead from one file, lead from `file`. With a
 * `fallback`, one that leads nowhere is taken to lead from that. */
bool element_rebase(File *file, Element *element, const File *from, const File *fallback);

/* spacing.c */

/* `indented` is how its own line was, which what it holds has been written to suit. */
bool element_attach(File *file, Element *element, Element *parent, Element *previous, const char *indented);
bool element_detach(File *file, Element *element);
bool element_shift(File *file, Element *element, const char *from, const char *to);

/* The blanks that begin its line. */
void element_indent(Buffer *out, const Element *element);
void element_inner_indent(Buffer *out, const Element *element);

/* structure.c: adds what defines a file's entities. */
void file_add_prolog(Buffer *out, const File *file);

/* files.c */

/* NULL after an error. */
Original *original_copy(File *file, const void *bytes, size_t size);
Original *original_retain(Original *original);
void original_release(Original *original);

/* Finds a file, and reads it if it is there. */
File *file_reach(Project *project, const File *holder, const char *written);
const char *file_path(File *file);
bool file_read_disk(File *file, Original **original, uint64_t *stamp);

/* Reads one that has come since it was first looked for, unless undo knows of it. */
bool file_catch_up(File *file);
void file_add_path(Buffer *out, const File *from, const char *name);
void file_free(File *file);

/* contents.c. The first takes over the original, which is NULL for no file. */
bool file_take_original(File *file, Original *original);
bool file_holds(File *file, const Original *original);

/* encoding.c */

/* Whether a file that begins with `start` can hold the text. The second says why not. */
bool encoding_holds(const File *file, const char *start, const char *text);
bool encoding_check(File *file, const char *start, const char *text);
bool encoding_write(const File *file, const char *text, Buffer *out);

/* These keep a file's `ends` true: for a new original, before each change, and as a step ends. */
bool encoding_take_ends(File *file);
void encoding_expect_change(File *file);
bool encoding_follow_ends(File *file);

/* Adds text with every line end as \n. */
void encoding_add_plain(Buffer *out, const char *text);

/* preview.c, recovery.c */
void preview_free(Project *project);
void recovery_find(Project *project);
void recovery_drop_own(Project *project);

#endif
