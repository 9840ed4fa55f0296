/* Gathers what the whole game names, handles and sends, and then has each owner's scripts checked against
 * that. */
#include <stdio.h>

#include "base/hash.h"
#include "load/attributes.h"
#include "load/checker/checker.h"
#include "world/fields.h"
#include "world/handlers.h"

Place place_of(const Checker *checker, const Expr *expr) {
    return routine_place(checker->routine, expr->line, expr->column);
}

bool checker_excuses(const Checker *checker, const char *name) {
    return checker->loader->incomplete || table_get(&checker->loader->excused, name) != NONE;
}

bool checker_may_have_missed(const Checker *checker, const char *name) {
    return checker->unsure || table_get(&checker->unread, name) != NONE;
}

const char *checker_hint(Checker *checker, const Table *names, NearName *near) {
    checker->loader->compared += names->count;
    if (checker->loader->compared <= MOST_COMPARED) table_offer_keys(names, near);
    return near_name_hint(near);
}

static void note(Checker *checker, Table *table, const char *name) {
    (void)loader_got(checker->loader, table_set(table, name, 0));
}

/* Two indices in letters, which is quicker than printing them. */
typedef struct PageKey {
    char text[17];
} PageKey;

static PageKey page_key(int32_t first, int32_t page) {
    PageKey key = {""};
    uint64_t bits = (uint64_t)first << 32 | (uint32_t)page;
    for (char *at = key.text; bits; bits >>= 4) *at++ = (char)('a' + (bits & 15));
    return key;
}

const Named *checker_find_on_page(const Checker *checker, const Named *like, int32_t page) {
    PageKey key = page_key(like->first, page);
    int32_t index = table_get(&checker->names_by_page, key.text);
    return index == NONE ? NULL : &checker->named.items[index];
}

static void add_named(Checker *checker, const char *name, Named named) {
    for (int32_t i = 0; i < named.own->params.count; i++) {
        note(checker, &checker->params, named.own->params.items[i].name);
        note(checker, &checker->declared, named.own->params.items[i].name);
    }
    Handlers functions =
        handlers_among(named.own->scripts.items, named.own->scripts.count, ROUTINE_FUNCTION, NULL);
    while (named.kind->traits & (KIND_PAGE | KIND_GAME) && handlers_next(&functions))
        note(checker, &checker->shared_functions, functions.routine->name);
    if (!name && !named.own->scripts.count) return;
    named.previous = name ? table_get(&checker->names, name) : NONE;
    int32_t index = checker->named.count;
    named.first =
        named.previous == NONE || !checker->named.items ? index : checker->named.items[named.previous].first;
    PageKey key = page_key(named.first, named.page);
    (void)loader_got(checker->loader, ARRAY_PUSH(&checker->named, named) &&
                                          (!name || (table_set(&checker->names, name, index) &&
                                                     table_set(&checker->names_by_page, key.text, index))));
}

static void add_object(Checker *checker, const ObjectDef *def, bool is_prototype) {
    if (!def->kind) return;
    add_named(checker, def->name,
              (Named){def->kind, &def->own, def->page, def->image, is_prototype, NONE, NONE});
    for (int32_t i = 0; i < def->carried.count; i++) {
        const ObjectDef *item = &def->carried.items[i];
        add_named(checker, is_prototype ? NULL : item->name,
                  (Named){item->kind, &item->own, def->page, item->image, is_prototype, NONE, NONE});
        if (is_prototype && item->name) note(checker, &checker->sorts, item->name);
    }
}

static void add_function(Checker *checker, const Routine *routine) {
    int32_t index = table_get(&checker->function_names, routine->name);
    if (index != NONE)
        checker->functions.items[index] = NULL;
    else
        (void)loader_got(checker->loader, ARRAY_PUSH(&checker->functions, routine) &&
                                              table_set(&checker->function_names, routine->name,
                                                        checker->functions.count - 1));
}

static void survey_routine(Checker *checker, const Routine *routine) {
    if (routine->type == ROUTINE_ON) note(checker, &checker->handled, routine->name);
    if (routine->type == ROUTINE_FUNCTION) add_function(checker, routine);
    for (const Instr *instr = routine->code; instr < routine->code + routine->length; instr++) {
        const Expr *first = instr->first;
        if (instr->op == OP_ASSIGN && first->type == EXPR_MEMBER)
            note(checker, &checker->params, first->name);
        if (instr->op != OP_WORD || !first || first->purpose != FOR_MESSAGE) continue;
        if (first->value.type == VALUE_TEXT) note(checker, &checker->sent, first->value.text);
    }
}

static void survey(Checker *checker) {
    const GameDef *game = checker->game;
    add_named(checker, NULL, (Named){&kind_game, &game->own, NONE, NONE, false, NONE, NONE});
    for (int32_t i = 0; i < game->pages.count; i++)
        add_named(checker, game->pages.items[i].name,
                  (Named){&kind_page, &game->pages.items[i].own, i, NONE, false, NONE, NONE});
    for (int32_t i = 0; i < game->prototypes.count; i++)
        add_object(checker, &game->prototypes.items[i], true);
    for (int32_t i = 0; i < game->objects.count; i++) add_object(checker, &game->objects.items[i], false);
    const Kind *kind;
    for (int32_t i = 0; (kind = kind_at(game, i)) != NULL; i++) {
        note(checker, &checker->sorts, kind->name);
        for (int32_t j = 0; j < kind->fields.count; j++)
            note(checker, &checker->params, kind->fields.items[j].name);
    }
    note(checker, &checker->sorts, kind_page.name);
    note(checker, &checker->sorts, kind_spot.name);
    for (int32_t i = 0; i < game->programs.count; i++) {
        const Program *program = game->programs.items[i];
        checker->unsure |= program->abandoned;
        checker->broken |= program->broken;
        for (const Unread *unread = program->unread; unread; unread = unread->next)
            note(checker, &checker->unread, unread->name);
        for (const Routine *routine = program->routines; routine; routine = routine->next)
            survey_routine(checker, routine);
    }
    checker->images_vary = field_set_has(&game->assigned_fields, FIELD_IMAGE);
}

