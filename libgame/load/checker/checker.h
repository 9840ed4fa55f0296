/* Finds what would go wrong in scripts, before play. It reports only what is sure to: whatever may be right
 * when it runs, such as a parameter's type, is left for then. */
#ifndef LOAD_CHECKER_CHECKER_H
#define LOAD_CHECKER_CHECKER_H

#include "load/loader.h"
#include "world/fields.h"
#include "world/functions.h"

/* After this many names have been compared, faults come without hints. */
enum { MOST_COMPARED = 1000000 };

/* Something that a script can name, or that owns one. */
typedef struct Named {
    const Kind *kind;
    const Contents *own;
    int32_t page; /* Where it starts, or NONE. */
    int32_t image;
    bool is_prototype;
    int32_t previous; /* With the same name, or NONE. */
    int32_t first;    /* With the same name, which may be itself. */
} Named;

/* What an expression may give. Each pointer is NULL unless it is sure. */
typedef struct Type {
    uint32_t may;
    const Kind *kind;
    const Named *which;
} Type;

typedef struct Checker {
    Loader *loader;
    const GameDef *game;
    ARRAY(Named) named;
    Table names;            /* To the last of those with each. */
    Table names_by_page;    /* The same on one page; see checker_find_on_page(). */
    Table sorts;            /* What else `is` can name. */
    Table params, declared; /* All that are set or declared, and only the declared. */
    Table handled, sent, checked;
    ARRAY(const Routine *) functions;       /* NULL where several have one name. */
    Table function_names, shared_functions; /* All of them, and those of pages and the game. */
    Table unread;     /* Messages and functions that faulty lines may have been meant to define. */
    bool unsure;      /* Some script was not read, so it may handle or define anything. */
    bool broken;      /* That, or some line was not, so it may send or set anything. */
    bool images_vary; /* Some script sets an image. */

    const Named *owner; /* Of the routine that is being checked. */
    const Routine *routine;
    bool draws; /* It is an image's. */
    Type locals[MAX_LOCALS];
} Checker;

/* types.c */
Type check_expression(Checker *checker, const Expr *expr);

/* The same for a call that is free to wait. */
Type check_call(Checker *checker, const Expr *call, bool may_wait);
Type check_combination(Checker *checker, const Expr *at, ExprType operation, Type a, Type b);

/* Reports a type that has nothing in common with what is wanted. */
bool check_fits(Checker *checker, const Expr *expr, Type type, uint32_t wanted, const char *who,
                const char *what);

/* The types that a member of that owner takes, with its field or NULL. */
uint32_t member_types(const Checker *checker, const Expr *member, Type owner, const Field **field);

Place place_of(const Checker *checker, const Expr *expr);
bool checker_excuses(const Checker *checker, const char *name);

/* Whether a handler or a function of that name may be among what could not be read. */
bool checker_may_have_missed(const Checker *checker, const char *name);

/* What has the same name as `like` on that page, or NULL. */
const Named *checker_find_on_page(const Checker *checker, const Named *like, int32_t page);

/* The hint for a name that is not in a table. It lives in `near`. */
const char *checker_hint(Checker *checker, const Table *names, NearName *near);

/* interfaces.c */
void survey_interfaces(Checker *checker);
void check_interfaces(Checker *checker);
void check_interface_name(Checker *checker, const Expr *name);

/* sharing.c. `named` may be NULL. */
void check_separate_name(Checker *checker, const Expr *expr, const Named *named);
void check_sharing(Loader *loader);

/* instructions.c */
void check_routine(Checker *checker, const Routine *routine);
bool check_is_handled(Checker *checker, Place place, const char *name);

/* The messages that the engine sends, in turn; and then NULL. */
const char *engine_message_at(int32_t index);

/* The traits that an argument's kind must have one of, by its name in the usage. */
uint32_t argument_kinds(const char *usage, const char *part, const char **what);

#endif
