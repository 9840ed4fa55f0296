/* Checks a game's markup by building it, on a desk that is never painted. */
#include "model/screen_def.h"
#include "view/interfaces/interfaces.h"

static void check_on(Desk *desk, const GameDef *game, Themes *themes, Faults *faults) {
    /* It has a view's properties, and needs no game. */
    const WidgetKind kind = {.name = "view",
                             .size = view_kind.size,
                             .traits = view_kind.traits,
                             .properties = view_kind.properties};
    const Lettering lettering = {.themes = themes};
    GameBlueprint plan = game_blueprint(desk->toolkit, themes, faults, game, NULL);
    game_blueprint_build_themes(&plan);
    desk->root->own_lettering = &lettering;
    Widget *view = widget_add(desk->root, &kind);
    if (view && game->screen->view) {
        Element bare = *game->screen->view;
        bare.text = "";
        build_into(&plan.blueprint, view, &bare);
    }
    for (int32_t i = 0; i < interface_count(game); i++)
        interface_check(&plan.blueprint, desk->root, interface_at(game, i)->widgets);
    style_names_check(game, desk->toolkit, faults);
    widget_destroy(view);
    desk->root->own_lettering = NULL;
}

void screen_check(const GameDef *game, Toolkit *toolkit, Faults *faults) {
    if (!game->screen || faults->out_of_memory) return;
    Desk desk;
    Error error;
    Themes themes = {.outer = &toolkit->themes};
    bool ok = desk_open(&desk, toolkit, &error);
    if (ok) check_on(&desk, game, &themes, faults);
    desk_enter(&desk);
    if (!desk_leave(&desk, &error) || !ok) fault_from(faults, (Place){0}, &error);
    desk_close(&desk);
    themes_free(&themes);
}
