/* The kinds of widget and the themes that an engine knows. */
#include <string.h>

#include "ui/build.h"
#include "ui/describe.h"
#include "ui/widgets/kinds.h"

/* The text of themes.xml. */
extern const unsigned char built_in_themes[];

/* clang-format off */
static const WidgetKind *const kinds[] = {
    &button_kind,
    &canvas_kind,
    &checkbox_kind,
    &column_kind,
    &command_kind,
    &dropdown_kind,
    &field_kind,
    &list_kind,
    &picture_kind,
    &progress_kind,
    &radio_kind,
    &scroll_kind,
    &scrollbar_kind,
    &separator_kind,
    &slider_kind,
    &spacer_kind,
    &splitter_kind,
    &switch_kind,
    &textarea_kind,
    &number_kind,
    &richtext_kind,
    &grid_kind,
    &label_kind,
    &menu_kind,
    &menubar_kind,
    &row_kind,
    &stack_kind,
    &tabs_kind,
    &tree_kind,
    &window_kind,
};
/* clang-format on */

const WidgetKind *toolkit_kind_at(const Toolkit *toolkit, int32_t index) {
    if (index < COUNT_OF(kinds)) return kinds[index];
    return index - COUNT_OF(kinds) < toolkit->kinds.count ? toolkit->kinds.items[index - COUNT_OF(kinds)]
                                                          : NULL;
}

const WidgetKind *toolkit_kind(const Toolkit *toolkit, const char *name, Error *error) {
    NearName near = {.wanted = name};
    for (int32_t pass = 0; pass < 2; pass++) {
        const WidgetKind *kind;
        for (int32_t i = 0; (kind = toolkit_kind_at(toolkit, i)) != NULL; i++) {
            if (strcmp(kind->name, name) == 0) return kind;
            if (pass) near_name_offer(&near, kind->name);
        }
    }
    error_set(error, ERROR_NOT_FOUND, "there is no widget <%.60s>%s", name, near_name_hint(&near));
    return NULL;
}

bool toolkit_start(Toolkit *toolkit, Error *error) {
    if (toolkit->themes.all.count) return true;
    Arena arena = {0};
    Faults faults = {0};
    Blueprint blueprint = {.toolkit = toolkit, .themes = &toolkit->themes, .faults = &faults};
    const Element *root = markup_parse(&arena, (const char *)built_in_themes, "themes.xml", &faults);
    for (const Element *theme = root ? root->first_child : NULL; theme; theme = theme->next)
        (void)build_theme(&blueprint, theme);
    bool ok = faults.out_of_memory ? FAIL_MEMORY(error)
                                   : !faults.errors || FAIL(error, ERROR_DATA, "%s", faults_text(&faults));
    if (!ok) themes_free(&toolkit->themes);
    faults_free(&faults);
    arena_free(&arena);
    return ok;
}

void toolkit_free(Toolkit *toolkit) {
    themes_free(&toolkit->themes);
    free(toolkit->clipboard);
    ARRAY_FREE(&toolkit->kinds);
}
