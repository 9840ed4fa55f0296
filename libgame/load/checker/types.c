/* The names and types within expressions. */
#include "load/checker/checker.h"
#include "model/interface_def.h"
#include "world/fields.h"
#include "world/handlers.h"
#include "world/world.h"

static const Type unknown = {MAY_BE_ANY, NULL, NULL};

static Type only(uint32_t may) {
    return (Type){may, NULL, NULL};
}

static const char *type_name(Type type) {
    ValueType last = VALUE_LIST;
    while (last > VALUE_NONE && !(type.may >> last & 1)) last--;
    return value_type_name(last);
}

bool check_fits(Checker *checker, const Expr *expr, Type type, uint32_t wanted, const char *who,
                const char *what) {
    uint32_t may = type.may == MAY_BE_NONE ? type.may : type.may & ~(uint32_t)MAY_BE_NONE;
    if (!(may & wanted))
        loader_fault(checker->loader, place_of(checker, expr), "%s needs %s, not %s", who, what,
                     type_name(type));
    return may & wanted;
}

static Type type_of(const Named *named) {
    return named->is_prototype ? (Type){MAY_BE_TEXT, NULL, named} : (Type){MAY_BE_OBJECT, named->kind, named};
}

/* The name of what has that title, or NULL. */
static const char *name_by_title(Checker *checker, const char *title) {
    const GameDef *game = checker->game;
    checker->loader->compared += game->objects.count + game->pages.count;
    if (checker->loader->compared > MOST_COMPARED) return NULL;
    for (int32_t i = 0; i < game->objects.count; i++) {
        const ObjectDef *object = &game->objects.items[i];
        if (object->name && object->title && text_same_folded(object->title, title)) return object->name;
    }
    for (int32_t i = 0; i < game->pages.count; i++) {
        const PageDef *page = &game->pages.items[i];
        if (page->name && page->title && text_same_folded(page->title, title)) return page->name;
    }
    return NULL;
}

static Type unknown_name(Checker *checker, const Expr *expr, const char *name, const char *what) {
    NearName near = {.wanted = name};
    if (checker_excuses(checker, name)) return unknown;
    for (int32_t i = 0; i < checker->routine->local_count; i++)
        near_name_offer(&near, checker->routine->local_names[i]);
    for (const char *const *role =
             (const char *[]){"self", "player", "sender", "game", "true", "false", "none", NULL};
         *role; role++)
        near_name_offer(&near, *role);
    const char *hint = checker_hint(checker, &checker->names, &near);
    if (near.best && strcmp(near.best, name) == 0) hint = "; its let comes later, so move that up";
    if (interface_named(checker->game, name) != NONE) hint = "; for the interface, write open interface NAME";
    const char *titled = near.best ? NULL : name_by_title(checker, name);
    if (titled) {
        loader_fault(checker->loader, place_of(checker, expr),
                     "%s is named \"%.100s\"; that is a title, so write the name, %.100s", what, name,
                     titled);
        return unknown;
    }
    if (!*hint)
        hint = table_get(&checker->params, name) != NONE
                   ? "; for the parameter, write its owner first, as in self.NAME"
                   : "; text needs quotes, and a local needs let";
    loader_fault(checker->loader, place_of(checker, expr), "%s is named \"%.100s\"%s", what, name, hint);
    return unknown;
}

/* Whether the owner's scripts always run on the page where it starts, with the player there too. */
static bool stays_put(const Checker *checker) {
    const Named *owner = checker->owner;
    return !owner->is_prototype && owner->page != NONE &&
           !(owner->kind->traits & (KIND_CARRIES | KIND_PORTABLE)) &&
           checker->routine->type != ROUTINE_FUNCTION;
}

