/* What each instruction needs of its expressions, and whether messages have both a sender and a handler. */
#include <stdio.h>

#include "load/checker/checker.h"
#include "model/menus.h"
#include "world/fields.h"
#include "world/handlers.h"
#include "world/player.h"
#include "world/strokes.h"
#include "world/tracks/tracks.h"

static const char *const engine_messages[] = {
    "birth",  "death", "click",   "look",     "talk",       "use",       "enter", "leave",
    "near",   "hit",   "arrive",  "finish",   "key",        "drop",      "equip", "unequip",
    "attack", "close", "tick",    "equipped", "unequipped", "sound_end", "next",  "previous",
    "order",  "swing", "pick_up", "join",     "quit",       "path_end"};

const char *engine_message_at(int32_t index) {
    return index < COUNT_OF(engine_messages) ? engine_messages[index] : NULL;
}

/* A host may be at the other end of a message, so this stops a game from loading only when it is being
 * checked. */
static void doubt(Checker *checker, Place place, const char *problem, const char *hint, const char *name) {
    if (checker_may_have_missed(checker, name) || table_get(&checker->game->host_messages, name) != NONE ||
        !loader_blame(checker->loader, place))
        return;
    const Loading *loading = checker->loader->loading;
    (loading->strict ? fault_error : fault_warning)(loading->faults, place, "%s \"%.100s\"%s", problem, name,
                                                    hint);
}

static void doubt_handling(Checker *checker, Place place, const char *problem, const char *hint,
                           const char *name) {
    char mend[320];
    (void)snprintf(mend, sizeof mend,
                   "; give it \"on %.100s:\", or if a host handles it add <message name=\"%.100s\"/>", name,
                   name);
    doubt(checker, place, problem, *hint ? hint : mend, name);
}

bool check_is_handled(Checker *checker, Place place, const char *name) {
    NearName near = {.wanted = name};
    if (table_get(&checker->handled, name) != NONE) return true;
    doubt_handling(checker, place, "nobody handles the message",
                   checker_hint(checker, &checker->handled, &near), name);
    return false;
}

static void check_sending(Checker *checker, const Expr *message, Type target) {
    const char *name = message->value.text;
    const Scripts *scripts = target.which                ? &target.which->own->scripts
                             : target.kind == &kind_game ? &checker->game->own.scripts
                                                         : NULL;
    Handlers handlers =
        handlers_among(scripts ? scripts->items : NULL, scripts ? scripts->count : 0, ROUTINE_ON, name);
    Place place = place_of(checker, message);
    if (check_is_handled(checker, place, name) && scripts && !handlers_next(&handlers))
        doubt_handling(checker, place, "what this is sent to does not handle the message", "", name);
}

static void check_header(Checker *checker, const Routine *routine) {
    if (checker->draws && routine->type != ROUTINE_FUNCTION &&
        (routine->type != ROUTINE_ON || strcmp(routine->name, "draw") != 0))
        loader_fault(checker->loader, routine_place(routine, routine->line, routine->column),
                     "an image's script has only \"on draw:\" and functions; put this in an object's");
    if (checker->draws) return;
    if (routine->filter && routine->filter->type == EXPR_NAME)
        (void)check_expression(checker, routine->filter);
    if (routine->type != ROUTINE_ON || table_get(&checker->sent, routine->name) != NONE) return;
    /* What other engines call them. */
    static const char *const guesses[][2] = {
        {"start", "birth"},   {"init", "birth"},    {"create", "birth"},   {"destroy", "death"},
        {"clicked", "click"}, {"pickup", "click"},  {"interact", "click"}, {"examine", "look"},
        {"touch", "enter"},   {"collide", "enter"},
    };
    NearName near = {.wanted = routine->name};
    for (int32_t i = 0; i < COUNT_OF(guesses); i++)
        if (checker->loader->loading->strict && strcmp(guesses[i][0], routine->name) == 0)
            near.wanted = guesses[i][1];
    for (int32_t i = 0; i < COUNT_OF(engine_messages); i++)
        if (strcmp(engine_messages[i], routine->name) == 0) return;
    for (int32_t i = 0; i < COUNT_OF(engine_messages); i++) near_name_offer(&near, engine_messages[i]);
    /* Many honest names are a letter away from a short one, so this is only ever a warning. */
    Place place = routine_place(routine, routine->line, routine->column);
    if (near.best && near.distance <= 1 && table_get(&checker->game->host_messages, routine->name) == NONE &&
        !checker->broken && loader_blame(checker->loader, place))
        fault_warning(checker->loader->loading->faults, place, "nothing sends the message \"%s\"%s",
                      routine->name, near_name_hint(&near));
}

