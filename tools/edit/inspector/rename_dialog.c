/* Asks for a new name, and tells what came of it. */
#include "base/text.h"
#include "tools/edit/inspector/use_list.h"

typedef struct Renamer {
    Editor *editor;
    Subject subject;
    char *old; /* The subject's name. */
    gm_handle dialog, field, fault, keeps_saves, everywhere;
} Renamer;

static void forget(void *state) {
    Renamer *self = state;
    free(self->old);
    free(self);
}

static void tell(Editor *editor, const char *old, const char *name, Renaming *renaming) {
    int32_t count = renaming->changed;
    if (count > 1)
        editor_say(editor, "It is now “%s”, in %d places.", name, (int)count);
    else
        editor_say(editor, "It is now “%s”.", name);
    if (renaming->left.list.count)
        use_list_open(
            editor, "Left as they were",
            "These have the old name, but may mean something else. Change those that should follow.",
            &renaming->left, (Offer){.old_name = old, .name = name});
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Renamer *self = state;
    Editor *editor = self->editor;
    if (event_is(event, "change")) ui_show(editor, self->fault, false);
    if (!event_is(event, "submit") && !(event_is(event, "click") && strcmp(widget, "dialog_ok") == 0)) return;
    char *name = text_copy(ui_text(editor, self->field, "text"));
    if (!name) return;
    Subject subject = self->subject;
    Renaming renaming;
    if (self->everywhere && ui_flag(editor, self->everywhere, "value")) subject.node = 0;
    bool keeps_saves = self->keeps_saves && ui_flag(editor, self->keeps_saves, "value");
    if (know_rename(editor_project(editor), subject, name, keeps_saves, &renaming)) {
        char *old = self->old;
        self->old = NULL;
        editor_close_dialog(editor, self->dialog);
        tell(editor, old, name, &renaming);
        free(old);
    } else {
        ui_set_text(editor, self->fault, "text", renaming.why);
        ui_show(editor, self->fault, true);
        ui_focus(editor, self->field);
    }
    uses_free(&renaming.left);
    free(name);
}

/* Says how much will change, and offers what suits the subject. */
static void add_options(Renamer *self) {
    Editor *editor = self->editor;
    Project *project = editor_project(editor);
    Subject subject = self->subject;
    Uses uses = {0};
    int32_t sure = 0, shared = 0;
    (void)know_uses_of_subject(project, subject, &uses);
    uses_merge(&uses);
    for (const Use *use = uses.list.items; use < uses.list.items + uses.list.count; use++) {
        sure += !use->doubtful && use->role != GMT_DEFINES;
        shared += use->doubtful && !use->target && subject.sort == GMT_ACTION;
    }
    uses_free(&uses);
    if (sure)
        (void)ui_add(editor, self->dialog,
                     "<label name='rename_note' class='muted' text='%d %s will follow.'/>", (int)sure,
                     sure == 1 ? "use" : "uses");
    if (subject.sort == GMT_OBJECT || subject.sort == GMT_PARAMETER)
        self->keeps_saves =
            ui_add(editor, self->dialog,
                   "<checkbox name='rename_keep_saves' text='Keep saved games working' "
                   "tooltip='Notes the old name, for saves that players have made already'/>");
    if (subject.sort != GMT_ACTION || !subject.node) return;
    self->everywhere =
        ui_add(editor, self->dialog,
               "<checkbox name='rename_everywhere' text='In every image that has it' value='%s'/>",
               shared ? "true" : "false");
    (void)ui_add(
        editor, self->dialog,
        "<label class='muted' max_width='360' text='Objects show stand, walk, talk and attack by themselves, "
        "and other actions only when a script says so.'/>");
}

void editor_rename(Editor *editor, Subject subject) {
    if (subject.sort <= GMT_NAME) {
        editor_say(editor, "This has no name to change.");
        return;
    }
    Renamer *self = calloc(1, sizeof *self);
    if (!self) return;
    *self =
        (Renamer){.editor = editor, .subject = subject, .old = subject.name ? text_copy(subject.name) : NULL};
    self->subject.name = self->old;
    Buffer title = {0};
    buffer_add(&title, self->old ? "Rename " : "Give it a name");
    if (self->old) subject_describe(self->subject, &title);
    gm_handle dialog = editor_open_dialog(editor, buffer_text(&title), forget, self);
    buffer_free(&title);
    if (!dialog) return;
    self->dialog = dialog;
    self->field = ui_add(editor, dialog, "<field name='dialog_text' min_width='360' max_length='100'/>");
    self->fault =
        ui_add(editor, dialog, "<label name='rename_fault' color='danger' max_width='360' visible='false'/>");
    if (self->old) add_options(self);
    (void)ui_add(
        editor, dialog,
        "<row justify='end' padding='4 0 0 0'><button name='dialog_cancel' text='Cancel' min_width='80'/>"
        "<button name='dialog_ok' class='primary' text='Rename' min_width='80'/></row>");
    editor_listen(editor, dialog, hear, self);
    ui_set_text(editor, self->field, "text", self->old);
    ui_focus(editor, self->field);
    ui_set_number(editor, self->field, "caret", self->old ? text_length(self->old) : 0);
    ui_set_number(editor, self->field, "anchor", 0);
}
