/* The character editor: the list of characters, and three tabs about the chosen one. */
#include <string.h>

#include "tools/edit/character/sections.h"
#include "tools/edit/image/import.h"
#include "tools/edit/inspector/inspector.h"
#include "tools/edit/widgets.h"

enum { TAB_LOOKS, TAB_HABITS, TAB_BELONGINGS };

typedef struct CharacterEditor {
    Editor *editor;
    Nodes cast;
    Node character;
    Node page; /* Where a new one goes: the last that the author was on. */
    gm_handle column, list, tabs, work, blank;
    Looks *looks;
    Habits *habits;
    Belongings *belongings;
} CharacterEditor;

static Node member_at(const Project *project, Node node) {
    while (node && !cast_is_member(project, node)) node = node_parent(project, node);
    return node;
}

static void list_cast(CharacterEditor *pane) {
    Project *project = editor_project(pane->editor);
    Node player = cast_player(project);
    Items rows = {0}, icons = {0};
    int32_t index = -1;
    for (int32_t i = 0; i < pane->cast.count; i++) {
        Node node = pane->cast.items[i];
        bool placed = node_is(project, node, "character");
        Items cells = {0};
        items_add_text(&cells, node_label(project, node));
        items_add_text(&cells, placed ? node_label(project, node_within(project, node, "page")) : "");
        items_add_row(&rows, &cells);
        items_add_number(&icons, icon_index(node == player ? "star" : placed ? "character" : "prototype"));
        if (node == pane->character) index = i;
    }
    ui_set_items(pane->editor, pane->list, "items", &rows);
    ui_set_items(pane->editor, pane->list, "icons", &icons);
    ui_set_number(pane->editor, pane->list, "value", index);
}

static void enable(const CharacterEditor *pane, const char *name, bool enabled) {
    ui_enable(pane->editor, ui_find_in(pane->editor, pane->column, name), enabled);
}

static void refresh(void *state) {
    CharacterEditor *pane = state;
    Editor *editor = pane->editor;
    Project *project = editor_project(editor);
    Node chosen = member_at(project, editor_current(editor)),
         page = node_within(project, editor_current(editor), "page");
    cast_list(project, &pane->cast);
    if (chosen) pane->character = chosen;
    if (!cast_is_member(project, pane->character)) pane->character = cast_player(project);
    if (!cast_is_member(project, pane->character))
        pane->character = pane->cast.count ? pane->cast.items[0] : 0;
    if (page) pane->page = page;
    list_cast(pane);

    Node character = pane->character;
    ui_show(editor, pane->work, character);
    ui_show(editor, pane->blank, !character);
    enable(pane, "character_player",
           node_is(project, character, "character") && character != cast_player(project));
    enable(pane, "character_place", character);
    enable(pane, "character_script", character);
    enable(pane, "character_delete", character);
    ui_set_text(editor, ui_find_in(editor, pane->column, "character_place"), "tooltip",
                node_is(project, character, "prototype") ? "Put one like this on the page"
                                                         : "Show it on its page");
    int32_t tab = ui_index(editor, pane->tabs);
    if (tab == TAB_LOOKS) looks_show(pane->looks, character);
    if (tab == TAB_HABITS) habits_show(pane->habits, character);
    if (tab == TAB_BELONGINGS) belongings_show(pane->belongings, character);
}

static Node add(CharacterEditor *pane, const char *title, Node prototype) {
    Project *project = editor_project(pane->editor);
    if (!node_exists(project, pane->page)) pane->page = node_within(project, pane->character, "page");
    if (!pane->page) pane->page = node_child(project, project_root(project), "page");
    if (!pane->page) {
        editor_say(pane->editor, "A character needs a page to stand on. Add one in the scene editor.");
        return 0;
    }
    Node node = cast_add(pane->editor, pane->page, title, prototype);
    if (node)
        editor_say(pane->editor, "%s stands on the page %s.", node_label(project, node),
                   node_label(project, pane->page));
    return node;
}

static void add_named(void *state, const char *title) {
    CharacterEditor *pane = state;
    Node node = *title ? add(pane, title, 0) : 0;
    if (!node) return;
    ui_set_number(pane->editor, pane->tabs, "value", TAB_LOOKS);
    editor_select(pane->editor, &node, 1);
}

