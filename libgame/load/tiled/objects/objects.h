/* What a map means: its objects, their properties, and what sorts with the characters. */
#ifndef LOAD_TILED_OBJECTS_OBJECTS_H
#define LOAD_TILED_OBJECTS_OBJECTS_H

#include "load/loader.h"
#include "load/tiled/map.h"
#include "model/props.h"

/* An <object>. What it says itself stands before its template, and that before its tile. */
typedef struct MapObject {
    const Element *own, *base; /* With no template, both are the same. */
    Tileset *set;              /* NULL unless it shows a tile. */
    uint32_t gid;              /* Counted from that tileset's first. */
    const Element *described;  /* The tile's <tile>, or NULL. */
} MapObject;

typedef enum Form {
    FORM_POINT,
    FORM_BOX,
    FORM_ROUND,
    FORM_POLYGON,
    FORM_POLYLINE,
    FORM_TILE,
    FORM_TEXT
} Form;

/* An object of a layer, or a cell whose tile has a class that makes it one. */
typedef struct Entry {
    MapObject object;
    const Layer *layer;
    Form form;
    int32_t id, order; /* Tiled's number for it, or 0; and its place in the file. */
    Number y;          /* Tiled's. */
    bool visible;
    Point origin; /* The pixel of the page that a tile or a text is placed from. */
    Vec fraction; /* From there to its position. */
    MapTile tile;

    const Kind *kind;   /* NULL unless it becomes an object of the game. */
    int32_t prototype;  /* Or NONE. */
    bool classed;       /* Its class is a kind or a prototype, so its properties are meant for this engine. */
    bool wanted;        /* A property refers to it. */
    const char *name;   /* Or NULL. */
    int32_t index;      /* Among the game's objects, or NONE. */
    SceneryDef scenery; /* Its image is NONE unless it is drawn so. */
} Entry;

typedef ARRAY(const Element *) Properties;

typedef struct Cast {
    ARRAY(Entry) entries;      /* Layer by layer, each in the order of drawing. */
    IdTable ids;               /* Into those. */
    ARRAY(Tileset *) tilesets; /* Those that only templates name. */
    IdTable tileset_keys;
    ARRAY(const Element *) templates;
    Table template_links;
    ARRAY(MapTile) tiles;
    IdTable tile_keys;
    IdTable programs; /* From a property into the game's. */
    Table unknown_classes;
} Cast;

static inline bool entry_has_picture(const Entry *entry) {
    return entry->form == FORM_TILE || entry->form == FORM_TEXT;
}

/* reading.c */

/* False for any other element, and after a fault. */
bool tiled_read_object(Map *map, const Element *element, MapObject *object);
const Element *object_holder(const MapObject *object, const char *attribute);
Number object_number(Map *map, const MapObject *object, const char *name);
const char *object_class(const MapObject *object);

bool layer_is_top_down(Map *map, const Layer *layer);

/* These add one entry, which is false after a fault, and a layer's objects. */
bool cast_add(Map *map, Entry entry);
void cast_read_layer(Map *map, const Layer *layer);

/* shapes.c */

/* The child that gives the shape, or NULL for a rectangle or a tile. */
const Element *object_shape(const MapObject *object);
Form object_form(Map *map, const MapObject *object);

/* The plane that shapes lie in. Zeroed is flat. */
typedef struct Slant {
    const Map *map; /* That of its layers; or if this is NULL, */
    Size cell;      /* an isometric one, with this box round a cell. */
    Vec zero;
} Slant;

Slant layer_slant(const Map *map, const Layer *layer); /* Onto the page. */

/* Gives the shape, in points that have room for MAX_SHAPE_POINTS. False for a point, a tile and a text. */
bool object_outline(Map *map, const MapObject *object, Slant slant, Outline *outline);

/* Sorts some points, and gives the smallest convex polygon round them, in room for twice as many. */
int32_t convex_hull(Point *points, int32_t count, Point *hull);

/* properties.c */

/* Each gives NULL if there is none. */
const Element *first_property(const Element *element);
const Element *find_property(const Element *element, const char *name);
const Element *object_property(const MapObject *object, const char *name);
const char *property_text(const Element *property);
bool property_is(const Element *property, const char *type);

/* 1 or 0, or NONE for no property. */
int32_t property_truth(const Element *property);

/* The same for what an entry, its class or its layer says of collision, and of sorting. */
int32_t entry_collides(const Entry *entry);
int32_t entry_sorts(const Entry *entry);

/* Those that nothing overrides, to free. `object` may be made of the map's root alone. */
Properties object_properties(Map *map, const MapObject *object);

/* parameters.c */

/* What has properties while they are being read: one of the game's objects, or with NONE the page. */
typedef struct Owner {
    int32_t index;
    const char *name;
    Contents *own;
} Owner;

/* The entry that an object property refers to, or NULL. */
Entry *property_target(Map *map, const Element *property);

/* As an attribute would spell it, in the loader's arena. NULL when memory runs out. */
const char *property_spelling(Map *map, const Element *property);
void add_parameter(Map *map, const Owner *owner, const Element *property);

/* False if it is no script, or another engine's. */
bool add_script(Map *map, const Owner *owner, const Element *property);

/* The map's own, for the page. */
void tiled_read_page_properties(Map *map);

/* casting.c */
const char *entry_written_name(const Entry *entry);

/* Whether it only tells how to load its object, and is no parameter. */
bool property_steers(const Element *property);

/* sorting.c. Whether it has neither parallax nor a blend mode. */
bool layer_is_still(const Layer *layer);

/* art.c */

/* Works out a tile object's tile and its collision shapes, from its origin. False after a fault. */
bool entry_stamp(Map *map, Entry *entry);

/* These give an image that is not yet the game's. Its `cut_at` is its top left, from the cell's or the
 * entry's origin, and its anchor is its bottom centre. False after a fault. */
ImageDef image_in(ImageSource source, Place place, Rect bounds);
bool image_of_tile(Map *map, const Layer *layer, const MapTile *tile, ImageDef *image);
bool image_of_entry(Map *map, const Entry *entry, ImageDef *image);

/* The game's image that is the same, added if need be. NONE after a fault. */
int32_t share_image(Map *map, ImageDef image);

#endif
