/* What a player does to an interface. The world believes nothing that it is told: the widget must be shown
 * and enabled, and its new value one that it could take. */
#include <string.h>

#include "base/limits.h"
#include "world/acts.h"
#include "world/handlers.h"
#include "world/interfaces/interfaces.h"
#include "world/messages.h"
#include "world/stage.h"
#include "world/talk.h"

#define REFUSE(error, ...) FAIL(error, ERROR_REFUSED, __VA_ARGS__)

typedef struct Happening {
    Ref player;
    int32_t interface;
    const WidgetDef *widget;
    const char *event;
    Value value, items;
} Happening;

static bool is(const char *name, const char *other) {
    return strcmp(name, other) == 0;
}

static Happening of_whole(const World *world, Ref player, int32_t index, const char *event) {
    return (Happening){.player = player,
                       .interface = index,
                       .widget = interface_at(world->game, index)->widgets,
                       .event = event};
}

/* Its parameters are to be freed. */
static Message message_of(World *world, const Happening *happening) {
    Message message = interface_message(world, happening->player, happening->interface);
    const WidgetDef *widget = happening->widget;
    int32_t name = widget_def_trait(widget, "name");
    Params *params = &message.params;
    (void)world_got(
        world,
        params_set(params, INTERFACE_MESSAGE,
                   value_text(interface_at(world->game, happening->interface)->name)) &&
            params_set(params, "widget",
                       value_text(name == NONE ? NULL : widget->traits[name].attribute.value)) &&
            params_set(params, "event", value_text(happening->event)) &&
            params_set(params, is(happening->event, "key") ? "key" : "value", happening->value) &&
            params_set(params, "item", value_item(happening->items, value_count(happening->items) - 1)));
    return message;
}

/* `on key NAME` beats `on key`. NULL if there is none. */
static const Routine *handler_of(const Happening *happening) {
    const ScriptDef script = {happening->widget->script, 0};
    Handlers handlers = handlers_among(&script, script.program != NULL, ROUTINE_ON, happening->event);
    const Routine *found = NULL;
    for (const Routine *routine; (routine = handlers_next(&handlers)) != NULL;) {
        if (!routine->filter && !found) found = routine;
        if (routine->filter &&
            text_same_folded(value_as_text(routine->filter->value), value_as_text(happening->value)))
            return routine;
    }
    return found;
}

/* The handler runs at once, so that the next event meets what it has done. */
static void happen(World *world, const Happening *happening) {
    Message message = message_of(world, happening);
    const Routine *handler = handler_of(happening);
    if (handler) run_begin_with(world, handler, &message, happening->items);
    message.act = false;
    (void)world_got(world, messages_post(world, message, true));
}

void interface_announce(World *world, Ref player, int32_t index, const char *event) {
    Happening happening = of_whole(world, player, index, event);
    Message message = message_of(world, &happening);
    (void)world_got(world, messages_post(world, message, true));
}

void interface_deliver(World *world, const Message *message) {
    int32_t index =
        interface_named(world->game, value_as_text(params_get(&message->params, INTERFACE_MESSAGE)));
    if (index == NONE) return;
    Happening happening =
        of_whole(world, message->player, index, value_as_text(params_get(&message->params, "event")));
    const Routine *handler = handler_of(&happening);
    if (handler) run_begin_with(world, handler, message, (Value){0});
}

/* Sets what the widget's value is bound to, if that is a parameter or a property. */
static void write_back(World *world, const Happening *happening) {
    int32_t index = widget_def_trait(happening->widget, widget_def_changes(happening->widget));
    const Routine *binding = index == NONE ? NULL : happening->widget->traits[index].binding;
    if (!binding || binding->code->first->type != EXPR_MEMBER) return;
    Message message = message_of(world, happening);
    Error error;
    Run run = {.thread = {.stage = world->stage, .error = &error, .only_reads = true},
               .world = world,
               .self = message.target,
               .sender = message.sender,
               .player = message.player,
               .message = message.params};
    const Expr *member = binding->code->first;
    Value items = happening->items;
    Ref owner;
    uint64_t random = world->random;
    bool ok = thread_enter(&run.thread, binding, items.type ? items.list->items : NULL, value_count(items)) &&
              thread_owner(&run.thread, member, &owner);
    world->random = random;
    if (!(ok && world->stage->set(&run.thread, owner, member, happening->value)) &&
        world_got(world, error.kind != ERROR_MEMORY) && error.kind)
        runs_report(world, routine_place(binding, member->line, member->column), run.self, binding,
                    error.message);
    thread_free(&run.thread);
    params_free(&message.params);
}

