/* What the engine knows of its markup and its scripts, for the editors. It is not installed, and is promised
 * to nobody. Text that these calls give lasts for ever. Those that list write up to `room` items, and give
 * how many there are. */
#ifndef LIBGAME_TOOLS_LANGUAGE_H
#define LIBGAME_TOOLS_LANGUAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What an attribute, an argument or a name holds. */
typedef enum gmt_sort {
    GMT_VALUE, /* Anything. */
    GMT_TEXT,
    GMT_PHRASE, /* Text that players read. */
    GMT_TRUTH,
    GMT_NUMBER,
    GMT_WHOLE,
    GMT_POINT,
    GMT_SIZE,
    GMT_RECT,
    GMT_POINTS,
    GMT_COLOR,
    GMT_CHOICE, /* One of `choices`. */
    GMT_FILE,   /* With one of the endings in `choices`. */
    GMT_PARAMS, /* KEY = VALUE, and so on. */
    GMT_NAME,   /* The tag's own. */
    /* The names of what is defined elsewhere. The first eight are of one set. */
    GMT_OBJECT,  /* In a script, also a page, a spot or a prototype. */
    GMT_OBJECTS, /* Several objects or spots. */
    GMT_CHARACTER,
    GMT_ITEM,   /* Or its prototype. */
    GMT_TARGET, /* An object, a spot or a point. */
    GMT_PAGE,
    GMT_PROTOTYPE,
    GMT_KIND, /* What follows `is`: a kind, a prototype or an object. */
    GMT_IMAGE,
    GMT_SOUND,
    GMT_FONT,
    GMT_GROUND,
    GMT_INTERFACE,
    GMT_THEME,
    GMT_ACTION,
    GMT_MESSAGE,
    GMT_PARAMETER,
    GMT_FUNCTION,
} gmt_sort;

/* Markup. */

enum { GMT_MOST_ATTRIBUTES = 192 };

typedef struct gmt_attribute {
    const char *name;
    char title[32];           /* Its name in plain words. */
    const char *group, *help; /* A heading, such as "Looks"; and a sentence, or "". */
    gmt_sort sort;
    char usual[32];     /* What holds where it is not given, as markup would have it; or "". */
    char choices[128];  /* With spaces between. */
    double least, most; /* Of a number. They are equal if it has no range of its own. */
    bool required;
    bool for_scripts; /* A script can set it. */
} gmt_attribute;

/* The attributes of a tag, with each group together and the most needed first. `kind` is a prototype's, or
 * NULL. */
int32_t gmt_attributes(const char *tag_name, const char *kind, gmt_attribute *attributes, int32_t room);

/* One of those; or with the tag "widget", one of any widget's that holds a name. False if there is none. */
bool gmt_attribute_named(const char *tag_name, const char *kind, const char *wanted,
                         gmt_attribute *attribute);

/* What scripts can read after a dot, on a kind of object, "page", "spot" or "game"; or with NULL on any. */
int32_t gmt_properties(const char *kind_name, gmt_attribute *properties, int32_t room);

/* The kinds of object in turn, and then NULL. */
const char *gmt_kind(int32_t index);
bool gmt_kind_carries(const char *kind);
bool gmt_kind_is_carried(const char *kind);

/* The grounds that every game has, in turn; and then NULL. */
const char *gmt_ground(int32_t index);

bool gmt_tag_holds(const char *tag, const char *child);

/* Each reads an attribute's value as the engine does, and is false if the engine would refuse it. */
bool gmt_read_truth(const char *text, bool *truth);
bool gmt_read_color(const char *text, uint32_t *rgb);

/* The words, functions and messages of scripts. */

enum { GMT_MOST_PARTS = 20 };

/* A part of a usage: a fixed word, a comma, or an argument such as WHO. */
typedef struct gmt_part {
    char text[16];
    bool is_argument;
    gmt_sort sort;
    char choices[128];
} gmt_part;

typedef struct gmt_word {
    const char *usage; /* Such as "walk WHO to TARGET". */
    const char *group, *help;
    bool gives, waits, fails;
    bool draws; /* It belongs in an image's `on draw`. */
    gmt_part parts[GMT_MOST_PARTS];
    int32_t part_count;
} gmt_word;

