/* A script that is read for an editor: reading.c cuts it into tokens, and mentions.c finds what each means.
 */
#ifndef API_TOOLS_READING_H
#define API_TOOLS_READING_H

#include "api/tools/sorts.h"

typedef struct PlacedToken {
    gmt_token token;
    int32_t line, column; /* As the reader counts them in the piece. */
    bool understood;
} PlacedToken;

typedef struct Reading {
    const char *text;
    Vocabulary vocabulary;
    ARRAY(PlacedToken) tokens;
    ARRAY(gmt_mention) mentions;
    ARRAY(gmt_local) locals;
    ARRAY(gmt_statement) statements;
    int32_t first; /* The first token of the piece that is being read: a script, or one pair of braces. */
    bool failed;
} Reading;

/* Types the tokens of the piece, and adds its mentions, locals and statements. */
void reading_explain(Reading *reading, const Program *program);

#endif
