/* One interface. Its widgets are kept from one moment to the next, the copies of a repeat by their places, so
 * that the focus, a caret and a scroll stay where they are. */
#include <stdio.h>
#include <string.h>

#include "script/program.h"
#include "view/interfaces/interfaces.h"

typedef struct Interface Interface;

typedef struct Node {
    Interface *interface;
    Widget *widget;
    int32_t def, place; /* `place` is among those that are shown; or NONE, in one that is hidden. */
    struct Node *first, *next;
    int32_t trait_count;
    Applying traits[];
} Node;

struct Interface {
    Widget widget;
    int32_t index;
    Shown shown;
    Node *root;
    int64_t due; /* The tick from which it must be followed again, although it shows the same values. */
    bool warned;
};

static void node_free(Node *node) {
    for (Node *child = node->first, *next; child; child = next) next = child->next, node_free(child);
    for (int32_t i = 0; i < node->trait_count; i++) value_release(&node->traits[i].value);
    free(node);
}

static const WidgetDef *def_of(const Node *node) {
    return &node->interface->shown.def->widgets[node->def];
}

/* A fault in a binding comes again at every tick, so only the first is told. */
static void warn(Interface *interface, const Error *error) {
    Desk *desk = interface->widget.desk;
    if (error->kind == ERROR_MEMORY) desk_fail_memory(desk);
    if (!interface->warned && desk->host.warn) desk->host.warn(desk->host.context, error->message);
    interface->warned = true;
}

static bool submit(const Node *node, const char *event, Value value) {
    const Shown *shown = &node->interface->shown;
    Value used;
    Error error;
    if (!shown_use(shown, &shown->widgets.items[node->place], event, value, &used, &error)) return false;
    bool taken = view_act(view_of(&node->interface->widget), WIDGET_ACT, (Ref){0}, used);
    value_release(&used);
    return taken;
}

/* A host may listen for what is done to a widget that has a name. */
static bool concerns_world(const WidgetDef *def, const char *event, bool bound) {
    static const char *const usual[] = {"click", "change", "submit", "link"};
    bool concerns = bound || (def->script && program_find(def->script, event));
    for (int32_t i = 0; i < COUNT_OF(usual); i++)
        concerns |= strcmp(usual[i], event) == 0 && widget_def_trait(def, "name") != NONE;
    return concerns;
}

static bool listen(void *listener, const WidgetEvent *event) {
    Node *node = listener;
    Interface *interface = node->interface;
    if (event->widget != node->widget || node->place == NONE) return false;
    const WidgetDef *def = def_of(node);
    int32_t trait =
        strcmp(event->name, "change") == 0 ? widget_def_trait(def, widget_def_changes(def)) : NONE;
    bool bound = trait != NONE && def->traits[trait].binding;
    /* The world has the last word, even if it refuses. */
    if (bound) node->traits[trait].done = false, interface->due = 0;
    /* The world itself turns off the rival of a radio button that is chosen. */
    bool displaced = strcmp(def->tag, "radio") == 0 && !shown_is_true(event->value);
    if (!displaced && concerns_world(def, event->name, bound)) (void)submit(node, event->name, event->value);
    if (strcmp(event->name, "close") == 0 && node->widget->parent == &interface->widget) {
        widget_put(node->widget, "visible", value_truth(true));
        (void)submit(interface->root, "close", (Value){0});
    }
    return false;
}

/* With no parent it is the interface itself. NULL after a failure. */
static Node *node_create(Interface *interface, Widget *parent, int32_t index) {
    const WidgetDef *def = &interface->shown.def->widgets[index];
    Desk *desk = interface->widget.desk;
    Error error = {ERROR_MEMORY, "out of memory"};
    const WidgetKind *kind = parent ? toolkit_kind(desk->toolkit, def->tag, &error) : &interface_kind;
    /* A server's interfaces have not been checked here. */
    if (parent && !(parent->kind->traits & WIDGET_HOLDS))
        kind = NULL, error_set(&error, ERROR_DATA, "<%s> holds no other widgets", parent->kind->name);
    Node *node = kind ? calloc(1, sizeof *node + (size_t)def->trait_count * sizeof *node->traits) : NULL;
    if (!node) return desk_fail(desk, &error), NULL;
    node->interface = interface;
    node->def = index;
    node->trait_count = def->trait_count;
    node->widget = parent ? widget_add(parent, kind) : &interface->widget;
    if (!node->widget) return free(node), NULL;
    if (parent) node->widget->listen = listen, node->widget->listener = node;
    return node;
}

/* A value is held to limits, and an index to items, so it is set late; and again if those have changed. */
static void apply_traits(Node *node, bool late) {
    Interface *interface = node->interface;
    const ShownWidget *shown = &interface->shown.widgets.items[node->place];
    const WidgetDef *def = def_of(node);
    GameView *view = view_of(&interface->widget);
    for (int32_t i = 0; i < def->trait_count; i++) {
        const Trait *trait = &def->traits[i];
        const char *name = trait->attribute.name;
        Applying *applying = &node->traits[i];
        Error error, fault;
        if (widget_sets_late(name) != late || (shown->hidden && strcmp(name, "visible") != 0)) continue;
        if (late && trait->binding) applying->done = false;
        if ((trait->binding || !applying->done || applying->due != NEVER) &&
            !trait_apply(view, node->widget, trait, interface->shown.values.items[shown->first_value + i],
                         applying, &error)) {
            Place place = trait->attribute.place;
            error_set(&fault, error.kind, "%.400s:%d:%d: %.500s", place.file, place.line, place.column,
                      error.message);
            warn(interface, &fault);
        }
        if (applying->done) interface->due = min64(interface->due, applying->due);
    }
}