typedef struct gmt_function {
    const char *name, *usage, *help;
    int32_t fewest, most;
} gmt_function;

typedef struct gmt_message {
    const char *name;
    const char *when;    /* Such as "it is clicked". */
    const char *filter;  /* What may follow its name: "ITEM", "PIXELS", "KEY" or "". */
    const char *carries; /* What `message.` has, with spaces between. */
    bool for_objects, for_pages, for_game;
} gmt_message;

/* Each is false past the last. Words come in the order in which the reader tries them. */
bool gmt_word_at(int32_t index, gmt_word *word);
bool gmt_function_at(int32_t index, gmt_function *function);
bool gmt_message_at(int32_t index, gmt_message *message);

/* The words of the grammar, such as "if" and "self", in turn; and then NULL. */
const char *gmt_keyword(int32_t index);

/* Whether a script could write that as the name of an object. */
bool gmt_is_free_name(const char *name);

/* Reading a script. Offsets are in bytes of its text, which may have faults. */

typedef enum gmt_token_type {
    GMT_TOKEN_NAME,
    GMT_TOKEN_KEYWORD,  /* `on`, `if`, `and` */
    GMT_TOKEN_WORD,     /* The fixed parts of a statement: `walk`, `to` */
    GMT_TOKEN_CONSTANT, /* `self`, `true` */
    GMT_TOKEN_LOCAL,
    GMT_TOKEN_MEMBER,
    GMT_TOKEN_FUNCTION,
    GMT_TOKEN_MESSAGE,
    GMT_TOKEN_NUMBER,
    GMT_TOKEN_TEXT, /* What stands in its braces has tokens of its own. */
    GMT_TOKEN_SIGN,
    GMT_TOKEN_COMMENT,
} gmt_token_type;

typedef struct gmt_token {
    gmt_token_type type;
    int32_t start, end;
} gmt_token;

typedef enum gmt_role {
    GMT_USES,
    GMT_SETS,    /* A parameter. */
    GMT_SENDS,   /* A message. */
    GMT_HANDLES, /* A message. */
    GMT_DEFINES,
} gmt_role;

/* A name that is no local. */
typedef struct gmt_mention {
    gmt_sort sort;
    gmt_role role;
    int32_t start, end;
    /* The mention of the page in `door of cellar`, or of whose action or parameter it is, or to whom a
     * message goes; or else one of the constants below. */
    int32_t owner;
    int32_t routine; /* Where its handler or function starts. */
    bool quoted;
    bool begins;      /* It is only the start of a name, before a brace. */
    bool is_property; /* A parameter whose name some kinds have as a property. */
    bool doubtful;    /* Its line has a fault, or it is text that only may be meant as a name. */
} gmt_mention;

enum { GMT_UNKNOWN = -1, GMT_SELF = -2, GMT_PLAYER = -3, GMT_GAME = -4 };

typedef struct gmt_local {
    int32_t start, end; /* Its name, where it is made. */
    int32_t until;      /* The end of its handler or function. */
} gmt_local;

/* A statement that is one of the words. */
typedef struct gmt_statement {
    int32_t start;
    int32_t word; /* For gmt_word_at(), or -1 for a host's. */
} gmt_statement;

typedef enum gmt_form {
    GMT_SCRIPT,
    GMT_EXPRESSION,
    GMT_BINDING, /* A widget's attribute or text, with expressions in braces. */
} gmt_form;

/* Zeroed, it is an object's script in a game with no words of a host's. */
typedef struct gmt_setting {
    gmt_form form;
    const char *const *usages; /* Of <word> tags. */
    int32_t usage_count;
    const char *const *locals; /* Of the `each` that it stands in. */
    int32_t local_count;
} gmt_setting;

/* Tokens, locals and statements are in the order of the text. */
typedef struct gmt_reading {
    gmt_token *tokens;
    gmt_mention *mentions;
    gmt_local *locals;
    gmt_statement *statements;
    int32_t token_count, mention_count, local_count, statement_count;
    char *faults; /* Of grammar: lines of ":LINE:COLUMN: message", or "". */
} gmt_reading;

/* `setting` may be NULL. False when memory runs out. Either way, free the reading. */
bool gmt_read_script(const char *text, const gmt_setting *setting, gmt_reading *reading);
void gmt_reading_free(gmt_reading *reading);

#endif
