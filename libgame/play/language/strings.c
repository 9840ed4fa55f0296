/* Titles, descriptions and the lines of scripts are always for players. Any other text is so only if it can
 * flow into one of those, as in `say random(self.greetings)`, or be compared with an answer. That keeps a
 * game's inner names, such as a door's "locked", from the translator. */
#include "play/language/strings.h"

#include <inttypes.h>
#include <string.h>

#include "model/interface_def.h"
#include "play/language/built_in.h"
#include "play/language/flow.h"
#include "play/language/po.h"
#include "play/transcript.h"

enum { TOLD = 1, REACHES_PLAYER = 2, ASKED = 4, HOLDS_ANSWER = 8, COMPARED = 16, MEETS_ANSWER = 32 };

/* A text, and the node that it is put in. With no `text`, it is put together there. */
typedef struct Found {
    const char *text;
    int32_t node;
    Place place;
    const char *role, *owner; /* Such as "The title of" and "well". */
    const Routine *speaks;    /* Where it is a line of a script's. */
} Found;

typedef struct Search {
    const GameDef *game;
    Flow flow;
    Arena arena;
    ARRAY(Found) found;
    int32_t told, asked;
    const Routine *routine;
    int32_t result_local, result; /* Where the last call or word left its value, and the node of that. */
} Search;

static void add(Search *search, Found found) {
    search->flow.failed |= !ARRAY_PUSH(&search->found, found);
}

static void add_value(Search *search, Value value, Found found) {
    found.text = value_as_text(value);
    if (*found.text) add(search, found);
    for (int32_t i = 0; i < value_count(value); i++) add_value(search, value_item(value, i), found);
}

static void search_contents(Search *search, const Contents *own, const char *owner, Place place) {
    add_value(search, params_get(&own->properties, "description"),
              (Found){NULL, search->told, place, "The description of", owner, NULL});
    for (int32_t i = 0; i < own->params.count; i++) {
        const Param *param = &own->params.items[i];
        int32_t node = flow_named(&search->flow, ".%s", param->name);
        add_value(search, param->value, (Found){NULL, node, place, "A parameter of", owner, NULL});
    }
}

static void search_object(Search *search, const ObjectDef *object) {
    const char *name = object->name;
    if (!name && object->prototype != NONE) name = search->game->prototypes.items[object->prototype].name;
    if (!name) name = object->kind->name;
    if (object->title || object->kind != &kind_spot)
        add(search, (Found){object->title ? object->title : name, search->told, object->place, "The title of",
                            name, NULL});
    search_contents(search, &object->own, name, object->place);
    for (int32_t i = 0; i < object->carried.count; i++) search_object(search, &object->carried.items[i]);
}

static void search_definitions(Search *search) {
    const GameDef *game = search->game;
    add_value(search, value_text(game->title),
              (Found){NULL, search->told, {0}, "The title of", "the game", NULL});
    search_contents(search, &game->own, "the game", (Place){0});
    for (int32_t i = 0; i < game->pages.count; i++) {
        const PageDef *page = &game->pages.items[i];
        add_value(search, value_text(page->title ? page->title : page->name),
                  (Found){NULL, search->told, page->place, "The title of the page", page->name, NULL});
        search_contents(search, &page->own, page->name, page->place);
    }
    for (int32_t i = 0; i < game->images.count; i++) {
        const ImageDef *image = &game->images.items[i];
        search_contents(search, &(Contents){.params = image->params}, image->name, image->place);
    }
    for (int32_t i = 0; i < game->prototypes.count; i++) search_object(search, &game->prototypes.items[i]);
    for (int32_t i = 0; i < game->objects.count; i++) search_object(search, &game->objects.items[i]);
}

static int32_t local_node(Search *search, int32_t local) {
    return flow_named(&search->flow, "%" PRIxPTR " %d", (uintptr_t)search->routine, local);
}

/* The node that an expression reads or sets, or NONE. */
static int32_t node_of(Search *search, const Expr *expr) {
    switch (expr->type) {
    case EXPR_LOCAL:
        return expr->index == search->result_local ? search->result : local_node(search, expr->index);
    case EXPR_MEMBER: return flow_named(&search->flow, ".%s", expr->name);
    case EXPR_MESSAGE: return flow_named(&search->flow, "message.%s", expr->name);
    case EXPR_CALL: return flow_named(&search->flow, "%s()", expr->name);
    default: return NONE;
    }
}

static Found found_at(const Search *search, const Expr *expr, const char *text, int32_t node) {
    const Routine *routine = search->routine;
    return (Found){text, node, routine_place(routine, expr->line, expr->column), "In", routine->header, NULL};
}

