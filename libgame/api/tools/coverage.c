#include <libgame-tools/coverage.h>

#include <string.h>

#include "api/game.h"
#include "script/program.h"

/* One piece of one program. A file that is included twice has two of each. */
typedef struct Found {
    gmt_piece piece;
    const Routine *routine;
    int32_t order; /* Among the pieces of its routine. */
} Found;

typedef ARRAY(Found) Finds;

typedef struct Coverage {
    gmt_coverage list;
    uint64_t *hashes; /* Of each piece's routine. */
    Arena arena;
} Coverage;

static bool start(gm_engine *engine, gm_handle handle) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game) return false;
    for (int32_t i = 0; i < game->def->programs.count; i++) {
        Program *program = game->def->programs.items[i];
        for (Routine *routine = program->routines; routine; routine = routine->next) {
            size_t length = (size_t)routine->length;
            if (!routine->ran) routine->ran = arena_alloc(&program->arena, length, sizeof *routine->ran);
            if (!routine->ran) return FAIL_MEMORY(&engine->error);
            memset(routine->ran, 0, length * sizeof *routine->ran);
        }
    }
    return true;
}

gm_status gmt_coverage_start(gm_engine *engine, gm_handle game) {
    return API_CALL(engine, start(engine, game));
}

static bool add(Finds *finds, const Routine *routine, int32_t first, gmt_piece piece, int32_t at) {
    piece.file = routine->program->file;
    piece.owner = routine->program->context;
    piece.header = routine->header;
    piece.text = piece.text ? piece.text : "";
    piece.ran = routine->ran && routine->ran[at];
    return ARRAY_PUSH(finds, (Found){piece, routine, finds->count - first});
}

static bool add_routine(Finds *finds, const Routine *routine) {
    int32_t first = finds->count;
    gmt_piece head = {.kind = routine->type == ROUTINE_FUNCTION ? GMT_PIECE_FUNCTION : GMT_PIECE_HANDLER,
                      .line = routine->line,
                      .column = routine->column};
    bool ok = add(finds, routine, first, head, 0);
    for (int32_t at = 0; ok && at < routine->length; at++) {
        const Instr *instr = &routine->code[at];
        gmt_piece piece = {.kind = GMT_PIECE_STATEMENT, .line = instr->line, .column = instr->column};
        ok = !instr->begins || add(finds, routine, first, piece, at);
        for (const Option *option = instr->options; ok && option; option = option->next) {
            const Expr *text = option->text;
            piece = (gmt_piece){.kind = GMT_PIECE_OPTION,
                                .line = text->line,
                                .column = text->column,
                                .text = text->type == EXPR_TEXT ? text->name : value_as_text(text->value)};
            ok = add(finds, routine, first, piece, option->target);
        }
    }
    return ok;
}

#define ORDER_BY(a, b)                                                                                       \
    if ((a) != (b)) return (a) < (b) ? -1 : 1

/* Scripts in a Tiled map may seem to share lines, so a routine's text tells it from another. */
static int compare(const void *left, const void *right) {
    const Found *a = left, *b = right;
    int files = strcmp(a->piece.file, b->piece.file);
    if (files) return files;
    ORDER_BY(a->routine->line, b->routine->line);
    ORDER_BY(a->routine->column, b->routine->column);
    ORDER_BY(a->routine->hash, b->routine->hash);
    ORDER_BY(a->order != 0, b->order != 0);
    ORDER_BY(a->piece.line, b->piece.line);
    ORDER_BY(a->piece.column, b->piece.column);
    ORDER_BY(a->order, b->order);
    return 0;
}

static int compare_with_owners(const void *left, const void *right) {
    int order = compare(left, right);
    return order ? order : strcmp(((const Found *)left)->piece.owner, ((const Found *)right)->piece.owner);
}

static bool find_all(const GameDef *def, Finds *finds) {
    for (int32_t i = 0; i < def->images.count; i++)
        if (def->images.items[i].script) def->images.items[i].script->draws = true;
    for (int32_t i = 0; i < def->programs.count; i++) {
        const Program *program = def->programs.items[i];
        if (program->draws) continue;
        /* What has no lines of its own is a widget's binding. */
        for (const Routine *routine = program->routines; routine; routine = routine->next)
            if (*routine->source && !add_routine(finds, routine)) return false;
    }
    if (finds->count) qsort(finds->items, (size_t)finds->count, sizeof *finds->items, compare_with_owners);
    int32_t kept = 0;
    for (int32_t i = 0; i < finds->count; i++) {
        if (kept && !compare(&finds->items[kept - 1], &finds->items[i]))
            finds->items[kept - 1].piece.ran |= finds->items[i].piece.ran;
        else
            finds->items[kept++] = finds->items[i];
    }
    finds->count = kept;
    return true;
}

static bool fill(Coverage *coverage, const Finds *finds) {
    Arena *arena = &coverage->arena;
    gmt_piece *pieces = arena_alloc(arena, (size_t)finds->count + 1, sizeof *pieces), head = {0};
    coverage->hashes = arena_alloc(arena, (size_t)finds->count + 1, sizeof *coverage->hashes);
    if (!pieces || !coverage->hashes) return false;
    for (int32_t i = 0; i < finds->count; i++) {
        gmt_piece piece = finds->items[i].piece;
        if (!finds->items[i].order)
            head = (gmt_piece){.file = arena_text(arena, piece.file),
                               .owner = arena_text(arena, piece.owner),
                               .header = arena_text(arena, piece.header),
                               .within = i};
        piece.file = head.file, piece.owner = head.owner, piece.header = head.header;
        piece.within = head.within;
        piece.text = *piece.text ? arena_text(arena, piece.text) : "";
        if (!piece.file || !piece.owner || !piece.header || !piece.text) return false;
        pieces[i] = piece;
        coverage->hashes[i] = finds->items[i].routine->hash;
    }
    coverage->list = (gmt_coverage){pieces, finds->count};
    return true;
}

static bool make(const Finds *finds, gmt_coverage **list, Error *error) {
    Coverage *coverage = calloc(1, sizeof *coverage);
    if (!coverage) return FAIL_MEMORY(error);
    if (fill(coverage, finds)) {
        *list = &coverage->list;
        return true;
    }
    gmt_coverage_free(&coverage->list);
    return FAIL_MEMORY(error);
}

static bool merge(const Finds *finds, Coverage *coverage, Error *error) {
    gmt_piece *pieces = coverage->list.pieces;
    bool same = finds->count == coverage->list.count;
    for (int32_t i = 0; same && i < finds->count; i++)
        same = coverage->hashes[i] == finds->items[i].routine->hash &&
               pieces[i].line == finds->items[i].piece.line;
    if (!same) return FAIL(error, ERROR_DATA, "the game's scripts changed while their coverage was measured");
    for (int32_t i = 0; i < finds->count; i++) pieces[i].ran |= finds->items[i].piece.ran;
    return true;
}

static bool gather(gm_engine *engine, gm_handle handle, gmt_coverage **list) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    Finds finds = {0};
    bool ok = game && (find_all(game->def, &finds) || FAIL_MEMORY(&engine->error)) &&
              (*list ? merge(&finds, (Coverage *)*list, &engine->error) : make(&finds, list, &engine->error));
    ARRAY_FREE(&finds);
    return ok;
}

gm_status gmt_coverage_gather(gm_engine *engine, gm_handle game, gmt_coverage **coverage) {
    return API_CALL(engine, gather(engine, game, coverage));
}

void gmt_coverage_free(gmt_coverage *coverage) {
    if (coverage) arena_free(&((Coverage *)coverage)->arena);
    free(coverage);
}
