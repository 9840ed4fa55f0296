#include "world/foresight.h"

#include <string.h>

#include "world/entity.h"
#include "world/fields.h"
#include "world/handlers.h"
#include "world/stage.h"
#include "world/staging/turning.h"

/* A page of many objects with long scripts must not stall the frame that enters it. */
enum { DEEPEST_CALL = 2, MOST_INSTRUCTIONS = 100000 };

typedef struct Seer {
    const World *world;
    const Page *page;
    const Entity *owner;
    Needs *needs;
    int32_t instructions;
} Seer;

static int32_t index_named(const Table *names, Value name) {
    return name.type == VALUE_TEXT ? table_get(names, name.text) : NONE;
}

/* What a name stands for, or a parameter of `self`. */
static const Entity *meant_by(const Seer *seer, const Expr *expr) {
    const World *world = seer->world;
    Entity *found = NULL;
    if (expr->type == EXPR_NAME) (void)stage_find(world, seer->owner, world->player, expr, &found);
    if (expr->type == EXPR_MEMBER && expr->first->type == EXPR_ROLE && expr->first->index == ROLE_SELF)
        found = entity_of(world, value_as_ref(params_get(&seer->owner->params, expr->name)));
    return found;
}

static void see_target(Seer *seer, const Expr *target) {
    const Entity *found = meant_by(seer, target);
    const Page *there = found ? entity_whereabouts(seer->world, found) : NULL;
    if (there && there != seer->page) needs_add(&seer->needs->pages, there->def);
}

static bool may_be_player(const Seer *seer, const Expr *who) {
    if (who->type == EXPR_ROLE) return who->index != ROLE_SELF || seer->owner->is_player;
    const Entity *found = meant_by(seer, who);
    return !found || found->is_player;
}

static void see_word(Seer *seer, const Instr *instr) {
    const GameDef *game = seer->world->game;
    const char *usage = instr->word->usage;
    if (strcmp(usage, "open PAGE") == 0 || strcmp(usage, "go to PAGE") == 0 ||
        strstr(usage, "pan to TARGET") == usage)
        see_target(seer, instr->first);
    if (strcmp(usage, "move WHO to TARGET") == 0 && may_be_player(seer, instr->first))
        see_target(seer, instr->first->next);
    for (const Expr *expr = instr->first; expr; expr = expr->next) {
        if (expr->type != EXPR_CONSTANT) continue;
        if (expr->purpose == FOR_SOUND)
            needs_add(&seer->needs->sounds, index_named(&game->sound_names, expr->value));
        int32_t prototype =
            expr->purpose == FOR_PROTOTYPE ? index_named(&game->prototype_names, expr->value) : NONE;
        if (prototype != NONE) needs_add(&seer->needs->images, game->prototypes.items[prototype].image);
    }
}

/* The functions of the owner and of its page are seen anyway, so only the game's are followed. */
static void see_routine(Seer *seer, const Routine *routine, int32_t depth) {
    for (const Instr *instr = routine->code;
         instr < routine->code + routine->length && seer->instructions < MOST_INSTRUCTIONS; instr++) {
        seer->instructions++;
        if (instr->op == OP_WORD) see_word(seer, instr);
        if (instr->op != OP_CALL) continue;
        for (const Expr *argument = instr->first->first; argument; argument = argument->next)
            see_target(seer, argument);
        const Routine *function = handlers_function(entity_at(seer->world, 0), instr->first->name);
        if (function && depth < DEEPEST_CALL) see_routine(seer, function, depth + 1);
    }
}

static void see_scripts(Seer *seer, const Entity *owner) {
    seer->owner = owner;
    for (int32_t i = 0; i < owner->script_count; i++)
        for (const Routine *routine = owner->scripts[i].program->routines;
             routine && seer->instructions < MOST_INSTRUCTIONS; routine = routine->next)
            see_routine(seer, routine, 0);
}

static void see_object(Seer *seer, const Entity *object) {
    const World *world = seer->world;
    Needs *needs = seer->needs;
    if (object->visible) needs_add(&needs->images, object->image);
    const ImageDef *image = object->visible && world->game->sounds.count ? image_of(world, object) : NULL;
    for (int32_t i = 0; image && i < image->action_count; i++)
        for (int32_t j = 0; j < image->actions[i].cue_count; j++)
            needs_add(&needs->sounds, image->actions[i].cues[j].sound);
    if (object->kind->traits & KIND_PRESSED) {
        needs_add(&needs->images, index_named(&world->game->image_names, trait(world, object, FIELD_HOVER)));
        needs_add(&needs->images,
                  index_named(&world->game->image_names, trait(world, object, FIELD_PRESSED)));
        needs_add(&needs->sounds, index_named(&world->game->sound_names, trait(world, object, FIELD_SOUND)));
    }
    see_scripts(seer, object);
}

void world_foresee(const World *world, int32_t page_def, Needs *needs) {
    Seer seer = {.world = world, .page = world->pages.items[page_def], .needs = needs};
    const Entity *page = entity_at(world, seer.page->slot);
    Value music = trait(world, page, FIELD_MUSIC);
    if (!music.type) music = trait(world, entity_at(world, 0), FIELD_MUSIC);
    needs_add(&needs->sounds, index_named(&world->game->sound_names, music));
    see_scripts(&seer, page);
    /* Once one page has been turned, the next is likely to be. */
    const Page *next =
        !world->player.generation && page_def == world->page_in_play && world->transition.serial
            ? turning_neighbour(world, false)
            : NULL;
    if (next) needs_add(&needs->pages, next->def);
    Refs objects = {0};
    (void)world_contents(world, ref_of(world, page), &objects);
    for (int32_t i = 0; i < objects.count; i++) see_object(&seer, entity_of(world, objects.items[i]));
    ARRAY_FREE(&objects);
}