static void check_cues(Checker *checker, const ImageDef *image) {
    for (int32_t i = 0; i < image->action_count; i++) {
        for (int32_t j = 0; j < image->actions[i].cue_count; j++) {
            const CueDef *cue = &image->actions[i].cues[j];
            if (!cue->message) continue;
            note(checker, &checker->sent, cue->message);
            (void)check_is_handled(checker, cue->place, cue->message);
        }
    }
}

/* Many objects may be alike in all that their scripts can tell, and are then checked as one. */
static bool is_first_of_its_sort(Checker *checker, const Named *owner) {
    uint64_t hash =
        hash_word(hash_word(hash_text(owner->is_prototype, owner->kind->name), (uint64_t)owner->page),
                  (uint64_t)owner->image);
    for (int32_t i = 0; i < owner->own->scripts.count; i++)
        hash = hash_word(hash, (uint64_t)(uintptr_t)owner->own->scripts.items[i].program);
    char key[24];
    (void)snprintf(key, sizeof key, "%llx", (unsigned long long)hash);
    return table_get(&checker->checked, key) == NONE &&
           loader_got(checker->loader, table_set(&checker->checked, key, 0));
}

static void check_owner(Checker *checker, const Named *owner) {
    const Scripts *scripts = &owner->own->scripts;
    int32_t timers = 0;
    checker->owner = owner;
    for (int32_t i = 0; i < scripts->count; i++) {
        for (const Routine *routine = scripts->items[i].program->routines;
             routine && !loader_is_done(checker->loader); routine = routine->next) {
            if (routine->type == ROUTINE_EVERY && ++timers == MAX_EVERY + 1)
                loader_fault(checker->loader, routine_place(routine, routine->line, routine->column),
                             "an object has at most %d of these; join some", MAX_EVERY);
            check_routine(checker, routine);
        }
    }
}

/* Its `self` may be any object, as a prototype's may. */
static void check_image(Checker *checker, const ImageDef *image) {
    static const Contents none;
    const Named owner = {kind_thing(), &none, NONE, NONE, true, NONE, NONE};
    checker->owner = &owner;
    checker->draws = true;
    for (const Routine *routine = image->script ? image->script->routines : NULL;
         routine && !loader_is_done(checker->loader); routine = routine->next)
        check_routine(checker, routine);
    checker->owner = NULL;
}

static void check_mention(Checker *checker, const Attribute *attribute) {
    char *name = arena_text(&checker->loader->scratch, attribute->value);
    for (char *end; name && *(name += strspn(name, BLANKS ",")); name = end) {
        end = name + strcspn(name, BLANKS ",");
        if (*end) *end++ = 0;
        int32_t index = table_get(&checker->names, name);
        NearName near = {.wanted = name};
        bool in_play = index != NONE && !checker->named.items[index].is_prototype &&
                       checker->named.items[index].kind != &kind_page;
        if (!in_play && strcmp(name, "player") != 0 && !checker_excuses(checker, name))
            (void)fault_value(checker->loader, attribute, "names no object or spot \"%.100s\"%s", name,
                              index == NONE ? checker_hint(checker, &checker->names, &near) : "");
    }
}

void check_scripts(Loader *loader) {
    check_sharing(loader);
    if (!loader->game->programs.count && !loader->mentions.count) return;
    Checker *checker = calloc(1, sizeof *checker);
    if (!checker) {
        fault_memory(loader->loading->faults);
        return;
    }
    checker->loader = loader;
    checker->game = loader->game;
    checker->broken = checker->unsure =
        loader->unsure_of_scripts || loader->incomplete || loader->excused.count;
    survey(checker);
    survey_interfaces(checker);
    for (int32_t i = 0; i < loader->game->images.count; i++)
        check_cues(checker, &loader->game->images.items[i]);
    for (int32_t i = 0; i < loader->mentions.count && !loader_is_done(loader); i++)
        check_mention(checker, &loader->mentions.items[i]);
    for (const Named *owner = checker->named.items;
         owner < checker->named.items + checker->named.count && !loader_is_done(loader); owner++)
        if (owner->own->scripts.count && is_first_of_its_sort(checker, owner)) check_owner(checker, owner);
    check_interfaces(checker);
    for (int32_t i = 0; i < loader->game->images.count; i++)
        check_image(checker, &loader->game->images.items[i]);

    Table *tables[] = {&checker->names_by_page,    &checker->names,   &checker->sorts,
                       &checker->handled,          &checker->sent,    &checker->params,
                       &checker->declared,         &checker->checked, &checker->function_names,
                       &checker->shared_functions, &checker->unread};
    for (int32_t i = 0; i < COUNT_OF(tables); i++) table_free(tables[i]);
    ARRAY_FREE(&checker->named);
    ARRAY_FREE(&checker->functions);
    free(checker);
}