static Value limit_of(const Shown *shown, const ShownWidget *widget, const char *name) {
    Value value = shown_value(shown, widget, name);
    return value.type == VALUE_TEXT ? value_parse(value.text) : value;
}

static bool check_number(const Shown *shown, const ShownWidget *widget, Number number, Error *error) {
    Value least = limit_of(shown, widget, "min"), most = limit_of(shown, widget, "max");
    if (is(shown->def->widgets[widget->def].tag, "slider")) {
        if (!least.type) least = value_whole(0);
        if (!most.type) most = value_whole(USUAL_SLIDER_MOST);
    }
    Digits from = number_digits(value_as_number(least)), to = number_digits(value_as_number(most));
    if (least.type == VALUE_NUMBER && number < least.number)
        return REFUSE(error, "the least is %s", from.text);
    return most.type != VALUE_NUMBER || number <= most.number || REFUSE(error, "the most is %s", to.text);
}

static bool check_index(const Shown *shown, const ShownWidget *widget, Value value, Error *error) {
    Value items = shown_value(shown, widget, "items");
    int32_t count = value_count(items) + (*value_as_text(items) != 0);
    for (const char *at = value_as_text(items); *at; at++) count += *at == '|';
    for (const ShownWidget *child = widget + 1; child < widget + widget->size; child += child->size) count++;
    Number number = value.type == VALUE_NUMBER ? value.number : NONE;
    return (number >= 0 && number < number_of(count) && number % NUMBER_ONE == 0) ||
           REFUSE(error, "there is no such choice");
}

static bool check_value(const Shown *shown, const ShownWidget *widget, Value value, bool changes,
                        Error *error) {
    static const ValueType types[] = {
        [TAKES_TRUTH] = VALUE_TRUTH,  [TAKES_NUMBER] = VALUE_NUMBER, [TAKES_INDEX] = VALUE_NUMBER,
        [TAKES_INDEXES] = VALUE_LIST, [TAKES_TEXT] = VALUE_TEXT,     [TAKES_ANY] = VALUE_NONE};
    const WidgetDef *def = &shown->def->widgets[widget->def];
    Taking takes = widget_def_takes(def);
    if (takes == TAKES_INDEXES && !changes) takes = TAKES_INDEX;
    if (!takes || shown_is_true(limit_of(shown, widget, "read_only")))
        return REFUSE(error, "this %s cannot be changed", def->tag);
    if (takes != TAKES_ANY && value.type != types[takes])
        return REFUSE(error, "this %s takes %s", def->tag, value_type_name(types[takes]));
    if (is(def->tag, "radio") && !value.truth) return REFUSE(error, "choose another instead");
    if (takes == TAKES_NUMBER) return check_number(shown, widget, value.number, error);
    if (takes == TAKES_INDEX) return check_index(shown, widget, value, error);
    for (int32_t i = 0; takes == TAKES_INDEXES && i < value_count(value); i++)
        if (!check_index(shown, widget, value_item(value, i), error)) return false;
    /* A field counts what is seen as one character as one, and that may be several. */
    int64_t most = number_floor(value_as_number(limit_of(shown, widget, "max_length")));
    int32_t length = 0;
    for (const char *at = value_as_text(value); *at;) length += text_next(&at) < 0x300;
    return ((most <= 0 || length <= most) && strlen(value_as_text(value)) <= MAX_TEXT_BYTES) ||
           REFUSE(error, "the text is too long");
}

static bool check_link(const Shown *shown, const ShownWidget *widget, Value target, Error *error) {
    const WidgetDef *def = &shown->def->widgets[widget->def];
    int32_t index = widget_def_trait(def, "text");
    Buffer text = {0}, tag = {0};
    if (index != NONE && (!def->traits[index].binding || def->traits[index].is_phrase))
        (def->traits[index].binding ? shown_write_untagged : shown_write)(
            &(Wordsmith){0}, shown_value(shown, widget, "text"), true, &text);
    buffer_format(&tag, "=%s]", value_as_text(target));
    bool ok = text.failed || tag.failed
                  ? FAIL_MEMORY(error)
                  : strstr(buffer_text(&text), buffer_text(&tag)) || REFUSE(error, "there is no such link");
    buffer_free(&text);
    buffer_free(&tag);
    return ok;
}

static bool is_meant(const Shown *shown, const ShownWidget *widget, Value used) {
    Value which = value_item(used, USED_WIDGET);
    bool same = which.type == VALUE_TEXT ? is(value_as_text(shown_value(shown, widget, "name")), which.text)
                                         : value_same(which, value_whole(widget->def));
    same = same && !widget->hidden && value_count(widget->items) == max32(value_count(used) - USED_ITEMS, 0);
    for (int32_t i = 0; same && i < value_count(widget->items); i++)
        same = value_same(value_item(widget->items, i), value_item(used, USED_ITEMS + i));
    return same;
}

