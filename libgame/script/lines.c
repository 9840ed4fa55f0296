/* Lines and their indentation. A block's lines begin with the very same blanks, and with all of its header's,
 * so the width of a tab never matters. */
#include <string.h>

#include "script/compiler.h"

bool compiler_is_done(const Compiler *compiler) {
    const Faults *faults = compiler->parser.faults;
    return !compiler->has_line || faults->out_of_memory || faults->errors > MAX_LISTED_FAULTS;
}

void report(Compiler *compiler) {
    compiler->parser.program->broken = true;
    fault_from(compiler->parser.faults, compiler->parser.place, &compiler->parser.error);
}

static void report_line(Compiler *compiler, const char *message) {
    compiler->parser.program->broken = true;
    fault_error(compiler->parser.faults, compiler->line_place, "%s", message);
}

void next_line(Compiler *compiler) {
    static const Token nothing = {TOKEN_END, "", "", 0, 0};
    Cursor *cursor = &compiler->cursor;
    compiler->previous_end = cursor->at;
    do {
        compiler->has_line = *cursor->at != 0;
        if (*cursor->at == '\n') *cursor = (Cursor){cursor->at + 1, cursor->line + 1, 1};
        const char *start = cursor->at;
        cursor_skip(cursor);
        compiler->indent = (Indent){start, (size_t)(cursor->at - start), false};
        compiler->line_place = (Place){compiler->parser.program->file, cursor->line, cursor->column};
        compiler->faulty = !tokens_read(&compiler->parser, cursor, NULL, &compiler->tokens);
    } while (compiler->has_line && !compiler->faulty && compiler->tokens.count == 1);
    compiler->parser.token = compiler->faulty ? &nothing : compiler->tokens.items;
    if (compiler->faulty) report(compiler);
}

/* A no-break space looks like a space, and so is one. */
static int32_t next_blank(const char **cursor) {
    int32_t code = text_next(cursor);
    return code == '\t' || code == 0x3000 ? code : ' ';
}

typedef enum Depth { SHALLOWER, LEVEL, DEEPER, UNLIKE } Depth;

static Depth depth_from(const Compiler *compiler, Indent other) {
    const char *a = compiler->indent.start, *a_end = a + compiler->indent.length;
    const char *b = other.start, *b_end = b + other.length;
    while (a < a_end && b < b_end)
        if (next_blank(&a) != next_blank(&b)) return UNLIKE;
    return a < a_end ? DEEPER : b < b_end ? SHALLOWER : LEVEL;
}

bool accept_sibling(Compiler *compiler, Indent indent, const char *word) {
    return !indent.shared && !compiler_is_done(compiler) && depth_from(compiler, indent) == LEVEL &&
           parser_accept(&compiler->parser, word);
}

static bool begins_routine(const Compiler *compiler) {
    const Token *token = compiler->parser.token;
    return (token_is(token, "on") || token_is(token, "every") || token_is(token, "function")) &&
           (token[1].type == TOKEN_NAME || token[1].type == TOKEN_NUMBER);
}

static void read_lines(Compiler *compiler, Indent header, LineReader *read, void *context) {
    Indent first = compiler->indent, excused = first;
    while (!compiler_is_done(compiler) && depth_from(compiler, header) >= DEEPER) {
        Depth depth = depth_from(compiler, first);
        /* A header that follows a <script> tag on its line has no indentation for the next header to match.
         */
        if (depth != LEVEL && depth != DEEPER && begins_routine(compiler)) return;
        if (depth != LEVEL && depth_from(compiler, excused) != LEVEL) {
            report_line(compiler,
                        depth == UNLIKE
                            ? "this line mixes tabs and spaces unlike those above; indent it as they are"
                        : depth == DEEPER
                            ? "this line is indented, but the one before it does not end with \":\""
                            : "this line's indentation matches no line above it; line it up with its block");
            excused = compiler->indent;
        }
        read(compiler, context);
    }
}

void read_nested(Compiler *compiler, Indent header, LineReader *read, void *context) {
    if (++compiler->blocks > MAX_NESTING) {
        report_line(compiler, "blocks are nested too deeply here; move some into a function");
        compiler->has_line = false;
        compiler->parser.program->abandoned = true;
    } else if (header.start) {
        read_lines(compiler, header, read, context);
    } else {
        read(compiler, context);
    }
    compiler->blocks--;
}

bool has_body(const Compiler *compiler, Indent header) {
    return !compiler_is_done(compiler) && depth_from(compiler, header) >= DEEPER;
}

/* Keeps what a line that is not understood may have defined, so that its uses are not faults too. */
static void give_up_line(Compiler *compiler) {
    Parser *parser = &compiler->parser;
    const Token *tokens = compiler->tokens.items;
    int32_t count = compiler->tokens.count;
    for (int32_t i = 0; i < 2 && i < count && tokens[i].type == TOKEN_NAME && !token_is(tokens, "send");
         i++) {
        Unread *unread = parser_alloc(parser, sizeof *unread);
        const char *name = parser_copy(parser, tokens[i].start, tokens[i].end);
        if (!unread || !name) {
            fault_memory(parser->faults);
            return;
        }
        *unread = (Unread){name, parser->program->unread};
        parser->program->unread = unread;
    }
    if (count > 2 && (token_is(&tokens[2], "=") || token_is(&tokens[2], "in")))
        (void)declare_local(compiler, &tokens[1]);
}

void end_line(Compiler *compiler, bool ok) {
    Parser *parser = &compiler->parser;
    ok = ok && !compiler->faulty &&
         (parser->token->type == TOKEN_END || parser_unexpected(parser, "the end of the line"));
    if (!ok && !compiler->faulty) report(compiler);
    Indent own = compiler->indent;
    /* The lines of a misplaced routine would not find its locals. */
    bool in_routine =
        compiler->blocks && !(compiler->tokens.count && token_is(compiler->tokens.items, "function"));
    if (!ok) give_up_line(compiler);
    next_line(compiler);
    if (ok || begins_routine(compiler)) return;
    if (in_routine) read_remains(compiler, own);
    for (; has_body(compiler, own) && !begins_routine(compiler); next_line(compiler)) give_up_line(compiler);
}

void read_block(Compiler *compiler, bool ok, LineReader *read, void *context) {
    Parser *parser = &compiler->parser;
    Indent header = compiler->indent;
    Place place = compiler->line_place;
    ok = ok && !compiler->faulty && parser_expect(parser, ":");
    if (!ok && !compiler->faulty) report(compiler);
    if (ok && parser->token->type != TOKEN_END) {
        compiler->indent.shared = true;
        read_nested(compiler, (Indent){0}, read, context);
        return;
    }
    next_line(compiler);
    if (has_body(compiler, header)) {
        read_nested(compiler, header, read, context);
    } else if (ok) {
        parser->program->broken = true;
        fault_error(
            parser->faults, compiler->has_line && !begins_routine(compiler) ? compiler->line_place : place,
            "nothing is indented under the \":\" of line %d; indent what belongs to it, or write pass",
            place.line);
    }
}
