/* The dialog that finds a file, a folder or a game. */
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <strings.h>
#include <sys/stat.h>

#include "tools/edit/image/import.h"
#include "tools/edit/shell/shell.h"

/* A larger file would hold up the browsing. */
enum { MOST_PREVIEWED_BYTES = 16 << 20 };

typedef enum Sought { SOUGHT_FILE, SOUGHT_FILES, SOUGHT_FOLDER, SOUGHT_GAME } Sought;

typedef struct Entry {
    char *name;
    bool is_folder;
    int64_t size;
} Entry;

typedef struct Browser {
    Editor *editor;
    gm_handle dialog, list, path;
    Sought sought;
    char *endings; /* Or NULL. */
    Buffer folder;
    ARRAY(Entry) entries;
    Answer *then;
    void *state;
} Browser;

static const char layout[] =
    "<column width='720' gap='8'>"
    "  <row gap='2'>"
    "    <tool name='dialog_up' icon='up' tooltip='The folder that holds this one'/>"
    "    <tool name='dialog_home' icon='star' tooltip='Your home folder'/>"
    "    <tool name='dialog_game' icon='game' tooltip='The folder of this game'/>"
    "    <label name='dialog_folder' class='muted' grow='1' wrap='false' padding='0 6'/>"
    "  </row>"
    "  <row height='340' gap='10'>"
    "    <list name='dialog_files' grow='1' columns='Name | Size' widths='0 90' placeholder='Nothing here "
    "will do'/>"
    "    <column name='dialog_side' width='220'>"
    "      <stack grow='1' fill='sunken' radius='5' padding='8'><picture name='dialog_preview' "
    "place='fill'/></stack>"
    "      <label name='dialog_about' class='muted' text_align='center' wrap='false' text=' '/>"
    "    </column>"
    "  </row>"
    "  <field name='dialog_text' placeholder='Choose above, or type a name or a path'/>"
    "  <label name='dialog_fault' class='wrong' visible='false'/>"
    "</column>";

static gm_handle part(const Browser *browser, const char *name) {
    return ui_find_in(browser->editor, browser->dialog, name);
}

static void complain(const Browser *browser, const char *path, const char *why) {
    ui_set_format(browser->editor, part(browser, "dialog_fault"), "text", "%s: %s", path, why);
    ui_show(browser->editor, part(browser, "dialog_fault"), true);
}

static void forget_entries(Browser *browser) {
    for (int32_t i = 0; i < browser->entries.count; i++) free(browser->entries.items[i].name);
    ARRAY_FREE(&browser->entries);
}

static void free_browser(void *state) {
    Browser *browser = state;
    forget_entries(browser);
    buffer_free(&browser->folder);
    free(browser->endings);
    free(browser);
}

static int compare_entries(const void *a, const void *b) {
    const Entry *first = a, *second = b;
    return first->is_folder != second->is_folder ? second->is_folder - first->is_folder
                                                 : strcasecmp(first->name, second->name);
}

static void read_entries(Browser *browser, DIR *listing) {
    forget_entries(browser);
    for (const struct dirent *each; (each = readdir(listing)) != NULL;) {
        struct stat found;
        if (*each->d_name == '.' || fstatat(dirfd(listing), each->d_name, &found, 0) != 0) continue;
        if (!S_ISDIR(found.st_mode) &&
            (!S_ISREG(found.st_mode) ||
             (browser->endings && !path_has_ending(each->d_name, browser->endings))))
            continue;
        Entry entry = {text_copy(each->d_name), S_ISDIR(found.st_mode), found.st_size};
        if (!entry.name || !ARRAY_PUSH(&browser->entries, entry)) free(entry.name);
    }
    if (browser->entries.count)
        qsort(browser->entries.items, (size_t)browser->entries.count, sizeof(Entry), compare_entries);
}

static const char *icon_of(const Entry *entry) {
    if (entry->is_folder) return "folder";
    if (path_has_ending(entry->name, IMPORT_PICTURES)) return "image";
    if (path_has_ending(entry->name, IMPORT_SOUNDS)) return "sound";
    return path_has_ending(entry->name, IMPORT_FONTS) ? "font" : "file";
}