static void drop(Node **link) {
    Node *node = *link;
    *link = node->next;
    widget_destroy(node->widget);
    node_free(node);
}

static void leave_out(Node *node) {
    for (Node *child = node->first; child; child = child->next) child->place = NONE, leave_out(child);
}

static void follow(Node *node, int32_t place);

static void follow_children(Node *node) {
    const ShownWidget *all = node->interface->shown.widgets.items;
    Node **link = &node->first;
    bool added = false;
    for (int32_t at = node->place + 1; at < node->place + all[node->place].size; at += all[at].size) {
        while (*link && (*link)->def < all[at].def) drop(link);
        if (!*link || (*link)->def != all[at].def) {
            Node *made = node_create(node->interface, node->widget, all[at].def);
            if (!made) break;
            made->next = *link;
            *link = made;
            added = true;
        } else if (added) {
            widget_raise((*link)->widget);
        }
        follow(*link, at);
        link = &(*link)->next;
    }
    while (*link) drop(link);
}

static void follow(Node *node, int32_t place) {
    node->place = place;
    apply_traits(node, false);
    if (node->interface->shown.widgets.items[place].hidden)
        leave_out(node);
    else
        follow_children(node);
    apply_traits(node, true);
}

void interface_update(Widget *widget) {
    Interface *interface = (Interface *)widget;
    GameView *view = view_of(widget);
    Shown *shown = &interface->shown;
    uint64_t revision = shown->revision;
    int64_t due = min64(interface->due, shown->next_change);
    if (!view->session->kind->interface(view->session, interface->index, shown)) {
        if (interface->root) interface->root->place = NONE, leave_out(interface->root);
        desk_fail_memory(widget->desk);
        return;
    }
    if (shown->revision != revision || view->now.tick >= due) {
        if (shown->fault.kind) warn(interface, &shown->fault);
        if (!interface->root) interface->root = node_create(interface, NULL, 0);
        interface->due = NEVER;
        if (interface->root) follow(interface->root, 0);
    }
    view->due = min64(view->due, min64(interface->due, shown->next_change));
}

static void finish(Widget *widget) {
    Interface *interface = (Interface *)widget;
    if (interface->root) node_free(interface->root);
    shown_free(&interface->shown);
}

/* The keys that walk and act in the game work its widgets too, so that no hand has to move. */
static bool stand_in(Widget *widget, const Input *input) {
    static const struct {
        Deed deed;
        const char *key;
    } keys[] = {{DEED_ACT, "return"},
                {DEED_LEFT, "left"},
                {DEED_RIGHT, "right"},
                {DEED_UP, "up"},
                {DEED_DOWN, "down"}};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        if (!settings_means(view_of(widget)->settings, input, keys[i].deed)) continue;
        Desk *desk = widget->desk;
        Input usual = *input;
        bool used;
        Error error;
        (void)snprintf(usual.key, sizeof usual.key, "%s", keys[i].key);
        bool ok = desk_input(desk, &usual, &used, &error);
        usual.type = INPUT_KEY_UP;
        if (!ok || !desk_input(desk, &usual, &used, &error)) desk_fail(desk, &error);
        return true;
    }
    return false;
}

/* What none of its widgets wants. It keeps the game from the pointer, but a line of speech can be skipped. */
static bool input(Widget *widget, const Input *input) {
    GameView *view = view_of(widget);
    const InterfaceDef *def = interface_at(view->session->game, ((Interface *)widget)->index);
    Intent intent = input_intent(input);
    if ((input->type == INPUT_POINTER_DOWN || intent == INTENT_ACCEPT) && view->now.hears_speech)
        return view_act(view, "skip", (Ref){0}, (Value){0});
    if (input->type != INPUT_KEY_DOWN || input->repeat) return false;
    if (intent == INTENT_CANCEL && def->closable) return view_act(view, "close", (Ref){0}, (Value){0});
    /* A letter that is being typed in a field comes here too. */
    const Widget *focus = widget->desk->focus;
    if (focus && focus->kind->traits & WIDGET_TYPES) return false;
    if (def->widgets->script && program_find(def->widgets->script, "key"))
        return view_act(view, "key", (Ref){0}, value_text(input->key));
    return intent == INTENT_NONE && stand_in(widget, input);
}

#define INTERFACE                                                                                            \
    .size = sizeof(Interface), .traits = WIDGET_HOLDS | WIDGET_STRETCHES, .finish = finish,                  \
    .update = interface_update

const WidgetKind interface_kind = {.name = "interface", INTERFACE};
const WidgetKind modal_interface_kind = {.name = "modal", INTERFACE, .input = input};

Widget *interface_add_as(Widget *parent, int32_t index, const WidgetKind *kind) {
    Widget *widget = widget_add(parent, kind);
    if (!widget) return NULL;
    ((Interface *)widget)->index = index;
    interface_update(widget);
    return widget;
}

Widget *interface_add(Widget *parent, int32_t index) {
    return interface_add_as(parent, index, &interface_kind);
}

int32_t interface_index(const Widget *widget) {
    return ((const Interface *)widget)->index;
}