static void place(CharacterEditor *pane) {
    Project *project = editor_project(pane->editor);
    Node node = pane->character;
    if (node_is(project, node, "prototype")) node = add(pane, node_label(project, node), node);
    if (node) editor_show(pane->editor, node, &scene_pane);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    CharacterEditor *pane = state;
    Editor *editor = pane->editor;
    int32_t index = ui_index(editor, pane->list);
    if (event->target == pane->list && index >= 0 && index < pane->cast.count)
        editor_select(editor, &pane->cast.items[index], 1);
    else if (event->target == pane->tabs)
        refresh(pane);
    else if (!strcmp(widget, "character_new") || !strcmp(widget, "character_first"))
        editor_ask_text(editor, "Name of the new character", "", add_named, pane);
    else if (!strcmp(widget, "character_player"))
        (void)cast_make_player(editor, pane->character);
    else if (!strcmp(widget, "character_place"))
        place(pane);
    else if (!strcmp(widget, "character_script"))
        editor_show(editor, pane->character, &event_pane);
    else if (!strcmp(widget, "character_delete"))
        editor_delete(editor, &pane->character, 1);
}

static double advance(void *state, double seconds) {
    CharacterEditor *pane = state;
    return pane->character && ui_index(pane->editor, pane->tabs) == TAB_LOOKS
               ? looks_advance(pane->looks, seconds)
               : -1;
}

static bool command(void *state, const char *name) {
    CharacterEditor *pane = state;
    return ui_index(pane->editor, pane->tabs) == TAB_HABITS && habits_command(pane->habits, name);
}

/* A picture that is dropped on the looks becomes the character's. */
static bool drop(void *state, const char *path, int32_t x, int32_t y) {
    CharacterEditor *pane = state;
    Project *project = editor_project(pane->editor);
    gm_rect area = ui_area(pane->editor, pane->tabs);
    if (!pane->character || ui_index(pane->editor, pane->tabs) != TAB_LOOKS || x < area.x || y < area.y ||
        x >= area.x + area.width || y >= area.y + area.height)
        return false;
    project_begin(project, "Give a character a picture", NULL);
    Node image = import_file(pane->editor, path);
    if (node_is(project, image, "image"))
        (void)node_set(project, pane->character, "image", node_label(project, image));
    if (!project_end(project) && image) (void)editor_check(pane->editor, false);
    return true;
}

static void close_pane(void *state) {
    CharacterEditor *pane = state;
    looks_close(pane->looks);
    habits_close(pane->habits);
    belongings_close(pane->belongings);
    ARRAY_FREE(&pane->cast);
    free(pane);
}

static void *open_pane(Editor *editor, gm_handle column) {
    CharacterEditor *pane = calloc(1, sizeof *pane);
    if (!pane) return NULL;
    pane->editor = editor;
    pane->column = column;
    gm_handle bar =
        ui_add(editor, column,
               "<row class='toolbar'><button name='character_new' text='New character'><icon "
               "icon='character'/></button>"
               "<tool name='character_delete' icon='delete' tooltip='Delete this character'/><separator "
               "padding='5 3'/>"
               "<tool name='character_place' icon='page'/>"
               "<tool name='character_script' icon='talk' tooltip='What it says and does'/><spacer/></row>");
    ui_button(editor, bar, "character_player", "star", "Make this the player");
    pane->blank = ui_add(
        editor, column,
        "<column class='blank' grow='1' justify='center'><label text='This game has no characters yet. The "
        "first becomes the player.' align='center'/>"
        "<button name='character_first' class='primary' text='New character' align='center'/></column>");
    pane->work = ui_add(editor, column, "<row grow='1' gap='0'/>");
    pane->list =
        ui_add(editor, pane->work,
               "<list name='character_list' width='190' columns='Name|Page' radius='0' border='0'/>");
    ui_use_icons(editor, pane->list);
    ui_add(editor, pane->work, "<splitter/>");
    pane->tabs = ui_add(editor, pane->work, "<tabs name='character_tabs' grow='1'/>");
    pane->looks = looks_open(editor, ui_add(editor, pane->tabs, "<column title='Looks'/>"));
    pane->habits = habits_open(editor, ui_add(editor, pane->tabs, "<column title='Behaviour'/>"));
    pane->belongings = belongings_open(editor, ui_add(editor, pane->tabs, "<column title='Belongings'/>"));
    if (!pane->looks || !pane->habits || !pane->belongings) {
        close_pane(pane);
        return NULL;
    }
    editor_listen(editor, column, hear, pane);
    return pane;
}

static const char *hint(void *state) {
    (void)state;
    return "Choose a character in the list. The star marks the player.";
}

const Pane character_pane = {
    .name = "character",
    .title = "Character",
    .open = open_pane,
    .close = close_pane,
    .suits = cast_is_member,
    .refresh = refresh,
    .advance = advance,
    .hint = hint,
    .command = command,
    .drop = drop,
};
