#include "tools/edit/project/preview.h"

#include <inttypes.h>
#include <stdio.h>

#include "tools/edit/project/parts.h"

typedef struct Preview {
    gm_handle game;
    uint64_t revision, tried_at;
    bool spoilt;
    ARRAY(gm_handle) handles; /* By node. */
    Table nodes;              /* By handle. */
    ARRAY(gm_handle) frames;
    Table frame_keys;
    uint64_t frames_at;
    ARRAY(Problem) problems;
    char *faults; /* Which those point into. */
    uint64_t problems_at;
} Preview;

typedef struct Key {
    char text[40];
} Key;

static Key key_of(uint64_t first, uint32_t second) {
    Key key;
    (void)snprintf(key.text, sizeof key.text, "%" PRIx64 " %" PRIx32, first, second);
    return key;
}

/* Markup is laid even if it is saved, so that the engine's lines are ours whatever happens on the disk. */
gmt_folder *project_sources(Project *project) {
    index_refresh(project);
    for (int32_t i = 0; i < project->files.count; i++) {
        File *file = project->files.items[i];
        if (file->laid_at == file->revision) continue;
        size_t size = 0;
        bool lays = file->original && (file->top || file_is_changed(file));
        const uint8_t *bytes = lays ? file_bytes(project, file, &size) : NULL;
        if ((lays && !bytes) ||
            !(gmt_folder_lay(project->folder, file->name, bytes, size) || project_fail_engine(project)))
            return NULL;
        file->laid_at = file->revision;
    }
    return project->folder;
}

static void drop_frames(Project *project, Preview *preview) {
    for (int32_t i = 0; i < preview->frames.count; i++)
        (void)gm_destroy(project->engine, preview->frames.items[i]);
    ARRAY_FREE(&preview->frames);
    table_free(&preview->frame_keys);
}

typedef struct Mapping {
    Project *project;
    const char *name; /* Of the last file, since they come in runs. */
    File *file;
    Nodes twins; /* By node: the next for the same tag, in a file that is included again. */
} Mapping;

static bool link_twins(Mapping *mapping) {
    const Project *project = mapping->project;
    Nodes lasts = {0};
    bool ok = true;
    while (ok && lasts.count < project->seats.count)
        ok = ARRAY_PUSH(&lasts, 0) && ARRAY_PUSH(&mapping->twins, 0);
    for (Node root = project_root(project), node = root; ok && node;
         node = node_onward(project, node, root)) {
        Node own = node_element(project, node)->node;
        if (node == own || node >= (Node)lasts.count) continue;
        mapping->twins.items[lasts.items[own] ? lasts.items[own] : own] = node;
        lasts.items[own] = node;
    }
    ARRAY_FREE(&lasts);
    return ok;
}

static bool map_definition(void *context, gm_handle handle, const char *name, int32_t line, int32_t column) {
    Mapping *mapping = context;
    Project *project = mapping->project;
    Preview *preview = project->preview;
    if (name != mapping->name) {
        const char *found, *real;
        int32_t index = gmt_folder_find(project->folder, NULL, name, &found, &real)
                            ? table_get(&project->paths, real)
                            : NONE;
        mapping->file = index == NONE ? NULL : project->files.items[index];
        mapping->name = name;
    }
    if (!mapping->file || !mapping->file->tree) return true;
    Node node = project_node_at(project, (Location){mapping->file, line, column});
    Location own = node_location(project, node);
    /* A map that a page names has definitions too, but no tags. */
    if (own.line != line || own.column != column || node >= (Node)preview->handles.count) return true;
    while (preview->handles.items[node] && node < (Node)mapping->twins.count && mapping->twins.items[node])
        node = mapping->twins.items[node];
    if (!preview->handles.items[node]) preview->handles.items[node] = handle;
    return table_set(&preview->nodes, key_of(handle, 0).text, (int32_t)node);
}

static bool map_all(Project *project, Preview *preview) {
    Mapping mapping = {.project = project};
    preview->handles.count = 0;
    table_free(&preview->nodes);
    bool ok = !project->aliases.count || link_twins(&mapping);
    while (ok && preview->handles.count < project->seats.count) ok = ARRAY_PUSH(&preview->handles, 0);
    if (ok && preview->handles.count) preview->handles.items[project_root(project)] = preview->game;
    ok = ok && table_set(&preview->nodes, key_of(preview->game, 0).text, (int32_t)project_root(project)) &&
         gmt_each_definition(project->engine, preview->game, map_definition, &mapping);
    ARRAY_FREE(&mapping.twins);
    return ok || project_fail_memory(project);
}

static Preview *need_preview(Project *project) {
    if (!project->preview) project->preview = calloc(1, sizeof *project->preview);
    if (!project->preview) (void)project_fail_memory(project);
    return project->preview;
}

