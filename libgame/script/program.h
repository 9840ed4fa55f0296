/* A script, once read. Each routine is a flat list of instructions, and each instruction has trees of
 * expressions. Only an instruction can wait, so a waiting routine is no more than a line and its locals. */
#ifndef SCRIPT_PROGRAM_H
#define SCRIPT_PROGRAM_H

#include "base/arena.h"
#include "base/faults.h"
#include "base/table.h"
#include "model/field_set.h"
#include "model/value.h"

struct Buffer;

enum { MAX_NESTING = 100, MAX_LOCALS = 1000, MAX_ARGUMENTS = 16, MAX_OPTIONS = 100, MAX_USAGE_BYTES = 200 };

typedef enum Role { ROLE_SELF, ROLE_PLAYER, ROLE_SENDER, ROLE_GAME } Role;

typedef enum ExprType {
    EXPR_CONSTANT, /* `value` */
    EXPR_TEXT, /* The children, joined. `name` is the whole as written, and each child's `source` its own. */
    EXPR_LIST,
    EXPR_LOCAL,   /* `index` */
    EXPR_ROLE,    /* `index` */
    EXPR_NAME,    /* `name`, of `page` if there is one. */
    EXPR_MESSAGE, /* What the message carries as `name`. */
    EXPR_MEMBER,  /* `name` of the child. `index` is the field of that name, or NONE. */
    EXPR_CALL,    /* `name`, on the children. `index` is the built-in function of that name, or NONE. */
    EXPR_NOT,
    EXPR_NEGATE,
    EXPR_AND,
    EXPR_OR,
    EXPR_COMPARE, /* Each child after the first is compared by its `joint` with the one before. */
    EXPR_INDEX,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_REMAINDER,
} ExprType;

typedef enum Joint {
    JOINT_EQUAL,
    JOINT_UNEQUAL,
    JOINT_LESS,
    JOINT_AT_MOST,
    JOINT_MORE,
    JOINT_AT_LEAST,
    JOINT_IN,
    JOINT_NOT_IN,
    JOINT_HAS,
    JOINT_IS,
    JOINT_IS_NOT,
} Joint;

/* For the joints up to JOINT_AT_LEAST. */
static inline bool joint_holds(Joint joint, int64_t a, int64_t b) {
    enum { LESS = 1, SAME = 2, MORE = 4 };
    static const uint8_t outcomes[] = {SAME, LESS | MORE, LESS, LESS | SAME, MORE, MORE | SAME};
    return outcomes[joint] >> ((a >= b) + (a > b)) & 1;
}

/* What an expression stands for where it is written. */
typedef enum Purpose {
    FOR_VALUE,
    FOR_NUMBER,
    FOR_OBJECT,
    FOR_TARGET, /* An object, or a point as a list. */
    FOR_ITEM,   /* An object; or, where a name finds none, that name. */
    FOR_PHRASE, /* What players read: see phrase.h. */
    /* For these a bare name is text. */
    FOR_MESSAGE,
    FOR_SOUND,
    FOR_PROTOTYPE,
    FOR_ACTION,
    FOR_GROUND,
    FOR_INTERFACE,
    FOR_TRANSITION,
    FOR_FACING,
    FOR_IMAGE,
    FOR_SORT,   /* A kind, a prototype or an object's name. */
    FOR_PARAMS, /* A list of names and values by turns. */
} Purpose;

typedef struct Expr {
    ExprType type;
    Purpose purpose;
    Joint joint;
    int32_t line, column, depth, index;
    int32_t height; /* How many expressions it is within, and itself. */
    const char *name, *page, *source;
    Value value;
    Symbol symbol; /* Of a member's or a message's `name`, or of a constant text, */
    bool is_name;  /* which may be fit for a name. */
    struct Expr *first, *next;
} Expr;

enum {
    WORD_GIVES = 1, /* It may stand after `=`. */
    WORD_WAITS = 2,
    WORD_FAILS = 4,    /* It may be followed by `else:`. */
    WORD_HOSTS = 8,    /* The host carries it out, and its arguments are plain values whatever their names. */
    WORD_CARRIES = 16, /* Its PARAMS are not among its arguments: it asks thread_params() for them. */
};

/* One way to write a statement, such as "walk WHO to TARGET": capitals stand for arguments. */
typedef struct Word {
    const char *usage;
    uint32_t traits;
} Word;

/* What the language is told of its user. Each function gives NONE for an unknown name. */
typedef struct Vocabulary {
    const Word *words, *more_words; /* They outlive every program. */
    int32_t word_count, more_count;
    int32_t (*field)(const char *name);
    int32_t (*function)(const char *name);
    const char *const *given; /* Locals that each handler starts with, as its arguments. */
    int32_t given_count;
} Vocabulary;

/* One of a choice's. */
typedef struct Option {
    const Expr *text, *condition;
    bool once;
    int32_t target;
    struct Option *next;
} Option;

