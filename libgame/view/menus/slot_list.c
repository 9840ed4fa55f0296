/* <slots>: a card for each slot that can be saved in, or loaded. */
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "view/menus/parts.h"

enum { FOR_LOAD, FOR_SAVE };
enum { TWO_COLUMNS_POINTS = 800 };

typedef struct SlotList {
    Widget widget;
    int32_t purpose;
    Widget *grid;                    /* NULL until it is next needed. */
    uint64_t revision;               /* Of the slots that it shows. */
    char chosen[SLOT_NAME_SIZE + 8]; /* The name of the card that was last used. */
} SlotList;

static const char card_markup[] =
    "<row class='slot_row'><button name='card' class='slot' grow='1'><row class='slot_inside'>"
    "<stack class='slot_frame' align='center'><picture name='picture' fit='cover' place='fill' "
    "filter='smooth'/></stack>"
    "<column class='slot_words' grow='1' align='center'><label name='page' class='slot_page' wrap='false'/>"
    "<label name='caption' class='slot_detail' wrap='false'/><label name='date' class='slot_detail' "
    "wrap='false'/></column>"
    "</row></button><button name='delete' class='flat slot_delete' text='×' tooltip='Delete'/></row>";

static void put_caption(GameView *view, Widget *label, const char *name) {
    if (!name[strspn(name, "0123456789")])
        view_put_words(view, label, "text", "Slot {number}", name);
    else
        view_put_text(view, label, "text",
                      value_text(slot_is_autosave(name)       ? "Autosave"
                                 : strcmp(name, "quick") == 0 ? "Quick save"
                                                              : name));
}

static void put_date(Widget *label, const Slot *slot) {
    char date[32], text[96];
    long long seconds = slot->ticks / TICKS_A_SECOND;
    clock_write_date(slot->date, date, sizeof date);
    (void)snprintf(text, sizeof text, "%s · %lld:%02lld:%02lld", date, seconds / 3600, seconds / 60 % 60,
                   seconds % 60);
    widget_put_text(label, "text", text);
}

static void put_action(Widget *button, const char *verb, const char *prefix, const char *name) {
    char text[SLOT_NAME_SIZE + 8];
    (void)snprintf(text, sizeof text, "%s %s", verb, name);
    widget_put_text(button, "action", text);
    (void)snprintf(text, sizeof text, "%s_%s", prefix, name);
    widget_put_text(button, "name", text);
}

static void add_card(SlotList *list, GameView *view, const char *name) {
    const Slots *slots = &view->host.menus->slots;
    const Slot *slot = slots_find(slots, name);
    bool sound = slot && slot->state == SLOT_SOUND;
    Widget *row = menus_build(view, list->grid, card_markup), *card = widget_find(row, "card"),
           *page = widget_find(row, "page"), *delete = widget_find(row, "delete");
    view_put_text(view, page, "text",
                  value_text(sound                       ? slot->page
                             : !slot                     ? "Empty"
                             : slot->state == SLOT_LATER ? "From a later version"
                                                         : "Damaged"));
    if (!sound) widget_put_text(page, "class", slot ? "slot_page slot_damaged" : "slot_page slot_empty");
    put_caption(view, widget_find(row, "caption"), name);
    widget_put(widget_find(row, "date"), "visible", value_truth(sound));
    if (sound) put_date(widget_find(row, "date"), slot);
    if (sound) menus_put_picture(widget_find(row, "picture"), slots_picture(slots, name));
    put_action(card, list->purpose == FOR_SAVE ? "save" : "load", "slot", name);
    put_action(delete, "delete", "delete", name);
    widget_put(delete, "enabled", value_truth(slot != NULL));
    if (!slot) widget_put(delete, "opacity", value_whole(0));
}

static void build(SlotList *list, GameView *view) {
    const Slots *slots = &view->host.menus->slots;
    char name[16];
    widget_clear(&list->widget);
    list->revision = slots->revision;
    list->grid = menus_build(view, &list->widget, "<grid class='slot_grid'/>");
    for (int32_t i = 0; list->purpose == FOR_LOAD && i < slots->all.count; i++)
        add_card(list, view, slots->all.items[i].name);
    for (int32_t i = 1; list->purpose == FOR_SAVE && i <= game_def_menus(view->session->game)->slots; i++) {
        (void)snprintf(name, sizeof name, "%d", i);
        add_card(list, view, name);
    }
    if (list->grid && !list->grid->first)
        (void)menus_build(view, list->grid, "<label class='muted' text='Nothing is saved yet.'/>");
    Widget *chosen = widget_find(list->grid, list->chosen);
    if (chosen && widget_is_reachable(chosen)) widget_focus(chosen);
}

static void update(Widget *widget) {
    SlotList *list = (SlotList *)widget;
    GameView *view = menus_view_of(widget);
    if (!view) return;
    if (!list->grid || list->revision != view->host.menus->slots.revision) build(list, view);
    bool wide = view->layers && game_view_place(view).w >= widget_pixels(view->layers, TWO_COLUMNS_POINTS);
    widget_put(list->grid, "columns",
               value_whole(wide && list->grid && list->grid->first != list->grid->last ? 2 : 1));
}

static bool hear(Widget *widget, const WidgetEvent *event) {
    SlotList *list = (SlotList *)widget;
    const char *name = strcmp(event->name, "action") == 0 ? strchr(value_as_text(event->value), ' ') : NULL;
    if (name) (void)snprintf(list->chosen, sizeof list->chosen, "slot_%s", name + 1);
    return strcmp(event->name, "click") == 0;
}

static void changed(Widget *widget, const Property *property) {
    (void)property;
    ((SlotList *)widget)->grid = NULL;
}

static const char *const purposes[] = {"load", "save", NULL};
static const Property properties[] = {
    {"for", PROPERTY_CHOICE, offsetof(SlotList, purpose), .choices = purposes}, {0}};

const WidgetKind slots_kind = {.name = "slots",
                               .size = sizeof(SlotList),
                               .traits = WIDGET_STRETCHES,
                               .properties = properties,
                               .changed = changed,
                               .hear = hear,
                               .update = update};
