/* A game as its author defined it, from files or from code. Play never changes it; a host may add to it.
 *
 * Definitions refer to each other by index (NONE for nothing), so the arrays may grow. Every pointer leads
 * into the game's arena, except Params and the ARRAYs, which game_def_free releases. */
#ifndef MODEL_GAME_DEF_H
#define MODEL_GAME_DEF_H

#include "base/table.h"
#include "model/budget.h"
#include "model/cell_runs.h"
#include "model/field_set.h"
#include "model/image_def.h"
#include "model/sounds.h"
#include "model/tile_def.h"

enum { GAME_FORMAT = 1, TICKS_A_SECOND = 60, DEFAULT_SPEED = 60 };
enum { WALK_CELL = 8, MAX_WALK_CELL = 256, MAX_CELLS_ACROSS = 8192 };

typedef struct ScriptDef {
    struct Program *program;
    int32_t level; /* An object's own scripts are at a higher one than its prototype's, and override those. */
} ScriptDef;

typedef ARRAY(ScriptDef) Scripts;

/* What the game, a page or an object has of its own. */
typedef struct Contents {
    Params params;
    Params renamed;    /* From a parameter's earlier name to its present one. */
    Params properties; /* Those that the definition has no member for. */
    Scripts scripts;
} Contents;

typedef struct SoundDef {
    Files *files;     /* As an image's. */
    const char *font; /* The game's `sound_font`. */
    const char *name, *file;
    Place place;
    int64_t length; /* In microseconds, of the longest of its voices; or 0 if its file does not tell. */
    Number volume;
    int32_t group;        /* A SoundGroup, or NONE to go by how it is played. */
    const char *language; /* If it stands in for the sound of its name in that language; or NULL. */
    int32_t next_voice;   /* The next that does, or 0. */
} SoundDef;

typedef struct FontDef {
    Files *files;
    const char *name, *file;
    Place place;
} FontDef;

/* The first three grounds of every game. */
enum { GROUND_FLAT, GROUND_GRASS, GROUND_OBSTACLE, USUAL_GROUNDS };

typedef struct GroundDef {
    const char *name;
    int32_t symbol; /* Its character in rows of text, or NONE. */
    int32_t color;  /* Its 0xRRGGBB in a walk picture, or NONE. */
    Number cost;    /* Of a pixel walked on it, in choosing a route; 0 blocks the way. */
    Number speed;   /* A factor on the walker's. */
} GroundDef;

extern const GroundDef usual_grounds[USUAL_GROUNDS];

typedef enum SceneryBlend {
    SCENERY_OVER,
    SCENERY_ADD,
    SCENERY_MULTIPLY,
    SCENERY_SCREEN,
    SCENERY_OVERLAY,
    SCENERY_DARKEN,
    SCENERY_LIGHTEN,
    SCENERY_COLOR_DODGE,
    SCENERY_COLOR_BURN,
    SCENERY_HARD_LIGHT,
    SCENERY_SOFT_LIGHT,
    SCENERY_DIFFERENCE,
    SCENERY_EXCLUSION,
} SceneryBlend;

/* The first frame of an image, or a grid of tiles, with its top left at `at`. */
typedef struct SceneryDef {
    int32_t image;
    const TileGrid *grid;
    Point at;
    Vec drift; /* For parallax: it moves by this share of the way from `pivot` to the middle of the view. */
    Point pivot;
    SceneryBlend blend;
} SceneryDef;

typedef ARRAY(SceneryDef) SceneryDefs;

typedef struct PageDef {
    const char *name, *title; /* No title means the name. */
    Place place;
    Size size;
    uint32_t color;                       /* 0xRRGGBB, under the backgrounds. */
    int32_t cell;                         /* The side of a walk cell, or 0 for WALK_CELL. */
    SceneryDefs backgrounds, foregrounds; /* Each in the order of drawing. */
    const struct Props *props;            /* Scenery that sorts with the objects, or NULL. */
    uint8_t *cells;  /* Indices of grounds, page_def_cells() of them by rows; NULL if all is flat. */
    CellRuns *runs;  /* What is still to be laid out in those, or NULL. Read them with page_def_grounds(). */
    const char *was; /* Its earlier names, with spaces between; or NULL. */
    Contents own;
} PageDef;

/* An object, a spot or a prototype. Whatever it is `like` has already been copied into it. */
typedef struct ObjectDef {
    const char *name, *title; /* Either may be NULL. No title means the name. */
    Place place;
    const struct Kind *kind;
    int32_t prototype, image;
    int32_t page; /* NONE for a prototype, for what is carried and for what is nowhere yet. */
    bool has_at;  /* Without, a cut-out stands where it was cut, and anything else at 0 0. */
    Vec at, velocity;
    Number speed, radius;
    Facing facing;
    bool visible;
    Rect area;       /* On the page, with the object where it starts. */
    int32_t carrier; /* Among the objects, for an item that a host has put in one's hands; or NONE. */
    const char *was; /* As a page's. */
    Contents own;
    ARRAY(struct ObjectDef) carried; /* Items, which carry nothing themselves. */
} ObjectDef;

