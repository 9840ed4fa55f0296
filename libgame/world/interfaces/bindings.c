/* Works out what an interface shows. All its bindings share one handler's budget of steps. */
#include <string.h>

#include "world/functions.h"
#include "world/interfaces/interfaces.h"
#include "world/stage.h"

typedef struct Showing {
    Run run;
    Shown *shown;
    Value items[MAX_REPEAT_DEPTH];
    int32_t depth;
    bool timed, starved;
} Showing;

static bool get(Thread *thread, Ref owner, const Expr *member, Value *result) {
    ((Showing *)thread)->timed |= stage_reads_clock(member);
    return ((Run *)thread)->world->stage->get(thread, owner, member, result);
}

static bool built_in(Thread *thread, int32_t function, const Value *arguments, int32_t count, Value *result) {
    ((Showing *)thread)->timed |= function == function_named("position");
    return ((Run *)thread)->world->stage->built_in(thread, function, arguments, count, result);
}

static void keep_fault(Showing *showing, Place place, const Error *cause) {
    Shown *shown = showing->shown;
    showing->starved |= cause->kind == ERROR_MEMORY;
    if (shown->fault.kind || !cause->kind) return;
    error_set(&shown->fault, ERROR_DATA, "%.400s:%d:%d: the interface %.100s: %s", place.file, place.line,
              place.column, shown->def->name, cause->message);
    text_make_printable(shown->fault.message);
}

/* The value is owned, and none after a fault. */
static Value evaluate(Showing *showing, const Routine *binding) {
    Thread *thread = &showing->run.thread;
    Value value = {0};
    thread->culprit = NULL;
    showing->run.world->random = (uint64_t)showing->shown->widgets.count;
    if (!thread_enter(thread, binding, showing->items, showing->depth))
        showing->starved = true;
    else if (!thread_evaluate(thread, binding->code->first, &value))
        keep_fault(showing, thread_place(thread), thread->error);
    thread_leave_all(thread);
    return value;
}

/* For an attribute that is true unless it is given. */
static bool is_off(const Shown *shown, const ShownWidget *widget, const char *name) {
    const WidgetDef *def = &shown->def->widgets[widget->def];
    int32_t index = widget_def_trait(def, name);
    if (index == NONE) return false;
    Value value = shown_value(shown, widget, name);
    return !shown_is_true(def->traits[index].binding ? value : value_parse(value.text));
}

/* `visible` goes first, so that it can guard the others. */
static void fill_in(Showing *showing, ShownWidget *widget) {
    Shown *shown = showing->shown;
    const WidgetDef *def = &shown->def->widgets[widget->def];
    Value *values = shown->values.items + widget->first_value;
    int32_t visible = widget_def_trait(def, "visible");
    if (visible != NONE && def->traits[visible].binding)
        values[visible] = evaluate(showing, def->traits[visible].binding);
    widget->hidden = is_off(shown, widget, "visible");
    for (int32_t i = 0; i < def->trait_count && !widget->hidden; i++)
        if (i != visible && def->traits[i].binding) values[i] = evaluate(showing, def->traits[i].binding);
    widget->disabled |= is_off(shown, widget, "enabled");
}

static void add_copies(Showing *showing, int32_t index, Value items, bool disabled);

static void add_widget(Showing *showing, int32_t index, Value items, bool disabled) {
    Shown *shown = showing->shown;
    const WidgetDef *defs = shown->def->widgets, *def = &defs[index];
    int32_t place = shown->widgets.count;
    ShownWidget widget = {.def = index, .first_value = shown->values.count, .disabled = disabled};
    Error error;
    if (place == MAX_SHOWN_WIDGETS) {
        error_set(&error, ERROR_LIMIT, "an interface shows at most %d widgets", MAX_SHOWN_WIDGETS);
        keep_fault(showing, def->place, &error);
        return;
    }
    showing->starved |= !ARRAY_RESERVE(&shown->widgets, place + 1) ||
                        !ARRAY_RESERVE(&shown->values, shown->values.count + def->trait_count + 1);
    if (showing->starved) return;
    (void)value_copy(items, &widget.items, &error);
    for (int32_t i = 0; i < def->trait_count; i++) shown->values.items[shown->values.count++] = (Value){0};
    fill_in(showing, &widget);
    shown->widgets.items[shown->widgets.count++] = widget;
    for (int32_t child = index + 1; !widget.hidden && child < index + def->size; child += defs[child].size)
        add_copies(showing, child, items, widget.disabled);
    shown->widgets.items[place].size = shown->widgets.count - place;
}

/* As `for` goes over them. */
static Value list_of(Showing *showing, const Routine *each) {
    Thread *thread = &showing->run.thread;
    Value list = evaluate(showing, each);
    bool ok = list.type == VALUE_REF
                  ? thread->stage->contents(thread, list.ref, &list)
                  : !list.type || list.type == VALUE_LIST ||
                        THREAD_FAIL(thread, "each needs a list, a page or a character, not %s",
                                    value_type_name(list.type));
    if (ok && thread_spend(thread, value_count(list))) return list;
    keep_fault(showing, routine_place(each, each->line, each->column), thread->error);
    value_release(&list);
    return list;
}

static void add_copies(Showing *showing, int32_t index, Value items, bool disabled) {
    const WidgetDef *def = &showing->shown->def->widgets[index];
    if (!def->each) {
        add_widget(showing, index, items, disabled);
        return;
    }
    Value list = list_of(showing, def->each);
    showing->depth++;
    for (int32_t i = 0; i < value_count(list); i++) {
        Value item = thread_live(&showing->run.thread, value_item(list, i)), all;
        Error error;
        if (!item.type) continue;
        showing->items[showing->depth - 1] = item;
        bool full = showing->shown->widgets.count == MAX_SHOWN_WIDGETS,
             ok = value_list(showing->items, showing->depth, &all, &error);
        if (ok)
            add_widget(showing, index, all, disabled);
        else
            keep_fault(showing, def->place, &error);
        value_release(&all);
        if (full || showing->starved) break;
    }
    showing->depth--;
    value_release(&list);
}

bool interface_work_out(const World *world, Ref player, int32_t index, Shown *shown) {
    Stage stage = *world->stage;
    stage.get = get, stage.built_in = built_in;
    /* The copy takes whatever reading would touch, such as the dice. */
    World copy = *world;
    Message message = interface_message(world, player, index);
    Error error;
    Showing showing = {.run = {.thread = {.stage = &stage, .error = &error, .only_reads = true},
                               .world = &copy,
                               .self = message.target,
                               .target = message.target,
                               .sender = message.sender,
                               .player = player},
                       .shown = shown};
    shown_clear(shown);
    shown->def = interface_at(world->game, index);
    showing.starved = !params_set(&showing.run.message, INTERFACE_MESSAGE, value_text(shown->def->name));
    add_widget(&showing, 0, (Value){0}, false);
    thread_free(&showing.run.thread);
    params_free(&showing.run.message);
    shown->revision = world->stirrings;
    shown->next_change = showing.timed ? world->tick + 1 : NEVER;
    if (showing.starved) shown_clear(shown);
    return !showing.starved;
}