static bool is_quoted(const Expr *expr) {
    return expr->type == EXPR_TEXT ||
           (expr->type == EXPR_CONSTANT && expr->name && *value_as_text(expr->value));
}

/* The value of the expression goes to `to`, which may be NONE. */
static void search_expr(Search *search, const Expr *expr, int32_t to) {
    Flow *flow = &search->flow;
    bool joins = expr->type == EXPR_TEXT ||
                 (expr->type == EXPR_ADD && (is_quoted(expr->first) || is_quoted(expr->first->next)));
    if (joins || is_quoted(expr)) add(search, found_at(search, expr, joins ? NULL : expr->value.text, to));
    flow_link(flow, node_of(search, expr), to);

    bool passes = !joins && (expr->type == EXPR_LIST || expr->type == EXPR_AND || expr->type == EXPR_OR ||
                             expr->type == EXPR_ADD || expr->type == EXPR_INDEX);
    passes |=
        expr->type == EXPR_CALL && (strcmp(expr->name, "random") == 0 || strcmp(expr->name, "lower") == 0);
    int32_t onward = expr->type == EXPR_COMPARE ? flow_add(flow, COMPARED) : passes ? to : NONE, place = 0;
    const Expr *key = NULL;
    for (const Expr *child = expr->first; child; key = child, child = child->next, place++) {
        if (expr->purpose == FOR_PARAMS)
            onward = place % 2 ? flow_named(flow, "message.%s", value_as_text(key->value)) : NONE;
        if (expr->type == EXPR_CALL && !passes) onward = flow_named(flow, "%s(%d)", expr->name, place);
        if (child->purpose == FOR_SORT || (expr->type == EXPR_INDEX && place)) onward = NONE;
        search_expr(search, child, onward);
    }
}

/* What stands in a line's braces is translated on its own when it is told. */
static void search_line(Search *search, const Expr *line, const char *role, const char *speaker) {
    if (!is_quoted(line)) {
        search_expr(search, line, search->told);
        return;
    }
    Found found = found_at(search, line, line->name, search->told);
    add(search, (Found){found.text, found.node, found.place, role, speaker, search->routine});
    for (const Expr *part = line->first; part; part = part->next)
        if (part->source) search_expr(search, part, search->told);
}

static const char *speaker_of(const Expr *who) {
    if (who->type == EXPR_ROLE && who->index == ROLE_PLAYER) return "the player";
    if (who->type == EXPR_ROLE && who->index == ROLE_SELF) return "the script's own object";
    return who->type == EXPR_NAME ? who->name : "a character";
}

static void search_word(Search *search, const Instr *instr, int32_t result) {
    const char *usage = instr->word->usage;
    bool asks = strcmp(usage, "ask TEXT") == 0;
    if (asks) flow_link(&search->flow, search->asked, result);
    for (const Expr *argument = instr->first; argument; argument = argument->next) {
        if (argument->purpose != FOR_PHRASE || strcmp(usage, "end TEXT") == 0)
            search_expr(search, argument, NONE);
        else if (argument == instr->first)
            search_line(search, argument, asks ? "A question" : "Narration", NULL);
        else
            search_line(search, argument, "Said by", speaker_of(instr->first));
    }
}

static void search_instr(Search *search, const Instr *instr) {
    const Expr *first = instr->first;
    int32_t result = instr->result == NONE ? NONE : flow_add(&search->flow, 0);
    if (instr->op == OP_WORD) {
        search_word(search, instr, result);
    } else if (instr->op == OP_ASSIGN) {
        search_expr(search, first, NONE);
        search_expr(search, first->next, node_of(search, first));
    } else if (instr->op == OP_NEXT) {
        flow_link(&search->flow, search->result, node_of(search, first));
        return;
    } else if (instr->op == OP_RETURN && first) {
        search_expr(search, first, flow_named(&search->flow, "%s()", search->routine->name));
    } else {
        for (; first; first = first->next) search_expr(search, first, result);
    }
    for (const Option *option = instr->options; option; option = option->next) {
        search_line(search, option->text, "An option", NULL);
        if (option->condition) search_expr(search, option->condition, NONE);
    }
    if (instr->result != NONE) search->result_local = instr->result, search->result = result;
}

static void begin_routine(Search *search, const Routine *routine) {
    search->routine = routine;
    search->result_local = search->result = NONE;
    for (int32_t i = 0; i < routine->parameter_count; i++)
        flow_link(&search->flow,
                  routine->type == ROUTINE_FUNCTION
                      ? flow_named(&search->flow, "%s(%d)", routine->name, i)
                      : flow_named(&search->flow, "each %s", routine->local_names[i]),
                  local_node(search, i));
}

