/* <ending> tags, and whether a script gives each. A slip in a name would make a loss pass for a win. */
#include "load/attributes.h"
#include "load/checker/checker.h"

/* Gathers the names after `end`. False if a script works one out, and so may give any. */
static bool gather(Loader *loader, const Program *program, Table *given) {
    for (const Routine *routine = program->routines; routine; routine = routine->next) {
        for (const Instr *instr = routine->code; instr < routine->code + routine->length; instr++) {
            if (instr->op != OP_WORD || strcmp(instr->word->usage, "end TEXT") != 0) continue;
            const Expr *name = instr->first;
            if (!name || name->type != EXPR_CONSTANT || name->value.type != VALUE_TEXT ||
                !loader_got(loader, table_set(given, name->value.text, 0)))
                return false;
        }
    }
    return !program->broken && !program->abandoned;
}

static void read_ending(Loader *loader, const Element *tag, const Attribute *name) {
    bool loss = false;
    (void)read_truth(loader, element_attribute(tag, "loss"), &loss);
    if (table_get(&loader->game->endings, name->value) != NONE)
        loader_fault(loader, name->place, "there is already an <ending> named \"%.100s\"", name->value);
    else
        (void)loader_got(loader, table_set(&loader->game->endings, name->value, loss));
}

void read_endings(Loader *loader, const Element *root) {
    const GameDef *game = loader->game;
    Table given = {0};
    bool sure = !loader->loading->scriptless && !loader->unsure_of_scripts && !loader->incomplete &&
                !loader->excused.count;
    EACH_CHILD(child, root, loader) {
        const Attribute *name = element_attribute(child, "name");
        if (!element_is(child, "ending") || !name) continue;
        for (int32_t i = 0; sure && !game->endings.count && i < game->programs.count; i++)
            sure = gather(loader, game->programs.items[i], &given);
        read_ending(loader, child, name);
        if (!sure || table_get(&given, name->value) != NONE || !loader_blame(loader, name->place)) continue;
        NearName near = {.wanted = name->value};
        loader->compared += given.count;
        if (loader->compared <= MOST_COMPARED) table_offer_keys(&given, &near);
        fault_warning(loader->loading->faults, name->place, "no script has the ending \"%.100s\"%s",
                      name->value, near_name_hint(&near));
    }
    table_free(&given);
}
