/* What is shown in place of a game: the templates for a new one, and those last opened. */
#include <stdio.h>

#include "tools/edit/shell/shell.h"
#include "tools/templates.h"

/* Templates whose rules are in Python or C are left to `libgame new`. */
static const struct {
    const char *name, *icon, *title, *about;
} cards[] = {
    {"adventure", "item", "Adventure", "Point and click, with talk and items."},
    {"direct", "weapon", "Action", "Walk and fight by keys or a gamepad."},
    {"strategy", "flag", "Strategy", "Select units and give them orders."},
    {"presentation", "button", "Presentation", "Pages and buttons, with no player."},
    {"blank", "page", "Blank", "One empty page, for your own pictures."},
};

static const char layout[] =
    "<row name='welcome' place='center' gap='48' width='900'>"
    "  <column grow='3' gap='8'>"
    "    <label text='Start a new game' class='heading'/>"
    "    <column name='welcome_cards'/>"
    "    <label text='In the folder' class='section' padding='10 0 0 0'/>"
    "    <row><field name='welcome_folder' grow='1'/><button name='welcome_browse' text='Choose…'/></row>"
    "    <row padding='6 0 0 0'>"
    "      <button name='welcome_create' class='primary' text='Create the game' padding='6 18'/>"
    "      <button name='welcome_back' class='flat' text='Back to the open game' padding='6 12'/>"
    "    </row>"
    "  </column>"
    "  <column grow='2' gap='8'>"
    "    <label text='Or go on with one' class='heading'/>"
    "    <list name='welcome_recent' grow='1' columns='Game | Folder' widths='130 0' placeholder='None has "
    "been opened yet'/>"
    "    <button name='tool_open' text='Open another…' align='start' padding='6 14'><icon "
    "icon='open'/></button>"
    "  </column>"
    "</row>";

static void choose_card(Editor *editor, int32_t chosen) {
    editor->card = chosen;
    for (int32_t i = 0; i < COUNT_OF(cards); i++)
        ui_set_text(editor, ui_child(editor, ui_find(editor, "welcome_cards"), i), "class",
                    i == chosen ? "card chosen_card" : "card");
}

static void create(Editor *editor, const char *folder) {
    char why[TEMPLATE_WHY_SIZE];
    const Template *template = templates;
    while (!same(template->name, cards[editor->card].name)) template ++;
    if (!template_write(editor->engine, template, folder, why) || !workspace_open(editor, folder, why))
        editor_alert(editor, "The game was not made", why);
}

static void create_where_asked(Editor *editor) {
    Buffer folder = {0};
    const char *typed = ui_text(editor, ui_find(editor, "welcome_folder"), "text");
    path_resolve(&folder, NULL, typed);
    if (!*typed)
        editor_warn(editor, "Name a folder for the game.");
    else if (path_holds_game(buffer_text(&folder)))
        editor_alert(editor, "The game was not made",
                     "That folder has a game already. Open it, or name another folder.");
    else
        keeping_before_leaving(editor, create, buffer_text(&folder));
    buffer_free(&folder);
}

static void take_folder(void *editor, const char *path) {
    ui_set_text(editor, ui_find(editor, "welcome_folder"), "text", path);
}

static void open_recent(Editor *editor, int32_t index) {
    char *path = editor->recent.bytes.items;
    for (; index > 0; index--) path += strlen(path) + 1;
    keeping_open(editor, path);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Editor *editor = state;
    if (!same(event->name, "click") && !same(event->name, "submit")) return;
    for (int32_t i = 0; i < COUNT_OF(cards); i++)
        if (strncmp(widget, "template_", 9) == 0 && same(widget + 9, cards[i].name)) choose_card(editor, i);
    if (same(widget, "welcome_create") || same(widget, "welcome_folder")) create_where_asked(editor);
    if (same(widget, "welcome_browse"))
        dialog_ask_folder(editor, "The folder for the new game", take_folder, editor);
    if (same(widget, "welcome_back")) welcome_hide(editor);
    if (same(widget, "welcome_recent")) open_recent(editor, (int32_t)event->value.number);
    if (same(widget, "tool_open")) (void)actions_do(editor, "open");
}

/* It leaves the paths in `recent`, each ended by a zero. */
static void list_recent(Editor *editor, gm_handle list) {
    Items rows = {0}, icons = {0}, cells = {0};
    recent_read(&editor->recent);
    for (char *path = editor->recent.bytes.items, *end; path && (end = strchr(path, '\n')) != NULL;
         path = end + 1) {
        *end = 0;
        items_add_text(&cells, path_base(path));
        items_add_text(&cells, path);
        items_add_row(&rows, &cells);
        items_add_number(&icons, icon_index("game"));
    }
    ui_use_icons(editor, list);
    ui_set_items(editor, list, "items", &rows);
    ui_set_items(editor, list, "icons", &icons);
}

static void suggest_folder(Editor *editor, const char *folder) {
    Buffer whole = {0};
    char name[32] = "my_game";
    for (int32_t number = 2; !whole.failed; number++) {
        buffer_free(&whole);
        path_resolve(&whole, NULL, folder ? folder : name);
        if (folder || !path_is_folder(buffer_text(&whole))) break;
        (void)snprintf(name, sizeof name, "my_game_%d", number);
    }
    take_folder(editor, buffer_text(&whole));
    buffer_free(&whole);
}

void welcome_hide(Editor *editor) {
    ui_destroy(editor, editor->welcome);
    editor->welcome = 0;
    buffer_free(&editor->recent);
    ui_show(editor, editor->work.widget, true);
    actions_refresh(editor);
}

void welcome_show(Editor *editor, const char *folder) {
    ui_destroy(editor, editor->welcome);
    editor->welcome = ui_add(editor, ui_find(editor, "middle"), "%s", layout);
    playing_stop(editor);
    ui_show(editor, editor->work.widget, false);
    for (int32_t i = 0; i < COUNT_OF(cards); i++)
        (void)ui_add(
            editor, ui_find(editor, "welcome_cards"),
            "<button name='template_%s'><row gap='14'><icon icon='%s' color='accent' width='32' height='32'/>"
            "<column gap='1'><label text='%s' bold='true' font_size='14'/><label text='%s' "
            "class='muted'/></column></row></button>",
            cards[i].name, cards[i].icon, cards[i].title, cards[i].about);
    choose_card(editor, 0);
    suggest_folder(editor, folder);
    buffer_free(&editor->recent);
    list_recent(editor, ui_find(editor, "welcome_recent"));
    ui_show(editor, ui_find(editor, "welcome_back"), editor->work.project != NULL);
    editor_listen(editor, editor->welcome, hear, editor);
    ui_focus(editor, ui_find(editor, "welcome_create"));
    editor_say(editor, "%s", "");
    actions_refresh(editor);
}