static const ShownWidget *parent_of(const ShownWidget *widget) {
    const ShownWidget *parent = widget - 1;
    while (parent + parent->size <= widget) parent--;
    return parent;
}

/* Radio buttons go together by their group, or with none by their parent. */
static void turn_off_rivals(World *world, Happening happening, const Shown *shown,
                            const ShownWidget *chosen) {
    Value group = shown_value(shown, chosen, "group");
    const ShownWidget *holder = group.type ? shown->widgets.items : parent_of(chosen);
    happening.value = value_truth(false);
    for (const ShownWidget *rival = holder + 1; rival < holder + holder->size;
         rival += group.type ? 1 : rival->size) {
        happening.widget = &shown->def->widgets[rival->def];
        happening.items = rival->items;
        if (rival != chosen && is(happening.widget->tag, "radio") &&
            shown_is_true(shown_value(shown, rival, "value")) &&
            value_same(shown_value(shown, rival, "group"), group))
            write_back(world, &happening);
    }
}

static bool use_in(World *world, Happening happening, const Shown *shown, Value used, Error *error) {
    const ShownWidget *widget = shown->widgets.items, *end = widget + shown->widgets.count;
    while (widget < end && !is_meant(shown, widget, used)) widget++;
    if (widget == end) return REFUSE(error, "the interface \"%s\" shows no such widget", shown->def->name);
    if (widget->disabled) return REFUSE(error, "that is not possible just now");
    if (!widget->def) return REFUSE(error, "an interface itself can only be closed");
    happening.widget = &shown->def->widgets[widget->def];
    happening.items = widget->items;
    happening.value = value_item(used, USED_VALUE);
    if (is(happening.event, "link") && is(happening.widget->tag, "richtext") &&
        !check_link(shown, widget, happening.value, error))
        return false;
    bool changes = is(happening.event, "change");
    if ((changes || is(happening.event, "submit")) &&
        !check_value(shown, widget, happening.value, changes, error))
        return false;
    if (changes && is(happening.widget->tag, "radio")) turn_off_rivals(world, happening, shown, widget);
    if (changes) write_back(world, &happening);
    happen(world, &happening);
    return true;
}

static bool shut(World *world, Ref player, int32_t index, Error *error) {
    if (!interface_at(world->game, index)->closable) return REFUSE(error, "this cannot be closed");
    interface_set_open(world, player, index, false, (Ref){0});
    return true;
}

static bool use(World *world, Ref player, int32_t modal, Value used, Error *error) {
    const char *event = value_as_text(value_item(used, USED_EVENT));
    if (!text_is_name(event))
        return FAIL(error, ERROR_ARGUMENT, WIDGET_ACT " takes a list of an interface, a widget and an event");
    int32_t index = interface_needed(world->game, value_as_text(value_item(used, USED_INTERFACE)), error);
    if (index == NONE) return false;
    const InterfaceDef *def = interface_at(world->game, index);
    if (!interface_is_showing(world, player, index))
        return REFUSE(error, "the interface \"%s\" is not open", def->name);
    if (index != modal && !act_is_allowed(world, player, error)) return false;
    Value which = value_item(used, USED_WIDGET);
    if (is(event, "close") && (value_same(which, value_whole(0)) || is(value_as_text(which), def->name)))
        return shut(world, player, index, error);
    Shown shown = {0};
    bool ok = (interface_work_out(world, player, index, &shown) || FAIL_MEMORY(error)) &&
              use_in(world, of_whole(world, player, index, event), &shown, used, error);
    shown_free(&shown);
    return ok;
}

bool interfaces_want(const World *world, const Command *command) {
    if (command->type != COMMAND_ACT) return false;
    return is(command->name, WIDGET_ACT) || ((is(command->name, "key") || is(command->name, "close")) &&
                                             interfaces_modal(world, command->other) != NONE);
}

/* A modal interface works in a cut-scene and after the end, so that those can ask something of the player. */
bool interfaces_accept(World *world, const Command *command, Error *error) {
    Ref player = command->other;
    int32_t modal = interfaces_modal(world, player);
    const Run *prompt = talk_prompt(world, player);
    if (prompt && !talk_is_shelved(prompt)) return act_is_allowed(world, player, error);
    if (is(command->name, WIDGET_ACT)) return use(world, player, modal, command->value, error);
    if (is(command->name, "close")) return shut(world, player, modal, error);
    Happening happening = of_whole(world, player, modal, "key");
    happening.value = command->value;
    if (!handler_of(&happening)) return act_is_allowed(world, player, error);
    happen(world, &happening);
    return true;
}
