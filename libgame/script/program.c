/* A script as a whole: the headers of its handlers and functions. */
#include <string.h>

#include "base/hash.h"
#include "base/limits.h"
#include "script/compiler.h"

void program_destroy(Program *program) {
    for (int32_t i = 0; i < program->texts.count; i++) shared_text_release(program->texts.items[i]);
    ARRAY_FREE(&program->texts);
    ARRAY_FREE(&program->names);
    arena_free(&program->arena);
    free(program);
}

static bool read_amount(Parser *parser, Routine *routine, const char *what, int32_t most) {
    const char *digits = parser->token->start;
    if (parser->token->type != TOKEN_NUMBER) return parser_unexpected(parser, what);
    if (!number_read(&digits, &routine->amount) || routine->amount <= 0 || routine->amount > number_of(most))
        return parser_fail(parser, parser->token, "%s must be above 0, and at most %d", what, most);
    parser->token++;
    return true;
}

static bool read_name(Parser *parser, Routine *routine, const char *wanted) {
    const Expr *label = parse_label(parser, wanted);
    if (label) routine->name = label->value.text;
    return label != NULL;
}

static bool read_on(Parser *parser, Routine *routine) {
    if (!read_name(parser, routine, "a message's name")) return false;
    bool bare = token_is(parser->token, ":") || parser->token->type == TOKEN_END;
    if (!bare && strcmp(routine->name, "near") == 0) {
        if (!read_amount(parser, routine, "a number of pixels", MAX_PAGE_SIDE)) return false;
        (void)parser_accept(parser, "pixels");
    } else if (!bare && strcmp(routine->name, "use") == 0) {
        routine->filter = parse_for(parser, FOR_ITEM);
        return routine->filter &&
               (routine->filter->type == EXPR_NAME ||
                parser_fail(parser, parser->token - 1, "on use takes the name of an item or a prototype"));
    } else if (!bare && strcmp(routine->name, "key") == 0) {
        routine->filter =
            parser->token->type == TOKEN_TEXT ? parse_text(parser) : parse_label(parser, "a key");
        return routine->filter &&
               (routine->filter->type == EXPR_CONSTANT ||
                parser_fail(parser, parser->token - 1, "a key's name holds no {expression}"));
    }
    return true;
}

static bool read_every(Parser *parser, Routine *routine) {
    routine->type = ROUTINE_EVERY;
    routine->amount = NUMBER_ONE;
    if (parser_accept(parser, "second")) return true;
    return read_amount(parser, routine, "a number of seconds", MAX_WAIT_SECONDS) &&
           (parser_accept(parser, "second") || parser_expect(parser, "seconds"));
}

static bool read_function(Compiler *compiler, Routine *routine) {
    Parser *parser = &compiler->parser;
    routine->type = ROUTINE_FUNCTION;
    if (!read_name(parser, routine, "the function's name")) return false;
    if (!parser_accept(parser, "(") || parser_accept(parser, ")")) return true;
    do {
        if (parser_find_local(parser, parser->token) != NONE)
            return parser_fail(parser, parser->token, "two arguments have this name; rename one");
        if (routine->parameter_count == MAX_ARGUMENTS)
            return parser_fail(parser, parser->token, "a function has at most %d arguments", MAX_ARGUMENTS);
        if (declare_local(compiler, parser->token) == NONE) return false;
        routine->parameter_count++;
        parser->token++;
    } while (parser_accept(parser, ","));
    return parser_expect(parser, ")");
}

static void begin_routine(Compiler *compiler, Routine *routine) {
    *routine = (Routine){.program = compiler->parser.program,
                         .name = "",
                         .header = "",
                         .source = "",
                         .line = compiler->line_place.line,
                         .column = compiler->line_place.column};
    compiler->code.count = compiler->parser.locals.count = 0;
    compiler->parser.asks_sorts = false;
}

static void declare_given(Compiler *compiler, Routine *routine) {
    const Vocabulary *vocabulary = compiler->parser.vocabulary;
    for (; routine->parameter_count < vocabulary->given_count; routine->parameter_count++) {
        const char *name = vocabulary->given[routine->parameter_count];
        (void)declare_local(compiler,
                            &(Token){TOKEN_NAME, name, strchr(name, 0), routine->line, routine->column});
    }
}

static void end_routine(Compiler *compiler, Routine *routine) {
    Parser *parser = &compiler->parser;
    Arena *arena = &parser->program->arena;
    (void)emit(compiler,
               instr_at(compiler, OP_RETURN, &(Token){.line = routine->line, .column = routine->column}));
    routine->code =
        arena_copy(arena, compiler->code.items, (size_t)compiler->code.count, sizeof *routine->code);
    routine->local_names =
        (const char *const *)arena_copy(arena, (const void *)parser->locals.items,
                                        (size_t)parser->locals.count, sizeof *routine->local_names);
    routine->asks_sorts = parser->asks_sorts;
    routine->length = compiler->code.count;
    routine->local_count = parser->locals.count;
    if (routine->code && routine->local_names && routine->source && routine->header)
        routine->hash = hash_text(0, routine->source);
    else
        fault_memory(parser->faults);
    for (int32_t i = 0; i < parser->vocabulary->given_count; i++)
        routine->hash = hash_text(routine->hash, parser->vocabulary->given[i]);
}