/* A parameter that starts out as one of the game's objects. Its definition holds that object's name. */
typedef struct LinkDef {
    int32_t page, owner; /* The owner is an object, or with NONE the page. */
    const char *name;
    int32_t target;
} LinkDef;

typedef struct GameDef {
    Arena arena;
    uint8_t *spare_cells; /* In the arena, and never yet touched. */
    size_t spare_cell_count;
    Files *root; /* Its folder or packs, which it retains; NULL for a game made in code. */
    const char *title;
    const char *language; /* That it is written in, or NULL. */
    Size view;            /* 0 by 0 leaves it to game_def_view(). */
    uint64_t seed;
    uint64_t known_hash; /* Of all this, while the solver has it and so nothing changes it; otherwise 0. */
    Budget budget;
    int32_t player; /* An index into the objects. */
    Contents own;
    ARRAY(ImageDef) images;
    ARRAY(SoundDef) sounds;
    ARRAY(FontDef) fonts;
    ARRAY(GroundDef) grounds;
    ARRAY(TileDef) tiles;
    ARRAY(PageDef) pages;
    ARRAY(ObjectDef) prototypes;
    ARRAY(ObjectDef) objects; /* In the order of definition, which breaks ties of depth. */
    ARRAY(LinkDef) links;
    struct ScreenDef *screen; /* NULL if its files say nothing of views, themes or interfaces. */
    bool has_animations, has_scripted_images; /* Among the images. */
    Table image_names, sound_names, prototype_names;
    Table map_images, map_tiles; /* Those that Tiled maps have added, for later maps to share. */
    ARRAY(const char *) files;   /* Every file that loading found, for a watcher. Some come twice. */

    ARRAY(const struct Kind *) kinds; /* A host's, which outlive the game. */
    const char *sound_font;           /* The host's, likewise; or NULL. */
    struct Word *words;               /* Those that a host carries out. */
    int32_t word_count;
    Table host_messages;      /* Those that only a host handles or sends. */
    Table endings;            /* Of <ending> tags: 1 for a loss, and 0 for any other. */
    Params renames;           /* Every `was`, as "OLD NEW" or for a parameter ".OLD NEW". */
    FieldSet assigned_fields; /* Those that some script sets. */
    ARRAY(struct Program *) programs;
    void (*release_program)(struct Program *program);
} GameDef;

/* An empty game with the three built-in grounds, or NULL when memory runs out. */
GameDef *game_def_create(void);
void game_def_destroy(GameDef *game);

static inline bool game_def_is_loss(const GameDef *game, const char *ending) {
    return table_get(&game->endings, ending) == 1;
}

/* The size of the view: as given, or else the first page's, up to 1280 by 720. */
Size game_def_view(const GameDef *game);

/* Adds a ground, or replaces the one of that name. It is refused if out of range, or if another has its
 * symbol or colour. The name is copied. */
bool game_def_set_ground(GameDef *game, GroundDef ground, Error *error);
int32_t game_def_find_ground(const GameDef *game, const char *name);

/* Adds a sound, or a voice to the sound of its name. Its text must last as long as the game. */
bool game_def_add_sound(GameDef *game, SoundDef sound, Error *error);

/* What is heard of a sound in a language, such as "pt_BR": its voice in that, or in "pt", or else itself. */
int32_t game_def_voice(const GameDef *game, int32_t sound, const char *language);

/* Where scenery lies when its author does not say: a cut-out where it was cut, all else at 0 0. */
Point game_def_scenery_at(const GameDef *game, int32_t image);

/* From 0 0 to the far corner of the backgrounds: the size of a page that gives none. */
Size page_def_extent(const GameDef *game, const PageDef *page);

int32_t page_def_cell_side(const PageDef *page);

/* How many columns and rows of walk cells cover the page. */
Size page_def_cells(const PageDef *page);
const uint8_t *page_def_grounds(const PageDef *page);
void page_def_free(PageDef *page);

void contents_free(Contents *contents);

/* Where an object starts. */
Vec object_def_position(const GameDef *game, const ObjectDef *object);

/* An object of that kind with every default. */
ObjectDef object_def_default(const struct Kind *kind);

/* Makes `object` a copy of a prototype, with no name. What it carries is copied without names too, since
 * many objects may be made from it. False when memory runs out; the object must be freed either way. */
bool object_def_like(ObjectDef *object, const GameDef *game, int32_t prototype);
void object_def_free(ObjectDef *object);

#endif