static Type check_name_in(Checker *checker, const Expr *expr) {
    const Named *all = checker->named.items;
    int32_t index = table_get(&checker->names, expr->name), page = checker->owner->page;
    if (index == NONE)
        return expr->purpose == FOR_ITEM && table_get(&checker->sorts, expr->name) != NONE
                   ? unknown
                   : unknown_name(checker, expr, expr->name, "nothing");
    if (expr->page) {
        int32_t holder = table_get(&checker->names, expr->page);
        if (holder == NONE || all[holder].kind != &kind_page)
            return unknown_name(checker, expr, expr->page, "no page");
        page = all[holder].page;
    }
    if (all[index].previous == NONE &&
        (!expr->page || all[index].page == page || all[index].kind->traits & (KIND_CARRIES | KIND_PORTABLE)))
        return type_of(&all[index]);
    const Named *here = page == NONE ? NULL : checker_find_on_page(checker, &all[index], page);
    if (here) return expr->page || stays_put(checker) ? type_of(here) : only(MAY_BE_OBJECT);
    if (expr->page)
        loader_fault(checker->loader, place_of(checker, expr),
                     "nothing is named \"%.100s\" on the page \"%.100s\"", expr->name, expr->page);
    else if (stays_put(checker) && expr->purpose != FOR_ITEM)
        loader_fault(checker->loader, place_of(checker, expr),
                     "several pages have a \"%.100s\", and this is not one; write \"%.100s of PAGE\"",
                     expr->name, expr->name);
    return only(MAY_BE_OBJECT);
}

static Type check_name_and_sharing(Checker *checker, const Expr *expr) {
    Type type = check_name_in(checker, expr);
    check_separate_name(checker, expr, type.which);
    return type;
}

static Type check_role(const Checker *checker, Role role) {
    const Named *owner = checker->owner;
    if (role == ROLE_GAME) return (Type){MAY_BE_OBJECT, &kind_game, NULL};
    if (role != ROLE_SELF || checker->routine->type == ROUTINE_FUNCTION || checker->routine->asks_sorts ||
        owner->is_prototype)
        return only(MAY_BE_OBJECT);
    return type_of(owner);
}

uint32_t member_types(const Checker *checker, const Expr *member, Type owner, const Field **field) {
    static const Params none = {0};
    const Kind *kind = owner.kind;
    if (!kind && member->first->type == EXPR_ROLE && member->first->index == ROLE_PLAYER)
        kind = kind_find(NULL, "character");
    bool shadowed = member->index != NONE && !(fields[member->index].flags & FIELD_CORE) &&
                    table_get(&checker->declared, member->name) != NONE;
    *field = kind && !shadowed &&
                     field_is_meant(checker->game, member->index, kind,
                                    owner.which ? &owner.which->own->params : &none)
                 ? &fields[member->index]
                 : NULL;
    switch (*field ? (*field)->type : TYPE_ANY) {
    case TYPE_ANY: return MAY_BE_ANY;
    case TYPE_TRUTH: return MAY_BE_TRUTH;
    case TYPE_NUMBER:
    case TYPE_WHOLE: return MAY_BE_NUMBER;
    case TYPE_OBJECT: return MAY_BE_OBJECT;
    case TYPE_OBJECTS:
    case TYPE_SCALES:
    case TYPE_POINTS:
    case TYPE_POINT: return MAY_BE_LIST;
    default: return MAY_BE_TEXT;
    }
}

static Type check_member(Checker *checker, const Expr *expr) {
    Type owner = check_expression(checker, expr->first);
    const Field *field;
    if (owner.which && owner.which->is_prototype)
        loader_fault(checker->loader, place_of(checker, expr->first),
                     "\"%.100s\" is a prototype, which is not in play; spawn one first", expr->first->name);
    if (!check_fits(checker, expr->first, owner, MAY_BE_OBJECT, "a \".\"", "an object before it"))
        return unknown;
    if (expr->index == NONE && !checker->broken && table_get(&checker->params, expr->name) == NONE) {
        NearName near = {.wanted = expr->name};
        for (const Field *each = fields; each < fields + FIELD_COUNT; each++)
            if (each->flags & FIELD_FOR_SCRIPTS) near_name_offer(&near, each->name);
        const char *hint = checker_hint(checker, &checker->params, &near);
        if (*hint && text_length(expr->name) > 3 && loader_blame(checker->loader, place_of(checker, expr)))
            fault_warning(checker->loader->loading->faults, place_of(checker, expr),
                          "nothing sets a parameter \"%s\", so it is always none%s", expr->name, hint);
    }
    return only(member_types(checker, expr, owner, &field));
}