static void check_label(Checker *checker, const Expr *expr, const Field *field) {
    Error error;
    if (expr->type == EXPR_CONSTANT && !checker_excuses(checker, value_as_text(expr->value)) &&
        !field_check(checker->game, field, expr->value, &error))
        loader_fault_from(checker->loader, place_of(checker, expr), &error);
}

static void check_action(Checker *checker, const Expr *expr, Type who) {
    const GameDef *game = checker->game;
    if (expr->value.type != VALUE_TEXT || checker->unsure) return;
    NearName near = {.wanted = expr->value.text};
    bool known = who.which && !checker->images_vary;
    for (int32_t i = 0; i < game->images.count; i++) {
        const ImageDef *image = &game->images.items[i];
        for (int32_t j = 0; (!known || i == who.which->image) && j < image->action_count; j++) {
            if (!image->actions[j].name || strcmp(image->actions[j].name, near.wanted) == 0) return;
            near_name_offer(&near, image->actions[j].name);
        }
    }
    loader_fault(checker->loader, place_of(checker, expr), "%s action \"%.100s\"%s",
                 known ? "this object's image has no" : "no image has an", near.wanted,
                 near_name_hint(&near));
}

uint32_t argument_kinds(const char *usage, const char *part, const char **what) {
    static const char *const for_characters[] = {"give", "take", "drop", "equip"};
    *what = "an object";
    if (strncmp(usage, "say", 3) == 0 || strncmp(usage, "send", 4) == 0) return UINT32_MAX;
    if (strncmp(part, "PAGE", 4) == 0) return *what = "a page", KIND_PAGE;
    if (strncmp(part, "ITEM", 4) == 0) return *what = "an item or a weapon", KIND_PORTABLE;
    if (strncmp(part, "TARGET", 6) == 0)
        return *what = "an object or a spot",
               KIND_OBJECT | KIND_SPOT | (strncmp(usage, "walk", 4) == 0 ? 0 : KIND_PAGE);
    for (int32_t i = 0; i < COUNT_OF(for_characters); i++)
        if (strncmp(usage, for_characters[i], strlen(for_characters[i])) == 0)
            return *what = "a character", KIND_CARRIES;
    return KIND_OBJECT;
}

static void check_object_argument(Checker *checker, const char *usage, const char *part, const Expr *expr,
                                  Type type) {
    const char *what;
    uint32_t kinds = argument_kinds(usage, part, &what);
    uint32_t also = expr->purpose == FOR_TARGET ? MAY_BE_LIST : expr->purpose == FOR_ITEM ? MAY_BE_TEXT : 0;
    const Kind *kind = type.which ? type.which->kind : type.kind;
    bool pattern = type.which && type.which->is_prototype && expr->purpose != FOR_ITEM;
    char who[MAX_USAGE_BYTES + 3];
    (void)snprintf(who, sizeof who, "\"%s\"", usage);
    if (pattern || (kind && !(kind->traits & kinds)))
        loader_fault(checker->loader, place_of(checker, expr), "%s needs %s, and \"%.100s\" is a %s", who,
                     what, expr->name ? expr->name : "this",
                     pattern ? "prototype; spawn one first" : kind->name);
    else
        (void)check_fits(checker, expr, type, MAY_BE_OBJECT | also, who, what);
}

/* With no spot the player's feet are put at the top left of the scenery, and so out of sight. */
static void check_arrival(Checker *checker, const Instr *instr, const Expr *target, Type type) {
    const GameDef *game = checker->game;
    const Expr *who = instr->first;
    bool travels = strcmp(instr->word->usage, "go to PAGE") == 0 ||
                   (strcmp(instr->word->usage, "move WHO to TARGET") == 0 && who->type == EXPR_ROLE &&
                    who->index == ROLE_PLAYER);
    if (!travels || game->player == NONE || !type.which || type.which->kind != &kind_page ||
        !game->pages.items[type.which->page].backgrounds.count || checker->loader->incomplete)
        return;
    checker->loader->compared += game->objects.count;
    if (checker->loader->compared > MOST_COMPARED) return;
    for (int32_t i = 0; i < game->objects.count; i++)
        if (game->objects.items[i].kind == &kind_spot && game->objects.items[i].page == type.which->page)
            return;
    if (loader_blame(checker->loader, place_of(checker, target)))
        fault_warning(checker->loader->loading->faults, place_of(checker, target),
                      "this page has no spot, so the player will arrive at its top left corner; "
                      "give it a <spot name=\"...\" at=\"X Y\"/>");
}