typedef enum Op {
    OP_ASSIGN, /* The first expression becomes the second, combined with itself by `combine` if `combines`. */
    OP_JUMP,
    OP_UNLESS, /* Jumps if its expression is false. */
    OP_EACH,   /* Keeps its list in the local `result`, and 0 in the one after. */
    OP_NEXT,   /* Puts that list's next item in its expression, or else jumps. */
    OP_CALL,
    OP_RETURN,
    OP_STOP,
    /* The language's user carries out the rest. */
    OP_WORD, /* If it fails it jumps, or with no `else` ends the handler. */
    OP_CHOOSE,
    OP_CUTSCENE,
    OP_PART, /* Starts another thread at the next instruction, and jumps. */
    OP_JOIN, /* Waits for the parts. */
    OP_PART_END,
} Op;

typedef struct Instr {
    Op op;
    int32_t line, column;
    int32_t jump, result; /* An instruction and a local, or NONE. */
    bool in_cutscene, combines;
    bool begins; /* It is the first of a statement. */
    ExprType combine;
    const Expr *first;
    const Word *word;
    const Option *options;
} Instr;

typedef enum RoutineType { ROUTINE_ON, ROUTINE_EVERY, ROUTINE_FUNCTION } RoutineType;

typedef struct Routine {
    struct Program *program;
    RoutineType type;
    const char *name;   /* The message's or the function's. */
    const char *header; /* Such as "on use rope". */
    const Expr *filter; /* The item of `on use`, or the key of `on key`. */
    Number amount;      /* The seconds of `every`, or the pixels of `on near`. */
    int32_t line, column;
    const char *source; /* Its own lines. */
    uint64_t hash;      /* Of those. */
    const Instr *code;
    bool *ran; /* For each instruction; NULL unless coverage is measured. */
    int32_t length, parameter_count, local_count;
    const char *const *local_names;
    bool asks_sorts; /* It uses `is`, so its lines may each be meant for another kind of owner. */
    struct Routine *next, *next_namesake;
} Routine;

/* A name at the start of a line that could not be read, which may have been meant to define it. */
typedef struct Unread {
    const char *name;
    const struct Unread *next;
} Unread;

typedef struct Namesakes {
    Symbol name;
    Routine *first;
} Namesakes;

/* It is counted, and goes with its last owner. */
typedef struct Program {
    Arena arena;
    int32_t owners;
    const char *file;
    const char *context; /* Tells a translator whose words these are. */
    Routine *routines;
    ARRAY(Namesakes) names;    /* In order. */
    ARRAY(const char *) texts; /* Shared with the values and parameters that come of its expressions. */
    const Unread *unread;
    FieldSet assigned_fields; /* Those that it sets. */
    bool broken;              /* It has faults, and is only good for finding more. */
    bool draws;               /* It is an image's. Only coverage sets this. */
    bool abandoned;           /* Reading stopped before its end. */
    bool outdated;            /* It came from a save, and may use names that have changed since. */
} Program;

/* Reads a script, and records every fault. NULL when memory runs out. */
Program *program_read(const char *text, Place place, const char *context, const Vocabulary *vocabulary,
                      Faults *faults);

/* Reads one expression as a routine that returns it. */
Program *program_read_expression(const char *text, Place place, const Vocabulary *vocabulary, Faults *faults);

/* The same for a widget's attribute of that name. Text in quotes gives a phrase. */
Program *program_read_binding(const char *text, Place place, const char *context, const char *name,
                              const Vocabulary *vocabulary, Faults *faults);

/* Adds the expression that an attribute stands for. True if that is all that stands in its braces; otherwise
 * it is text in quotes. */
bool program_spell_binding(const char *value, struct Buffer *source);
bool program_is_local_name(const char *name);

/* The first routine of that name, or NULL. */
const Routine *program_find(const Program *program, const char *name);

void program_destroy(Program *program);

static inline Program *program_retain(Program *program) {
    program->owners++;
    return program;
}

static inline void program_release(Program *program) {
    if (program && !--program->owners) program_destroy(program);
}

/* Such a local stands for its own name unless it holds text, as in `let bat = spawn bat at self`. */
static inline bool expr_may_be_label(const Expr *expr) {
    return expr->type == EXPR_LOCAL && expr->purpose >= FOR_SOUND && expr->purpose <= FOR_FACING;
}

static inline Place routine_place(const Routine *routine, int32_t line, int32_t column) {
    return (Place){routine->program->file, line, column};
}

bool vocabulary_has_word(const Vocabulary *vocabulary, const char *name);

/* Refuses a usage that is not a lower-case name followed by names, arguments and commas. */
bool word_check_usage(const char *usage, Error *error);

/* Steps to the next part of a usage, and gives its length; 0 at the end. */
size_t word_next_part(const char **usage);
Purpose word_part_purpose(const char *part, size_t length);

static inline bool word_part_is_argument(const char *part) {
    return *part >= 'A' && *part <= 'Z';
}

#endif
