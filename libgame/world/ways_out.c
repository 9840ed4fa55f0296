/* Tells from an object's script whether it leads to another page, so that text play can list the ways out. */
#include <string.h>

#include "world/entity.h"
#include "world/handlers.h"
#include "world/seats.h"
#include "world/stage.h"

enum { DEEPEST_CALL = 2 };

/* Where a word takes the player, or NULL. */
static const Expr *players_target(const World *world, const Entity *owner, const Instr *instr) {
    const Expr *who = instr->first;
    if (strcmp(instr->word->usage, "go to PAGE") == 0) return instr->first;
    if (strcmp(instr->word->usage, "move WHO to TARGET") != 0) return NULL;
    Entity *found = NULL;
    if (who->type == EXPR_NAME && world->seats && copies_find(world, who->name, owner, (Ref){0}, &found))
        return who->next;
    if (who->type == EXPR_NAME) (void)stage_find(world, owner, world->player, who, &found);
    bool is_player = found
                         ? found->is_player
                         : who->type == EXPR_ROLE && (who->index == ROLE_PLAYER || who->index == ROLE_SENDER);
    return is_player ? who->next : NULL;
}

static bool leads_out(const World *world, const Entity *owner, const Routine *routine, int32_t depth,
                      Ref *page) {
    for (const Instr *instr = routine->code; instr < routine->code + routine->length; instr++) {
        if (instr->op == OP_CALL && depth < DEEPEST_CALL) {
            const Entity *const holders[] = {owner, entity_at(world, owner->page->slot), entity_at(world, 0)};
            const Routine *function = NULL;
            for (int32_t i = 0; !function && i < COUNT_OF(holders); i++)
                function = handlers_function(holders[i], instr->first->name);
            if (function && leads_out(world, owner, function, depth + 1, page)) return true;
        }
        const Expr *target = instr->op == OP_WORD ? players_target(world, owner, instr) : NULL;
        if (!target) continue;
        if (target->type != EXPR_NAME) return target->type != EXPR_LIST && target->type != EXPR_ROLE;
        Entity *found = NULL;
        const Page *there = stage_find(world, owner, world->player, target, &found) == FOUND && found
                                ? entity_whereabouts(world, found)
                                : NULL;
        if (!there || there == owner->page) continue;
        *page = ref_of(world, entity_at(world, there->slot));
        return true;
    }
    return false;
}

bool world_is_way_out(const World *world, Ref ref, Ref *page) {
    static const char *const acts[] = {"click", "enter", "near", "use"};
    const Entity *owner = entity_of(world, ref);
    *page = (Ref){0};
    for (int32_t i = 0; owner->page && i < COUNT_OF(acts); i++) {
        Handlers handlers = handlers_of(owner, ROUTINE_ON, acts[i]);
        while (handlers_next(&handlers))
            if (leads_out(world, owner, handlers.routine, 0, page)) return true;
    }
    return false;
}
