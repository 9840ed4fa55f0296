/* The scene editor's tools. A new one is a file that defines a SceneTool, and a row in tools.c. */
#ifndef EDIT_SCENE_TOOL_H
#define EDIT_SCENE_TOOL_H

#include "tools/edit/stage/stage.h"

typedef struct SceneEditor SceneEditor;

/* All from `open` on may be NULL. Without `open`, the state is the SceneEditor. */
typedef struct SceneTool {
    const char *name; /* Its button is "scene_NAME". */
    const char *icon, *title;
    const char *key;   /* A letter. V, P, S, T, E, H, G, N and B are the scene editor's own. */
    const char *hint;  /* For the status bar. */
    bool starts_group; /* A line stands before its button. */

    /* Adds its options to a column beside the page, which is shown while it is in hand. NULL is a failure. */
    void *(*open)(SceneEditor *scene, gm_handle column);
    void (*close)(void *state);

    /* As it is taken up, and while it is in hand, when the project, the selection or the page has changed. */
    void (*refresh)(void *state);
    void (*put_down)(void *state);

    /* It gets all keys but those that choose tools. Escape also goes back to selecting, but not in a drag. */
    void (*input)(void *state, const StageInput *input);
    void (*draw)(void *state, Stage *stage, gm_handle canvas);

    /* As a Pane's. */
    double (*advance)(void *state, double seconds);
    bool (*command)(void *state, const char *name);
} SceneTool;

extern const SceneTool *const scene_tools[];
extern const int32_t scene_tool_count;

Editor *scene_editor(const SceneEditor *scene);
Stage *scene_stage(const SceneEditor *scene);
Node scene_page(const SceneEditor *scene); /* The one that is shown, or 0. */

/* The nearest whole pixel; or point of the grid, while snapping is on. */
StagePoint scene_snap(const SceneEditor *scene, StagePoint point);

#endif
