/* What the readers of a game's markup share. Loading goes in passes, so that order in the files never
 * matters: includes, the shape of the tags, grounds, sounds, images, prototypes, pages, the player.
 *
 * One slip gives one fault. A place is blamed once, and what depends on a faulty definition stays silent. */
#ifndef LOAD_LOADER_H
#define LOAD_LOADER_H

#include <string.h>

#include "base/limits.h"
#include "load/load.h"
#include "markup/markup.h"
#include "world/kind.h"

enum {
    MAX_INCLUDE_DEPTH = 32,
    MAX_REPEATED_BYTES = 16 << 20,  /* Of markup that is included for a second time or more. */
    MAX_EXPANDED_BYTES = 512 << 20, /* Of memory for what `like` copies and for ranges of frames. */
};

typedef enum Progress { WAITING, STARTED, BUILT, BROKEN } Progress;

/* An image or a prototype, at the index that it has in the game. */
typedef struct Definition {
    const Element *element;
    Progress progress;
} Definition;

typedef ARRAY(Definition) Definitions;

/* One use of a name in the set that pages, spots, objects and prototypes share. */
typedef struct Name {
    const Element *element;
    int32_t page;     /* Within which it must be unique, or NONE for the whole game. */
    int32_t object;   /* Its index in the game's objects, or NONE. */
    int32_t previous; /* The same name's use on an earlier page, or NONE. */
} Name;

typedef struct Loader {
    const Loading *loading;
    GameDef *game;
    Arena scratch; /* The markup, and all else that ends with loading. */
    Definitions images, prototypes;
    ARRAY(Name) names;
    Table font_names;
    Table game_names; /* Of the pages and of what is nowhere, which a map's objects keep clear of. */
    Table last_names; /* Into `names`. */
    ARRAY(struct Program *) script_files; /* NULL for one that could not be read. */
    ARRAY(Attribute) mentions; /* Attributes that name objects, to be checked once all are known. */
    Table script_keys;         /* From a FileKey into `script_files`. */
    Table blamed;              /* Places. */
    Table excused;             /* Names that markup which was passed over may have defined. */
    bool incomplete;           /* A file was not read, so any name may be in it. */
    bool unsure_of_grounds, unsure_of_scripts, gave_up;
    int32_t repeats;
    int64_t object_count, expanded_bytes, compared;
} Loader;

/* loader.c */

void loader_fault(Loader *loader, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void loader_fault_from(Loader *loader, Place place, const Error *error);

/* Marks a place as dealt with, and tells whether that is news. */
bool loader_blame(Loader *loader, Place place);
bool loader_has_blamed(const Loader *loader, Place place);

/* Passes `ok` on, recording that memory ran out if it is false. */
static inline bool loader_got(const Loader *loader, bool ok) {
    if (!ok) fault_memory(loader->loading->faults);
    return ok;
}

/* Whether to stop: memory ran out, a limit was passed, or no more faults would be listed. */
bool loader_is_done(const Loader *loader);

/* Counts memory that a few bytes of markup ask for. False after recording that it is too much. */
bool loader_spend(Loader *loader, int64_t bytes, Place place);

/* Builds each definition after those that it names in `link`, or a child of it in `child_link`. One that is
 * still STARTED when it is needed is part of a cycle. `build` is false for one that others cannot rely on. */
void loader_build_in_order(Loader *loader, Definitions *definitions, const Table *names, const char *link,
                           const char *child_link, bool (*build)(Loader *loader, int32_t index));
void loader_free(Loader *loader);

/* Steps through children for as long as loading goes on. */
#define EACH_CHILD(child, parent, loader)                                                                    \
    for (const Element *(child) = (parent)->first_child; (child) && !loader_is_done(loader);                 \
         (child) = (child)->next)

/* load.c: the `file` of an element, which is not decoded yet but must be there. */
void read_file(Loader *loader, const Element *element, const char **path);

/* includes.c: replaces every <include> under the root of the game's file by what it names. */
void expand_includes(Loader *loader, Element *root);

/* schema.c: reports unknown and misplaced tags, attributes and text. Later passes pass over them. */
void check_tree(Loader *loader, Element *root);
void check_no_text(Loader *loader, const Element *element);

/* names.c */

/* Stops faults about a name that is defined, but by something faulty. */
void excuse_name(Loader *loader, const char *name);

/* Whether the element has a `name` that is sound. */
bool check_name(Loader *loader, const Element *element);

/* The element's `name`, copied into the game, or NULL if it has none or a faulty one. */
const char *read_name(Loader *loader, const Element *element);

/* Reports that `again` has the name that `first` has. */
void fault_duplicate(Loader *loader, const Element *again, Place first, const char *first_tag);

/* Enters the element's name in the shared set. False after recording a clash. */
bool claim_name(Loader *loader, const Element *element, int32_t page, int32_t object);

/* The index that a name has in a table, or NONE after reporting it. `what` is "image" or the like. */
int32_t find_named(Loader *loader, const Table *names, const char *what, const Attribute *attribute);

/* The same for what must be built already; NONE too for a broken one or a cycle. */
int32_t find_built(Loader *loader, const Definitions *definitions, const Table *names, const char *what,
                   const Attribute *attribute);
int32_t find_image(Loader *loader, const Attribute *attribute);
void find_player(Loader *loader, const Attribute *attribute);

/* contents.c: an owner's parameters, its scripts, and the attributes that are fields of its kind. `renamed`
 * may be NULL. */
void read_params(Loader *loader, const Element *owner, Params *params, Params *renamed);
void read_contents(Loader *loader, const Element *owner, const Kind *kind, Contents *own);

/* The earlier names of a page or an object, copied into the game; or NULL. */
const char *read_was(Loader *loader, const Element *element);

/* properties.c. With no `kind`, any kind's will do. */
void read_properties(Loader *loader, const Element *owner, const Kind *kind, Contents *own);

/* scripts.c */
void read_scripts(Loader *loader, const Element *owner, Scripts *scripts);
void read_host_tags(Loader *loader, const Element *root);

/* checker/endings.c. It comes after all scripts have been read. */
void read_endings(Loader *loader, const Element *root);

/* The game keeps it, even if it is broken. NULL when memory runs out. */
struct Program *load_keep_program(const Loading *loading, struct Program *program);

/* checker/ */
void check_scripts(Loader *loader);

/* image_sources.c. False if the image's size or its frames are not known. */
bool read_image_source(Loader *loader, const Element *element, ImageDef *image);

/* screen.c */
void read_screen(Loader *loader, const Element *root);
const char *screen_keep_text(Loader *loader, const char *text);

/* interfaces.c. `page` is NONE for one of the whole game's. */
void read_interface(Loader *loader, const Element *element, struct ScreenDef *screen, int32_t page);

/* menus.c: after the interfaces. */
void read_menus(Loader *loader, const Element *element);

/* budget.c */
void read_budget(Loader *loader, const Element *element);

/* grounds.c, images.c, objects.c, pages.c, sounds.c */
void read_sound(Loader *loader, const Element *element);
void read_grounds(Loader *loader, const Element *root);
void declare_image(Loader *loader, const Element *element);
void build_images(Loader *loader);
void declare_prototype(Loader *loader, const Element *element);
void build_prototypes(Loader *loader);

/* `page` is NONE for what is nowhere yet. */
void read_object(Loader *loader, const Element *element, const Kind *kind, int32_t page);
void read_page(Loader *loader, const Element *element);

#endif