static bool waits(const Routine *routine) {
    for (const Instr *instr = routine->code; instr < routine->code + routine->length; instr++)
        if (instr->op == OP_CHOOSE || instr->op == OP_JOIN ||
            (instr->op == OP_WORD && instr->word->traits & WORD_WAITS))
            return true;
    return false;
}

/* A prototype may call what its copies define, and a shared function what its caller does. */
static bool can_reach(const Checker *checker, const char *function) {
    const Named *owner = checker->owner;
    Handlers own =
        handlers_among(owner->own->scripts.items, owner->own->scripts.count, ROUTINE_FUNCTION, function);
    return owner->is_prototype || table_get(&checker->shared_functions, function) != NONE ||
           (checker->routine->type == ROUTINE_FUNCTION && owner->kind->traits & (KIND_PAGE | KIND_GAME)) ||
           handlers_next(&own);
}

static bool is_word(const Checker *checker, const char *name) {
    Vocabulary vocabulary = world_vocabulary(checker->game);
    return vocabulary_has_word(&vocabulary, name);
}

static void unknown_function(Checker *checker, const Expr *call) {
    NearName near = {.wanted = call->name};
    for (int32_t i = 0; function_at(i); i++) near_name_offer(&near, function_at(i)->name);
    loader_fault(checker->loader, place_of(checker, call), "there is no function \"%.100s\"%s", call->name,
                 table_get(&checker->function_names, call->name) != NONE
                     ? " here; to share it, move it into the page's script or the game's"
                 : is_word(checker, call->name)
                     ? "; that is a word, so write a space after it, and no brackets"
                     : checker_hint(checker, &checker->function_names, &near));
}

Type check_call(Checker *checker, const Expr *call, bool may_wait) {
    int32_t own = can_reach(checker, call->name) ? table_get(&checker->function_names, call->name) : NONE;
    int32_t count = 0;
    const Function *built_in = own == NONE ? function_at(call->index) : NULL;
    Place place = place_of(checker, call);
    for (const Expr *argument = call->first; argument; argument = argument->next, count++) {
        Type type = check_expression(checker, argument);
        if (built_in && count < built_in->most)
            (void)check_fits(checker, argument, type, count ? built_in->rest_take : built_in->first_takes,
                             built_in->usage, "another type");
    }
    if (built_in && call->first && strcmp(built_in->name, "showing") == 0)
        check_interface_name(checker, call->first);
    const Routine *function = own == NONE ? NULL : checker->functions.items[own];
    if (built_in && (count < built_in->fewest || count > built_in->most)) {
        loader_fault(checker->loader, place, "this has %d arguments; write %s", count, built_in->usage);
    } else if (function && !function->program->broken && function->parameter_count != count &&
               call->index == NONE) {
        loader_fault(checker->loader, place, "this has %d arguments, but it is \"%s\"", count,
                     function->header);
    } else if (function && !may_wait && call->index == NONE && waits(function)) {
        loader_fault(checker->loader, place,
                     "\"%s\" waits, so it must be called on a line of its own, or alone after =", call->name);
    } else if (own == NONE && !built_in && !checker_may_have_missed(checker, call->name)) {
        unknown_function(checker, call);
    }
    return built_in ? only(built_in->gives) : unknown;
}

static bool may_be(Type type, uint32_t wanted) {
    return type.may == MAY_BE_NONE || type.may & wanted;
}

Type check_combination(Checker *checker, const Expr *at, ExprType operation, Type a, Type b) {
    uint32_t allowed = MAY_BE_NUMBER | (operation <= EXPR_SUBTRACT ? MAY_BE_LIST : 0) |
                       (operation == EXPR_ADD ? MAY_BE_TEXT : 0),
             may = 0;
    for (uint32_t type = 1; type < MAY_BE_ANY; type *= 2)
        if (allowed & type && may_be(a, type) && may_be(b, type)) may |= type;
    if (may) return only(may);
    bool texts = operation == EXPR_ADD && (a.may == MAY_BE_TEXT || b.may == MAY_BE_TEXT);
    loader_fault(checker->loader, place_of(checker, at), "\"%c\" cannot work on %s and %s%s",
                 "+-*/%"[operation - EXPR_ADD], a.may == MAY_BE_ANY ? "a value" : type_name(a),
                 b.may == MAY_BE_ANY ? "a value" : type_name(b),
                 texts ? "; to put a value into text, write \"text {value}\"" : "; it needs numbers");
    return unknown;
}