static void show_entries(const Browser *browser) {
    Items rows = {0}, icons = {0}, cells = {0};
    for (int32_t i = 0; i < browser->entries.count; i++) {
        const Entry *entry = &browser->entries.items[i];
        char size[32];
        bool large = entry->size >= 1000000;
        (void)snprintf(size, sizeof size, "%.1f %s", (double)entry->size / (large ? 1e6 : 1e3),
                       large ? "MB" : "kB");
        items_add_text(&cells, entry->name);
        items_add_text(&cells, entry->is_folder ? "" : size);
        items_add_row(&rows, &cells);
        items_add_number(&icons, icon_index(icon_of(entry)));
    }
    /* Emptying it first scrolls it back to the top. */
    ui_set_items(browser->editor, browser->list, "items", &cells);
    (void)ui_area(browser->editor, browser->list);
    ui_set_items(browser->editor, browser->list, "items", &rows);
    ui_set_items(browser->editor, browser->list, "icons", &icons);
}

static void preview(const Browser *browser, const char *path) {
    Editor *editor = browser->editor;
    gm_handle picture = 0;
    gm_picture_info info;
    struct stat found;
    bool shown = path && path_has_ending(path, IMPORT_PICTURES) && stat(path, &found) == 0 &&
                 S_ISREG(found.st_mode) && found.st_size <= MOST_PREVIEWED_BYTES &&
                 gm_picture_load(editor->engine, path, &picture) == GM_OK &&
                 gm_picture_get_info(editor->engine, picture, &info, sizeof info) == GM_OK;
    ui_set_picture(editor, part(browser, "dialog_preview"), "image", picture);
    ui_set_text(editor, part(browser, "dialog_about"), "text", " ");
    if (shown) {
        ui_set_text(editor, part(browser, "dialog_preview"), "fit", "whole");
        ui_set_format(editor, part(browser, "dialog_about"), "text", "%d by %d pixels", info.width,
                      info.height);
    }
    ui_destroy(editor, picture);
}

static bool enter(Browser *browser, const char *path) {
    Editor *editor = browser->editor;
    Buffer folder = {0};
    path_resolve(&folder, *buffer_text(&browser->folder) ? buffer_text(&browser->folder) : NULL, path);
    DIR *listing = opendir(buffer_text(&folder));
    if (!listing) {
        complain(browser, buffer_text(&folder), strerror(errno));
        buffer_free(&folder);
        return false;
    }
    buffer_free(&browser->folder);
    browser->folder = folder;
    read_entries(browser, listing);
    (void)closedir(listing);
    show_entries(browser);
    preview(browser, NULL);
    ui_set_text(editor, part(browser, "dialog_folder"), "text", buffer_text(&folder));
    ui_set_text(editor, browser->path, "text", "");
    ui_show(editor, part(browser, "dialog_fault"), false);
    return true;
}

static void finish(Browser *browser, const char *path) {
    Browser done = *browser;
    Buffer folder = {0};
    path_resolve(&folder, path, "..");
    free(done.editor->last_folder);
    done.editor->last_folder = text_copy(buffer_text(&folder));
    buffer_free(&folder);
    editor_close_dialog(done.editor, done.dialog);
    done.then(done.state, path);
}

/* A double click goes into a folder, where the button would choose it. */
static void accept(Browser *browser, const char *name, bool by_button) {
    Buffer whole = {0};
    struct stat found;
    path_resolve(&whole, buffer_text(&browser->folder), name);
    const char *path = buffer_text(&whole);
    int missing = stat(path, &found) == 0 ? 0 : errno;
    bool is_folder = !missing && S_ISDIR(found.st_mode);
    if (browser->sought == SOUGHT_FOLDER
            ? by_button && (is_folder || missing == ENOENT)
            : !missing && (!is_folder || (browser->sought == SOUGHT_GAME && path_holds_game(path))))
        finish(browser, path);
    else if (is_folder)
        (void)enter(browser, path);
    else
        complain(browser, path, strerror(missing ? missing : ENOTDIR));
    buffer_free(&whole);
}

