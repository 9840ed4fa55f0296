/* What a game's <view> and <theme> tags do to a view of it. */
#ifndef VIEW_INTERFACES_DRESS_H
#define VIEW_INTERFACES_DRESS_H

#include "ui/build.h"

struct GameView;
struct GameDef;

/* Zeroed, it has yet to be put on. It keeps nothing of the game's definitions. */
typedef struct Dress {
    bool worn;
    Themes themes;
    Params given;    /* What the files said of each property, when they were last read. */
    Params defaults; /* What those were before. */
} Dress;

/* Unless it is worn. Only what the files now say otherwise is set, so a host's own choices last. */
void dress_put_on(struct GameView *view);
void dress_free(Dress *dress);

/* Markup whose pictures are a game's images. With no view, their names are only checked. */
typedef struct GameBlueprint {
    Blueprint blueprint;
    const struct GameDef *game;
    struct GameView *view;
} GameBlueprint;

GameBlueprint game_blueprint(Toolkit *toolkit, Themes *themes, Faults *faults, const struct GameDef *game,
                             struct GameView *view);
void game_blueprint_build_themes(GameBlueprint *plan);

/* Reads "NAME" or "NAME FRAME". */
bool game_find_frame(const struct GameDef *game, const char *text, int32_t *image, int32_t *frame,
                     Error *error);

/* check.c: records what is wrong with a game's view, themes and interfaces. */
void screen_check(const struct GameDef *game, Toolkit *toolkit, Faults *faults);

/* check_names.c: warns of styles and classes that look misspelt. */
void style_names_check(const struct GameDef *game, Toolkit *toolkit, Faults *faults);

#endif