/* One with no source is a binding, and is searched with its widget. */
static void search_routine(Search *search, const Routine *routine) {
    begin_routine(search, routine);
    for (int32_t i = 0; *routine->source && i < routine->length; i++) search_instr(search, &routine->code[i]);
}

static void search_trait(Search *search, const InterfaceDef *interface, const Trait *trait) {
    static const char role[] = "In the interface";
    if (trait->binding) {
        begin_routine(search, trait->binding);
        if (trait->is_phrase)
            search_line(search, trait->binding->code->first, role, interface->name);
        else
            search_expr(search, trait->binding->code->first, search->told);
        return;
    }
    Found found = {NULL, search->told, trait->attribute.place, role, interface->name, NULL};
    Buffer item = {0};
    if (!trait->listed) add_value(search, value_text(trait->attribute.value), found);
    for (const char *at = trait->attribute.value; trait->listed && text_next_item(&at, &item);) {
        const char *kept = arena_text(&search->arena, buffer_text(&item));
        search->flow.failed |= !kept || item.failed;
        add_value(search, value_text(kept), found);
    }
    buffer_free(&item);
}

static void search_interface(Search *search, const InterfaceDef *interface) {
    for (const WidgetDef *widget = interface->widgets; widget < interface->widgets + interface->widgets->size;
         widget++) {
        if (widget->each) {
            begin_routine(search, widget->each);
            search_expr(search, widget->each->code->first,
                        flow_named(&search->flow, "each %s", widget->item));
        }
        for (int32_t i = 0; i < widget->trait_count; i++)
            if (widget->traits[i].spoken) search_trait(search, interface, &widget->traits[i]);
    }
}

static void enter(const Search *search, const Found *found, Template *template) {
    bool told = flow_has(&search->flow, found->node, REACHES_PLAYER);
    if (!found->text) {
        if (told && found->place.file)
            template->failed |= !ARRAY_PUSH(&template->untranslatable, found->place);
        return;
    }
    if (flow_has(&search->flow, found->node, MEETS_ANSWER))
        template_add(template, ANSWER_CONTEXT, found->text, "What a player may type in answer.",
                     found->place);
    if (!told) return;
    Buffer context = {0}, note = {0};
    if (found->speaks)
        buffer_format(&context, "%s, %s", found->speaks->program->context, found->speaks->header);
    buffer_format(&note, "%s%s%s.", found->role, found->owner ? " " : "", found->owner ? found->owner : "");
    template_add(template, buffer_text(&context), found->text, buffer_text(&note), found->place);
    template->failed |= context.failed || note.failed;
    buffer_free(&context);
    buffer_free(&note);
}

void strings_write(const GameDef *game, Buffer *out) {
    Search search = {.game = game};
    Flow *flow = &search.flow;
    search.told = flow_add(flow, TOLD);
    search.asked = flow_add(flow, ASKED);
    flow_link(flow, flow_named(flow, ".title"), search.told);
    flow_link(flow, flow_named(flow, ".description"), search.told);
    search_definitions(&search);
    for (int32_t i = 0; i < interface_count(game); i++) search_interface(&search, interface_at(game, i));
    for (int32_t i = 0; i < game->programs.count; i++)
        for (const Routine *routine = game->programs.items[i]->routines; routine && !routine->program->broken;
             routine = routine->next)
            search_routine(&search, routine);
    flow_spread(flow, TOLD, UPSTREAM, REACHES_PLAYER);
    flow_spread(flow, ASKED, DOWNSTREAM, HOLDS_ANSWER);
    flow_spread(flow, COMPARED | HOLDS_ANSWER, UPSTREAM, MEETS_ANSWER);

    Template template = {.failed = flow->failed};
    for (int32_t i = 0; i < search.found.count; i++) enter(&search, &search.found.items[i], &template);
    for (int32_t i = 0; i < REMARKS; i++)
        template_add(&template, "", world_remarks[i], "Said by the engine.", (Place){0});
    for (int32_t i = 0; i < WORDINGS; i++)
        template_add(&template, "", transcript_wordings[i], "Written by look or inventory.", (Place){0});
    built_in_add_to(&template);
    template_write(&template, game->title ? game->title : "game", out);
    template_free(&template);
    ARRAY_FREE(&search.found);
    arena_free(&search.arena);
    flow_free(flow);
}