static void check_joint(Checker *checker, const Expr *left, Type a, const Expr *right, Type b) {
    if (right->joint == JOINT_HAS) {
        (void)check_fits(checker, left, a, MAY_BE_OBJECT | MAY_BE_NONE, "has", "a character before it");
        (void)check_fits(checker, right, b, MAY_BE_OBJECT | MAY_BE_TEXT | MAY_BE_NONE, "has",
                         "an item after it");
    } else if (right->joint == JOINT_IN || right->joint == JOINT_NOT_IN) {
        (void)check_fits(checker, right, b, MAY_BE_LIST | MAY_BE_TEXT | MAY_BE_OBJECT | MAY_BE_NONE, "in",
                         "a list or text");
    } else if (right->joint >= JOINT_LESS && right->joint <= JOINT_AT_LEAST) {
        if (!(may_be(a, MAY_BE_NUMBER) && may_be(b, MAY_BE_NUMBER)) && !(a.may & b.may & MAY_BE_TEXT))
            loader_fault(checker->loader, place_of(checker, left),
                         "%s and %s cannot be put in order; compare numbers",
                         a.may == MAY_BE_ANY ? "a value" : type_name(a),
                         b.may == MAY_BE_ANY ? "a value" : type_name(b));
    } else if (right->purpose == FOR_SORT && right->value.type == VALUE_TEXT && !right->name &&
               table_get(&checker->names, right->value.text) == NONE &&
               table_get(&checker->sorts, right->value.text) == NONE) {
        (void)unknown_name(checker, right, right->value.text, "no kind, prototype or object");
    }
}

static Type check_children(Checker *checker, const Expr *expr) {
    Type types[2] = {only(MAY_BE_NUMBER), only(MAY_BE_NUMBER)};
    for (const Expr *child = expr->first, *before = NULL; child; before = child, child = child->next) {
        if (before) types[0] = types[1];
        types[1] = check_expression(checker, child);
        if (before && expr->type == EXPR_COMPARE) check_joint(checker, before, types[0], child, types[1]);
    }
    switch (expr->type) {
    case EXPR_TEXT: return only(MAY_BE_TEXT);
    case EXPR_LIST: return only(MAY_BE_LIST);
    case EXPR_NOT:
    case EXPR_COMPARE: return only(MAY_BE_TRUTH);
    case EXPR_AND:
    case EXPR_OR: return only(types[0].may | types[1].may);
    case EXPR_NEGATE: return check_combination(checker, expr, EXPR_SUBTRACT, types[0], types[1]);
    case EXPR_INDEX:
        if (!expr->first) return unknown;
        (void)check_fits(checker, expr->first, types[0], MAY_BE_LIST, "[]", "a list");
        (void)check_fits(checker, expr->first->next, types[1], MAY_BE_NUMBER | MAY_BE_NONE, "[]", "a number");
        return unknown;
    default: return check_combination(checker, expr, expr->type, types[0], types[1]);
    }
}

Type check_expression(Checker *checker, const Expr *expr) {
    switch (expr->type) {
    case EXPR_CONSTANT: return only(1U << expr->value.type);
    case EXPR_LOCAL: return expr_may_be_label(expr) ? only(MAY_BE_TEXT) : checker->locals[expr->index];
    case EXPR_ROLE: return check_role(checker, (Role)expr->index);
    case EXPR_NAME: return check_name_and_sharing(checker, expr);
    case EXPR_MESSAGE: return unknown;
    case EXPR_MEMBER: return check_member(checker, expr);
    case EXPR_CALL: return check_call(checker, expr, false);
    default: return check_children(checker, expr);
    }
}