static Routine *read_routine(Compiler *compiler) {
    Parser *parser = &compiler->parser;
    const Token *first = parser->token;
    const char *start = compiler->indent.start;
    bool begins = token_is(first, "on") || token_is(first, "every") || token_is(first, "function");
    Routine *routine = begins ? parser_alloc(parser, sizeof *routine) : NULL;
    if (!routine) {
        if (!compiler->faulty)
            (void)parser_unexpected(
                parser, "a handler, such as \"on click:\" or \"every 5 seconds:\", or a function; "
                        "what one does is indented under it");
        end_line(compiler, false);
        return NULL;
    }
    begin_routine(compiler, routine);
    if (token_is(first, "on")) declare_given(compiler, routine);
    parser->token++;
    bool ok = token_is(first, "on")      ? read_on(parser, routine)
              : token_is(first, "every") ? read_every(parser, routine)
                                         : read_function(compiler, routine);
    routine->header = parser_copy(parser, first->start, parser->token[-1].end);
    read_block(compiler, ok, read_statement, NULL);
    routine->source = parser_copy(parser, start, compiler->previous_end);
    end_routine(compiler, routine);
    return routine;
}

static bool start(Compiler *compiler, const char *text, Place place, const char *context,
                  const Vocabulary *vocabulary, Faults *faults) {
    Program *program = calloc(1, sizeof *program);
    *compiler = (Compiler){.parser = {.program = program, .vocabulary = vocabulary, .faults = faults},
                           .cursor = {text, place.line, place.column}};
    if (program) {
        program->owners = 1;
        program->file = arena_text(&program->arena, place.file);
        program->context = arena_text(&program->arena, context);
    }
    if (!program || !program->file || !program->context) fault_memory(faults);
    if (!faults->out_of_memory) next_line(compiler);
    return !faults->out_of_memory;
}

static Program *finish(Compiler *compiler) {
    Faults *faults = compiler->parser.faults;
    if (!faults->out_of_memory && !program_make_symbols(compiler->parser.program)) fault_memory(faults);
    ARRAY_FREE(&compiler->tokens);
    ARRAY_FREE(&compiler->code);
    ARRAY_FREE(&compiler->parser.locals);
    if (!faults->out_of_memory) return compiler->parser.program;
    program_release(compiler->parser.program);
    return NULL;
}

Program *program_read(const char *text, Place place, const char *context, const Vocabulary *vocabulary,
                      Faults *faults) {
    Compiler compiler;
    if (!start(&compiler, text, place, context, vocabulary, faults)) return finish(&compiler);
    Program *program = compiler.parser.program;
    for (Routine **link = &program->routines; !compiler_is_done(&compiler);)
        if ((*link = read_routine(&compiler)) != NULL) link = &(*link)->next;
    if (!faults->out_of_memory && !program_list_names(program)) fault_memory(faults);
    program->broken |= compiler.has_line;
    program->abandoned |= compiler.has_line;
    return finish(&compiler);
}

/* `name` is NULL unless it is a binding. */
Program *program_read_binding(const char *text, Place place, const char *context, const char *name,
                              const Vocabulary *vocabulary, Faults *faults) {
    Compiler compiler;
    if (!start(&compiler, text, place, context, vocabulary, faults)) return finish(&compiler);
    Parser *parser = &compiler.parser;
    Routine *routine = parser->program->routines = parser_alloc(parser, sizeof *routine);
    Instr instr = instr_at(&compiler, OP_RETURN, parser->token);
    if (routine) {
        bool quoted =
            !compiler.faulty && parser->token->type == TOKEN_TEXT && parser->token[1].type == TOKEN_END;
        begin_routine(&compiler, routine);
        declare_given(&compiler, routine);
        if (name) routine->header = parser_copy(parser, name, strchr(name, 0));
        if (!compiler.faulty) instr.first = parse_for(parser, name && quoted ? FOR_PHRASE : FOR_VALUE);
        (void)emit(&compiler, instr);
        end_routine(&compiler, routine);
    }
    end_line(&compiler, instr.first != NULL);
    if (compiler.has_line)
        end_line(&compiler, parser_fail(parser, parser->token, "an expression is one line"));
    return finish(&compiler);
}

Program *program_read_expression(const char *text, Place place, const Vocabulary *vocabulary,
                                 Faults *faults) {
    return program_read_binding(text, place, "", NULL, vocabulary, faults);
}

bool program_is_local_name(const char *name) {
    return text_is_name(name) && name[strspn(name, "0123456789")] &&
           !token_is_reserved(&(Token){TOKEN_NAME, name, strchr(name, 0), 0, 0});
}