/* False unless several rows are selected, with a file among them. */
static bool accept_several(Browser *browser) {
    gm_value rows = ui_get(browser->editor, browser->list, "selection");
    ARRAY(Buffer) paths = {0};
    for (size_t i = 0; rows.count > 1 && i < (size_t)rows.count; i++) {
        const Entry *entry = &browser->entries.items[(int32_t)rows.items[i].number];
        if (!entry->is_folder && ARRAY_PUSH(&paths, (Buffer){0}))
            path_resolve(&paths.items[paths.count - 1], buffer_text(&browser->folder), entry->name);
    }
    Browser done = *browser;
    bool any = paths.count > 0;
    if (any) finish(browser, buffer_text(&paths.items[0]));
    for (int32_t i = 0; i < paths.count; i++) {
        if (i) done.then(done.state, buffer_text(&paths.items[i]));
        buffer_free(&paths.items[i]);
    }
    ARRAY_FREE(&paths);
    return any;
}

static const Entry *current_entry(const Browser *browser) {
    int32_t index = ui_index(browser->editor, browser->list);
    return index >= 0 && index < browser->entries.count ? &browser->entries.items[index] : NULL;
}

/* The field shows a name that is not UTF-8 only roughly, so a chosen row goes first. */
static const char *chosen_name(const Browser *browser) {
    const Entry *entry = current_entry(browser);
    return entry ? entry->name : ui_text(browser->editor, browser->path, "text");
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Browser *browser = state;
    Editor *editor = browser->editor;
    bool listed = same(widget, "dialog_files");
    if (same(event->name, "change")) {
        Buffer whole = {0};
        int32_t count = listed ? (int32_t)ui_get(editor, browser->list, "selection").count : 0;
        if (count > 1)
            ui_set_format(editor, browser->path, "text", "%d selected", count);
        else if (listed)
            ui_set_text(editor, browser->path, "text", chosen_name(browser));
        else
            ui_set_number(editor, browser->list, "value", -1);
        path_resolve(&whole, buffer_text(&browser->folder), chosen_name(browser));
        preview(browser, buffer_text(&whole));
        buffer_free(&whole);
    } else if (same(event->name, "submit") || (same(event->name, "click") && same(widget, "dialog_ok"))) {
        if (!accept_several(browser)) accept(browser, chosen_name(browser), !listed);
    } else if (same(widget, "dialog_up") || same(widget, "dialog_home")) {
        (void)enter(browser, same(widget, "dialog_up") ? ".." : "~");
    } else if (same(widget, "dialog_game")) {
        (void)enter(browser, project_folder(editor->work.project));
    }
}

static void browse(Editor *editor, const char *title, Sought sought, const char *endings, Answer *then,
                   void *state) {
    Browser *browser = calloc(1, sizeof *browser);
    gm_handle dialog = browser ? editor_open_dialog(editor, title, free_browser, browser) : 0;
    if (!dialog) return;
    *browser = (Browser){.editor = editor,
                         .dialog = dialog,
                         .sought = sought,
                         .endings = endings ? text_copy(endings) : NULL,
                         .then = then,
                         .state = state};
    (void)ui_add(editor, dialog, "%s", layout);
    dialog_add_buttons(editor, dialog, sought == SOUGHT_FOLDER ? "Choose" : "Open");
    browser->list = part(browser, "dialog_files");
    browser->path = part(browser, "dialog_text");
    ui_use_icons(editor, browser->list);
    ui_show(editor, part(browser, "dialog_side"), sought == SOUGHT_FILE || sought == SOUGHT_FILES);
    ui_set_flag(editor, browser->list, "multiple", sought == SOUGHT_FILES);
    ui_show(editor, part(browser, "dialog_game"), editor->work.project != NULL);
    editor_listen(editor, dialog, hear, browser);
    const char *first = editor->last_folder    ? editor->last_folder
                        : editor->work.project ? project_folder(editor->work.project)
                                               : ".";
    if (!enter(browser, first)) (void)enter(browser, "~");
    ui_focus(editor, browser->path);
}

void editor_ask_file(Editor *editor, const char *title, const char *endings, Answer *then, void *state) {
    browse(editor, title, SOUGHT_FILE, endings, then, state);
}

void editor_ask_files(Editor *editor, const char *title, const char *endings, Answer *then, void *state) {
    browse(editor, title, SOUGHT_FILES, endings, then, state);
}

void dialog_ask_folder(Editor *editor, const char *title, Answer *then, void *state) {
    browse(editor, title, SOUGHT_FOLDER, "", then, state);
}

void dialog_ask_game(Editor *editor, Answer *then, void *state) {
    browse(editor, "Open a game", SOUGHT_GAME, "xml", then, state);
}
