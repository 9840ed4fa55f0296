/* The bindings and scripts of interfaces. Their `self` is the page or the game that they are written in. */
#include "load/checker/checker.h"
#include "model/interface_def.h"

void survey_interfaces(Checker *checker) {
    for (int32_t i = 0; i < interface_count(checker->game); i++) {
        const WidgetDef *widgets = interface_at(checker->game, i)->widgets;
        for (const WidgetDef *widget = widgets; widget < widgets + widgets->size; widget++) {
            int32_t index =
                widget_def_takes(widget) ? widget_def_trait(widget, widget_def_changes(widget)) : NONE;
            const Routine *binding = index == NONE ? NULL : widget->traits[index].binding;
            if (binding && binding->code->first->type == EXPR_MEMBER)
                (void)loader_got(checker->loader, table_set(&checker->params, binding->code->first->name, 0));
        }
    }
}

void check_interface_name(Checker *checker, const Expr *name) {
    Error error;
    if (name->type == EXPR_CONSTANT && name->value.type == VALUE_TEXT &&
        !checker_excuses(checker, name->value.text) &&
        interface_needed(checker->game, name->value.text, &error) == NONE)
        loader_fault_from(checker->loader, place_of(checker, name), &error);
}

static Type check_binding(Checker *checker, const Routine *binding) {
    checker->routine = binding;
    for (int32_t i = 0; i < binding->local_count; i++) checker->locals[i] = (Type){MAY_BE_ANY, NULL, NULL};
    return check_expression(checker, binding->code->first);
}

static void check_change(Checker *checker, const Expr *target) {
    const Field *field = NULL;
    if (target->type == EXPR_MEMBER)
        (void)member_types(checker, target, check_expression(checker, target->first), &field);
    if (field && !(field->flags & FIELD_FOR_SCRIPTS))
        loader_fault(checker->loader, place_of(checker, target),
                     "%s cannot be set, so the player cannot change it here; bind a parameter", field->name);
}

static void check_widget(Checker *checker, const WidgetDef *widget) {
    if (widget->each)
        (void)check_fits(checker, widget->each->code->first, check_binding(checker, widget->each),
                         MAY_BE_LIST | MAY_BE_OBJECT | MAY_BE_NONE, "each", "a list, a page or a character");
    bool takes = widget_def_takes(widget) && widget_def_takes(widget) != TAKES_ANY &&
                 widget_def_trait(widget, "read_only") == NONE && widget_def_trait(widget, "enabled") == NONE;
    for (Trait *trait = widget->traits; trait < widget->traits + widget->trait_count; trait++) {
        if (!trait->binding) continue;
        trait->may = check_binding(checker, trait->binding).may;
        if (takes && strcmp(trait->attribute.name, widget_def_changes(widget)) == 0)
            check_change(checker, trait->binding->code->first);
    }
    for (const Routine *routine = widget->script ? widget->script->routines : NULL; routine;
         routine = routine->next)
        check_routine(checker, routine);
}

static void check_interface(Checker *checker, const InterfaceDef *interface) {
    bool on_page = interface->page != NONE;
    const Contents *given = on_page ? &checker->game->pages.items[interface->page].own : &checker->game->own;
    const WidgetDef *widgets = interface->widgets;
    Contents own = {.params = given->params};
    bool ok = !widgets->script || ARRAY_PUSH(&own.scripts, (ScriptDef){widgets->script, 0});
    for (int32_t i = 0; ok && i < given->scripts.count; i++)
        ok = ARRAY_PUSH(&own.scripts, given->scripts.items[i]);
    const Named owner = {on_page ? &kind_page : &kind_game, &own, interface->page, NONE, false, NONE, NONE};
    checker->owner = &owner;
    for (int32_t i = 0;
         loader_got(checker->loader, ok) && i < widgets->size && !loader_is_done(checker->loader); i++)
        check_widget(checker, &widgets[i]);
    checker->owner = NULL;
    ARRAY_FREE(&own.scripts);
}

void check_interfaces(Checker *checker) {
    for (int32_t i = 0; i < interface_count(checker->game); i++)
        check_interface(checker, interface_at(checker->game, i));
}