static void check_sound_options(Checker *checker, const Expr *list) {
    for (const Expr *name = list->first; name && name->next; name = name->next->next) {
        Value value = name->next->type == EXPR_CONSTANT ? name->next->value : (Value){0};
        Error error;
        if (!tracks_check_option(checker->game, value_as_text(name->value), value, &error))
            loader_fault_from(checker->loader, place_of(checker, name), &error);
    }
}

static void check_word(Checker *checker, const Instr *instr) {
    static const FieldId like[] = {
        [FOR_SOUND] = FIELD_SOUND,           [FOR_PROTOTYPE] = FIELD_PROJECTILE, [FOR_GROUND] = FIELD_GROUND,
        [FOR_TRANSITION] = FIELD_TRANSITION, [FOR_FACING] = FIELD_FACING,        [FOR_IMAGE] = FIELD_IMAGE};
    const char *usage = instr->word->usage, *part = usage;
    Type before = {0};
    for (const Expr *expr = instr->first, *previous = NULL; expr;
         previous = expr, expr = expr->next, part += word_next_part(&part)) {
        while (word_next_part(&part) && !word_part_is_argument(part)) part += word_next_part(&part);
        Type type = check_expression(checker, expr);
        if (expr->purpose == FOR_NUMBER)
            (void)check_fits(checker, expr, type, MAY_BE_NUMBER | MAY_BE_NONE, usage, "a number");
        if (expr->purpose >= FOR_OBJECT && expr->purpose <= FOR_ITEM)
            check_object_argument(checker, usage, part, expr, type);
        if (expr->purpose >= FOR_MESSAGE && expr->purpose < FOR_SORT)
            (void)check_fits(checker, expr, type, MAY_BE_TEXT, usage, "a name");
        Error error;
        if (strncmp(part, "COLOR", strlen("COLOR")) == 0 && words_is(instr->word, word_draw) &&
            expr->type == EXPR_CONSTANT && !strokes_read_color(expr->value, &(uint32_t){0}, &error))
            loader_fault_from(checker->loader, place_of(checker, expr), &error);
        if (words_is(instr->word, word_menu) && expr->type == EXPR_CONSTANT &&
            !menu_action_read(value_as_text(expr->value), &(MenuAction){0}, &error))
            loader_fault_from(checker->loader, place_of(checker, expr), &error);
        if (expr->purpose == FOR_PARAMS && instr->first->purpose == FOR_SOUND)
            check_sound_options(checker, expr);
        if (!expr->next) check_arrival(checker, instr, expr, type);
        if (expr->purpose == FOR_INTERFACE) check_interface_name(checker, expr);
        if (expr->purpose == FOR_ACTION) check_action(checker, expr, before);
        if (expr->purpose < (Purpose)COUNT_OF(like) && like[expr->purpose])
            check_label(checker, expr, &fields[like[expr->purpose]]);
        if (previous && previous->purpose == FOR_MESSAGE && previous->value.type == VALUE_TEXT)
            check_sending(checker, previous, type);
        before = type;
    }
}

/* It is allowed, so that a property of a later version never takes an author's name. But it is more often a
 * slip, and it hides the property from every script. */
static void check_takeover(Checker *checker, const Expr *target, Type owner) {
    if (target->index == NONE || table_get(&checker->declared, target->name) != NONE) return;
    const Field *field = &fields[target->index];
    bool is_self = target->first->type == EXPR_ROLE && target->first->index == ROLE_SELF &&
                   checker->routine->type != ROUTINE_FUNCTION;
    const Kind *kind = owner.kind ? owner.kind : is_self ? checker->owner->kind : NULL;
    if (field->flags & (FIELD_FOR_SCRIPTS | FIELD_CORE) || (kind && !(field->owners & kind->traits)) ||
        (field->flags & FIELD_TIMED && !checker->game->has_animations) ||
        !loader_blame(checker->loader, place_of(checker, target)))
        return;
    fault_warning(checker->loader->loading->faults, place_of(checker, target),
                  "scripts cannot set the property \"%s\", so this makes it a parameter throughout the game; "
                  "%s, or declare <param name=\"%s\"> if that is meant",
                  field->name,
                  target->index == FIELD_WEAPON || target->index == FIELD_EQUIPPED ? "write equip ITEM"
                  : target->index == FIELD_CARRIER                                 ? "write give ITEM to WHO"
                  : target->index == FIELD_ENDING                                  ? "write end TEXT"
                                                                                   : "choose another name",
                  field->name);
}

