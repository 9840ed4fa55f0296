/* Statements that hold others: if, while, for, choose, cutscene and together. */
#include "script/compiler.h"

/* Emits a jump that joins a chain, and gives the longer chain. */
static int32_t emit_jump(Compiler *compiler, const Token *token, int32_t chain) {
    Instr instr = instr_at(compiler, OP_JUMP, token);
    instr.jump = chain;
    return emit(compiler, instr);
}

/* Reads a condition and its block, and gives the jump that passes the block by. */
static int32_t read_guarded(Compiler *compiler) {
    Instr instr = instr_at(compiler, OP_UNLESS, compiler->parser.token);
    instr.first = parse_expression(&compiler->parser);
    instr.begins = true;
    int32_t guard = emit(compiler, instr);
    read_block(compiler, instr.first != NULL, read_statement, NULL);
    return guard;
}

static void read_if(Compiler *compiler, const Token *start) {
    Indent indent = compiler->indent;
    int32_t guard = read_guarded(compiler), ends = NONE;
    while (accept_sibling(compiler, indent, "elif")) {
        ends = emit_jump(compiler, start, ends);
        land(compiler, guard);
        guard = read_guarded(compiler);
    }
    if (accept_sibling(compiler, indent, "else")) {
        ends = emit_jump(compiler, start, ends);
        land(compiler, guard);
        guard = NONE;
        Parser *parser = &compiler->parser;
        bool ok =
            !token_is(parser->token, "if") || parser_fail(parser, parser->token, "write elif, not else if");
        read_block(compiler, ok, read_statement, NULL);
    }
    land(compiler, guard);
    land(compiler, ends);
}

static void end_loop(Compiler *compiler, const Token *start, Loop *outer, int32_t exit) {
    (void)emit_jump(compiler, start, compiler->loop->start);
    land(compiler, exit);
    land(compiler, compiler->loop->breaks);
    compiler->loop = outer;
}

static void read_while(Compiler *compiler, const Token *start) {
    Loop loop = {compiler->code.count, NONE}, *outer = compiler->loop;
    compiler->loop = &loop;
    end_loop(compiler, start, outer, read_guarded(compiler));
}

static void read_for(Compiler *compiler, const Token *start) {
    Parser *parser = &compiler->parser;
    const Token *name = parser->token;
    Instr each = instr_at(compiler, OP_EACH, start), next = instr_at(compiler, OP_NEXT, start);
    if (name->type != TOKEN_NAME || token_is_reserved(name)) {
        (void)parser_unexpected(parser, "a name of your own, as in for x in LIST,");
    } else {
        parser->token++;
        each.first = parser_expect(parser, "in") ? parse_expression(parser) : NULL;
        next.first = local_expr(compiler, name, declare_local(compiler, name));
    }
    each.result = next.result = declare_hidden(compiler, "list", compiler->blocks);
    bool ok = each.first && next.first && declare_hidden(compiler, "place", compiler->blocks) != NONE;
    (void)emit(compiler, each);
    Loop loop = {emit(compiler, next), NONE}, *outer = compiler->loop;
    compiler->loop = &loop;
    read_block(compiler, ok, read_statement, NULL);
    end_loop(compiler, start, outer, loop.start);
}

typedef struct Choice {
    Option *first, **link;
    int32_t count, ends;
} Choice;

static bool read_option_header(Parser *parser, Option *option) {
    option->once = parser_accept(parser, "once");
    if (parser->token->type != TOKEN_TEXT)
        return parser_unexpected(parser, "an option in quotes, as in \"Goodbye.\":");
    Expr *text = parse_text(parser);
    if (!text) return false;
    text->purpose = FOR_PHRASE;
    option->text = text;
    option->once |= parser_accept(parser, "once");
    if (parser_accept(parser, "if") && (option->condition = parse_expression(parser)) == NULL) return false;
    option->once |= parser_accept(parser, "once");
    return true;
}

static void read_option(Compiler *compiler, void *context) {
    Parser *parser = &compiler->parser;
    Choice *choice = context;
    Token start = *parser->token;
    Option *option = parser_alloc(parser, sizeof *option);
    bool ok = option && read_option_header(parser, option) &&
              (++choice->count <= MAX_OPTIONS ||
               parser_fail(parser, &start, "a choice has at most %d options", MAX_OPTIONS));
    if (ok) {
        option->target = compiler->code.count;
        *choice->link = option;
        choice->link = &option->next;
    }
    read_block(compiler, ok, read_statement, NULL);
    choice->ends = emit_jump(compiler, &start, choice->ends);
}

static void read_choose(Compiler *compiler, const Token *start) {
    int32_t choose = emit(compiler, instr_at(compiler, OP_CHOOSE, start));
    Choice choice = {.link = &choice.first, .ends = choose};
    read_block(compiler, true, read_option, &choice);
    if (choose != NONE) compiler->code.items[choose].options = choice.first;
    land(compiler, choice.ends);
}

static void read_cutscene(Compiler *compiler, const Token *start) {
    bool before = compiler->in_cutscene;
    (void)emit(compiler, instr_at(compiler, OP_CUTSCENE, start));
    compiler->in_cutscene = true;
    read_block(compiler, true, read_statement, NULL);
    compiler->in_cutscene = before;
}

static void read_part(Compiler *compiler, void *context) {
    Token start = *compiler->parser.token;
    int32_t part = emit(compiler, instr_at(compiler, OP_PART, &start)), outer = compiler->outer_locals;
    compiler->outer_locals = compiler->parser.locals.count;
    read_statement(compiler, context);
    compiler->outer_locals = outer;
    (void)emit(compiler, instr_at(compiler, OP_PART_END, &start));
    land(compiler, part);
}

static void read_together(Compiler *compiler, const Token *start) {
    Loop *loop = compiler->loop;
    bool in_part = compiler->in_part;
    compiler->loop = NULL;
    compiler->in_part = true;
    read_block(compiler, true, read_part, NULL);
    compiler->loop = loop;
    compiler->in_part = in_part;
    (void)emit(compiler, instr_at(compiler, OP_JOIN, start));
}

void read_remains(Compiler *compiler, Indent header) {
    Loop loop = {0, NONE}, *outer = compiler->loop;
    Choice choice = {.link = &choice.first, .ends = NONE};
    compiler->loop = &loop;
    if (has_body(compiler, header))
        read_nested(compiler, header,
                    compiler->parser.token->type == TOKEN_TEXT ? read_option : read_statement, &choice);
    while (accept_sibling(compiler, header, "elif")) (void)read_guarded(compiler);
    if (accept_sibling(compiler, header, "else")) read_block(compiler, true, read_statement, NULL);
    compiler->loop = outer;
}

bool read_flow(Compiler *compiler) {
    static const struct {
        const char *word;
        void (*read)(Compiler *compiler, const Token *start);
    } blocks[] = {{"if", read_if},         {"while", read_while},       {"for", read_for},
                  {"choose", read_choose}, {"cutscene", read_cutscene}, {"together", read_together}};
    Token start = *compiler->parser.token; /* A copy, since the next line takes its place. */
    for (int32_t i = 0; i < COUNT_OF(blocks); i++) {
        if (!parser_accept(&compiler->parser, blocks[i].word)) continue;
        blocks[i].read(compiler, &start);
        return true;
    }
    return false;
}
