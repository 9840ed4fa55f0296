/* Warns of a style or a class whose name looks misspelt. A host may bring any name, so one that is merely
 * unknown is no fault. */
#include <stdio.h>
#include <string.h>

#include "model/screen_def.h"
#include "view/interfaces/interfaces.h"

/* Each unknown name is compared with all the known ones, so only the first few are. */
enum { MOST_COMPARED = 200, MOST_SLIPS = 2, NAME_SIZE = 128 };

typedef struct Names {
    const Theme *built_in;
    Toolkit *toolkit;
    Faults *faults;
    Table styled, used; /* What the game's themes are for; the classes of its widgets. */
    int32_t compared;
} Names;

typedef void Visit(Names *names, const char *name, Place place);

/* Of "health.bar" it takes "health". */
static void each_word(Names *names, const char *list, Place place, Visit *visit) {
    while (*(list += strspn(list, BLANKS ","))) {
        char name[NAME_SIZE];
        (void)snprintf(name, sizeof name, "%.*s", (int)min64((int64_t)strcspn(list, BLANKS ",."), NAME_SIZE),
                       list);
        visit(names, name, place);
        list += strcspn(list, BLANKS ",");
    }
}

static void each_styled(Names *names, const GameDef *game, Visit *visit) {
    for (const Element *theme = game->screen->themes; theme; theme = theme->next)
        for (const Element *style = theme->first_child; style; style = style->next) {
            const Attribute *list = element_attribute(style, "for");
            if (list) each_word(names, list->value, list->place, visit);
        }
}

static void each_class(Names *names, const GameDef *game, Visit *visit) {
    for (int32_t i = 0; i < interface_count(game); i++) {
        const WidgetDef *first = interface_at(game, i)->widgets;
        for (const WidgetDef *def = first; def < first + first->size; def++)
            for (int32_t j = 0; j < def->trait_count; j++) {
                const Attribute *list = &def->traits[j].attribute;
                if (!def->traits[j].binding && strcmp(list->name, "class") == 0)
                    each_word(names, list->value, list->place, visit);
            }
    }
}

static void note_styled(Names *names, const char *name, Place place) {
    (void)place;
    if (!table_set(&names->styled, name, 0)) fault_memory(names->faults);
}

static void note_used(Names *names, const char *name, Place place) {
    (void)place;
    if (!table_set(&names->used, name, 0)) fault_memory(names->faults);
}

/* `others` are the game's own names that would give this one a meaning. */
static void check_name(Names *names, const char *name, Place place, const Table *others, const char *what) {
    Error error;
    if (table_get(others, name) != NONE || table_get(&names->built_in->first_rules, name) != NONE ||
        toolkit_kind(names->toolkit, name, &error) || ++names->compared > MOST_COMPARED)
        return;
    NearName near = {.wanted = name};
    table_offer_keys(others, &near);
    /* Many of the engine's own pieces, such as load_screen, have no built-in rule. */
    if (!strchr(name, '_')) table_offer_keys(&names->built_in->first_rules, &near);
    if (near.best && near.distance <= MOST_SLIPS)
        fault_warning(names->faults, place, "%s \"%s\"%s", what, name, near_name_hint(&near));
}

static void check_styled(Names *names, const char *name, Place place) {
    check_name(names, name, place, &names->used, "no widget has the kind or class");
}

static void check_class(Names *names, const char *name, Place place) {
    check_name(names, name, place, &names->styled, "no theme has a style for");
}

void style_names_check(const GameDef *game, Toolkit *toolkit, Faults *faults) {
    if (!toolkit->themes.all.count) return;
    Names names = {.built_in = toolkit->themes.all.items[0], .toolkit = toolkit, .faults = faults};
    each_styled(&names, game, note_styled);
    each_class(&names, game, note_used);
    each_styled(&names, game, check_styled);
    each_class(&names, game, check_class);
    table_free(&names.styled);
    table_free(&names.used);
}