gm_handle preview_game(Project *project) {
    Preview *preview = need_preview(project);
    if (!preview) return 0;
    if (preview->tried_at == project->revision && !preview->spoilt) return preview->game;
    gmt_folder *folder = project_sources(project);
    gm_handle game = 0;
    preview->tried_at = project->revision;
    preview->spoilt = false;
    if (!folder || gmt_folder_preview(folder, &game) != GM_OK) return preview->game;
    if (preview->frames_at != project->revision) drop_frames(project, preview);
    if (preview->game) (void)gm_destroy(project->engine, preview->game);
    preview->frames_at = project->revision;
    preview->game = game;
    preview->revision++;
    (void)map_all(project, preview);
    return game;
}

bool preview_is_current(Project *project) {
    return preview_game(project) && project->preview->frames_at == project->revision;
}

void preview_spoil(Project *project) {
    if (project->preview) project->preview->spoilt = true;
}

uint64_t preview_revision(Project *project) {
    return preview_game(project) ? project->preview->revision : 0;
}

gm_handle preview_handle(Project *project, Node node) {
    return preview_game(project) && node < (Node)project->preview->handles.count && node_exists(project, node)
               ? project->preview->handles.items[node]
               : 0;
}

Node preview_node(Project *project, gm_handle handle) {
    int32_t node = preview_game(project) ? table_get(&project->preview->nodes, key_of(handle, 0).text) : NONE;
    return node != NONE && node_exists(project, (Node)node) ? (Node)node : 0;
}

gm_handle preview_frame(Project *project, Node image, int32_t frame) {
    gm_handle handle = node_is(project, image, "image") ? preview_handle(project, image) : 0, picture = 0;
    if (!handle) return 0;
    Preview *preview = project->preview;
    Key key = key_of(image, (uint32_t)frame);
    int32_t index = table_get(&preview->frame_keys, key.text);
    if (index != NONE) return preview->frames.items[index];
    if (!ARRAY_RESERVE(&preview->frames, preview->frames.count + 1) ||
        gmt_image_frame(project->engine, handle, frame, &picture) != GM_OK)
        return 0;
    (void)table_set(&preview->frame_keys, key.text, preview->frames.count);
    return preview->frames.items[preview->frames.count++] = picture;
}

/* Takes ":LINE:COLUMN: " and gives what follows; or NULL. */
static char *read_place(char *at, Location *location) {
    location->line = (int32_t)strtol(at + 1, &at, 10);
    if (*at != ':' || location->line < 1) return NULL;
    location->column = (int32_t)strtol(at + 1, &at, 10);
    return at[0] == ':' && at[1] == ' ' ? at + 2 : NULL;
}

/* The author knows files by their names in the game. */
static void cut_folder(char *text, const char *folder) {
    size_t length = strlen(folder);
    for (char *at = text; (at = strstr(at, folder)) != NULL;)
        if (at[length] == '/')
            memmove(at, at + length + 1, strlen(at + length));
        else
            at++;
}

static Problem read_problem(Project *project, char *line) {
    static const char warning[] = "warning: ";
    Problem problem = {.text = line};
    cut_folder(line, project_folder(project));
    for (char *colon = line; (colon = strchr(colon, ':')) != NULL; colon++) {
        Location location = {0};
        const char *rest = read_place(colon, &location);
        if (!rest) continue;
        *colon = 0;
        location.file = project_file(project, line, false);
        *colon = ':';
        if (location.file) problem = (Problem){location, rest, false};
        break;
    }
    problem.warning = strncmp(problem.text, warning, strlen(warning)) == 0;
    if (problem.warning) problem.text += strlen(warning);
    return problem;
}

const Problem *project_problems(Project *project, int32_t *count) {
    Preview *preview = need_preview(project);
    *count = 0;
    if (!preview) return NULL;
    if (preview->problems_at != project->revision) {
        gmt_folder *folder = project_sources(project);
        const char *faults = project_error(project);
        if (folder && gmt_folder_check(folder, &faults) != GM_OK) faults = gm_engine_error(project->engine);
        free(preview->faults);
        preview->faults = text_copy(faults);
        preview->problems.count = 0;
        preview->problems_at = project->revision;
        for (char *line = preview->faults, *end; line && *line; line = end) {
            end = line + strcspn(line, "\n");
            if (*end) *end++ = 0;
            Problem problem = read_problem(project, line);
            if (!ARRAY_PUSH(&preview->problems, problem)) break;
        }
    }
    *count = preview->problems.count;
    return preview->problems.items;
}

gm_handle project_load_game(Project *project) {
    gmt_folder *folder = project_sources(project);
    gm_handle game = 0;
    if (folder && gmt_folder_load(folder, &game) != GM_OK) return (void)project_fail_engine(project), 0;
    return game;
}

void preview_free(Project *project) {
    Preview *preview = project->preview;
    if (!preview) return;
    drop_frames(project, preview);
    if (preview->game) (void)gm_destroy(project->engine, preview->game);
    ARRAY_FREE(&preview->handles);
    ARRAY_FREE(&preview->problems);
    table_free(&preview->nodes);
    free(preview->faults);
    free(preview);
}
