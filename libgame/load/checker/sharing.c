/* What is separate, or comes back, and would not work as its author means it to. */
#include "load/checker/checker.h"
#include "world/separate/setting.h"

static bool says_all(const Contents *own) {
    return setting_has(value_as_text(params_get(&own->properties, fields[FIELD_SEPARATE].name)), "all");
}

static bool is_separate(const Checker *checker, const Named *named) {
    return says_all(named->own) ||
           (named->page != NONE && says_all(&checker->game->pages.items[named->page].own));
}

/* A character or an item may be a player's, or in the hands of something separate. */
static bool has_no_player(const Checker *checker) {
    const Routine *routine = checker->routine;
    const Named *owner = checker->owner;
    const GameDef *game = checker->game;
    bool unasked = routine->type == ROUTINE_EVERY ||
                   (routine->type == ROUTINE_ON && strcmp(routine->name, "birth") == 0);
    return unasked && !owner->is_prototype && !(owner->kind->traits & KIND_PORTABLE) &&
           !is_separate(checker, owner) &&
           (game->player == NONE || owner->own != &game->objects.items[game->player].own);
}

void check_separate_name(Checker *checker, const Expr *expr, const Named *named) {
    if (!named || named->is_prototype || !is_separate(checker, named) || !has_no_player(checker) ||
        !loader_blame(checker->loader, place_of(checker, expr)))
        return;
    fault_warning(
        checker->loader->loading->faults, place_of(checker, expr),
        "each player has their own \"%.100s\", and in a shared world this handler runs for no player, so it "
        "reaches nobody's; move these lines into the script of \"%.100s\"",
        expr->name, expr->name);
}

static Value returns_of(const ObjectDef *def) {
    return params_get(&def->own.properties, fields[FIELD_RETURNS].name);
}

/* What its prototype says may be meant for others of its sort. */
static void check_returns(Loader *loader, const ObjectDef *def, const char *why) {
    Value inherited =
        def->prototype == NONE ? (Value){0} : returns_of(&loader->game->prototypes.items[def->prototype]);
    if (value_as_number(returns_of(def)) && !value_same(returns_of(def), inherited) &&
        loader_blame(loader, def->place))
        fault_warning(loader->loading->faults, def->place, "returns has no effect here: %s", why);
}

void check_sharing(Loader *loader) {
    const GameDef *game = loader->game;
    for (int32_t i = 0; i < game->objects.count && !loader_is_done(loader); i++) {
        const ObjectDef *def = &game->objects.items[i];
        if (i == game->player)
            check_returns(loader, def, "the player never comes back; move it, where you would remove it");
        if (def->page == NONE)
            check_returns(loader, def, "an object comes back to where it starts, so put it on a page");
        for (int32_t j = 0; j < def->carried.count; j++)
            check_returns(loader, &def->carried.items[j],
                          "what is carried comes back with its carrier, so put returns on that");
    }
}