static void check_assignment(Checker *checker, const Instr *instr, const uint8_t *assignments) {
    const Expr *target = instr->first, *source = target->next;
    Type value = check_expression(checker, source), present = check_expression(checker, target);
    if (instr->combines) value = check_combination(checker, source, instr->combine, present, value);
    if (target->type == EXPR_LOCAL) {
        if (assignments[target->index] == 1) checker->locals[target->index] = value;
        return;
    }
    const Field *field;
    Type owner = check_expression(checker, target->first);
    uint32_t wanted = member_types(checker, target, owner, &field);
    if (!field) check_takeover(checker, target, owner);
    if (field && !(field->flags & FIELD_FOR_SCRIPTS))
        loader_fault(checker->loader, place_of(checker, target), "%s cannot be set%s", field->name,
                     field == &fields[FIELD_PAGE] ? "; write move WHO to TARGET" : "");
    else if (field && field->type != TYPE_TRUTH &&
             check_fits(checker, source, value, wanted | (field->flags & FIELD_REQUIRED ? 0 : MAY_BE_NONE),
                        field->name,
                        wanted == MAY_BE_NUMBER ? "a number"
                        : wanted == MAY_BE_TEXT ? "text"
                        : wanted == MAY_BE_LIST ? "a list"
                                                : "an object") &&
             !instr->combines)
        check_label(checker, source, field);
    else if (field && field->type == TYPE_TRUTH)
        (void)check_fits(checker, source, value, MAY_BE_TRUTH | MAY_BE_NONE | MAY_BE_NUMBER | MAY_BE_OBJECT,
                         field->name, "true or false");
}

/* A function of the game's may be meant for either. */
static void check_drawing(Checker *checker, const Instr *instr) {
    bool draws = instr->op == OP_WORD && words_is(instr->word, word_draw),
         acts = (instr->op >= OP_WORD && instr->op <= OP_PART && !draws) ||
                (instr->op == OP_ASSIGN && instr->first->type == EXPR_MEMBER);
    Place place = routine_place(checker->routine, instr->line, instr->column);
    if (checker->draws && acts)
        loader_fault(checker->loader, place,
                     "a script that draws cannot change the game or wait; do this in an object's");
    if (!checker->draws && draws && checker->routine->type != ROUTINE_FUNCTION)
        loader_fault(checker->loader, place, "only the \"on draw\" of an <image> can draw");
}

static void check_instruction(Checker *checker, const Instr *instr, const uint8_t *assignments) {
    const Expr *first = instr->first;
    check_drawing(checker, instr);
    if (instr->op == OP_WORD) check_word(checker, instr);
    for (const Option *option = instr->options; option; option = option->next) {
        (void)check_expression(checker, option->text);
        if (option->condition) (void)check_expression(checker, option->condition);
    }
    if (!first || instr->op == OP_WORD) return;
    if (instr->op == OP_ASSIGN)
        check_assignment(checker, instr, assignments);
    else if (instr->op == OP_CALL)
        (void)check_call(checker, first, true);
    else if (instr->op == OP_EACH)
        (void)check_fits(checker, first, check_expression(checker, first),
                         MAY_BE_LIST | MAY_BE_OBJECT | MAY_BE_NONE, "for", "a list, a page or a character");
    else
        (void)check_expression(checker, first);
}

/* A local's type is known only if it is set just once. */
void check_routine(Checker *checker, const Routine *routine) {
    uint8_t assignments[MAX_LOCALS] = {0};
    checker->routine = routine;
    for (int32_t i = 0; i < routine->local_count; i++) {
        checker->locals[i] = (Type){MAY_BE_ANY, NULL, NULL};
        assignments[i] = i < routine->parameter_count;
    }
    for (const Instr *instr = routine->code; instr < routine->code + routine->length; instr++) {
        bool sets = (instr->op == OP_ASSIGN || instr->op == OP_NEXT) && instr->first &&
                    instr->first->type == EXPR_LOCAL;
        if (sets && assignments[instr->first->index] < 2) assignments[instr->first->index]++;
    }
    check_header(checker, routine);
    for (int32_t i = 0; i < routine->length; i++) check_instruction(checker, &routine->code[i], assignments);
}
